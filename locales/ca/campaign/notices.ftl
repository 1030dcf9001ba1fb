notice-started = ⚓ Es declara la guerra
notice-nations = Entren en guerra { $nations }.
notice-turn-opened = S'obre el termini d'ordres del **torn { $turn }**{ $last ->
        [yes] , que és l'últim
       *[no] { "" }
    }.
notice-orders-closed = Queden segellades les ordres del torn { $turn }, i les flotes es fan a la mar.
notice-settings-changed = **El màster ha canviat les regles d'aquesta campanya**
notice-battles = Batalles: { $battles ->
        [played] es juguen aquí, senyal a senyal
        [reported] es juguen a part i se'n dona el comunicat{ $wait ->
            [yes] ; el torn les espera
           *[no] ; el bot resol les que no es juguin a temps
        }
       *[auto] les resol el bot
    }
notice-income = Ingrés per torn: { $points } per a l'armada més gran, el doble per a la segona, i així successivament
notice-wear = Desgast: { $wear ->
        [slow] lent
        [off] cap
       *[as-written] el del reglament
    }
notice-garrison = Guarnició inicial: { $count ->
        [0] cap
       *[other] { word-soldiers }
    }
notice-truce = { $turns ->
        [0] Sense treva: les bases poden caure
       *[other] Treva (regla de la casa): ni desembarcaments ni conquestes fins que s'acabi el torn { $turns }
    }
notice-turn-limit = Durada: { $turns ->
        [0] fins que l'acabi el màster
        [one] 1 torn
       *[other] { $turns } torns
    }
notice-ended = 🕊️ Se signa la pau
notice-winners = { $limit ->
        [yes] La guerra arriba a la fi
       *[no] El màster posa fi a la guerra
    } al torn { $turn }. { $count ->
        [one] La victòria és per a **{ $nations }**.
       *[other] Comparteixen la victòria **{ $nations }**.
    }
