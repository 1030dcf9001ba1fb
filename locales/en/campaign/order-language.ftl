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
refusal-order-to-do-what = { $about ->
        [home] Do the ships in “{ $typed }” defend, or stay out of every fleet? Write “add Diana to the defence” or “remove Diana from the attack”.
        [both] I can't tell whether “{ $typed }” is an attack. If it is, write it like “attack France: Montañés, Monarca”.
        [nation] I can't tell what “{ $typed }” asks me to do about that nation. Use a word such as attack, spy or cancel.
       *[ships] I can't tell what the ships in “{ $typed }” are to do. Use a word such as attack, defend, scout, repair, careen or copper.
    }
refusal-order-misspelt = “{ $typed }” is no order that I know. Did you mean one like “{ $example }”?
refusal-order-misshapen = I can't follow this order. Write it like “{ $example }”.
refusal-order-about-a-nation = “{ $typed }” tells me what another nation does, so nothing was changed. For an order, put the verb first: “attack France”.
refusal-order-left-over = I don't know what “{ $typed }” should change here, so this order was left out. Say it more plainly, like “{ $example }”.
refusal-order-conditional = “{ $typed }” leaves me unsure that you are ordering this now. I only save what you order outright.
refusal-order-question = That is a question, and I only save what you order outright.
refusal-order-one-or-other = This order says both “{ $one }” and “{ $other }”. Keep one.
refusal-order-total-or-change = Is that figure the new total, or the change? Write “to” before a total, or “more” or “fewer” after a change.
refusal-order-ships-missing = Say which ships go, as in “{ $example }”.
refusal-order-ships-by-name = “{ $typed }” doesn't say which ships. Name them, or write a ship's number with its sign, as in #4.
refusal-order-add-or-replace = Do these ships join the fleet, or are they the whole of it? Write “add” or “only”.
refusal-order-everything-or-rest = Some ships are in another fleet. Do they come too? “The rest” leaves them there.
refusal-order-which-fleet = Say which fleet you mean, as in “add Diana to the attack”.
refusal-order-swap-sides = To swap ships, name one that is in the { $role } fleet and one that isn't.
refusal-order-not-in-fleet = { $ship } isn't in the { $role } fleet, so it can't be taken out. /orders shows who is.
refusal-order-build-what = { $named ->
        [yes] Say which model
       *[no] Give the ship a name and a model
    }, as in “build Rayo: 74e/1”. /shipyard has the codes.
refusal-order-ship-name = Is the ship's name “{ $name }”? If not, write it like “build Rayo: 74e/1”.
refusal-order-spy-funds = Say how many points to spend on it, from 0.1.
refusal-order-recruit-how-many = Say how many soldiers, as in “recruit 1,000”.
refusal-order-nothing-damaged = { $ship } has no damage to repair. To give it men, write “enlist { $ship }: 50”.
refusal-order-repair-sailing = { $ships } { $count ->
        [one] is
       *[other] are
    } due for the dockyard, but would then miss the fleet, and so { $count ->
        [one] is
       *[other] are
    } left as ordered.
refusal-order-repair-left = Some damage is left on { $ships }: it is slight, or the slots or the treasury do not reach. To have it mended, name the ship: “repair Bahama: all”.
refusal-order-cancel-differs = That isn't quite the order that is saved. Do you take back all of it, or only that much?
refusal-order-cancel-what = Say which order to take back, as in “cancel spy Britain”. **Undo**, under the last receipt, takes back your last change.
refusal-order-leave-or-cancel = Say what to take back for that ship: its place in a fleet, as in “remove Diana from the attack”, or a work, as in “cancel repair Bahama”.
refusal-order-list-left-out = Lines { $first } to { $last } are one order, so they were all left out.
refusal-order-line-left-out = What goes with that order on its line was left out too, so that nothing is done by halves.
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
refusal-order-cancel-whole-fleet = Do you mean those ships, or the whole fleet? “Remove Diana from the attack” takes out a ship, and “cancel attack” calls it all off.
refusal-order-replaces = This takes the place of line { $line }.
refusal-order-needs-refused-fleet = { $count ->
        [one] Line { $lines } needs this fleet and was left out with it. Send it again too.
       *[other] Lines { $lines } need this fleet and were left out with it. Send them again too.
    }
refusal-order-made-way = Earlier orders have made way: a ship is in one fleet only, and what you had ordered for its old fleet or your old target is dropped.
refusal-order-read-as = “{ $typed }” was read as { $meant }.
refusal-order-read-as-ship = “{ $ship }” was read as your ship. If it begins an order, put a colon after it.

refusal-answer-orders-closed = This turn's orders are closed. Only the council's questions can be answered now.
refusal-answer-not-asked = No council of yours is asked that. /inbox shows the questions.
refusal-answer-unknown = “{ $typed }” is no answer that I know. Tap one, or type what its button says.
refusal-answer-which-council = Two councils are asked that. Begin the line with “attack” or “defence”.

refusal-fleet-list-misshapen = “{ $typed }” needs a ship's name and its code, like “buy Montañés: 74e/1”.
refusal-fleet-list-not-yet = “{ $typed }” must wait for turn 1. For now, list your ships, like “buy Montañés: 74e/1”.
refusal-fleet-list-crew = A starting crew is normal or veteran. Write “veteran”, or nothing.
refusal-fleet-list-swap = Say which ship goes and what takes its place, as in “swap Diana for Vivo: 16e/1”.
refusal-fleet-list-left-over = I don't know what “{ $typed }” should change here. Write a ship like “buy Montañés: 74e/1”, or a change like “remove Diana”.
refusal-fleet-list-none-left = That would leave you no ships. Send a whole new list instead.
refusal-fleet-list-too-many = A list may have up to { $most } ships. Take some out.
refusal-fleet-list-whose = Say whose fleet this is, with a first line such as “nation Spain”.

refusal-battle-text-ship-unknown = No ship “{ $typed }” was in this battle. Check it against the battle sheet.
refusal-battle-text-ship-misspelt = No ship “{ $typed }” was in this battle. Did you mean { $suggestion }?
refusal-battle-text-fact-unknown = I can't follow “{ $typed }”. Write sunk, exploded, captured, red, crippled or rigging, or figures like hull 900, crew 310, masts 2, guns lost 4, medals 1.
refusal-battle-text-contradiction = This says two different things about one fact. Keep the right one.
refusal-battle-text-no-winner = Say who won, with a line such as “winner Britain” or “winner none”.
refusal-battle-text-was-it-a-skirmish = There is a winner, but no ship went into the red. Mark those that did with “red”, or add the line “skirmish”.
