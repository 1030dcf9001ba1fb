refusal-text-too-long = That is over the limit of { $characters } characters or { $lines } lines, so none of it was read. Send it in parts.
refusal-text-line-too-long = This line is over { $characters } characters, so nothing was read. Put one order, or one ship, on each line.
refusal-text-other-nation = This is headed { $typed }, but you command { $nation }. Nothing was taken from it: correct that line and send it again.
refusal-text-not-whole = “{ $typed }” should be a whole number up to { $most }, such as 250 or 1,000.
refusal-text-not-points = “{ $typed }” should be points, with up to three decimals, such as 0.2.
refusal-text-yes-or-no = “{ $typed }” should be yes or no.
refusal-text-ship-unknown = You have no ship “{ $typed }”. /fleet shows your ships.
refusal-text-ship-misspelt = You have no ship “{ $typed }”. Did you mean { $suggestion }?
refusal-text-ship-ambiguous = “{ $typed }” fits { $ships }. Write the one that you mean in full.

refusal-order-unknown = “{ $typed }” is no order that I know. Begin with a word such as attack, defend, repair, build, recruit or spy.
refusal-order-misspelt = “{ $typed }” is no order that I know. Did you mean one like “{ $example }”?
refusal-order-misshapen = I can't follow this order. Write it like “{ $example }”.
refusal-order-other-turn = This is for turn { $typed }, but it is now turn { $turn }. Nothing was taken from it: use this turn's template, or /orders.
refusal-order-target-missing = Say whom you attack, as in “attack France: Montañés, Monarca”.
refusal-order-spy-whom = Say whom you spy on, as in “spy Britain 0.2”.
refusal-order-ship-twice = { $ship } is listed twice. Name each ship once.
refusal-order-attitude = “{ $typed }” is no attitude. Choose close, hold or keep away.
refusal-order-which-transport = Say which fleet carries them: “embark (attack): 1,000”, or the same with (defence) or (relief).
refusal-order-which-sailors = Say whose sailors land: “land sailors (attack): all”, or the same with (defence).
refusal-order-repair-unknown = “{ $typed }” is no repair. Choose from hull, rigging, guns, and men such as +50.
refusal-order-nothing-to-repair = No ship is due for the dockyard, or there is no money to spare for it. To have one worked on anyway, name it: “repair Bahama: hull”.
refusal-order-repair-sound = { $ship } has no damage to its { $parts }, so that part is left out.
refusal-order-buy-ship = After the starting fleet, ships are built: “build Rayo: 74e/1”.
refusal-order-deck-missing = Name the deck: first deck, second deck, third deck, quarterdeck, forecastle or poop.
refusal-order-place-unknown = “{ $typed }” is no place for troops. Write metropolis, garrison, afloat, or the nation that they have invaded.
refusal-order-no-troops = You have no such men on land. /fleet shows where your troops are.
refusal-order-no-front = You have no army at an enemy's base and no attack ordered. Order the attack first.
refusal-order-too-many-waves = A plan may have up to { $most } waves. Join some together.
refusal-order-too-many-works = A turn may have up to { $most } dockyard works. Leave some for the next.
refusal-order-nothing-to-cancel = There is no such order to cancel. /orders shows what is saved.
refusal-order-cancel-whole-fleet = To take a ship out, send the fleet again without it. “cancel attack” or “cancel defend” calls off the whole fleet.
refusal-order-replaces = This takes the place of line { $line }.
refusal-order-needs-refused-fleet = { $count ->
        [one] Line { $lines } needs this fleet and was left out with it. Send it again too.
       *[other] Lines { $lines } need this fleet and were left out with it. Send them again too.
    }
refusal-order-made-way = Earlier orders have made way: a ship is in one fleet only, and what you had ordered for its old fleet or your old target is dropped.
refusal-order-read-as-ship = “{ $ship }” was read as your ship. If it begins an order, put a colon after it.

refusal-answer-orders-closed = This turn's orders are closed. Only the council's questions can be answered now.
refusal-answer-not-asked = No council of yours is asked that. /inbox shows the questions.
refusal-answer-which-council = Two councils are asked that. Begin the line with “attack” or “defence”.

refusal-fleet-list-misshapen = “{ $typed }” needs a ship's name and its code, like “buy Montañés: 74e/1”.
refusal-fleet-list-not-yet = “{ $typed }” must wait for turn 1. For now, list your ships, like “buy Montañés: 74e/1”.
refusal-fleet-list-crew = A starting crew is normal or veteran. Write “veteran”, or nothing.
refusal-fleet-list-too-many = A list may have up to { $most } ships. Take some out.
refusal-fleet-list-whose = Say whose fleet this is, with a first line such as “nation Spain”.

refusal-battle-text-ship-unknown = No ship “{ $typed }” was in this battle. Check it against the battle sheet.
refusal-battle-text-ship-misspelt = No ship “{ $typed }” was in this battle. Did you mean { $suggestion }?
refusal-battle-text-fact-unknown = I can't follow “{ $typed }”. Write sunk, exploded, captured, red, crippled or rigging, or figures like hull 900, crew 310, masts 2, guns lost 4, medals 1.
refusal-battle-text-contradiction = This says two different things about one fact. Keep the right one.
refusal-battle-text-no-winner = Say who won, with a line such as “winner Britain” or “winner none”.
refusal-battle-text-was-it-a-skirmish = There is a winner, but no ship went into the red. Mark those that did with “red”, or add the line “skirmish”.
