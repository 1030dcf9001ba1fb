chronicle-file = cronica
chronicle-title = CRÓNICA VERDADERA DE LA GUERRA
chronicle-turn = TURNO { $turn }
chronicle-published = ── Lo que se publicó ──
chronicle-truth = ── Lo que de verdad pasó ──
chronicle-battle = ⚔️ Batalla { $where }
chronicle-skirmish = 💨 Escaramuza { $where }
chronicle-run = ⛵ Victoria sin combate { $where }
chronicle-unopposed = ⛵ Nadie salió a combatir { $where }
chronicle-withdrawal = ⛵ Retirada del atacante { $where }
chronicle-storm = ⛈️ Tormenta { $where }
chronicle-losses = Pérdidas de { $nation }: { $losses }.
chronicle-fortunes = 🎲 Azares de la guerra
chronicle-outnumbered = suspendió por inferioridad su ataque a la base { $base }.
chronicle-forestalled = iba contra la base { $base }, pero otra flota se le adelantó.
chronicle-scout-lost = perdió en descubierta el buque { $ship }, { $end ->
        [wrecked] que encalló
       *[captured] por captura
    }.
chronicle-base-lost = perdió su base ante { $nation }.
chronicle-taken-in-port = Presas en puerto
chronicle-troops-lost = perdió { word-men } por { $fate ->
        [mutinied] motín
       *[surrendered] rendición
    }.
chronicle-rotted = perdió por desgaste
chronicle-spied = gastó { $funds } en espías en { $target }, { $caught ->
        [yes] que fueron capturados
       *[no] que informaron
    }.
chronicle-orders = 📜 Órdenes de { $nation }
chronicle-no-orders = No las mandó, y se siguieron las de costumbre.
chronicle-idle = No zarpó ninguna flota.
chronicle-recruits = Reclutas: { $count }
chronicle-counterspy = Contraespionaje: { $funds }
chronicle-strength = 📊 Las armadas { $turn ->
        [0] al empezar
       *[other] tras el turno { $turn }
    }
chronicle-firepower = fuego { $firepower }
chronicle-capacity = capacidad mercante { $capacity } %
chronicle-lost-sunk = Le hundieron
chronicle-lost-exploded = Le volaron
chronicle-lost-captured = Le apresaron
