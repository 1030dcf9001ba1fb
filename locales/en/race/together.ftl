## The round's message

race-round = 🚦 **Round { $round }** · { $weather }{ $last ->
    [yes] {" "}· 🔔 the last
   *[no] {""}
}
race-round-over = **Round { $round }**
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
} Time limit: { $when }
race-button-my-turn = My turn

## In private

race-early = { $state ->
    [again] ✋ **The road has changed.** Choose again:
    [picked] ✅ You have chosen. Tap a letter only to change your mind:
   *[early] -# Cars still to move ahead of you are left out.
}
race-ready-pick = ✅ { $words }
race-ready = -# { $state ->
    [picked] It takes effect once the cars ahead have moved. If they change your choice, I'll ask you again.
    [sidesteps] It takes effect once the cars ahead have moved. If one stops on or next to that space, I'll take the nearest as good: same spaces, same cost. If there is none, I'll ask you again.
   *[none] I'll take the best destination once the cars ahead have moved.
}
race-button-change = Look again
