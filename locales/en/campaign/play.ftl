## The lobby

play-title = ⚓ **{ $name }**
play-lobby-host = A naval campaign. Game master: { $host }{ $blind ->
        [yes] , who sees no secrets
       *[no] {""}
    }
play-lobby-schedule = Orders close { $schedule } ({ $zone }).
play-lobby-free = { $setup ->
        [yes] free
       *[no] the computer
    }
play-lobby-fleet-chosen = ✅
play-lobby-hint = { $setup ->
        [yes] **Tap a nation to join it.** I'll DM you a fleet; ✅ means it's chosen. The computer plays the nations that nobody takes.
       *[no] Under way. Tap a nation to ask to join it.
    }
play-founded = The campaign is open, and you are its game master. When the captains have joined, tap **Start** or type `/campaign start`.
play-started = The first turn is open.
play-catalogue-faulty = I didn't open the campaign, because of these faults in the catalogue:
play-and-more = …and { $count } more.
play-called-off = The campaign was called off before it began.

play-joined = **{ $nation }** is yours. Look at your DMs.
play-applied = I've asked in the channel for you to join { $nation }. You'll get a DM if it's approved.
play-application = { $user } asks to join **{ $nation }**, and would see its secrets. { $judges } may decide.
play-application-judged = { $verdict ->
        [yes] ⚓ { $user } is now a captain of **{ $nation }**, approved by { $judge }.
       *[no] { $judge } turned down the request of { $user } to join { $nation }.
    }
play-assigned = { $user } is now a captain of { $nation }, and I'm sending them a DM.
play-captain-joined = ⚓ { $user } is now a captain of **{ $nation }**.
play-captain-left = { $user } is no longer a captain of **{ $nation }**.{ $last ->
        [yes] {" "}The computer takes it over.
       *[no] {""}
    }
play-now-blind = 🙈 { $host } now plays too, so from here on the game master sees no other nation's secrets.
play-welcome = { $under_way ->
        [yes] You command **{ $nation }**. `/fleet` shows your navy, `/inbox` its reports.
       *[no] You command **{ $nation }**. Ask me about any rule: “how do blockades work?”
    }
play-computer-plays = The computer plays { $nation }.
play-confirm-hand-over = Give { $nation } to the computer? That removes { $captains }. To add a captain instead, name one in the command.
play-confirm-leave = Leave { $nation }? You lose its fleet and reports at once.{ $last ->
        [yes] {" "}You are its only captain, so the computer will play it until someone else does.
       *[no] {""}
    }
play-you-left = You have left { $nation }.
play-you-were-removed = The game master has relieved you of the command of { $nation }.

## The clock

play-stage = { $stage ->
        [setup] Captains are joining and choosing their fleets.
        [orders] 📜 **Turn { $turn }: orders**
        [resolving] ⏳ **Turn { $turn }: resolving**
       *[ended] The campaign has ended. `/campaign history` has its bulletins.
    }
play-last-turn = · the last turn
play-stage-resolving = The gazette follows the councils of war and any battles.
play-stage-deadline = Deadline: { $deadline }
play-stage-paused = ⏸️ The clock is stopped.
play-clock = { $ready ->
        [yes] ✅ You're ready. We go on when everyone is, or else on { $deadline }.
       *[no] ⏰ Deadline: { $deadline }
    }
play-clock-paused = ⏸️ The campaign is paused. What you send is saved; say ready once it resumes.
play-reminder = 🔔 { $phase ->
        [orders] You have sent no orders for turn { $turn }. Without any, you keep your blockade if you have one, the repairs that are due are made, and every other fit ship defends.
        [council] Your council of war is still sitting. At the deadline, the answers stand as they are.
       *[battles] Your battle still needs a report, or your word on the enemy's.
    }
play-nudge = 🔔 { $captains }: if you have anything left to send, now's the time.
play-nudged = I've nudged every captain.
play-paused = ⏸️ { $user } paused the campaign. Orders can still be sent.
play-paused-by-silence = ⏸️ Nobody sent orders, so the fleets kept their stations and I've paused the campaign. Any captain can carry on with `/campaign resume`.
play-silence-for-game-master = ⏸️ No captain of your campaign in { $channel } sent orders this turn, so I paused it before the fleets rot. There, `/campaign resume` goes on and `/campaign end` lifts the fog.
play-resumed = ▶️ { $user } resumed the campaign. Deadline: { $deadline }
play-extended = ⏰ { $user } moved the deadline to { $deadline }.
play-time-given-back = ⏰ I was out of reach for a while, so you get that time back. Deadline: { $deadline }
play-closed-early = ⏩ { $user } closed the wait ahead of its deadline.
play-confirm-close = { $stage ->
        [orders] Close the orders of turn { $turn } now? Saved orders count, and a nation that has none keeps its stations.
       *[resolving] Stop waiting on turn { $turn }? Councils keep their present answers, and the bot fights any battle that is unplayed or disputed.
    }
play-confirm-end = End **{ $name }** for good? Every nation's orders and the dice seed are published.

## Fleets and orders

play-fleet-offer = Here is a fleet ready to sail:
play-fleet-own-list = Take it, change it with the buttons or in your own words, or send a list of your own, a ship a line.
play-fleet-chosen = ✅ This is your fleet. You can change it until the game master starts the campaign.
play-fleet-small = ⚠️ Most of your points are unspent. Lists don't add up: each one is your whole fleet. To add a ship, tap **Undo** and begin the line with “add”.
play-fleet-not-saved = ❌ Nothing was saved. Send the whole list again, corrected.
play-fleet-form = { $nation }: starting fleet
play-fleet-form-label = A ship a line, for 100 points at most
play-orders-call =
    📜 **Your orders for turn { $turn }**
    Copy the next message, change it and send it back, or tap **Menus**. Send `help` to see every order.
play-orders-blockaded = ⚓ Our base is blockaded. `relieve: rest` sends ships to free it (none that you careen this turn){ $locked_in ->
        [yes] ; `sortie` brings out those in port
       *[no] { "" }
    }.
play-orders-besieged = 🏰 Our base is besieged. `sally: all` attacks the invaders.
play-orders-ashore = ⛺ We have an army ashore. `assault { $nation }: all` storms the walls.
play-orders-form = { $nation }: orders for turn { $turn }
play-orders-form-label = These replace all your orders for the turn
play-form-continued = Continued
play-offers = 👇 { $count ->
        [one] If you meant this, tap it.
       *[other] Tap the one that you meant.
    }
play-undone = ↩️ Undone. This is how it stands:
play-just-changed = ✏️ Changed: { $orders }
play-not-ready = You're no longer ready.
play-proposal-added = You had already sent orders. They stand, and the proposal is added wherever they say nothing.
play-ready-twice = ✋ Your “ready” had already counted, and the game has moved on since. If you are ready for this too, as it stands, say so again.
refusal-play-undo-overtaken = There have been changes since this receipt. Write `undo` to take back the latest.
refusal-play-undo-nothing = There is nothing earlier to go back to. Send the change that you want.
refusal-play-offer-gone = I no longer have that suggestion. Send the order again.
play-inbox-empty = No news for turn { $turn } yet.
play-which-campaign = You are in more than one campaign. Which is this for?
play-forwarded = Sent to { $nation } · { $campaign }.
refusal-play-backlog-unread = ⚠️ I was offline, and Discord won't show me what you sent meanwhile. If a message of yours got no receipt, send it again.

## Councils

play-council-hint = -# You can also type answers: send `help council`.
play-council-form = Council of war
play-council-form-label = An answer a line; change what you like
play-answer-fight-yes = Fight
play-answer-fight-no = Stay in port
play-answer-run-yes = Run for it
play-answer-run-no = Stay in port
play-answer-fight-through-yes = Fight through
play-answer-fight-through-no = Turn back
play-answer-join-yes = Port ships join
play-answer-join-no = They stay in
play-answer-land-yes = Land the troops
play-answer-land-no = Keep them aboard
play-answer-surrender-yes = Surrender the base
play-answer-surrender-no = Hold the base
play-answer-sailors-yes = Land sailors
play-answer-sailors-no = Sailors aboard
play-answer-plan-no = No land attack
play-answer-plan-assault = Assault
play-answer-plan-sally = Sally out
play-answer-heading-close = Close in
play-answer-heading-hold = Hold the line
play-answer-heading-away = Keep away
play-answer-gap = { $gap } m between ships

## Battles played elsewhere

play-battle-title = { $one } v { $other }
play-battle-status = { $status ->
        [awaited] When you have played it, either side reports the result.
        [unconfirmed] { $own ->
                [yes] Your report waits for the enemy's word.
               *[no] The enemy's report waits for your word.
            }
        [disputed] The report is disputed. Both sides entering the same one settles it, and so does the game master.
       *[settled] The report is settled.
    }
play-which-battle = Which battle?
play-report-form-label = Add only what changed
play-report-faulty = ❌ The report isn't entered yet. **Correct** opens it as you left it.
play-report-proof = **{ $battle }**, as I read it. Every other ship is unchanged.
play-report-sent = The report is entered.
play-report-held = The report is entered, and both sides have it. In case they spot a slip, the bulletin waits at least until { $until }.
play-report-confirmed = You confirmed the report.
play-report-disputed = You disputed the report. Enter your own with `/battle report`: if the enemy doesn't accept it, the game master decides.
play-report-for-gm = **{ $battle }**, as reported by { $nation }. Unless it is disputed or you correct it, it stands in 24 hours.
play-battle-left = The bot fights this one.
play-overdue-blind = ⏳ A battle is unplayed or disputed, and the turn is waiting for it. `/campaign close` leaves it to the bot.

## Buttons

play-button-start = Start
play-button-leave = Leave
play-button-approve = Approve
play-button-decline = Decline
play-button-hand-over = Give it to the computer
play-button-show-here = No DM? Show it here
play-button-close = Close now
play-button-end = End the campaign
play-button-earlier = ◀ Turn { $turn }
play-button-later = Turn { $turn } ▶
play-button-use-fleet = Use this fleet
play-button-use-orders = Send it as it is
play-button-edit = Edit
play-button-menus = Menus
play-button-fleet = My fleet
play-button-shipyard = Shipyard
play-button-open = Show me
play-button-ready = Ready
play-button-undo = Undo
play-button-not-ready = Not ready
play-button-councils = Councils
play-button-more-answers = More answers…
play-button-report = Report the result
play-button-send-report = Enter this report
play-button-correct = Correct
play-button-confirm = Confirm
play-button-no-wait = Don't wait
play-button-dispute = Dispute
play-button-built-in = Let the bot fight it

## Refusals

refusal-play-no-campaign = There is no campaign here. `/campaign new` opens one in a server's channel.
refusal-play-several-campaigns = That could mean more than one campaign. Type it in the campaign's own channel: { $channels }.
refusal-play-channel-taken = This channel already has a campaign. Use another channel, or have its game master `/campaign end` it.
refusal-play-too-few-nations = A campaign needs at least two nations. The computer can play those that nobody takes.
refusal-play-no-captains = Nobody has joined yet. At least one nation needs a captain: tap its button, or use `/campaign nation`.
refusal-play-only-game-master = Only the game master, { $host }, can do that.
refusal-play-not-started = The campaign hasn't started. Its game master starts it with `/campaign start`.
refusal-play-already-started = The campaign has already started. `/campaign status` shows the turn.
refusal-play-ended = That campaign has ended. `/campaign history` still has its bulletins.
refusal-play-paused = The campaign is paused, so that has to wait for `/campaign resume`.
refusal-play-already-paused = The campaign is already paused. `/campaign resume` carries on.
refusal-play-not-paused = The campaign isn't paused. `/campaign status` shows its deadline.
refusal-play-not-later = The deadline is already { $deadline }. Give a later time, or use `/campaign close` to end the wait now.
refusal-play-nudged-lately = The captains were nudged less than an hour ago. Try again { $again }.
refusal-play-stale = That was for an earlier step, and the campaign has moved on. Nothing was changed; `/inbox` shows a captain what is open now.
refusal-play-not-captain = You aren't a captain in any campaign here. Tap a nation in a campaign's channel, or open one with `/campaign new`.
refusal-play-dm-from-game-master = As game master you give no orders, so that went to nobody. Tap **Reply** under a letter to answer it, or use `/tell`. `/gm status` shows the turn.
refusal-play-not-captain-here = You aren't a captain in that campaign. To join, tap a nation on its first message.
refusal-play-already-captain = { $user } is already a captain of { $nation }. To change nation, `/campaign leave` comes first.
refusal-play-captain-is-a-bot = A bot can't be a captain. To have the computer play a nation, leave the captain empty.
refusal-play-nation-full = { $nation } has its full { $limit } captains. Pick another nation.
refusal-play-not-yours-to-approve = Only the first captain of { $nation } or the game master can decide that.
refusal-play-application-gone = That request has been answered or replaced already.
refusal-play-name-a-nation = Add the nation whose ships you want to see: { $nations }.
refusal-play-no-bulletin-yet = There is no bulletin until the first turn has been played.
refusal-play-no-such-turn = The latest is turn { $last }. Pick that one or an earlier one.
refusal-play-resolving = Orders for turn { $turn } are closed, and nothing is being asked of you, so nothing was saved. I'll write when the next turn opens.
refusal-play-too-long-for-a-form = That is too long for a form. Send it to me by DM, as a text file.
refusal-play-dm-empty = I found no text in that. Type your orders, or attach them as a text file.
refusal-play-dm-edited = Editing a message changes nothing. Send the corrected line as a new message.
refusal-play-dm-too-late = I was offline when you sent that, and the campaign had moved on by the time I got to it, so nothing was saved. `/inbox` shows what is open now.
refusal-play-dm-too-long = That is over the limit of { $limit } characters. Shorten it and send it again.
refusal-play-dm-gone = That message was delivered already, or the campaign has moved on since. If it got no receipt, send it again.
refusal-play-no-battle = You have no battle waiting to be played or reported.
refusal-play-report-changed = That report has been entered or changed since this message. `/battle sheet` shows how it stands.
refusal-play-battle-must-be-played = Only the game master can leave that battle to the bot.
