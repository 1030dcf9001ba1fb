## Names

race-driver = { $emoji }{ $number } **{ $name }**
race-driver-called = { $emoji }{ $number } { $name }
race-gear = { $gear ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $gear }th
}
tyres-hard = hard tyres
tyres-soft = soft tyres
tyres-wet = wet tyres
race-part-tyres = Tyres
race-part-brakes = Brakes
race-part-gearbox = Gearbox
race-part-chassis = Chassis
race-part-engine = Engine
race-part-suspension = Suspension
race-spaces = { $spaces ->
    [one] 1 space
   *[other] { $spaces } spaces
}
race-points-in = { $part } **{ $points }**
race-loss = { $part } −{ $points }
race-gain = { $part } +{ $points }
race-weather-fine = ☀️ Fine
race-weather-variable = ⛅ Variable
race-weather-showers = 🌦️ Showers
race-weather-rain = 🌧️ Rain
race-cause-blocked = couldn't stop in time
race-cause-overshoot = ran out of tyres
race-cause-missed-stops = missed the corner
race-cause-collision = collision
race-cause-engine = blown engine
race-cause-debris = broken suspension
race-cause-removed = removed by the steward
race-cause-retired = retired

## The prompt

race-turn-heading = { $driver } · **P{ $place }** · lap { $lap }/{ $laps } · round { $round }
race-turn-clock = { $question ->
    [gear] Tap a gear
    [pit] Tap a tyre
   *[move] Tap a letter
}. Deadline: { $when }
race-last-car = Yours is the last car running, and it still has to finish. `/race autopilot` can bring it home.
race-turn-withdrawn = -# { $driver }: turn interrupted
race-turn-undone = -# ↩️ { $driver }: undone by the steward
race-in-gear = { $gear } gear
race-corner-ahead = **{ $corner }** in { $nearest }–{ $farthest } spaces · { $stops ->
    [one] 1 stop
   *[other] { $stops } stops
}
race-flag-ahead = 🏁 **The flag** in { race-spaces }
race-corner-inside = In **{ $corner }**, up to { $farthest ->
    [one] 1 space
   *[other] { $farthest } spaces
} left · { $stops ->
    [one] 1 stop
   *[other] { $stops } stops
} owed
race-lap-heading = ⏱️ **Qualifying lap** · { $total ->
    [one] 1 roll
   *[other] { $total } rolls
}{ $penalty ->
    [0] {""}
   *[other] {" "}({ $penalty } in penalties)
}{ $stopwatch ->
    [yes] {" "}· { $seconds } s
   *[no] {""}
}
race-lap-ended = 🏁 Your lap is over: { $result }

## Gears

race-odds = **{ $gear }** { $odds }
race-odds-gears = { $low }–{ $high }
race-odds-safe = no risk
race-odds-corner = 🎯 { $percent }% corner
race-odds-wear = ⚠️ { $percent }% wear
race-odds-penalty = ⚠️ { $percent }% +{ $exact ->
    [yes] { $most }
   *[no] { $least }–{ $most }
} { $most ->
    [one] roll
   *[other] rolls
}
race-odds-out = 💥 { $percent }% { $qualifying ->
    [yes] lap over
   *[no] out
}

## Destinations

race-destination = **{ $letter }** · { $words }
race-leg = { $leg ->
    [slipstream] 💨 **Slipstream!** You may take 3 more spaces:
   *[pit-exit] Leave your box:
}
race-soft-bonus = Your softs let you go 1 space further than the roll.
race-end-stay = stay here
race-end-where = { $spaces ->
    [0] stand still
   *[other] { race-spaces }, { $lane ->
        [left] left
        [mid-left] centre-left
        [middle] middle
        [mid-right] centre-right
        [right] right
       *[pits] pit
    } lane
}
race-end-out = 💥 { $qualifying ->
    [yes] lap over
   *[no] out
}: { $cause }
race-end-finish = 🏁 the flag
race-end-pits = 🔧 { $box ->
    [yes] pit stop
   *[no] pit stop next turn
}
race-end-stop = 🎯 in { $corner }{ $owed ->
    [0] {""}
    [one] , 1 stop to go
   *[other] , { $owed } stops to go
}
race-end-before = { $corner } in { $spaces }
race-end-within = exit in { $spaces }
race-end-flag = flag in { $spaces }
race-end-overshoot = { $spaces } past { $corner }
race-end-blocked = blocked with { $spaces } to go
race-end-bill = **{ $bill }**
race-end-penalty = **+{ $rolls ->
    [one] 1 roll
   *[other] { $rolls } rolls
}**
race-end-spin = 🌀 spin
race-end-slide = slides { $spaces }
race-end-slipstream = 💨 slipstream
race-end-debris = { $rolls ->
    [one] over debris
   *[other] over debris ×{ $rolls }
}
race-end-contact = may touch { $cars }
race-more-menu = { $count ->
    [one] 1 other destination
   *[other] { $count } other destinations
}
race-more-page = Other destinations, page { $page } of { $pages }
race-more-turn = { $forwards ->
    [yes] More ▶
   *[no] ◀ Back
}
race-sure = { $qualifying ->
    [yes] This is certain to **end your lap**: { $choice }
   *[no] This is certain to put you **out of the race**: { $choice }
}
    To change your mind, just choose something else.
race-sure-button = Do it anyway

## The pits

race-pit-question = 🔧 **In your box.** New tyres restore your tyre points. Pick a set to go.
race-pit-points = Repairs are optional: pick them first, with your { $points ->
    [one] 1 pit point
   *[other] { $points } pit points
}. They limit you to 4th next turn.
race-pit-picked = Repairs: **{ $repairs }**
race-pit-menu = Repairs (up to { $points })
race-pit-repair = { $part } +1{ $nth ->
    [1] {""}
   *[other] {" "}more (+{ $nth })
}
race-team-points-spent = 🔧 { $mate }, your team-mate { $driver } spent pit points: the team has { $left } left.

refusal-race-on-autopilot = The autopilot is driving your car. `/race autopilot mode:off` turns it off.
refusal-race-not-your-button = Those buttons are for { $driver }. You'll be pinged when it's your turn.
refusal-race-autopilot-was-first = Time ran out, so the autopilot played that one. You'll be pinged on your next turn; if you missed two, press **I'm back**.
