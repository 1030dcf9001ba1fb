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
word-off-base = off the { $base } base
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
