## How a battle ended, and why

battle-ended = { $ending ->
        [withdrawal] { $won ->
            [no] The fleets parted at signal { $signals }.
           *[yes] { $loser } withdrew at signal { $signals }.
        }
        [destruction] { $won ->
            [no] It was all over at signal { $signals }.
           *[yes] { $loser } had no ship left at signal { $signals }.
        }
        [out-of-range] The fleets drew out of range at signal { $signals }.
       *[nightfall] Night ended it.
    }
battle-why = { $winner } won { $reasons }.
battle-reason-weight = by weight of ships and guns
battle-reason-crews = with better crews
battle-reason-rakes = by raking the enemy more often
battle-reason-boarding = by boarding
battle-reason-masts = by bringing down masts
battle-reason-straggling = because the enemy's rear came up late
battle-reason-crowding = because the enemy's ships masked each other's guns
battle-reason-surprise = by surprise
battle-reason-wind = by having the wind
battle-reason-kept-away = because the enemy kept away
battle-reason-gunnery = by shooting better on the day

## Refusals

refusal-battle-over = That battle is over.
refusal-battle-signal-past = That signal has been made. The orders now are for signal { $signal }.
refusal-battle-order-unavailable = That order cannot be given at this signal.
refusal-battle-too-soon-to-withdraw = A fleet may withdraw only once one of its ships is badly damaged. Until then, **Keep away** opens the range.
refusal-battle-division-gone = You command no ships that are still in this battle.
refusal-battle-not-yours = That battle is over, or you have no part in it.

## Orders

battle-order-close = Close
battle-order-hold = Hold
battle-order-away = Keep away
battle-order-break = Break the line
battle-order-withdraw = Withdraw
battle-order-hull = hull
battle-order-rigging = rigging
battle-order-concentrate = concentrate
battle-order-board = board
battle-button-close = Close
battle-button-hold = Hold
battle-button-away = Keep away
battle-button-break = Break the line
battle-button-hull = Hull
battle-button-rigging = Rigging
battle-button-concentrate = Concentrate
battle-button-board = Board
battle-button-show = Bring the battle here
battle-button-again = Same again
battle-button-ask-to-withdraw = Withdraw…
battle-button-withdraw = Yes, withdraw
battle-button-back = Fight on
battle-button-ask-computer = Computer…
battle-button-computer = Yes, hand over
battle-which-divisions = Divisions
battle-all-divisions = Orders for all my divisions
battle-one-division = Orders for { $name } alone

## A commander's message

battle-signal = signal { $signal } of { $signals }
battle-last-signal = Last signal
battle-opening = You fight for { $nation } against { $enemy }. { $wind ->
        [ours] You have the wind.
        [theirs] They have the wind.
       *[neutral] Neither has the wind.
    } At each signal, both sides secretly tap **a helm order and a fire order**. To win, drive them off or end { $lead } ahead in strength, the number under each flag.
battle-own-rules = These rules are the bot's own, not the rulebook's.
battle-hollow = Ships drawn hollow have not come up yet.
battle-surprised = **You were surprised:** this time you keep your course, and fire half.
battle-enemy-surprised = **You have surprised them:** this time they keep the course on the chart, and fire half.
battle-helm = **Helm.** Guess theirs: each order rakes one other within { $metres } m, and hits twice as hard as the reply.
battle-hint-close = **Close**: { $metres } m nearer. Rakes { $raked }.
battle-hint-hold = **Hold**: every gun bears. Rakes { $raked }.
battle-hint-away = **Keep away**: { $metres } m further, fewer guns. Rakes { $raked }.
battle-hint-break = **Break the line**: { $metres } m nearer, fewer guns. Rakes { $raked }.
battle-fire = **Fire**
battle-hint-hull = **Hull**: the most damage, at close range.
battle-hint-rigging = **Rigging**: best from afar. Dismasted ships cannot escape.
battle-hint-concentrate = **Concentrate**: makes battered ships surrender.
battle-hint-board = **Board**: at 100 m, takes battered ships. Little fire.
battle-hints-helm = Within { $metres } m, **Hold** rakes **Close**, which rakes **Keep away**, which rakes **Break the line**, which rakes Hold.
battle-hints-fire = **Hull** when near, **Rigging** when far. Battered ships: **Concentrate**, or **Board** at 100 m.
battle-watching = You command no division that is in action, so you watch.
battle-your-orders = Your orders
battle-our-orders = Our orders
battle-delegated = the computer commands
battle-missing = { $missing ->
        [helm] helm order to come
        [fire] fire order to come
       *[both] none yet
    }
battle-clock = Deadline: { $deadline }. With no orders, { $computer ->
        [yes] the computer commands.
       *[no] the last ones stand.
    }
battle-clock-waiting = Waiting for the others; you may still change. Deadline: { $deadline }.
battle-clock-paused = The campaign is paused.
battle-withdraw-question = **Withdraw?** These ships leave for good, and with nobody left the battle is lost. Those that have lost masts may be overtaken.
battle-computer-question = **Hand over to the computer?** Any order takes the command back, but if nobody else is being waited for, the battle is fought out at once.
battle-nudge = ⚓ { $battle }: { $given ->
        [yes] you have given your orders for signal { $signal }.
       *[no] signal { $signal } awaits your orders.
    }
battle-out-of-date = ⚓ { $battle }: this message is out of date.
battle-not-read = { $count ->
        [one] I read no order in that. Tap your orders, or write them like `hold, hull`.
       *[other] You have two battles, so I took nothing from that. Tap the orders in each.
    }
battle-signal-missed = **That tap came after the signal was made.** These are the orders for the next.

## What happened

battle-division = Division { $number }
battle-range = Range { $metres } m
battle-rakes = { $count ->
        [0] no rake
        [one] 💥 **{ $nations } raked the enemy**
       *[other] 💥 **both sides raked**
    }
battle-strength = strength { $changed ->
        [yes] { $before } → { $after }
       *[no] { $after }
    }
battle-masts-fell = { $count ->
        [one] a mast fell
       *[other] { $count } masts fell
    }
battle-rigging-torn = { $count ->
        [one] a mast totters
       *[other] { $count } masts totter
    }
battle-ships = { $count } ships
battle-lost = **{ $ships } { $how ->
        [boarded] taken by boarders
        [captured] surrendered
        [exploded] blew up
       *[sunk] sank
    }**
battle-won = Victory for { $nation }
battle-drawn = A draw
battle-skirmish = Only a skirmish
battle-replay = 🎞️ { $battle }: the replay
battle-chart-title = { $signal ->
        [0] The lines form
       *[other] After signal { $signal } of { $signals }
    }
battle-chart-wind = wind
battle-chart-file = battle
battle-replay-file = replay

## In a campaign

battle-title = Battle { $where }
battle-sent-again = Here is your battle again. Give your orders in the new message.
battle-awaited = ⏳ Signal { $signal }; waiting for { $nations }
battle-watch = Watch the battles again:
battle-watch-menu = { $one ->
        [yes] Battles of turn { $first }
       *[no] Battles of turns { $first } to { $last }
    }
battle-watch-option = Turn { $turn }: { $one } against { $other }

## Practice

game-battle = practice battle
command-battle-new = Fight a practice sea battle here, with ready-made fleets
command-battle-new--against = The computer (default), or members, who choose their sides
command-battle-new--fleets = How many ships (default: squadrons)
command-battle-new--pace = Time for each signal (default: live)
practice-against-computer = The computer
practice-against-members = Members, alone or in teams
practice-fleets-frigates = Frigates: 2 a side
practice-fleets-squadrons = Squadrons: 5 ships a side
practice-fleets-fleets = Fleets: 12 ships a side, in 3 divisions
practice-pace-live = Live: 2 minutes a signal
practice-pace-slow = By post: 12 hours a signal
practice-title = Practice battle
practice-divisions = Van, Centre, Rear
practice-computer = the computer
practice-lobby = Tap a flag to join that side, and again to leave. { $host } begins the battle.
practice-orders-by-dm = The commanders give their orders by DM. Deadline: { $deadline }.
practice-called-off = This practice battle never began. `/battle new` opens another.
practice-opened = Your battle is in this channel.
practice-button-begin = Begin
practice-button-own-orders = Give my orders here
practice-button-rematch = Fight again
practice-simulated = Seed { $seed }.
refusal-practice-begun = That battle has begun, or was called off. `/battle new` opens another.
refusal-practice-only-host = Only { $host } can begin this battle.
refusal-practice-side-full = A side takes { $limit } members at most.
refusal-practice-nobody = Somebody must take a side first: tap a flag.
