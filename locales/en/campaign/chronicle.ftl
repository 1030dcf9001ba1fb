chronicle-file = chronicle
chronicle-title = A TRUE CHRONICLE OF THE WAR
chronicle-turn = TURN { $turn }
chronicle-published = ── What was published ──
chronicle-truth = ── What really happened ──
chronicle-battle = ⚔️ Battle { $where }
chronicle-skirmish = 💨 Skirmish { $where }
chronicle-run = ⛵ Victory without a fight { $where }
chronicle-unopposed = ⛵ No fleet came out { $where }
chronicle-withdrawal = ⛵ The attacker withdrew { $where }
chronicle-storm = ⛈️ Storm { $where }
chronicle-losses = Losses of { $nation }: { $losses }.
chronicle-fortunes = 🎲 Fortunes of war
chronicle-outnumbered = called off its attack on the { $base } base, outnumbered.
chronicle-forestalled = was bound for the { $base } base, but another fleet came first.
chronicle-scout-lost = lost the scout { $ship }, { $end ->
        [wrecked] wrecked
       *[captured] captured
    }.
chronicle-base-lost = lost its base to { $nation }.
chronicle-taken-in-port = Captured in port
chronicle-troops-lost = lost { word-men } by { $fate ->
        [mutinied] mutiny
       *[surrendered] surrender
    }.
chronicle-rotted = lost to rot
chronicle-spied = spent { $funds } on spies in { $target }, { $caught ->
        [yes] who were caught
       *[no] who reported
    }.
chronicle-orders = 📜 Orders of { $nation }
chronicle-no-orders = It sent no orders, so the standing ones applied.
chronicle-idle = No fleet sailed.
chronicle-recruits = Recruits: { $count }
chronicle-counterspy = Counter-espionage: { $funds }
chronicle-strength = 📊 The navies { $turn ->
        [0] at the start
       *[other] after turn { $turn }
    }
chronicle-firepower = firepower { $firepower }
chronicle-capacity = trade { $capacity }%
chronicle-lost-sunk = Lost, sunk
chronicle-lost-exploded = Lost, blown up
chronicle-lost-captured = Lost, captured
