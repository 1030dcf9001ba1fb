## What the turn waits for

gm-standing = { $how ->
        [computer] 🤖 { $nation }: the computer
        [fleet] ✅ { $nation }: fleet chosen
        [no-fleet] ⏳ { $nation }: no fleet yet
        [ready] ✅ { $nation }: ready
        [sent] ✏️ { $nation }: orders in, not ready
       *[silent] ⏳ { $nation }: nothing sent
    }
gm-encounter = { $storm ->
        [yes] ⛈️ Storm { $where }
       *[no] ⚔️ Meeting { $where }
    }
gm-council = { $ready ->
        [yes] ✅ decided
       *[no] ⏳ in council
    }
gm-battle = { $status ->
        [awaited] ⏳ No report yet
        [unconfirmed] ⏳ Reported; waiting for { $nations } to confirm
        [disputed] ⚠️ Disputed: it waits for you
       *[settled] ✅ Settled
    }
gm-status-key = { $phase ->
        [setup] Tap a nation to see its fleet. `/campaign start` opens the first turn.
        [battles] `/battle sheet` has each battle, and the buttons to settle it.
       *[other] Tap a nation to see what its captains see. `/campaign close` stops waiting.
    }
gm-status-blind = 🙈 You are blind, so you see what everyone sees. `/campaign nudge` calls all the captains.
gm-no-orders = No orders for turn { $turn } so far.
gm-orders-under-way = Orders being carried out
gm-preview-title = 🔮 Turn { $turn }, if it closed now
gm-preview-caveat = Nothing is saved. These are the turn's real dice, with a default for every answer not yet given{ $reported ->
        [yes] {" "}and the bot fighting any battle not yet decided
       *[no] {""}
    }.

## Edits

gm-design = { $code } · { $guns } guns · { $points } pts
gm-edit-told = { $announced ->
        [yes] Logged, and announced without the figures.
       *[no] Logged. Only the captains concerned are told.
    }
gm-edit-sent-blind = 🙈 Logged and announced. You are blind, so only that nation's captains are told what came of it.
gm-edit-failed = The game master tried to change something of yours (“{ $reason }”), but nothing was changed: { $fault }
gm-orders-spoilt = ⚠️ After that change, part of your orders can't be carried out. This is how they stand:

## Settings

gm-settings = { $changed ->
        [yes] ✅ **Changed, and announced**
       *[no] ⚙️ **Settings**
    }
gm-settings-hint = To change one, add it to the command, as in `/gm settings schedule:sun 22:00`.
gm-deadline-stands = This turn's deadline stays { $deadline }. `/campaign extend` and `/campaign close` move it.
gm-setting-name = Name: { $name }
gm-setting-schedule = Orders close { $schedule } ({ $zone })
gm-setting-council-time = Time for a council: { $length }
gm-setting-battle-time = Time for a turn's battles: { $length }
gm-setting-blind = { $blind ->
        [yes] The game master is blind, and sees no other nation's secrets
       *[no] The game master sees every nation's secrets
    }

## Rollbacks, captains and game masters

gm-confirm-rollback =
    ⏪ **Go back to the start of turn { $turn }?**
    All that has happened since is undone for good, your edits too{ $bulletins ->
        [0] {""}
        [one] , and its bulletin is void
       *[other] , and { $bulletins } bulletins are void
    }. The dice stay the same, and captains remember what they have seen.
gm-rollback-means = All that happened since is void. The dice stay the same. { $kept ->
        [yes] Captains keep that turn's orders, and may change them.
       *[no] Captains must send their orders again.
    }
gm-rolled-back = ⏪ Turn { $turn } is open again.
gm-confirm-replace = { $alone ->
        [yes] Put { $successor } in command of { $nation } in place of { $user }? Its saved orders stay.
       *[no] Which captain of { $nation } does { $successor } replace?
    }
gm-confirm-remove = { $alone ->
        [yes] Remove { $user }, the only captain of { $nation }? The computer will take it over.
       *[no] Which captain of { $nation } is to go? They lose its secrets at once.
    }
gm-appointed = { $user } is now the game master, and everyone has been told.
gm-welcome = ⚓ You are now the game master of the campaign in { $channel }. It runs by itself; `/gm status` shows how it stands, and `/gm log` what was done before you.
gm-absent =
    💤 No orders have come from { $nation } ({ $captains }) for { $missed } turns. Its ships are kept up and defend, but it does nothing else.
    Should the game master replace its captain, with `/gm replace-captain`, or hand it to the computer? To wait, do nothing.
gm-button-promote = Promote { $name }

## The log. Each deed follows the name of whoever did it.

gm-log-title = { $count ->
        [0] 📒 The game master hasn't intervened yet.
        [one] 📒 **1 intervention**
       *[other] 📒 **{ $count } interventions**, latest first
    }
gm-log-date = { $turn ->
        [0] Before the start
       *[other] Turn { $turn }
    } · { $at }{ $announced ->
        [yes] {""}
       *[no] {" "}· 🔒 not announced
    }
gm-log-failed = It couldn't be done, so nothing changed
gm-reason = Reason: “{ $reason }”
gm-did-start = started the campaign.
gm-did-pause = paused the campaign.
gm-did-resume = resumed the campaign.
gm-did-extend = moved the deadline to { $until }.
gm-did-close = closed a wait ahead of its deadline.
gm-did-end = ended the campaign.
gm-did-settings = changed the settings:
gm-did-rollback = took the campaign back to the start of **turn { $turn }**.
gm-did-commission = made { $user } a captain of { $nation }.
gm-did-discharge = relieved { $user } of the command of { $nation }.
gm-did-appoint = made { $user } the game master.
gm-did-ship = ordered a change to a ship of { $nation }.
gm-did-add-ship = ordered a ship added to the navy of { $nation }.
gm-did-remove-ship = ordered a ship struck from the navy of { $nation }.
gm-did-troops = ordered a change to the troops of { $nation }.
gm-did-treasury = ordered a change to the treasury, trade or bases of { $nation }.
gm-did-transfer = ordered a transfer from { $nation } to { $other }.
gm-did-report = entered the report of the battle between { $nation } and { $other }.
gm-did-confirm = confirmed the report of the battle between { $nation } and { $other }.
gm-did-built-in = left the battle between { $nation } and { $other } to the bot.

## The export. A sheet is its title and then its columns.

gm-exported = 📦 The whole campaign, as a workbook and as JSON. { $ended ->
        [yes] The JSON has the dice seed.
       *[no] They hold every nation's secrets, so keep them to yourself. The dice seed is left out until the end.
    }
gm-sheet-nations =
    Nations | Nation | Treasury | Ships | Soldiers | Merchant capacity % | Bases | Blockaded by | Blockading |
    Spare sailors | Spare guns | Guns on order | Captains | Ready | Orders this turn
gm-sheet-ships =
    Ships | Nation | No. | Name | Code | Rated guns | Class | State | Hull | Full hull | Damage | Crew | Quality |
    Experience | Troops aboard | Speed | Turning | Speed lost | Turning lost | Turns since cleaning | Coppered |
    Prize | Firepower | Armament
gm-sheet-troops = Troops | Nation | Where | Kind | Men | Quality | Morale % | Landed from
gm-sheet-orders =
    Orders | Turn | Nation | Sent | Target | Attack fleet | Relief fleet | Defence fleet | Recruits | Counter-espionage
gm-sheet-senders = Who sent what | Turn | Nation | Captain | Name | Given | Withdrawn or replaced
gm-sheet-battles = Battles | Turn | Where | Action | Nation | Won | Ships | Fleet | Lost, sunk | Lost, captured
gm-sheet-land =
    Land battles | Turn | Base | Invader | Outcome | Invaders killed | Invaders captured | Garrison killed |
    Garrison captured
gm-sheet-spies = Spies | Turn | Sent by | Target | Funds | Caught
gm-sheet-ledger = Ledger | Turn | Nation | Item | Points | Balance
gm-sheet-strength =
    Strength | After turn | Nation | Ships | Firepower | Sailors | Soldiers | Treasury | Merchant capacity % | Bases
gm-sheet-log = Log | When | Turn | Who | What | Details | Reason | Announced
gm-ship-fit = fit
gm-ship-blockading = blockading
gm-ship-locked-in = blockaded
gm-action-battle = battle
gm-action-skirmish = skirmish
gm-action-run = automatic victory
gm-action-unopposed = unopposed
gm-action-withdrawal = withdrawal
gm-action-storm = storm

## Buttons

gm-button-preview = Preview the turn
gm-button-log = Log
gm-button-newer = ◀ Newer
gm-button-older = Older ▶
gm-button-keep = Go back, keeping the orders
gm-button-afresh = Go back, without the orders
gm-button-relieve = { $replacing ->
        [yes] Replace
       *[no] Remove
    }{ $number ->
        [0] {""}
       *[other] {" "}no. { $number }
    }

## Refusals

refusal-gm-blind = 🙈 You are a blind game master, so that stays hidden until the campaign ends. If you play, `/fleet` and `/inbox` show your own nation.
refusal-gm-blind-for-good = A game master can't end blind mode. A server administrator can, by appointing one who doesn't play: `/gm appoint` with `blind:False`.
refusal-gm-garrison-too-late = The starting garrisons are already in place. `/gm troops` changes one.
refusal-gm-nothing-given = Add what should change: the command has an option for each thing, after the reason.
refusal-gm-not-a-figure = “{ $typed }” should be a number with up to three decimals, such as 1.5.
refusal-gm-guns-unreadable = I can't read “{ $typed }” as guns. Give how many and their calibre, as in `4x24, 2x32 carronades`.
refusal-gm-battery-unreadable = I can't read “{ $typed }” as a battery. Give the deck, how many and their calibre, as in `first deck: 26x24` or `poop: 6x18 carronades`.
refusal-gm-ship-unknown = { $nation } has no ship “{ $typed }”. Pick one from the list, or see `/gm look`.
refusal-gm-ship-misspelt = { $nation } has no ship “{ $typed }”. Did you mean { $suggestion }?
refusal-gm-ship-name-taken = { $nation } already has a ship called { $name }. Give it another name.
refusal-gm-no-soldiers = { $nation } has no soldiers there. `men` puts some anywhere but afloat, where only an order to embark can.
refusal-gm-treasury-short = The treasury holds only { $treasury }, and can't go below 0. Take less, or give the new total.
refusal-gm-no-captain = { $nation } has no captain: the computer plays it. `/campaign nation` gives it one.
refusal-gm-captain-gone = { $user } is no longer a captain of { $nation }. `/gm status` shows who is.
refusal-gm-only-master-or-admin = Only the game master, { $host }, or someone with the Manage Server permission can appoint another.
refusal-gm-is-a-bot = A bot can't be the game master. Pick a person.
refusal-gm-already = { $user } is already the game master. Pick someone else.
refusal-gm-captain-must-be-blind = { $user } is a captain, so they can only be a blind game master. Leave out `blind`.
