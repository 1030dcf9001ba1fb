sea-fleet = { $fleet }, { word-ships }
sea-bound-for = { $fleet } contra la base { $base }
sea-scouts = En descubierta
sea-troops-aboard = { word-soldiers } a bordo
sea-outnumbered = Se suspende el ataque a la base { $base }: sus defensores nos doblan en número. La flota queda en alta mar.
sea-forestalled = Otra flota se nos adelantó en la base { $base }. La nuestra queda en alta mar.
sea-race = Nuestra { $fleet } llegó a { $base } { $first ->
        [yes] antes
       *[no] después
    } que el enemigo.
sea-we-withdrew = Con la mitad de buques que el defensor o menos, nuestra flota se retiró de la base { $base }.
sea-they-withdrew = Con la mitad de buques que nosotros o menos, la flota { $enemy } se retiró de nuestra base.
sea-turned-back = Nuestra { $fleet } dio la vuelta ante { $base } y regresó a la metrópoli{ $troops ->
        [0] { "" }
        [one] , con 1 soldado aún a bordo
       *[other] , con { $troops } soldados aún a bordo
    }

sea-sightings = 🔭 Avistamientos { $where }
sea-sighting = { $seen } con bandera { $enemy }, { $heading ->
        [close] rumbo a nosotros
        [away] alejándose
       *[hold] manteniendo la línea
    }
sea-of-the-line = { $count ->
        [one] al parecer 1 navío
       *[other] unos { $count } navíos
    }
sea-with-three-deckers = { $ships } ({ $count } de tres puentes)
sea-auxiliaries = { $count ->
        [one] 1 buque menor
       *[other] { $count } buques menores
    }
sea-uncounted = velas lejanas, imposibles de contar,
sea-scout-escaped = Dieron caza al buque { $ship }, que escapó sin poder informar. Si hay batalla, empezará fuera de la línea.
sea-scout-captured = La descubierta { $enemy } **dio caza y apresó al buque { $ship }**.
sea-scout-wrecked = **El buque { $ship } encalló** en su huida y naufragó.
sea-enemy-scout-escaped = Un buque de la descubierta { $enemy } fue perseguido, pero escapó.
sea-enemy-scout-captured = **Apresamos al buque { $ship }**, de la descubierta { $enemy }.
sea-enemy-scout-wrecked = Un buque de la descubierta { $enemy } encalló en su huida y naufragó.
sea-scouts-went-home = { $count ->
        [one] El buque { $ships } se retira con la presa y no combatirá
       *[other] Los buques { $ships } se retiran con la presa y no combatirán
    }.

sea-victory = 🏆 Victoria { $where }
sea-defeat = 💥 Derrota { $where }
sea-draw = ⚔️ Batalla indecisa { $where }
sea-skirmish = ⚔️ Escaramuza { $where }
sea-engaged = { $ours ->
        [one] Nuestro único buque
       *[other] Nuestros { $ours } buques
    } contra { $theirs } de la armada { $enemy }.
sea-wind-ours = Tuvimos el barlovento.
sea-wind-theirs = Tuvieron ellos el barlovento.
sea-wind-neutral = El viento fue neutral.
sea-no-points = Una escaramuza no da puntos.
sea-theirs-captured = **Apresamos**
sea-theirs-sunk = **Hundimos**
sea-theirs-exploded = **Hicimos volar**
sea-theirs-damaged = Dañamos
sea-theirs-unharmed = De los suyos, sin daños
sea-ours-lost = **Perdimos el buque { $ship }**, { $fate ->
        [captured] apresado
        [exploded] que voló por los aires
        [rotten] demasiado gastado para aguantar los daños
       *[sunk] hundido
    }{ $men ->
        [0] { "" }
        [one] , con 1 hombre
       *[other] , con { $men } hombres
    }
sea-ours-unharmed = De los nuestros, sin daños
sea-hit = con impactos
sea-survivors-fled = Los buques que nos quedan ponen rumbo a la metrópoli.
sea-casualties = { $count ->
        [one] 1 baja
       *[other] { $count } bajas
    }
sea-promoted = **tripulación ya { $quality }**
sea-men-lost = Perdimos { word-men }.
sea-troops-lost = Perdimos { word-soldiers } a bordo.
sea-report-accepted = Queda confirmado el parte de la batalla { $where }.
sea-report-disputed = El parte de la batalla { $where } está impugnado y pasa al máster.

sea-automatic = { $ours ->
        [yes] 🏆 Victoria
       *[no] 💥 Derrota
    } sin combate { $where }
sea-they-ran = Con { word-ships } contra nuestros { $attackers }, la flota { $enemy } huyó a su metrópoli.
sea-we-ran = Con { word-ships } contra los { $attackers } de la flota { $enemy }, huimos a la metrópoli.
sea-we-took = **Apresamos**
sea-they-took = **Nos apresaron**
sea-got-away = { $count ->
        [one] Escapó
       *[other] Escaparon
    }

sea-prize = { $ship }, de la armada { $enemy }

sea-we-blockade = { $new ->
        [yes] **Bloqueamos la base { $base }**
       *[no] Mantenemos el bloqueo de la base { $base }
    } con { word-ships }.
sea-they-blockade = { $new ->
        [yes] **La flota { $enemy } bloquea nuestra base.**
       *[no] La flota { $enemy } sigue bloqueando nuestra base.
    } Mientras dure, la capacidad mercante baja un { $penalty } %.
sea-locked-in = Sin poder salir del puerto
sea-our-blockade-ended = { $why ->
        [broken] El enemigo rompió nuestro bloqueo de la base { $base }.
        [conquest] Nuestro bloqueo termina con la caída de la base { $base }.
       *[lapsed] Hemos dejado de bloquear la base { $base }.
    }
sea-their-blockade-ended = { $why ->
        [broken] Rompimos el bloqueo de la flota { $enemy }.
        [conquest] El bloqueo de la flota { $enemy } termina con la caída de nuestra base.
       *[lapsed] La flota { $enemy } ha dejado de bloquear nuestra base.
    }
sea-crews-gain = { $count ->
        [one] La tripulación que bloquea gana
       *[other] Las tripulaciones que bloquean ganan
    } 0,1 de experiencia.
sea-crews-lose = { $count ->
        [one] La tripulación bloqueada pierde
       *[other] Las tripulaciones bloqueadas pierden
    } 0,1 de experiencia.
sea-crews-regraded = { $gained ->
        [yes] Sube de calidad
       *[no] Baja de calidad
    }
