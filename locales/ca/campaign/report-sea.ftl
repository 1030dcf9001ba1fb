sea-fleet = { $fleet }, { word-ships }
sea-bound-for = { $fleet } contra la base { $base }
sea-scouts = De descoberta
sea-troops-aboard = { word-soldiers } a bord
sea-outnumbered = Se suspèn l'atac a la base { $base }: els defensors ens doblen en nombre. La flota es queda a alta mar.
sea-forestalled = Una altra flota se'ns ha avançat a la base { $base }. La nostra es queda a alta mar.
sea-race = La nostra { $fleet } ha arribat a { $base } { $first ->
        [yes] abans
       *[no] després
    } que l'enemic.
sea-we-withdrew = Amb la meitat de vaixells que el defensor o menys, la nostra flota s'ha retirat de la base { $base }.
sea-they-withdrew = Amb la meitat de vaixells que nosaltres o menys, la flota { $enemy } s'ha retirat de la nostra base.
sea-turned-back = La nostra { $fleet } ha girat cua davant { $base } i ha tornat a la metròpoli{ $troops ->
        [0] { "" }
        [one] , amb 1 soldat encara a bord
       *[other] , amb { $troops } soldats encara a bord
    }

sea-sightings = 🔭 Albiraments { $where }
sea-sighting = { $seen } amb bandera { $enemy }, { $heading ->
        [close] venint cap a nosaltres
        [away] allunyant-se
       *[hold] mantenint la línia
    }
sea-of-the-line = { $count ->
        [one] pel que sembla, 1 navili
       *[other] uns { $count } navilis
    }
sea-with-three-deckers = { $ships } ({ $count } de tres ponts)
sea-auxiliaries = { $count ->
        [one] 1 vaixell menor
       *[other] { $count } vaixells menors
    }
sea-uncounted = veles llunyanes, impossibles de comptar,
sea-scout-escaped = Han donat caça al vaixell { $ship }, que s'ha escapat sense poder informar. Si hi ha batalla, començarà fora de la línia.
sea-scout-captured = La descoberta { $enemy } **ha perseguit i capturat el vaixell { $ship }**.
sea-scout-wrecked = **El vaixell { $ship } ha encallat** mentre fugia i ha naufragat.
sea-enemy-scout-escaped = Hem perseguit un vaixell de la descoberta { $enemy }, però s'ha escapat.
sea-enemy-scout-captured = **Hem capturat el vaixell { $ship }**, de la descoberta { $enemy }.
sea-enemy-scout-wrecked = Un vaixell de la descoberta { $enemy } ha encallat mentre fugia i ha naufragat.
sea-scouts-went-home = { $count ->
        [one] El vaixell { $ships } es retira amb la presa i no combatrà
       *[other] Els vaixells { $ships } es retiren amb la presa i no combatran
    }.

sea-victory = 🏆 Victòria { $where }
sea-defeat = 💥 Derrota { $where }
sea-draw = ⚔️ Batalla indecisa { $where }
sea-skirmish = ⚔️ Escaramussa { $where }
sea-engaged = { $ours ->
        [one] El nostre únic vaixell
       *[other] Els nostres { $ours } vaixells
    } contra { $theirs } de l'armada { $enemy }.
sea-wind-ours = Teníem el sobrevent.
sea-wind-theirs = Ells tenien el sobrevent.
sea-wind-neutral = El vent era neutral.
sea-no-points = Una escaramussa no dona punts.
sea-theirs-captured = **Hem capturat**
sea-theirs-sunk = **Hem enfonsat**
sea-theirs-exploded = **Hem fet volar**
sea-theirs-damaged = Hem malmès
sea-theirs-unharmed = Dels seus, sense danys
sea-ours-lost = **Hem perdut el vaixell { $ship }**, { $fate ->
        [captured] capturat
        [exploded] que ha saltat pels aires
        [rotten] massa gastat per aguantar els danys
       *[sunk] enfonsat
    }{ $men ->
        [0] { "" }
        [one] , amb 1 home
       *[other] , amb { $men } homes
    }
sea-ours-unharmed = Dels nostres, sense danys
sea-hit = amb impactes
sea-survivors-fled = Els vaixells que ens queden posen rumb a la metròpoli.
sea-casualties = { $count ->
        [one] 1 baixa
       *[other] { $count } baixes
    }
sea-promoted = **tripulació ja { $quality }**
sea-men-lost = Hem perdut { word-men }.
sea-troops-lost = Hem perdut { word-soldiers } a bord.
sea-report-accepted = Queda confirmat el comunicat de la batalla { $where }.
sea-report-disputed = El comunicat de la batalla { $where } està impugnat i passa al màster.

sea-automatic = { $ours ->
        [yes] 🏆 Victòria
       *[no] 💥 Derrota
    } sense combat { $where }
sea-they-ran = Amb { word-ships } contra els nostres { $attackers }, la flota { $enemy } ha fugit a la seva metròpoli.
sea-we-ran = Amb { word-ships } contra els { $attackers } de la flota { $enemy }, hem fugit a la metròpoli.
sea-we-took = **Hem capturat**
sea-they-took = **Ens han capturat**
sea-got-away = { $count ->
        [one] S'ha escapat
       *[other] S'han escapat
    }

sea-prize = { $ship }, de l'armada { $enemy }

sea-we-blockade = { $new ->
        [yes] **Bloquegem la base { $base }**
       *[no] Mantenim el bloqueig de la base { $base }
    } amb { word-ships }.
sea-they-blockade = { $new ->
        [yes] **La flota { $enemy } bloqueja la nostra base.**
       *[no] La flota { $enemy } continua bloquejant la nostra base.
    } Mentre duri, la capacitat mercant baixa un { $penalty } %.
sea-locked-in = Sense poder sortir del port
sea-our-blockade-ended = { $why ->
        [broken] L'enemic ha trencat el nostre bloqueig de la base { $base }.
        [conquest] El nostre bloqueig s'acaba amb la caiguda de la base { $base }.
       *[lapsed] Hem deixat de bloquejar la base { $base }.
    }
sea-their-blockade-ended = { $why ->
        [broken] Hem trencat el bloqueig de la flota { $enemy }.
        [conquest] El bloqueig de la flota { $enemy } s'acaba amb la caiguda de la nostra base.
       *[lapsed] La flota { $enemy } ha deixat de bloquejar la nostra base.
    }
sea-crews-gain = { $count ->
        [one] La tripulació que bloqueja guanya
       *[other] Les tripulacions que bloquegen guanyen
    } 0,1 d'experiència.
sea-crews-lose = { $count ->
        [one] La tripulació bloquejada perd
       *[other] Les tripulacions bloquejades perden
    } 0,1 d'experiència.
sea-crews-regraded = { $gained ->
        [yes] Puja de qualitat
       *[no] Baixa de qualitat
    }
