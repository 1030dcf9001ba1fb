## Letters

command-tell = Write to your team, to another nation or to the game master
command-tell--to = Your team, a nation, or the game master
command-tell--words = What to say (leave it out to write in a form)
letter-to-team = My team
letter-to-gm = The game master
letter-from-team = 💬 { $user }, to the team of { $nation }:
letter-from-nation = ✉️ { $user } writes for { $nation }:
letter-from-game-master = 📣 { $user }, the game master, writes:
letter-sent = Sent to { $readers }:
letter-confirm = Send all of this to { $readers }? None of it is read as orders.
letter-offer = Was that for { $readers }?
letter-not-an-order = Orders are for your captains to give, so I did nothing with that. `tell team: …` writes to them.
letter-not-a-report = I didn't take that as a battle report, which starts with `winner` and a nation. `when: friday 20:00` proposes a time to play, and `tell` carries a message.
letter-muted = { $muted ->
        [yes] 🔇 You'll get no more letters or offers from { $nation }, which isn't told. Writing to it ends this too.
       *[no] You'll hear from { $nation } again.
    }
letter-form = A letter
letter-form-label = Your words
letter-button-reply = Reply
letter-button-mute = Mute them
letter-button-unmute = Unmute
letter-button-send = Send it
letter-button-to-gm = Send it to the game master
letter-button-to-team = Send it to the team

refusal-letter-to-whom = I don't know who “{ $typed }” is, so nothing was sent. Write `tell team:`, `tell gm:`, or one nation: { $nations }.
refusal-letter-empty = There are no words to send. Put them after the colon: `tell team: ready when you are`.
refusal-letter-too-many = A message may hold { $limit } letters or offers, so none was sent. Send them in several.
refusal-letter-nobody = There is nobody there but you, so nothing was sent. `/team roster` shows a team, and `/tell` whom you can write to.
refusal-letter-only-captains = Only captains write to other nations. `tell team: …` reaches yours.
refusal-letter-to-the-computer = The computer plays { $nation }, and neither reads letters nor trades.
refusal-letter-gone = That was sent already, or you have written since. To send it now, use `/tell`.

## What a teammate changed

changes-by = ✏️ { $user } changed { $phase ->
        [setup] our starting fleet
        [orders] our orders
       *[council] our council's answers
    }:
changes-none = ✏️ { $user } put everything back as it was.
changes-ready = ready
changes-more = …and { $count } more.
changes-button-all = See it all

## A battle played elsewhere

fixture-contact = To arrange it with { $enemy }, talk to { $people }, or use `/tell`.
fixture-ours = 🗓️ We have proposed to play { $enemy } on { $at }.
fixture-theirs = 🗓️ { $enemy } proposes to play on { $at }.
fixture-agreed = 🤝 Agreed: we play { $enemy } on { $at }. I'll remind everyone an hour before.
fixture-reminder = 🔔 Your battle with { $enemy } is on { $at }. `/battle sheet` has the deployment.
fixture-form-label = When? ({ $zone })
fixture-form-hint = friday 20:00
fixture-button-propose = Propose a time
fixture-button-another = Another time
fixture-button-accept = Accept the time
fixture-button-set-up = Both fleets in full
dispute-form = Dispute the report
dispute-form-label = What is wrong with it?
dispute-reason = The reason given: “{ $reason }”

refusal-fixture-which = You have two battles to play. Tap **Propose a time** under the one that you mean; `/battle sheet` shows both.
refusal-fixture-changed = That time has been accepted or changed since. `/battle sheet` shows how it stands.
refusal-fixture-past = That time has passed. Propose another.
refusal-fixture-too-late = The battle must be reported by { $deadline }. Propose an earlier time, or ask the game master to extend it.
refusal-fixture-with-the-computer = The computer needs no appointment. Play it when you like, or tap **Let the bot fight it**.

## Trade

command-trade = Offer another nation a deal, or see your deals and prisoners
command-trade--nation = Who the offer is for
command-trade--give = What you give, such as “Bahama, 2 points, 4x24, 300 prisoners”
command-trade--ask = What you ask in return
command-campaign-new--trade = House rule: nations may trade ships, guns, points and prisoners (default: no)
command-gm-settings--trade = House rule: nations may trade ships, guns, points and prisoners
notice-trade = { $allowed ->
        [yes] Trade (a house rule): nations may exchange ships, guns, points and prisoners
       *[no] No trade between nations
    }
report-trade = 🤝 Trade
ledger-trade = trade with { $nation }
trade-made = 📜 **Our offer to { $nation }**
trade-received = 📜 **An offer from { $nation }**
trade-agreed = 🤝 **Agreed with { $nation }**
trade-by = -# By { $user }
trade-when = A deal is carried out when this turn's orders close, if both sides can still deliver. Until then either may call it off.
trade-called-off = { $ours ->
        [yes] ✖️ We have called off the deal with { $nation }.
       *[no] ✖️ { $nation } has called off the deal.
    }
trade-done = The deal with { $nation } was carried out.
trade-fell-through = The deal with { $nation } fell through, and nothing changed hands: { $ours ->
        [yes] we
       *[no] they
    } could not deliver.
trade-we-give = We give
trade-we-get = We get
trade-nothing = nothing
trade-none = none
trade-all-prisoners = all the prisoners
trade-prisoners-held = ⛓️ Prisoners that we hold
trade-how = To offer a deal, write `offer France: Bahama, 2 points for 300 prisoners`, or use `/trade`. Ships go with their crews, guns come from the stores, and prisoners go home as spare sailors.
trade-button-accept = Accept
trade-button-undo-received = Decline
trade-button-undo-made = Withdraw
trade-button-undo-agreed = Call it off

refusal-trade-off = This campaign has no trade, as the rulebook says. Its game master can allow it with `/gm settings`.
refusal-trade-with-whom = Name the nation that the offer is for.
refusal-trade-with-itself = That is your own nation. Name another.
refusal-trade-nothing = Say what you give, what you ask, or both: `offer France: Bahama for 5 points`.
refusal-trade-unreadable = I can't read “{ $typed }”. List ships, “2 points”, “300 prisoners” or guns as “4x24”, with one “for” before what you ask.
refusal-trade-ship-or-remark = I can't read “{ $typed }”. If it is a ship, start its name with a capital; if not, leave it out.
refusal-trade-too-many-items = A deal may have { $limit } items a side. Leave the rest for another turn.
refusal-trade-already-agreed = { $nation } has accepted your offer for this turn. Call that off first: `/trade` shows it.
refusal-trade-gone = That offer has been answered, changed or withdrawn. `/trade` shows those that stand.
refusal-trade-ship-unknown = { $count ->
        [0] You have no ship called { $ship }. Make an offer of your own, with its whole name.
       *[other] You have { $count } ships called { $ship }. The game master can rename one, so that a deal can tell them apart.
    }
refusal-trade-ship-at-blockade = { $ship } is at a blockade, and can't change hands until it is home.
refusal-trade-too-few-guns = Your stores hold { $held } of those { $calibre }-pounders. Only guns in store can be traded.
refusal-trade-too-few-prisoners = You hold { $held } prisoners from { $nation }. `/trade` shows whom you hold.
refusal-warning-deal-comes-first = Your deal with { $nation } is carried out before these orders, and takes ships or points that they count on.
