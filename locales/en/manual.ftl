command-help = How to start a race, a championship or a naval campaign
help-race-button = 🏎️ Race
help-championship-button = 🏆 Championship
help-campaign-button = ⚓ Campaign
help-start =
    I referee **Formula D** and run a **naval campaign**.

    🏎️ **To race now:** `/race new`, press **Join**, then **Start**. On your turn tap a gear, then a letter.
    🏆 **To run a season:** `/championship new`, and fill in the calendar.
    ⚓ **To start a war:** `/campaign new`, pick a nation, press **Use this fleet** in my DM, then `/campaign start`.
    💥 **To fight a sea battle:** `/battle new`. Its first message has the rules.

    -# The computer plays whoever is missing. `/rules` explains any rule; `/settings` sets the language.
help-race =
    🏎️ **Racing**
    1. `/race new` opens a lobby. Press **Join**; its creator presses **Start**.
    2. On your turn, tap a gear or type `/gear 4`. Its die says how far you go.
    3. Tap the letter where you want to end. **A** is my advice.

    To **stop** in a corner is to end a move inside it. Each corner needs 1, 2 or 3 stops: miss one and you lose tyre points; miss two and you're out.
    Each gear shows its odds: 🎯 you can stop in the corner · ⚠️ it will cost you wear points · 💥 you go out.

    `/race board`, `status`, `log` · where everyone is
    `/race setup`, `tyres` · your car, before the start
    `/race queue`, `autopilot`, `dm` · fewer taps
    `/race retire`, `dispute` · when things go wrong
    `/race pause`, `resume`, `undo`, `replace`, `remove`, `lastround`, `end` · for the steward
    `/circuit show`, `add` · the circuits, and your own
help-championship =
    🏆 **Championships**
    1. The organiser types `/championship new` and fills in the calendar.
    2. Drivers sign up with the button.
    3. I remind everyone, open check-in, run each Grand Prix and keep the table.

    Races on a real board count too.

    `/championship standings`, `calendar`, `rules` · the season
    `/championship setup`, `checkin` · your car, race day, or “I can't come”
    `/championship move` · propose another date
    `/championship result`, `import`, `edit`, `excuse`, `penalty`, `substitute` · for the organiser
    `/driver` · a member's record
help-campaign =
    ⚓ **The naval campaign**
    1. The game master types `/campaign new` in the channel for bulletins.
    2. Pick a nation. I DM you a fleet: press **Use this fleet**, or **Edit**.
    3. After `/campaign start`, DM me your secret orders each turn:
    ```
    attack France: rest
    recruit 500
    spy Britain 0.2
    ready
    ```
    I answer with a receipt. DM me `help` for every order.

    `/orders` · the same, with a form or menus
    `/fleet`, `/shipyard` · your navy at a glance, and prices
    `/inbox` · your reports in full, even with DMs closed
    `/campaign status`, `history` · the deadline, bases taken, past bulletins
    `/gm status`, `look`, `preview` · for the game master; type `/gm` for the rest

command-rules = Explain a rule of either game
command-rules--topic = Such as slipstream, pits, spies or blockades
rules-index = Pick a rule, or type `/rules` and a word.
rules-menu-race = 🏎️ Formula D
rules-menu-sea = ⚓ Campaign: at sea
rules-menu-home = 🏰 Campaign: at home and ashore
rules-menu-season = 🏆 Championship rules
rules-see-also = -# See also: { $topics }
rules-unknown = No rule goes by “{ $typed }”. Pick one below.

## The help pages, which `/rules` finds too.

topic-help-start = First steps: commands, settings, language, time zone, bot
topic-help-race = Racing: race, Formula D, driving, circuits, lobby
topic-help-championship = Championships: Grand Prix, calendar, organiser, check-in, sign-up
topic-help-campaign = Campaign commands: game master, GM, captains, menus, inbox

## Each rule has a topic (its title, then other words for it) and a text.

topic-wear = Wear points: set-up, setup, car, WP
rule-wear =
    Share exactly 20 points before each race: tyres 1–14, and 1–7 each for brakes, gearbox, chassis, engine and suspension. The recommended car is 6/3/3/3/3/2.
    Losing the last chassis, engine or suspension point puts you out. With no brakes or gearbox you race on without that option.
topic-gears = Gears: downshift, shift, gearbox, dice, die
rule-gears =
    1st moves 1–2, 2nd 2–4, 3rd 4–8, 4th 7–12, 5th 11–20, 6th 21–30. The dice of 2nd and 3rd lean high.
    Go up one gear a turn, or down as many as four. Down two costs 1 gearbox; three, 1 brake as well; four, 1 engine too, and leaves debris. You must be able to pay, and never with the last engine point.
topic-order = Order of play: rounds, position, who moves
rule-order =
    Each round the cars move in race order, as they stood when it began. Level cars go by higher gear, then by the inside of the present or next corner.
    A car in the pit lane waits for those on the track beside it.
    With the house rule `turns:together` everyone chooses at once, and the moves take effect in that order.
topic-lanes = Lanes: driving code, straights, overtaking, zigzag, overtake, backwards, reverse
rule-lanes =
    Move the whole roll, forwards, never through a car.
    On a straight you may cross up to two lanes, one way. You may leave a lane and come back only to pass cars or debris, by the shortest way.
    In and just before a corner, follow the arrows.
topic-corners = Corners: stops, bends, arrows
rule-corners =
    A corner's number is how many turns you must end inside it. After that you may leave.
    One stop short is an overshoot, and costs tyres. Two or more short, and you are out.
topic-overshoot = Overshooting: spin, spinning, overshoot, too fast, miss a stop
rule-overshoot =
    Leaving a corner one stop short costs 1 tyre point a space beyond it, doubled or tripled on some tyres. You must hold your lane, and ending in the next corner is no stop there.
    Spending your last tyre point is a spin: you restart in 1st. Owing more than you have puts you out. With none left, one space is another spin and two is the end.
topic-braking = Braking: brakes
rule-braking = After rolling, each brake point that you spend takes one space off the move, down to none. You can't slipstream in a turn in which you braked.
topic-blocking = Blocked: blocking, traffic
rule-blocking =
    When cars leave no way to finish your move, you go as far as you can and pay for the rest: 1 brake a space for the first three, then 1 tyre a space for the next three.
    Seven or more, or a bill that you can't pay, puts you out, and the cars beside and ahead roll for collision.
    You may brake first: with 4 brake points and 3 tyre points, braking one space turns a fatal seven into a six that you can pay.
topic-collisions = Collisions: chassis, crash, contact
rule-collisions =
    End beside a car or right behind it and you both roll the black die; you roll once for each such car.
    A 1 (1–2 in rain) costs a chassis point and leaves debris.
topic-engine = Engine: motor, blown
rule-engine =
    A 20 in 5th or a 30 in 6th makes every car in 5th or 6th roll the black die, except in the pits.
    1–4 (1–3 in rain) costs an engine point and leaves debris.
topic-debris = Debris: suspension, markers
rule-debris =
    Chassis damage, engine damage and wrecks leave debris for the rest of the race. You may steer round it as round a car.
    Each marked space that you enter is a roll of the black die: 1–4 (1–5 in rain) costs a suspension point.
topic-slipstream = Slipstream: draft, tow
rule-slipstream =
    End right behind a car without braking, both in 4th or higher and your gear no lower than theirs, and you may move 3 more spaces round it. Brakes can shorten them.
    If that leaves you behind another car, you may do it again. Slipstreaming into a corner costs 1 brake point.
topic-pits = Pit stops: boxes, pit lane, repairs, pit points, teams
rule-pits =
    At the end of any lap but the last you may pit; a roll that reaches your box stops there. You get new tyres of any kind and all your tyre points.
    A technical stop also turns pit points into wear points: 2 a race, or 4 shared by a team. It holds you to 4th next turn.
    Then the black die: on 1–10 you move half of it at once, rounded up, in 4th; on 11–20 you leave next turn in 4th or lower.
    The lane is single file, with no collisions or other wear.
topic-weather = Weather: rain, variable, changeable
rule-weather =
    The black die and the circuit's table give fine, variable or rain, separately for qualifying and the race.
    Variable starts dry. Each 20 in 5th or 30 in 6th rolls again and moves one step along fine, variable, showers, rain; the two ends are final.
    In rain cars slide in corners, collisions and debris are likelier to hurt, and engines less so.
topic-tyres = Tyres: tires, hard, soft, wet, slide, compound, wheels
rule-tyres =
    • **Hard:** in rain, 3 extra spaces on any move that enters a corner space.
    • **Soft:** dry, an optional extra space on a set's first lap, and overshoots ×2. In rain they slide 3 for two laps.
    • **Wet:** in rain they slide just 1. Dry, overshoots ×2.
    On a set's third lap, overshoots cost ×3 on softs, and on wets in the dry.
topic-grid = The grid: qualifying, pole, timed lap
rule-grid =
    • **Quick:** the highest black die starts first; ties roll again.
    • **Timed:** each drives a lap alone, with no brakes or wear. The score is the rolls taken, plus one a space overshot (times the tyre's penalty) and one a full minute of thinking. Lowest first, then quickest. Missing two stops at a corner ends the lap and sends you to the back.
topic-start = The start: stall, great start
rule-start = Before your first move I roll the black die. A 1 stalls, and you start next turn. A 20 moves 4 spaces, still in 1st. Anything else is a normal move in 1st.
topic-finish = The finish: points, flag, scoring, classification, win
rule-finish =
    Cars are placed in the order in which they cross the line, and must survive everything up to it.
    The first eight score 10, 8, 6, 5, 4, 3, 2 and 1. A car that goes out scores nothing.
topic-standings = Championship standings: season, best results, tie-break, countback
rule-standings =
    By the club's regulations the best 5 of 8 results count. Ties go to more wins, then more second places, and so on. A team adds up its two drivers, and keeps the points of one who leaves it.
    At closing time the round is finished and cars score by position.
topic-absences = Championship absences: miss a race, disqualification, late, grace, dates, vote, miss a race, absent
rule-absences =
    A race waits 15 minutes for late drivers. Missing it scores 0. Missing the first three, or any four, disqualifies, unless the organiser excuses you.
    A date moves only if every driver votes for it. These are the club's values; an organiser can set others.
topic-heats = Heats: tables, guests, eleven, large field, threads
rule-heats =
    More than ten starters race in heats of even size, dealt from the standings, each in its thread. Every heat scores in full, as does every table of a race on the board.
    Guests and computer cars take places, and no points.
topic-penalties = Championship penalties and substitutes: sanction, expel, reserve
rule-penalties =
    The organiser can take points off a driver's total, or places in one race, or strike that result; those behind move up. Any penalty can be lifted.
    A substitute from outside drives one race for a driver, who is then not absent. The points go to the team alone, unless the organiser says otherwise.
topic-fairness = Fair dice: seed, fingerprint, verify, random, cheating
rule-fairness =
    Every roll follows from a secret seed. I post its fingerprint when a game starts and the seed when it ends, with a file that `comisario verify` checks.
    No undo, restart or double tap gives a new roll, and computer players never see one coming.
topic-autopilot = The autopilot: timer, time limit, timeout, pace, slow, away, queue, one tap
rule-autopilot =
    When your time runs out, the autopilot plays the rest of your turn, safely. After two missed turns in a row it plays yours at once, until you press **I'm back**.
    `/race autopilot` hands over by choice: with *one tap* you pick only the gear, and with *full* it drives for you.
topic-steward = The steward: undo, take back, mistake, pause, resume, dispute, retire
rule-steward =
    Whoever opened the race is its steward, and an admin can stand in. `/race undo` goes back to a person's last choice of destination (together, to the start of that round), with the same dice. `/race pause`, `resume`, `replace`, `remove`, `lastround` and `end` do as they say.
    Any driver can stop the clock for the steward with `/race dispute`, once a round, or give up with `/race retire`.

topic-campaign = The naval campaign: war, navy, naval, game
rule-campaign =
    ⚓ You lead a nation's navy in a war of secret orders.
    📜 Each turn, send ships to attack a rival's base, and keep some to defend yours.
    ⚔️ Beat its fleet to blockade the base, then land troops to conquer it.
    🛠️ Your points pay for repairs, new ships, soldiers and spies.
    🏆 Most bases at the end wins; ties go to most ships, then treasury.
topic-winning = How to win: winning, wins, victory, goal, aim, objective, win the campaign, win the war, win the race, end of the game
rule-winning =
    ⚓ **The campaign** goes to the nation with the most bases, then the most ships, then the largest treasury. It ends at its turn limit, or when the game master says.
    To take a base, beat its fleet and land enough soldiers or sailors to storm it. An undefended one falls to 100 men.
    🏎️ **A race** goes to the first car over the line after the last lap.
topic-turn = A campaign turn: sequence, steps, deadline, ready, orders
rule-turn =
    Orders → sightings → council of war → sea battles → land battles → wages → income → dockyard → spies → bulletin.
    Each wait ends at its deadline, or when everyone is ready. Saved orders count without `ready`. With none, fit ships defend, blockades are kept and due upkeep is paid for.
    Some ties go to whoever last changed their orders earlier.
topic-purchase = The starting fleet: buy, price, 100 points, codes
rule-purchase =
    You have 100 points; what is left becomes your treasury. A ship costs (hull + firepower) ÷ 1,000.
    At most three of a code, until every code of classes 1–4 is full. British carronade variants are one code and 100i/3 is barred; there is one Santísima Trinidad.
    One crew in five may be veteran; the rest are normal.
topic-fleets = Fleets: defend, composition, attack, defence, divisions, fitness, rates
rule-fleets =
    An attack or relief fleet needs three ships of class 3–4 for each first rate and one for each second rate, and no more frigates and brigs than ships of the line. Any mix may defend.
    A ship that has lost a mast can only defend. One with hull 0 or 1, or too few men, can do neither.
    Ships in no fleet stay in the metropolis, which can't be attacked. A named division has four ships or more.
topic-priority = Who meets whom: two to one, called off, priority, suspended, at sea, neutral
rule-priority =
    One fleet attacks each base: the one blockading it, else the smallest, else the earliest orders. An attack with half the defender's ships or fewer is suspended.
    Fleets turned away meet at sea in pairs, smallest first. One left over meets a storm.
topic-automatic = Automatic victory: double, half, prizes, captured ships
rule-automatic =
    A defender with half the attacker's ships or fewer can't fight. It stays in, blockaded, or runs and loses half, rounded down, worst sailers first.
    Prizes go to the captor's metropolis with their damage and no crew.
topic-storms = Storms: topgallants, gale
rule-storms = A storm takes as many topgallants as the fleet has ships. You share them out, three a ship at most; a whole mast pays for two. A lost mast keeps a ship out of attacks until it is repaired.
topic-scouts = Scouts: sightings, reconnaissance, scouting
rule-scouts =
    One ship in three may scout. Each reports the enemy's numbers, from 2 too many to 4 too few, and its heading.
    One time in ten the scout is chased instead, and reports nothing.
topic-chases = Chases: escape, pursuit, wrecked
rule-chases =
    A chased scout's danger is 3 for each enemy scout that sails better, 2 for each equal and 1 for each a point worse.
    On a ten-sided die, 0 wrecks it. A roll equal to the danger wrecks it if even and captures it if odd. A higher one escapes. A lower one captures it, unless the pursuers are too weak to fight it.
    Captors take the prize home and miss the battle.
topic-surprise = Surprise and the wind: windward, leeward, weather gauge, attitude
rule-surprise =
    Add up the navigability of each side's remaining scouts, with −1 to +2 for the crew. The higher total has surprise and may change its attitude; on a tie both do.
    At a base the attacker has the wind. At sea it goes with surprise, then to fewer three-deckers, else to neither.
topic-council = The council of war: order of sailing, gap, spacing, line
rule-council =
    After the sightings I ask only what is open: fight or stay in, order of sailing, gap, landing. Each has a default, and can be answered beforehand in your orders. With two councils, each needs its **Ready**.
    The gap is 50 to 1,000 m. Each ship keeps it as its crew can: from −10% to +20% for élite, −40% to +80% for novices.
topic-battles = Battles: skirmish, victory points, winner, Velmad, report
rule-battles =
    The bot's own battle of six signals decides, commanded by the computer or by you, unless the campaign plays its battles elsewhere and reports them. Practise with `/battle new`.
    Winning at an enemy base pays all the ships that it owns × its ships in the battle ÷ yours. Winning in defence or at sea pays a point for each enemy ship there.
    If no hull or rigging goes into the red it is a skirmish, and pays nothing.
topic-bulletin = The bulletin: fog of war, ranges, gazette, secrets
rule-bulletin =
    Everyone learns who met whom and where, whether it was a skirmish, and who won at a base, but never who won at sea. Storms, blockades and conquests are public.
    Ships present, sunk and taken come in ranges of three: 1–3, 4–6, 7–9…
    Captains get a summary of their own turn, with **Full report** and **Gazette** a tap away.
topic-blockades = Blockades: plunder, blockaded
rule-blockades =
    A base is blockaded when its fleet loses, runs or stays in. To keep it so, attack again with at least one of the same ships.
    The blockader gets 1 point a turn, and its crews 0.1 experience unless it invades. The base's owner loses 20% of merchant capacity (10% if it fought and lost), and crews shut in lose 0.1.
topic-relief = Breaking a blockade: relief, sortie, reinforcements, speed, race to arrive
rule-relief =
    Ships in port can fight their way out, or run if they are half or fewer. A skirmish lifts nothing, but leaves the invaders at ¾ strength.
    A relief fleet slips in if it is faster than the blockader's reinforcements; otherwise it has to win a battle.
    A fleet is as fast as its slowest ship, with −1 to +2 for the crew. A base has one sea battle a turn.
topic-building = Building: build, new ships, construction, shipyard, ship
rule-building = Pay the catalogue price now; `/shipyard` lists them. A ship ordered on turn 1 sails on turn 3, with a full crew of novices. Building takes no dockyard slot, and the limit of three a code still holds.
topic-repairs = Repairs: dockyard, slots, hull, rigging, masts, enlist
rule-repairs =
    Each turn has 3 serious slots and 5 light or medium. A ship takes one, for its longest job, and pays for every job; the receipt gives each price.
    • **Light**, may attack this turn: rigging with no mast lost, 25 men, transfers.
    • **Medium**, may defend this turn: hull, one mast, 50 men, careening.
    • **Serious**, ready next turn: hull at 0 or 1, two or three masts, 75 or 100 men, copper.
topic-guns = Guns: calibre, batteries, artillery, cannon
rule-guns =
    A gun costs its calibre ÷ 1,000 and arrives next turn. A battery has one calibre.
    It may go one level above its original, for −1 navigability, or any way down. Lightening the main battery, or two others, gives +1.
    Levels: 3–4, 6, 8–9, 12, 18, 24, 30–36, 42–48.
topic-carronades = Carronades: howitzers, poop, forecastle, quarterdeck
rule-carronades =
    First they replace all but 2 guns on the forecastle and 6 on the quarterdeck, and ships of the line add a few on the poop.
    Once half your fleet has that, they may replace the rest. Once half has that too, one more pair fits in each place.
topic-navigability = Navigability: wear of ships, fouling, copper, careening, useless
rule-navigability =
    Two turns after building or cleaning a ship loses 1 point, and then 1 a turn. An idle or blockaded turn counts twice, and ending a battle crippled costs 1.
    At −2 speed and −2 turning she is useless; at −3 and −3, lost.
    Careening gives back 1 of each. Copper clears all wear, and the first time adds 1 speed. The game master can slow wear or turn it off.
topic-crews = Crews: experience, medals, quality, novice, veteran, elite
rule-crews =
    Experience 0 is novice, 1 normal, 2 veteran, 3 élite. A medal adds 1, ½, ⅓ or ¼, by the level at that moment.
    New men are novices, and mixed crews take the weighted mean. A ship needs men for 5% of her hull to sail.
topic-spies = Spies: spy, spying, espionage, counterspy, counter-espionage
rule-spies =
    From 0.1 points, a ring reports a nation's fleets, ships, losses, works, treasury, trade and bases.
    Counter-espionage catches rings from the cheapest up, as long as it covers their whole budget; both sides are told. All this money is spent each turn.
topic-income = Income: earn points, treasury, money, merchant capacity, trade, rank, points
rule-income =
    Navies are ranked by ships, and each earns its rank in points: the largest 1, the fourth 4. Each extra base adds 2.
    Merchant capacity starts at 100% and multiplies all income and the men enlisted. Orders are paid from money in hand.
topic-troops = Troops: soldiers, recruit, wages, desertion, morale, mutiny
rule-troops =
    100 men cost 0.1 points, and as much each later turn. Quality starts at 1 and gains 0.1 a turn and a battle.
    Unpaid, a unit loses 10% of its men and 10 morale; part pay, in proportion. Abandoned units, and those both blockaded and besieged, can't be paid.
    Each turn a unit mutinies or surrenders if a ten-sided die × 10 beats its morale.
topic-transport = Carrying troops: transport, berths, sailors ashore, marines, landing
rule-transport =
    Crew and troops together fill at most 25% of the hull on three decks, 23% on two, 20% on one. Troops aboard share the crew's losses.
    A defence fleet with troops is at sea, and may find the enemy there first.
    Sailors above the minimum crew can land, at quality 1 + experience ÷ 10. Soldiers become crew at 0.1 points for 25, with experience of quality − 1.
topic-assaults = Assaults: invade, invasion, waves, siege, land battle
rule-assaults =
    Strength is men × morale × quality, at ¾ for an invader with no fleet. You get one wave for each whole time that you outweigh the garrison.
    A wave takes the base if a hundred-sided die reaches 100 × their strength ÷ its own. The same roll sets both sides' losses, and the loser drops 5 morale.
topic-sallies = Sallies: sally, counter-attack, camp, field battle
rule-sallies =
    A garrison may attack first, in the open. The invader defends at ½ strength if it was marching to assault, or ¾ if dug in. When an attack fails, the other side counter-attacks.
    A beaten garrison takes double losses and goes back in. A beaten invader falls back on its camp, or surrenders if it only defended.
topic-conquest = Conquest: conquer, take a base, bases, reserve base, surrender, end of the campaign, nobody defends, empty base, undefended
rule-conquest =
    An empty base falls to 100 men, even on turn 1. Its garrison and ships in port are captured.
    The loser spends a reserve base or keeps its loss of merchant capacity, and starts a new base. The winner recovers to 100%, or else gains a reserve base.
    Nobody is eliminated. The final order is by bases, then ships, then treasury.
