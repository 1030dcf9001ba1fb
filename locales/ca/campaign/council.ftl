council-say-title = 🧭 Consell de guerra { $where }
council-say-storm-title = ⛈️ Tempesta a alta mar
council-say-storm = Els nostres { $count } vaixells no han trobat l'enemic, però sí el temporal.
council-say-met = { $sortie ->
        [yes] Els vaixells bloquejats surten a combatre. Tenim { word-ships } contra la flota { $enemy }.
       *[no] Tenim { word-ships } a la vista de la flota { $enemy }.
    }
council-say-arrived = Tenim { word-ships } davant del port.
council-say-no-ships = La flota { $enemy } és aquí i no tenim cap vaixell per plantar-li cara.
council-say-sighted = Segons la descoberta, l'enemic porta { $agreed ->
        [yes] { $most ->
            [one] una sola vela
           *[other] unes { $most } veles
        }
       *[no] entre { $least } i { $most } veles
    }.
council-say-wind-ours = El sobrevent és nostre.
council-say-wind-theirs = El sobrevent és seu.
council-say-wind-neutral = El vent és neutral.
council-say-surprise = Tenim marge de maniobra, i podem canviar de rumb.
council-say-troops = Portem { word-soldiers }.
council-say-outside = L'enemic barra el pas al port a: { $ships }.
council-say-all-outside = L'enemic ens barra el pas al port.
council-say-escaped = Fora de la línia després d'una caça: { $ships }.
council-say-line = { $question } **{ $answer }**
council-say-defaults = Si no canvies res, valen aquestes respostes.
council-say-ready = ✅ Aquestes són les nostres respostes.

council-ask-fight_through = Ens obrim pas fins al port?
council-say-fight_through = { $yes ->
        [yes] obrir-se pas
       *[no] girar cua
    }
council-say-fight_through-hint = { $troops ->
        [yes] Aquests vaixells i les seves tropes només entren si vencem.
       *[no] Aquests vaixells només entren si vencem.
    }
council-say-otherwise = Només compta si els vaixells de fora no combaten.
council-ask-join = S'hi afegeixen els vaixells del port?
council-say-join = { $yes ->
        [yes] surten
       *[no] es queden
    }
council-ask-fight = Combatem o ens quedem a port?
council-say-fight = { $yes ->
        [yes] combatre
       *[no] quedar-se a port
    }
council-say-fight-hint = { $blockaded ->
        [yes] Vèncer aixeca el bloqueig. Perdre envia els supervivents a la metròpoli, i el bloqueig continua. Quedar-se no canvia res.
       *[no] Perdre suposa bloqueig i −10 % de capacitat mercant; quedar-se, bloqueig i −20 %.
    }
council-ask-run = Som massa pocs. Fugim o ens quedem?
council-say-run = { $yes ->
        [yes] fugir
       *[no] quedar-se a port
    }
council-say-run-hint = En fugir es perd la meitat dels vaixells. Si es queden, no podran sortir i cauran amb la base.
council-ask-surrender = Rendim la plaça?
council-say-surrender = { $yes ->
        [yes] rendir-la
       *[no] no
    }
council-say-surrender-hint = No hi haurà batalla. La guarnició es lliura, i els vaixells del port fugen i se'n perd la meitat.
council-ask-line = Ordre de marxa?
council-ask-gap = Separació entre vaixells?
council-ask-heading = Rumb?
council-ask-land = Si bloquegem, desembarca la tropa?
council-say-land = { $yes ->
        [yes] desembarca
       *[no] es queda a bord
    }
council-ask-sailors = Quants mariners baixen a terra?
council-say-sailors-hint = En poden baixar fins a { $sailors }{ $home ->
        [yes] , dels vaixells que quedin a port després de la batalla, si hi ha enemics a terra
       *[no] , si bloquegem
    }.
council-say-all-sailors = tants com es pugui
council-say-men = { $count ->
        [0] cap
       *[other] { word-men }
    }
council-ask-plan = { $home ->
        [yes] Fem una sortida contra l'invasor?
       *[no] Assaltem la plaça?
    }
council-say-no = no
council-ask-camp = Quants guarden el campament?
council-say-camp-hint = No van a l'assalt, i són l'última defensa davant d'una sortida.
council-ask-storm = Com repartim els danys?
council-say-storm-hint = Cal perdre { $count } mastelerets, com a màxim 3 per vaixell. Un pal sencer val per 2.
council-say-storm-even = un masteleret per vaixell
council-ask-players = Qui porta cada vaixell?
council-say-no-players = el que diguin les ordres, o el nostre representant
council-ask-when = Quan podem jugar?
council-say-no-time = sense indicar
