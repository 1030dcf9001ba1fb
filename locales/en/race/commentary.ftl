## Phrases on a car's own line

race-told-round = Round { $round }
race-told-start = { $start ->
    [stalled] stalls on the grid (🎲 { $roll })
   *[great] 🚀 great start (🎲 { $roll })
}
race-told-roll = { $gear } gear 🎲 **{ $roll }**
race-told-moved = { $leg ->
    [slipstream] 💨 slipstream +{ $spaces }
    [pit-exit] pulls out { $spaces }
   *[roll] moves { $spaces }
}{ $bonus ->
    [yes] {" "}(+1 on softs)
   *[no] {""}
}{ $slide ->
    [0] {""}
   *[other] {" "}(slides { $slide })
}
race-told-bonus = +1 on softs
race-told-stop = { $of ->
    [1] stops in { $corner }
   *[other] { $corner }, stop { $made } of { $of }
}
race-told-overshot = { $penalty ->
    [0] overshoots { $corner }
    [one] { $spaces } past { $corner }: **+1 roll**
   *[other] { $spaces } past { $corner }: **+{ $penalty } rolls**
}
race-told-stops-missed = flies through { $corner }, two or more stops short
race-told-pit-lane = into the pits
race-told-lap = { $last ->
    [yes] 🔔 last lap
   *[no] on to lap { $lap }
}
race-told-spared = { $cause ->
    [collision] no collision
    [engine] engines hold
   *[debris] unharmed by debris
} (🎲 { $rolls })

## Lines under it

race-told-charge = ↳ { $whose }**{ $loss }**: { $reason } ({ $left } left)
race-reason = { $cause ->
    [downshift] down { $count } gears
    [braking] braked { $count ->
        [one] 1 space
       *[other] { $count } spaces
    }
    [blocked] blocked with { $count } to go
    [slipstream] slipstreamed into { $corner }
    [collision] contact with { $other }, 🎲 { $roll }
    [engine] engines at the limit, 🎲 { $roll }
    [debris] ran over debris, 🎲 { $roll }
   *[overshoot] { $count } past { $corner }{ $multiplier ->
        [1] {""}
       *[other] , ×{ $multiplier } on { $tyres ->
            [wet] wets
           *[soft] softs
        }
    }
}
race-told-debris = leaves debris
race-told-doomed = ↳ No way to survive that roll.
race-told-spun = ↳ 🌀 Spins with no tyre points left, and restarts in 1st.
race-told-out = 💥 { $driver } is out: { $cause }
race-told-new-tyres = new { $tyres }{ $restored ->
    [0] {""}
   *[other] {" "}(+{ $restored })
}
race-told-repairs = { $repairs } ({ $left ->
    [one] 1 pit point
   *[other] { $left } pit points
} left)
race-told-pit-stop = ↳ 🔧 { $work } · { $quick ->
    [yes] quick stop
   *[no] slow stop
}, 🎲 { $roll }
race-told-weather = { $weather ->
    [fine] ☀️ The sky clears for good
    [rain] 🌧️ The rain sets in for good
    [showers] 🌦️ { $same ->
        [yes] The showers go on
       *[no] It starts to rain
    }
   *[variable] ⛅ { $same ->
        [yes] Still cloudy and dry
       *[no] The rain stops
    }
} (🎲 { $roll })
race-told-finished = { $place ->
    [1] 🏆 { $driver } **wins!**
   *[other] 🏁 { $driver } finishes **P{ $place }**
}
race-told-last-round = 🔔 This round is the last.
race-autopilot-drove = -# ⏱️ Time ran out, so the autopilot drove.

## Standings

race-row = `P{ $place }` { $driver } · { $rest }
race-row-out = `--` { $driver } · { $cause }
race-standing-heading = **{ $circuit }** · round { $round } · { $weather }
race-board-heading = 📋 **{ $circuit }** · lap { $lap }/{ $laps } · round { $round } · { $weather }
race-board-key = ⚙ gear · + spaces behind the leader
race-standing-lap = lap { $lap }
race-standing-pits = 🔧 in the pits
race-standing-finished = 🏁 finished
race-status-waiting = Waiting for { $drivers }. Time runs out { $when }.
race-status-paused = ⏸️ { $cause ->
    [silence] Paused because everyone went silent. Any driver can `/race resume`.
    [dispute] Paused for a dispute, until the steward rules or it lapses.
   *[steward] Paused by the steward.
}
race-log-turn = { $forwards ->
    [yes] Round { $round } ▶
   *[no] ◀ Round { $round }
}
race-log-empty = Nobody has moved yet in round { $round }.
race-ended = { $ending ->
    [flag] 🏁 **Classification** · { $name }
    [stopped] 🚩 **Classification** · { $name } · stopped in round { $round }
   *[void] 🚫 **Race called off** · { $name }
}
race-score = **{ $points ->
    [one] 1 point
   *[other] { $points } points
}** · { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
race-simulated = { $turns } car turns in { $seconds } s · seed { $seed }
race-simulated-pictures = The pictures are in { $folder }.

refusal-race-no-such-round = Choose a round from 1 to { $latest }.
