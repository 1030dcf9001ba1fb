# Femení singular: flota, base, armada, esquadra, guarnició, tropa.
adjective-spain = espanyola
adjective-britain = britànica
adjective-france = francesa
adjective-netherlands = holandesa
adjective-russia = russa
adjective-denmark = danesa
adjective-sweden = sueca
adjective-portugal = portuguesa
# Per a una nació d'un altre catàleg: «la flota de Venècia».
word-adjective = de { $nation }
word-country = { $nation }

word-place-metropolis = a la metròpoli
word-place-garrison = a la guarnició
word-place-afloat = a bord
word-place-abroad = davant la base { $base }
word-base = la base { $base }
word-our-base = la nostra base
word-off-base = davant { $base }
word-high-seas = a alta mar

word-fleet-attack = flota d'atac
word-fleet-relief = flota de socors
word-fleet-defence = flota de defensa

word-pieces = { $count ->
        [one] 1 { $piece ->
            [carronade] carronada
            [howitzer] obús
           *[gun] canó
        }
       *[other] { $count } { $piece ->
            [carronade] carronades
            [howitzer] obusos
           *[gun] canons
        }
    } de { $calibre } lliures

word-plan-all-out = { $waves ->
        [one] un assalt
       *[other] { $waves } assalts
    } amb tots els homes
word-wave-everyone = tots
word-wave-capped = { $men } (fins a { $cap })

word-price = { $points } pts.
word-treasury = Tresor { $points }
word-capacity = Capacitat mercant { $capacity } %
word-bases = { $count ->
        [one] 1 base
       *[other] { $count } bases
    }
word-ships = { $count ->
        [one] 1 vaixell
       *[other] { $count } vaixells
    }
word-men = { $count ->
        [one] 1 home
       *[other] { $count } homes
    }
word-soldiers = { $count ->
        [one] 1 soldat
       *[other] { $count } soldats
    }
word-sailors = { $count ->
        [one] 1 mariner
       *[other] { $count } mariners
    }

word-hull = buc { $hull }
word-crew = tripulació { $men }, { $quality }
word-no-crew = sense tripulació
word-navigability = velocitat { $speed }, gir { $turning }
word-crippled = destrossat
word-rigging-damaged = aparell malmès
word-masts-lost = { $count ->
        [one] −1 pal
       *[other] −{ $count } pals
    }
word-topgallants-lost = { $count ->
        [one] −1 masteleret
       *[other] −{ $count } mastelerets
    }
word-guns-lost = { $count ->
        [one] −1 canó
       *[other] −{ $count } canons
    }
word-medals = { $count ->
        [one] 1 medalla
       *[other] { $count } medalles
    }
