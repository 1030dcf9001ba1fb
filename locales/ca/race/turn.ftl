## Noms

race-driver = { $emoji }{ $number } **{ $name }**
race-driver-called = { $emoji }{ $number } { $name }
race-gear = { $gear }a
tyres-hard = pneumàtics durs
tyres-soft = pneumàtics tous
tyres-wet = pneumàtics de pluja
race-part-tyres = Pneumàtics
race-part-brakes = Frens
race-part-gearbox = Caixa
race-part-chassis = Xassís
race-part-engine = Motor
race-part-suspension = Suspensió
race-spaces = { $spaces ->
    [one] 1 espai
   *[other] { $spaces } espais
}
race-points-in = { $part }{"\u00A0"}**{ $points }**
race-loss = { $part } −{ $points }
race-gain = { $part } +{ $points }
race-weather-fine = ☀️ Bon temps
race-weather-variable = ⛅ Variable
race-weather-showers = 🌦️ Ruixats
race-weather-rain = 🌧️ Pluja
race-cause-blocked = sense frens per aturar-se
race-cause-overshoot = sense pneumàtics
race-cause-missed-stops = recte al revolt
race-cause-collision = col·lisió
race-cause-engine = motor trencat
race-cause-debris = suspensió trencada
race-cause-removed = exclusió pel comissari
race-cause-retired = abandonament

## El torn

race-turn-heading = { $driver } · **P{ $place }** · volta { $lap }/{ $laps } · ronda { $round }
race-turn-clock = Tria { $question ->
    [gear] marxa
    [pit] pneumàtics
   *[move] una lletra
}. Termini: { $when }
race-last-car = Només queda el teu cotxe en pista, i ha d'acabar. Amb `/race autopilot` arriba sol a la meta.
race-turn-withdrawn = -# { $driver }: torn interromput
race-turn-undone = -# ↩️ { $driver }: desfet pel comissari
race-in-gear = En { $gear }
race-corner-ahead = **{ $corner }** a { $nearest }–{ $farthest } espais · { $stops ->
    [one] 1 parada
   *[other] { $stops } parades
}
race-flag-ahead = 🏁 **Meta** a { race-spaces }
race-corner-inside = Dins del revolt **{ $corner }**, { $farthest ->
    [one] queda 1 espai
   *[other] queden fins a { $farthest } espais
} · { $stops ->
    [one] falta 1 parada
   *[other] falten { $stops } parades
}
race-lap-heading = ⏱️ **Volta de classificació** · { $total ->
    [one] 1 tirada
   *[other] { $total } tirades
}{ $penalty ->
    [0] {""}
   *[other] {" "}({ $penalty } de penalització)
}{ $stopwatch ->
    [yes] {" "}· { $seconds } s
   *[no] {""}
}
race-lap-ended = 🏁 Final de la teva volta: { $result }

## Marxes

race-odds = **{ $gear }** { $odds }
race-odds-gears = { $low }–{ $high }
race-odds-safe = sense risc
race-odds-corner = 🎯 { $percent } % revolt
race-odds-wear = ⚠️ { $percent } % desgast
race-odds-penalty = ⚠️ { $percent } % +{ $exact ->
    [yes] { $most }
   *[no] { $least }–{ $most }
} { $most ->
    [one] tirada
   *[other] tirades
}
race-odds-out = 💥 { $percent } % { $qualifying ->
    [yes] volta nul·la
   *[no] fora
}

## Destinacions

race-destination = **{ $letter }** · { $words }
race-leg = { $leg ->
    [slipstream] 💨 **Rebuf!** Pots avançar 3 espais més:
   *[pit-exit] Surt del box:
}
race-soft-bonus = Amb tous pots avançar 1 espai més que la tirada.
race-end-stay = quedar-se aquí
race-end-where = { $spaces ->
    [0] sense moure's
   *[other] { race-spaces }, carril { $lane ->
        [left] esquerre
        [mid-left] central esquerre
        [middle] central
        [mid-right] central dret
        [right] dret
       *[pits] de boxs
    }
}
race-end-out = 💥 { $qualifying ->
    [yes] volta nul·la
   *[no] fora
}: { $cause }
race-end-finish = 🏁 meta
race-end-pits = 🔧 { $box ->
    [yes] parada a boxs
   *[no] al box el pròxim torn
}
race-end-stop = 🎯 a { $corner }{ $owed ->
    [0] {""}
    [one] , falta 1 parada
   *[other] , falten { $owed } parades
}
race-end-before = { $corner } a { $spaces }
race-end-within = sortida a { $spaces }
race-end-flag = meta a { $spaces }
race-end-overshoot = { $spaces } de més a { $corner }
race-end-blocked = bloquejat, amb { $spaces } per fer
race-end-bill = **{ $bill }**
race-end-penalty = **+{ $rolls ->
    [one] 1 tirada
   *[other] { $rolls } tirades
}**
race-end-spin = 🌀 virolla
race-end-slide = patina { $spaces }
race-end-slipstream = 💨 rebuf
race-end-debris = { $rolls ->
    [one] trepitja peces soltes
   *[other] trepitja peces soltes ×{ $rolls }
}
race-end-contact = pot tocar { $cars }
race-more-menu = { $count ->
    [one] 1 destinació més
   *[other] { $count } destinacions més
}
race-more-page = Més destinacions, pàgina { $page }/{ $pages }
race-more-turn = { $forwards ->
    [yes] Més ▶
   *[no] ◀ Enrere
}
race-sure = { $qualifying ->
    [yes] Amb això la teva **volta serà nul·la**, segur: { $choice }
   *[no] Amb això quedes **fora de la cursa**, segur: { $choice }
}
    Encara pots triar una altra cosa.
race-sure-button = Endavant

## Boxs

race-pit-question = 🔧 **Al teu box.** Tria pneumàtics per sortir: amb els nous en recuperes els PD.
race-pit-points = Si vols reparar, marca-ho abans: { $points ->
    [one] et queda 1 PD
   *[other] tens { $points } PD
} de boxs. Si ho fas, el pròxim torn no podràs passar de 4a.
race-pit-picked = Reparacions: **{ $repairs }**
race-pit-menu = Reparacions (fins a { $points })
race-pit-repair = { $part } +1{ $nth ->
    [1] {""}
   *[other] {" "}més (+{ $nth })
}
race-team-points-spent = 🔧 { $mate }: { $driver } ha gastat PD de boxs de la vostra escuderia. { $left ->
    [0] No en queda cap.
    [one] En queda 1.
   *[other] En queden { $left }.
}

refusal-race-on-autopilot = El teu cotxe el porta el pilot automàtic. Es treu amb `/race autopilot mode:off`.
refusal-race-not-your-button = Aquests botons són per a { $driver }. T'avisaré quan et toqui.
refusal-race-autopilot-was-first = S'ha acabat el temps i aquesta l'ha jugada el pilot automàtic. T'avisaré al pròxim torn; si te n'has saltat dos, prem **He tornat**.
