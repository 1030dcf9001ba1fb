## The lobby

race-format = **{ $circuit }** · { $laps ->
    [one] 1 lap
   *[other] { $laps } laps
}{ $timed ->
    [yes] {" "}· with qualifying
   *[no] {""}
}
race-lobby = 🏎️ New race: { $format }
race-terms-time = { $count } { $unit ->
    [hours] { $count ->
        [one] hour
       *[other] hours
    }
    [minutes] { $count ->
        [one] minute
       *[other] minutes
    }
   *[seconds] seconds
} a turn
race-terms-together = house rule: everyone chooses at once
race-terms-no-hints = no odds or hints
race-lobby-steward = steward { $steward }
race-lobby-empty = No drivers yet.
race-lobby-bots = 🤖 { $bots ->
    [one] 1 computer driver joins
   *[other] { $bots } computer drivers join
} at the start.
race-button-join = Join
race-button-garage = My car
race-button-leave = Leave
race-button-start = Start
race-opened = The lobby is open and you are its steward. Press **Join** to race, and **Start** when everyone is in.
race-left = You have left the race.
race-start-question = You haven't joined, and nobody can once the race has started.
race-start-button = { $join ->
    [yes] Join and start
   *[no] Start without me
}
race-started = The race is on.

race-garage = { $driver }, this is your car. Nobody else sees it until the start.
race-garage-team-of-one = Team **{ $team }** counts only if a second driver joins it before the start.
race-garage-wear = -# Wear points: what each part can lose to braking, overshooting and damage.
race-garage-tyres = { $final ->
    [yes] You start on **{ $tyres }**.
   *[no] You get **{ $tyres }**, unless you change them once the weather is known.
}
race-garage-tyres-later = You choose tyres once the weather is known.
race-garage-button = Change wear points
race-setup-title = { $points } points: the tyres get the rest
race-setup-fix = Fix it
race-setup-field = { $part } (1 to { $most })
race-tyres-button = { $tyres ->
    [soft] Soft
    [wet] Wet
   *[hard] Hard
}
race-tyres-explained = { $tyres ->
    [soft] **Soft:** in the dry, 1 extra space a move for a lap, but overshooting costs double. In rain, like hards.
    [wet] **Wet:** in rain you slide only 1 space. In the dry, overshooting costs double.
   *[hard] **Hard:** the safe choice in the dry. In rain you slide 3 extra spaces at corners.
}
race-tyres-question = { $weather }. { $qualifying ->
    [yes] Choose tyres for your qualifying lap, and it begins at once. You can't brake and nothing wears; each space that you overshoot a corner by adds a roll.
   *[no] Choose your tyres for the race. If you don't, you get { $default }.
}
race-tyres-chosen = You start on **{ $tyres }**. You can change until the last driver has chosen.
race-tyres-on = { $tyres ->
    [soft] Softs
    [wet] Wets
   *[hard] Hards
} are on. Good luck!

## The start

race-opening = 🏎️ { $format }
race-weather-set = { $qualifying ->
    [yes] Weather for qualifying
   *[no] Weather for the race
}: **{ $weather }**{ $roll ->
    [0] {""}
   *[other] {" "}(🎲 { $roll })
}
race-grid = **The grid**
race-dice = 🎲 { $rolls }
race-lap-time = { $total } rolls{ $added ->
    [0] {""}
   *[other] {" "}({ $added } in penalties)
}{ $stopwatch ->
    [yes] , { $seconds } s
   *[no] {""}
}
race-lap-failed = { $began ->
    [yes] not completed
   *[no] no lap
}
race-qualifying-call = ⏱️ **Qualifying.** Everyone drives a lap at once, in private. Fewest rolls takes pole{ $stopwatch ->
    [yes] , and each full minute of thinking adds one.
   *[no] .
}
race-tyres-call = 🛞 **Choose your tyres**, in private.
race-waiting-for = Waiting for { $drivers }
race-step-clock = Closes { $when }
race-step-closed = -# { $phase ->
    [qualifying] Qualifying is over.
   *[tyres] The choice of tyres is closed.
}
race-button-open = { $qualifying ->
    [yes] Drive my lap
   *[no] Choose tyres
}
race-lights-out = 🚦 **Lights out!**

## The clock and the aids

race-reminder = ⏰ { $drivers }: the deadline for { $phase ->
    [qualifying] your qualifying lap
    [tyres] choosing tyres
    [again] the new choice in your move
   *[racing] your turn
} is { $when }.
race-away = 💤 { $drivers } missed two turns, so the autopilot drives until they are back.
race-all-silent = ⏸️ Nobody is answering, so the race is paused. { $drivers }: press the button to carry on.
race-button-back = I'm back
race-welcome-back = You have the wheel again. You'll be pinged on your turn.
race-abandoned = { $lobby ->
    [yes] Nobody started this race, so I'm closing its lobby.
   *[no] This race has been paused for too long, so I'm closing it.
}
race-aid-set = { $aid ->
    [one-tap] One tap: you choose the gear and I take the best destination. `/race autopilot mode:off` turns it off.
    [full] The autopilot drives your car from now on. `/race autopilot mode:off` turns it off.
    [flag] The autopilot drives your car to the flag.
   *[off] You choose every gear and destination.
}
race-autopilot-question = Nobody else is driving, so the autopilot would play **the rest of the race at once**. You couldn't take the wheel again.
race-autopilot-button = Race to the flag
race-dm-set = { $wanted ->
    [yes] I'll also send you each turn by DM, with its buttons, in every race. `/race dm on:False` stops that.
   *[no] Your turns come only in the race's channel.
}
race-dm-heading = 🏎️ **{ $circuit }** · tap below, or type in { $channel }
race-button-next-gear = Next gear
race-queue-offer = Queue { $gear }
race-queue-empty = **Your next gear.** Pick one and I'll roll it as soon as your turn comes.
race-queue-set = **{ $gear }** is queued. You can change it until your turn comes.
race-queue-odds = { $odds ->
    [yes] Odds on a clear road.{" "}
   *[no] {""}
}If traffic makes your gear likelier to put you out, I'll ask you instead.
race-queue-clear = Clear
race-retire-question = Retiring puts you **out of the race**, with no points.
race-retire-button = Retire
race-retired = You have retired.
race-retires = 🏳️ { $driver } retires.

## The steward

race-paused = ⏸️ { $user } paused the race. `/race resume` carries on.
race-resumed = ▶️ { $user } resumed the race.
race-disputed =
    ✋ { $driver } disputes the play, so the clock is stopped. { $reason }
    { $steward }: `/race undo` or `/race resume`. Otherwise the race goes on at { $when }.
race-dispute-lapsed = ▶️ The steward has not ruled on the dispute, so the race goes on.
race-undone = ↩️ { $user } took the race back to { $together ->
    [yes] the start of
   *[no] the move of { $driver } in
} round { $round }. The dice stay the same.
race-last-round = 🔔 { $user } made round { $round } the last. When it ends, the race is scored by position.
race-replaced = 🔁 { $user } put **{ $by }** in the car of { $driver }.
race-replaced-call = { $user }, I'll ping you on your turn.
race-remove-question = { $lobby ->
    [yes] This takes { $driver } off the grid.
   *[no] This puts { $driver } **out of the race**, with no points. To keep the car running, use `/race replace`.
}
race-remove-button = Remove
race-removed = 🚩 { $user } removed { $driver } from the race.
race-expelled = 🚩 { $driver } is out of the championship, and so leaves the race.
race-end-question = { $void ->
    [yes] This **calls the race off**, with no result.
   *[no] This **ends the race now** and scores it by position. To finish the round first, use `/race lastround`.
}
race-end-button = { $void ->
    [yes] Call it off
   *[no] End the race
}
race-stopped = 🚩 { $user } ended the race.

## Circuits

race-circuits-own = This server's own: { $names }
race-circuits-hint = -# Name one in `/circuit show` to see it, or in `/race new` to race on it.
race-circuit-added = **{ $name }** is ready for `/race new`.
race-circuit-removed = **{ $name }** is removed. Races already on it go on.
race-circuit-faulty = I haven't added it. { $problems ->
    [one] Fix this and send it again:
   *[other] It has { $problems } problems. Fix these and send it again:
}

refusal-race-none-here = There is no race in this channel. `/race new` opens one.
refusal-race-between-grands-prix = No race is running here. Grands Prix start by themselves: `/championship calendar` says when, and `/championship checkin` gets you on the grid. `/race new` opens a friendly.
refusal-race-channel-taken = This channel already has a race. { $lobby ->
    [yes] It hasn't started, so `/race join` gets you in. For another, use a thread or another channel.
   *[no] Use another channel or a thread, or have its steward or an admin type `/race end`.
}
refusal-race-only-steward = Only the steward, { $steward }, or an admin can do that.
refusal-race-too-late-to-leave = The race has begun. `/race retire` pulls your car out, and `/race autopilot` lets the bot drive it.
refusal-race-too-soon-to-retire = The race has not begun, so just use `/race leave`.
refusal-race-nothing-left-for-tyres = That uses { $spent } of the { $points } points, and the tyres need at least 1. Take some off.
refusal-race-paused = The race is paused. The steward, { $steward }, can `/race resume`.
refusal-race-already-paused = The race is already paused.
refusal-race-not-paused = The race is not paused.
refusal-race-nothing-to-undo = There is no earlier choice of destination to go back to.
refusal-race-disputed-already = You have already disputed this round. Talk to the steward, who can still `/race undo`.
refusal-race-dispute-after-the-bell = It's closing time, so the clock can't stop. Talk to the steward, who can still `/race undo`.
refusal-race-not-away = You already have the wheel. If you turned the autopilot on yourself, `/race autopilot mode:off` turns it off.
refusal-race-queue-too-soon = You can queue a gear once your car has left the grid.
refusal-race-queue-on-turn = It's your turn now: use the buttons or `/gear`.
refusal-race-queue-before-moving = You can queue the next round's gear once this round's move has taken effect.
refusal-race-no-hints = This race has no odds or hints, so I can't pick the best destination for you.
refusal-race-last-round-already = This round is already the last.
refusal-race-which-car = Which car is “{ $typed }”? Type its number: { $cars }.
refusal-race-replace-with-whom = Say who takes the car of { $driver }, with the option `by`.
refusal-race-unknown-circuit = There is no circuit called “{ $name }”. This server has { $known }.
refusal-race-circuit-name-taken = { $name } comes with the bot. Give yours another name.
refusal-race-circuit-not-own = “{ $name }” is not one of this server's own circuits. `/circuit show` lists them.
refusal-race-circuit-not-yours = Only { $author }, who added { $name }, or an admin can replace or remove it.
refusal-race-too-many-circuits = A server can have { $limit } circuits of its own. Make room with `/circuit remove`.
