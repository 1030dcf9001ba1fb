## The round's message

race-round = 🚦 **Round { $round }** · { $weather }{ $last ->
    [yes] {" "}· 🔔 the last
   *[no] {""}
}
race-round-over = **Round { $round }**
race-round-late = -# ⏱️ Time ran out, so the autopilot drove for { $drivers }.
race-round-cut = The earlier moves are in `/race log`.
race-round-ready = ✅ { $driver }
race-round-awaited = ⏳ { $facts }
race-round-again = ✋ { $driver } · { $what ->
    [box] in your box
    [pit-exit] leave your box
    [slipstream] 💨 slipstream
   *[other] choose again
}: tap **My turn**
race-round-clock = { $first ->
    [yes] Tap **My turn** to pull away.
   *[no] Tap a gear, in secret, or **My turn** to see your car first.
} Deadline: { $when }
race-button-my-turn = My turn

## In private

race-early = { $state ->
    [again] ✋ **The road has changed.** Choose again:
    [picked] ✅ You have chosen. Tap a letter only to change your mind:
   *[early] -# The cars ahead that have yet to move are not in the picture.
}
race-ready-pick = ✅ { $words }
race-ready = -# { $state ->
    [picked] It takes effect once the cars ahead have moved. If they get in your way, I'll ask you again.
    [sidesteps] It takes effect once the cars ahead have moved. If one stops on or next to that space, I'll take the nearest as good: same spaces, same cost. If there is none, I'll ask you again.
   *[none] I'll take the best destination once the cars ahead have moved.
}
race-button-change = Look again
