sea-fleet = { $fleet }, { word-ships }
sea-bound-for = { $fleet } for the { $base } base
sea-scouts = Scouting
sea-troops-aboard = { word-soldiers } aboard
sea-outnumbered = The attack on the { $base } base is called off: its defenders are twice our number or more. The fleet stays on the high seas.
sea-forestalled = Another fleet was ahead of ours at the { $base } base. Ours stays on the high seas.
sea-race = Our { $fleet } reached { $base } { $first ->
        [yes] before
       *[no] after
    } the enemy.
sea-we-withdrew = Left with half the defenders' ships or fewer, our fleet withdrew from the { $base } base.
sea-they-withdrew = Left with half our ships or fewer, the { $enemy } fleet withdrew from our base.
sea-turned-back = Our { $fleet } turned back from { $base } to the metropolis{ $troops ->
        [0] { "" }
        [one] , with 1 soldier still aboard
       *[other] , with { $troops } soldiers still aboard
    }

sea-sightings = 🔭 Sightings { $where }
sea-sighting = { $seen } under { $enemy } colours, { $heading ->
        [close] standing towards us
        [away] keeping away
       *[hold] holding their line
    }
sea-of-the-line = about { $count } of the line
sea-with-three-deckers = { $ships } ({ $count ->
        [one] 1 three-decker
       *[other] { $count } three-deckers
    })
sea-auxiliaries = { $count ->
        [one] 1 smaller vessel
       *[other] { $count } smaller vessels
    }
sea-uncounted = sails too far off to count
sea-scout-escaped = { $ship } was chased and got away, with no report. She starts any battle away from the line.
sea-scout-captured = **{ $ship } was chased and captured** by the { $enemy } scouts.
sea-scout-wrecked = **{ $ship } was chased aground** and wrecked.
sea-enemy-scout-escaped = One of the { $enemy } scouts was chased, but got away.
sea-enemy-scout-captured = **We captured { $ship }**, one of the { $enemy } scouts.
sea-enemy-scout-wrecked = One of the { $enemy } scouts was chased aground and wrecked.
sea-scouts-went-home = { $ships } { $count ->
        [one] takes the prize home and misses
       *[other] take the prize home and miss
    } any battle.

sea-victory = 🏆 Victory { $where }
sea-defeat = 💥 Defeat { $where }
sea-draw = ⚔️ Drawn battle { $where }
sea-skirmish = ⚔️ Skirmish { $where }
sea-engaged = { $ours ->
        [one] Our one ship
       *[other] Our { $ours } ships
    } met { $theirs } of the { $enemy } navy.
sea-wind-ours = We had the wind.
sea-wind-theirs = They had the wind.
sea-wind-neutral = Neither side had the wind.
sea-no-points = A skirmish earns no points.
sea-theirs-captured = **We captured**
sea-theirs-sunk = **We sank**
sea-theirs-exploded = **We blew up**
sea-theirs-damaged = We damaged
sea-theirs-unharmed = Theirs undamaged
sea-ours-lost = **We lost { $ship }**, { $fate ->
        [captured] captured
        [exploded] blown up
        [rotten] too worn to survive her damage
       *[sunk] sunk
    }{ $men ->
        [0] { "" }
        [one] , and 1 man
       *[other] , and { $men } men
    }
sea-ours-unharmed = Ours unharmed
sea-hit = hit
sea-survivors-fled = Our surviving ships make for the metropolis.
sea-casualties = −{ word-men }
sea-promoted = **now { $quality }**
sea-men-lost = We lost { word-men }.
sea-troops-lost = We lost { word-soldiers } aboard.
sea-report-accepted = The report of the battle { $where } is confirmed.
sea-report-disputed = The report of the battle { $where } is disputed, and goes to the game master.

sea-automatic = { $ours ->
        [yes] 🏆 Victory
       *[no] 💥 Defeat
    } without a fight { $where }
sea-they-ran = With { word-ships } to our { $attackers }, the { $enemy } fleet ran for its metropolis.
sea-we-ran = With { word-ships } to the { $enemy } fleet's { $attackers }, we ran for the metropolis.
sea-we-took = **We captured**
sea-they-took = **They captured**
sea-got-away = Got away

sea-prize = { $ship }, from the { $enemy } navy

sea-we-blockade = { $new ->
        [yes] **We blockade the { $base } base**
       *[no] We keep up the blockade of the { $base } base
    } with { word-ships }.
sea-they-blockade = { $new ->
        [yes] **The { $enemy } fleet blockades our base.**
       *[no] The { $enemy } fleet still blockades our base.
    } Merchant capacity is down { $penalty }% while it lasts.
sea-locked-in = Locked in port
sea-our-blockade-ended = Our blockade of the { $base } base { $why ->
        [broken] was broken
        [conquest] ends with its fall
       *[lapsed] has lapsed
    }.
sea-their-blockade-ended = { $why ->
        [broken] We broke the { $enemy } blockade of our base.
        [conquest] The { $enemy } blockade ends with the fall of our base.
       *[lapsed] The { $enemy } blockade of our base has lapsed.
    }
sea-crews-gain = { $count ->
        [one] The blockading crew gains
       *[other] The blockading crews gain
    } 0.1 experience.
sea-crews-lose = { $count ->
        [one] The crew locked in loses
       *[other] The crews locked in lose
    } 0.1 experience.
sea-crews-regraded = { $gained ->
        [yes] Up a quality
       *[no] Down a quality
    }
