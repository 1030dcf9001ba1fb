adjective-spain = Spanish
adjective-britain = British
adjective-france = French
adjective-netherlands = Dutch
adjective-russia = Russian
adjective-denmark = Danish
adjective-sweden = Swedish
adjective-portugal = Portuguese
# For a nation from another catalogue: "the Venice fleet".
word-adjective = { $nation }
word-country = { $name ->
        [Netherlands] the { $nation }
       *[other] { $nation }
    }

word-place-metropolis = in the metropolis
word-place-garrison = in the garrison
word-place-afloat = afloat
word-place-abroad = at the { $base } base
word-base = the { $base } base
word-our-base = our base
word-off-base = off { $base }
word-high-seas = on the high seas

word-fleet-attack = attack fleet
word-fleet-relief = relief fleet
word-fleet-defence = defence fleet

word-pieces = { $count } × { $calibre }-pounder { $piece ->
        [carronade] carronade
        [howitzer] howitzer
       *[gun] gun
    }{ $count ->
        [one] { "" }
       *[other] s
    }

word-plan-all-out = { $waves ->
        [one] one wave
       *[other] { $waves } waves
    } with every man
word-wave-everyone = everyone
word-wave-capped = { $men } (up to { $cap })

word-price = { $points } pts
word-treasury = Treasury { $points }
word-capacity = Merchant capacity { $capacity }%
word-bases = { $count ->
        [one] 1 base
       *[other] { $count } bases
    }
word-ships = { $count ->
        [one] 1 ship
       *[other] { $count } ships
    }
word-men = { $count ->
        [one] 1 man
       *[other] { $count } men
    }
word-soldiers = { $count ->
        [one] 1 soldier
       *[other] { $count } soldiers
    }
word-sailors = { $count ->
        [one] 1 sailor
       *[other] { $count } sailors
    }

word-hull = hull { $hull }
word-crew = crew { $men }, { $quality }
word-no-crew = no crew
word-navigability = speed { $speed }, turning { $turning }
word-crippled = crippled
word-rigging-damaged = rigging cut up
word-masts-lost = { $count ->
        [one] −1 mast
       *[other] −{ $count } masts
    }
word-topgallants-lost = { $count ->
        [one] −1 topgallant
       *[other] −{ $count } topgallants
    }
word-guns-lost = { $count ->
        [one] −1 gun
       *[other] −{ $count } guns
    }
word-medals = { $count ->
        [one] 1 medal
       *[other] { $count } medals
    }
