## `help`. A line that starts with ">" is an order, and is shown in small print if the navy that asks cannot give it.

order-guide-blank-nation = ‹nation›
order-guide-blank-ships = ‹ships›
order-guide-blank-ship = ‹ship›
order-guide-blank-name = ‹name›
order-guide-blank-code = ‹code›
order-guide-not-now = The orders in small print don't apply to your navy just now.
order-guide-common =
    {""}**Orders**: write them as you would say them. Messages add up, and a later order replaces an earlier one on the same subject.
    > defend: { $home }
    > attack { $rival }: rest
    > scouts: { $scout }
    > repair { $damaged }: all
    > build { $name }: { $code }
    > recruit 500
    > spy { $other } 0.2
    > counterspy 0.1
    An attack is called off if the defenders have twice its ships. **cancel spy** takes that order back; **ready** lets the turn close early.
    More: **help fleets**, **help dockyard**, **help troops**, **help council**, **help report**, **rules**.
order-guide-fleets =
    {""}**Fleets**. Ships in none stay in the metropolis, out of harm's way.
    > defend: { $home }
    > attack { $rival }: rest
    > scouts: { $scout }
    > division Van: { $division }
    Under a fleet's line, say how it sails (close, hold or keep away), and whether it sails if a ship turns out unfit:
    > windward: close
    > leeward: keep away
    > sail short: no
    If your base is blockaded:
    > relieve: { $home }
    > sortie
order-guide-dockyard =
    {""}**Dockyard**: 3 serious repairs a turn, and 5 light or medium. /shipyard has the codes.
    > build { $name }: { $code }
    > repair { $damaged }: all
    > careen { $fouled }
    > copper { $uncoppered }
    > pay off { $useless }
    “scuttle” instead takes no slot, and loses the men and guns.
    Men and guns; either end of a transfer may be “port”:
    > enlist { $short }: 25
    > transfer 25 men from { $manned } to { $short }
    > buy 10x24 guns
    > rearm ‹ship›: first deck 36
    > fit ‹ship›: quarterdeck 6x32 carronades
order-guide-troops =
    {""}**Troops** can embark from the turn after they are recruited.
    > recruit 500
    > embark (attack): all
    > embark (defence): all
    > wages ‹place›: 50%
    > disband ‹place›: 200
    Ashore at an enemy's base; each figure of an assault is the fresh men of a wave:
    > assault { $invaded }: all
    > camp { $invaded }: 200
    > reembark { $invaded }: all
    > surrender army ‹nation›
    When your own is besieged:
    > sally: ‹number› waves
order-guide-council =
    {""}**Council of war**: tap its buttons when it sits, or answer beforehand under a fleet's line in your orders.
    line: ‹ships, in order of sailing›
    gap: ‹metres, 50 to 1,000›
    heading: ‹close, hold or keep away›
    storm: ‹ship› ‹topgallants that the gale takes›
    land troops: ‹yes or no›
    land sailors: ‹men›
    assault: ‹number› waves
    At your base: **fight**, **stay in**, **run**, **fight through**, **turn back**, **join**, **surrender base**.
    For a battle played elsewhere:
    player ‹ship›: ‹member›
    when: ‹the times that suit you›
order-guide-report =
    {""}**Battle report**: /battle report lists the ships. Write only what changed; hull and crew are what is left.
    winner ‹nation›
    ‹ship›: sunk
    ‹ship›: captured, hull 900, crippled, masts 2, crew 310
    ‹ship›: hull 3100, red, rigging, guns lost 4, medals 2
    Also **exploded**, **winner none** and **skirmish**.

## What a refusal offers, to show an order's shape.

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
order-example-scuttle = scuttle Bahama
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
