order-guide-common =
    {""}**Orders** go one a line, in English or Spanish. Messages add up, and a later line replaces an earlier one on the same subject.
    > { order-example-attack }
    > { order-example-scouts }
    > { order-example-defence }
    > { order-example-repair }
    > { order-example-build }
    > { order-example-recruit }
    > { order-example-spies }
    > { order-example-counterspy }
    > { order-example-cancel }
    > { order-example-ready }
    A part of a ship's name is enough. A message that starts with “turn” and its number replaces all your orders.
    More: **help fleets**, **help dockyard**, **help troops**, **help council**, **help report**.
order-guide-fleets =
    {""}**Fleets**
    > { order-example-attack }
    > { order-example-defence }
    > { order-example-scouts }
    > { order-example-divisions }
    Ships in no fleet stay in the metropolis. Under a fleet's line, say how it sails (close, hold or keep away):
    > { order-example-windward }
    > { order-example-leeward }
    > { order-example-sail-short }
    If your base is blockaded:
    > { order-example-relief }
    > { order-example-sortie }
    The starting fleet is a list of lines like:
    > buy Montañés: 74e/1, veteran
order-guide-dockyard =
    {""}**Dockyard**: 3 serious repairs a turn, and 5 light or medium. /shipyard has the codes.
    > { order-example-build }
    > { order-example-repair }
    > { order-example-careen }
    > { order-example-copper }
    > { order-example-pay-off }
    > { order-example-scuttle-prizes }
    Men and guns; either end of a transfer may be “port”:
    > { order-example-enlist }
    > { order-example-transfer }
    > transfer 4x24 guns from Bahama to port
    > { order-example-buy }
    > { order-example-rearm }
    > { order-example-fit }
order-guide-troops =
    {""}**Troops** are in the metropolis, the garrison, afloat, or at a nation that you have invaded.
    > { order-example-recruit }
    > embark (attack): 1,000
    > { order-example-carry }
    > enlist Bahama: 50 soldiers
    > { order-example-wages }
    > { order-example-disband }
    At an enemy's base; each figure of an assault is the fresh men of a wave:
    > { order-example-assault }
    > { order-example-camp }
    > { order-example-reembark }
    > { order-example-recall-sailors }
    > { order-example-surrender-army }
    > { order-example-disband-after-conquest }
    At your own:
    > { order-example-sally }
    > { order-example-convert }
order-guide-council =
    {""}**Council of war**: answer when it sits, or beforehand in your orders. Begin a line with “attack” or “defence” to say for which fleet.
    > { order-example-line }
    > { order-example-gap }
    > { order-example-heading }
    > { order-example-storm }
    At your base: **fight**, **stay in**, **run**, **fight through**, **turn back**, **join**, **surrender base**.
    Ashore:
    > { order-example-land }
    > { order-example-sailors }
    > assault: 3 waves
    > { order-example-sally }
    > camp: 200
    For a battle played elsewhere:
    > { order-example-players }
    > { order-example-when }
order-guide-report =
    {""}**Battle report**: /battle report lists the ships. Write only what changed; hull and crew are what is left.
    > winner Britain
    > San Telmo: sunk
    > Bahama: captured, hull 900, crippled, masts 2, crew 310
    > Bellona: hull 3100, red, rigging, guns lost 4, medals 2
    Also **exploded**, **winner none** and **skirmish**.

order-example-turn = turn 1
order-example-nation = nation Spain
order-example-ready = ready
order-example-not-ready = not ready
order-example-cancel = cancel spy Britain
order-example-attack = attack France: Montañés, Monarca, Diana
order-example-target = target France
order-example-defence = defend: rest
order-example-relief = relieve: Bahama, Neptuno
order-example-scouts = scouts: Diana
order-example-divisions = division Van: Montañés, Monarca, Bahama, Neptuno
order-example-windward = windward: close
order-example-leeward = leeward: keep away
order-example-carry = embark Montañés: 200
order-example-sail-short = sail short: no
order-example-sortie = sortie
order-example-players = player Montañés: Ana
order-example-build = build Rayo: 74e/1
order-example-repair = repair Bahama: hull, rigging, +50
order-example-enlist = enlist Bahama: 50
order-example-careen = careen Bahama
order-example-copper = copper Bahama
order-example-transfer = transfer 50 men from Bahama to Monarca
order-example-buy = buy 10x24 guns
order-example-rearm = rearm Bahama: first deck 36
order-example-fit = fit Bahama: quarterdeck 6x32 carronades
order-example-pay-off = pay off Bahama
order-example-scuttle-prizes = scuttle prizes
order-example-spies = spy Britain 0.2
order-example-counterspy = counterspy 0.3
order-example-recruit = recruit 1,000
order-example-disband = disband metropolis: 200
order-example-convert = convert sailors garrison
order-example-wages = wages garrison: 50%
order-example-assault = assault France: 2,000, 500 up to 2,200, all
order-example-sally = sally: 2 waves
order-example-camp = camp France: 200
order-example-reembark = reembark France: all
order-example-recall-sailors = recall sailors France
order-example-surrender-army = surrender army France
order-example-disband-after-conquest = disband after conquest
order-example-fight = fight
order-example-stay = stay in
order-example-run = run
order-example-surrender = surrender base
order-example-fight-through = fight through
order-example-turn-back = turn back
order-example-join = join: no
order-example-line = line: Monarca, Montañés
order-example-gap = gap: 150
order-example-heading = heading: keep away
order-example-land = land troops: no
order-example-sailors = land sailors (attack): 300
order-example-storm = storm: Montañés 1, Monarca 1 mast
order-example-when = when: Saturday after 18:00
