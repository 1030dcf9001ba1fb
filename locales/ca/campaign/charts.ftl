chart-title = L'estat de la guerra
chart-turn = Gaseta núm. { $turn }
chart-history = Les bases, torn a torn
chart-held = atac sense èxit
chart-victory = atac amb èxit
chart-blockade = bloqueig
chart-landing = tropes a terra
chart-conquest = base presa
chart-sea-fight = combat a alta mar
chart-storm = tempesta
chart-tally = bases guanyades i perdudes en tota la guerra
chart-war-file = guerra
chart-strength-title = La força de les armades
chart-ships = Vaixells
chart-firepower = Potència de foc
chart-turns = torn
chart-strength-file = forces
chart-bases = Bases
chart-treasury = Tresor
chart-winner = { $shared ->
        [yes] La victòria és compartida
       *[no] Guanya { $nation }
    }
chart-decided = { $by ->
        [bases] Té més bases que ningú.
        [ships] Amb les mateixes bases, té més vaixells.
        [treasury] Amb les mateixes bases i vaixells, té més tresor.
       *[nothing] Empat en bases, vaixells i tresor.
    }
