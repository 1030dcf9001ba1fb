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
word-off-base = frente a la base { $base }
word-high-seas = en alta mar

word-fleet-attack = flota de ataque
word-fleet-relief = flota de ayuda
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
