chart-title = El estado de la guerra
chart-turn = Gaceta n.º { $turn }
chart-history = Las bases, turno a turno
chart-held = ataque sin éxito
chart-victory = ataque con éxito
chart-blockade = bloqueo
chart-landing = tropas en tierra
chart-conquest = base tomada
chart-sea-fight = combate en alta mar
chart-storm = tormenta
chart-tally = bases ganadas y perdidas en toda la guerra
chart-war-file = guerra
chart-strength-title = La fuerza de las armadas
chart-ships = Buques
chart-firepower = Potencia de fuego
chart-turns = turno
chart-strength-file = fuerzas
chart-bases = Bases
chart-treasury = Tesoro
chart-winner = { $shared ->
        [yes] La victoria es compartida
       *[no] Victoria de { $nation }
    }
chart-decided = { $by ->
        [bases] Tiene más bases que nadie.
        [ships] A igualdad de bases, tiene más buques.
        [treasury] A igualdad de bases y buques, tiene más tesoro.
       *[nothing] Empate en bases, buques y tesoro.
    }
