# Femenino singular: flota, base, armada, escuadra, guarnición, tropa.
adjective-spain = española
adjective-britain = británica
adjective-france = francesa
adjective-netherlands = holandesa
adjective-russia = rusa
adjective-denmark = danesa
adjective-sweden = sueca
adjective-portugal = portuguesa
# Para una nación de otro catálogo: «la flota de Venecia».
word-adjective = de { $nation }
word-country = { $nation }

word-place-metropolis = en la metrópoli
word-place-garrison = en la guarnición
word-place-afloat = a bordo
word-place-abroad = ante la base { $base }
word-base = la base { $base }
word-our-base = nuestra base
word-off-base = frente a { $base }
word-high-seas = en alta mar

word-fleet-attack = flota de ataque
word-fleet-relief = flota de socorro
word-fleet-defence = flota de defensa

word-pieces = { $count ->
        [one] 1 { $piece ->
            [carronade] carronada
            [howitzer] obús
           *[gun] cañón
        }
       *[other] { $count } { $piece ->
            [carronade] carronadas
            [howitzer] obuses
           *[gun] cañones
        }
    } de a { $calibre }

word-plan-all-out = { $waves ->
        [one] un asalto
       *[other] { $waves } asaltos
    } con todos los hombres
word-wave-everyone = todos
word-wave-capped = { $men } (hasta { $cap })

word-price = { $points } ptos.
word-treasury = Tesoro { $points }
word-capacity = Capacidad mercante { $capacity } %
word-bases = { $count ->
        [one] 1 base
       *[other] { $count } bases
    }
word-ships = { $count ->
        [one] 1 buque
       *[other] { $count } buques
    }
word-men = { $count ->
        [one] 1 hombre
       *[other] { $count } hombres
    }
word-soldiers = { $count ->
        [one] 1 soldado
       *[other] { $count } soldados
    }
word-sailors = { $count ->
        [one] 1 marinero
       *[other] { $count } marineros
    }

word-hull = casco { $hull }
word-crew = tripulación { $men }, { $quality }
word-no-crew = sin tripulación
word-navigability = velocidad { $speed }, giro { $turning }
word-crippled = machacado
word-rigging-damaged = aparejo dañado
word-masts-lost = { $count ->
        [one] −1 palo
       *[other] −{ $count } palos
    }
word-topgallants-lost = { $count ->
        [one] −1 mastelerillo
       *[other] −{ $count } mastelerillos
    }
word-guns-lost = { $count ->
        [one] −1 cañón
       *[other] −{ $count } cañones
    }
word-medals = { $count ->
        [one] 1 medalla
       *[other] { $count } medallas
    }
