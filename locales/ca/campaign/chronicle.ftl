chronicle-file = cronica
chronicle-title = CRÒNICA VERÍDICA DE LA GUERRA
chronicle-turn = TORN { $turn }
chronicle-published = ── El que es va publicar ──
chronicle-truth = ── El que va passar de debò ──
chronicle-battle = ⚔️ Batalla { $where }
chronicle-skirmish = 💨 Escaramussa { $where }
chronicle-run = ⛵ Victòria sense combat { $where }
chronicle-unopposed = ⛵ Ningú no va sortir a combatre { $where }
chronicle-withdrawal = ⛵ Retirada de l'atacant { $where }
chronicle-storm = ⛈️ Tempesta { $where }
chronicle-losses = { $nation }, pèrdues: { $losses }.
chronicle-fortunes = 🎲 Atzars de la guerra
chronicle-outnumbered = va suspendre per inferioritat l'atac a la base { $base }.
chronicle-forestalled = anava contra la base { $base }, però una altra flota se li va avançar.
chronicle-scout-lost = va perdre de descoberta el vaixell { $ship }, { $end ->
        [wrecked] que va encallar
       *[captured] que va ser capturat
    }.
chronicle-base-lost = va perdre la base contra { $nation }.
chronicle-taken-in-port = Preses a port
chronicle-troops-lost = va perdre { word-men } per { $fate ->
        [mutinied] motí
       *[surrendered] rendició
    }.
chronicle-rotted = va perdre per desgast
chronicle-spied = va gastar { $funds } en espies a { $target }, { $caught ->
        [yes] que van ser capturats
       *[no] que van informar
    }.
chronicle-orders = 📜 { $nation }: ordres
chronicle-no-orders = No en va enviar, i es van seguir les de costum.
chronicle-idle = No va salpar cap flota.
chronicle-recruits = Reclutes: { $count }
chronicle-counterspy = Contraespionatge: { $funds }
chronicle-strength = 📊 Les armades { $turn ->
        [0] en començar
       *[other] després del torn { $turn }
    }
chronicle-firepower = foc { $firepower }
chronicle-capacity = capacitat mercant { $capacity } %
chronicle-lost-sunk = Li van enfonsar
chronicle-lost-exploded = Li van fer volar
chronicle-lost-captured = Li van capturar
