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
refusal-battle-division-gone = You have no ships left in this battle.
