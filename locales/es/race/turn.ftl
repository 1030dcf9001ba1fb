## Nombres

race-driver = { $emoji }{ $number } **{ $name }**
race-driver-called = { $emoji }{ $number } { $name }
race-gear = { $gear }.ª
tyres-hard = neumáticos duros
tyres-soft = neumáticos blandos
tyres-wet = neumáticos de lluvia
race-part-tyres = Neumáticos
race-part-brakes = Frenos
race-part-gearbox = Caja
race-part-chassis = Chasis
race-part-engine = Motor
race-part-suspension = Suspensión
race-spaces = { $spaces ->
    [one] 1 espacio
   *[other] { $spaces } espacios
}
race-points-in = { $part } **{ $points }**
race-loss = { $part } −{ $points }
race-gain = { $part } +{ $points }
race-weather-fine = ☀️ Buen tiempo
race-weather-variable = ⛅ Variable
race-weather-showers = 🌦️ Variable con lluvia
race-weather-rain = 🌧️ Lluvia
race-cause-blocked = sin frenos para parar
race-cause-overshoot = sin neumáticos
race-cause-missed-stops = recto en la curva
race-cause-collision = colisión
race-cause-engine = motor roto
race-cause-debris = suspensión rota
race-cause-removed = exclusión por el comisario
race-cause-retired = abandono

## El turno

race-turn-heading = { $driver } · **P{ $place }** · vuelta { $lap }/{ $laps } · ronda { $round }
race-turn-clock = Elige { $question ->
    [gear] marcha
    [pit] neumáticos
   *[move] una letra
}. Fin del plazo: { $when }
race-last-car = Solo queda tu coche en pista, y tiene que acabar. Con `/race autopilot` llega solo a la meta.
race-turn-withdrawn = -# { $driver }: turno interrumpido
race-turn-undone = -# ↩️ { $driver }: deshecho por el comisario
race-in-gear = En { $gear }
race-corner-ahead = **{ $corner }** a { $nearest }–{ $farthest } espacios · { $stops ->
    [one] 1 parada
   *[other] { $stops } paradas
}
race-flag-ahead = 🏁 **Meta** a { race-spaces }
race-corner-inside = En **{ $corner }**, { $farthest ->
    [one] queda 1 espacio
   *[other] quedan hasta { $farthest } espacios
} · { $stops ->
    [one] falta 1 parada
   *[other] faltan { $stops } paradas
}
race-lap-heading = ⏱️ **Vuelta de clasificación** · { $total ->
    [one] 1 tirada
   *[other] { $total } tiradas
}{ $penalty ->
    [0] {""}
   *[other] {" "}({ $penalty } de penalización)
}{ $stopwatch ->
    [yes] {" "}· { $seconds } s
   *[no] {""}
}
race-lap-ended = 🏁 Fin de tu vuelta: { $result }

## Marchas

race-odds = **{ $gear }** { $odds }
race-odds-gears = { $low }–{ $high }
race-odds-safe = sin riesgo
race-odds-corner = 🎯 { $percent } % curva
race-odds-wear = ⚠️ { $percent } % desgaste
race-odds-penalty = ⚠️ { $percent } % +{ $exact ->
    [yes] { $most }
   *[no] { $least }–{ $most }
} { $most ->
    [one] tirada
   *[other] tiradas
}
race-odds-out = 💥 { $percent } % { $qualifying ->
    [yes] vuelta nula
   *[no] fuera
}

## Destinos

race-destination = **{ $letter }** · { $words }
race-leg = { $leg ->
    [slipstream] 💨 **¡Rebufo!** Puedes avanzar 3 espacios más:
   *[pit-exit] Sal del box:
}
race-soft-bonus = Con blandos puedes avanzar 1 espacio más que la tirada.
race-end-stay = quedarse aquí
race-end-where = { $spaces ->
    [0] sin moverse
   *[other] { race-spaces }, carril { $lane ->
        [left] izquierdo
        [mid-left] central izquierdo
        [middle] central
        [mid-right] central derecho
        [right] derecho
       *[pits] de boxes
    }
}
race-end-out = 💥 { $qualifying ->
    [yes] vuelta nula
   *[no] fuera
}: { $cause }
race-end-finish = 🏁 meta
race-end-pits = 🔧 { $box ->
    [yes] parada en boxes
   *[no] al box en el próximo turno
}
race-end-stop = 🎯 en { $corner }{ $owed ->
    [0] {""}
    [one] , falta 1 parada
   *[other] , faltan { $owed } paradas
}
race-end-before = { $corner } a { $spaces }
race-end-within = salida a { $spaces }
race-end-flag = meta a { $spaces }
race-end-overshoot = se pasa { $spaces } en { $corner }
race-end-blocked = bloqueado a falta de { $spaces }
race-end-bill = **{ $bill }**
race-end-penalty = **+{ $rolls ->
    [one] 1 tirada
   *[other] { $rolls } tiradas
}**
race-end-spin = 🌀 trompo
race-end-slide = patina { $spaces }
race-end-slipstream = 💨 rebufo
race-end-debris = { $rolls ->
    [one] pisa piezas sueltas
   *[other] pisa piezas sueltas ×{ $rolls }
}
race-end-contact = puede tocar a { $cars }
race-more-menu = { $count ->
    [one] 1 destino más
   *[other] { $count } destinos más
}
race-more-page = Más destinos, página { $page } de { $pages }
race-more-turn = { $forwards ->
    [yes] Más ▶
   *[no] ◀ Atrás
}
race-sure = { $qualifying ->
    [yes] Con esto tu **vuelta será nula**, seguro: { $choice }
   *[no] Con esto te quedas **fuera de la carrera**, seguro: { $choice }
}
    Aún puedes elegir otra cosa.
race-sure-button = Adelante

## Boxes

race-pit-question = 🔧 **En tu box.** Elige neumáticos para salir: con ellos recuperas sus PD.
race-pit-points = Si quieres reparar, márcalo antes: { $points ->
    [one] te queda 1 PD
   *[other] tienes { $points } PD
} de boxes. Después no podrás pasar de 4.ª en el próximo turno.
race-pit-picked = Reparaciones: **{ $repairs }**
race-pit-menu = Reparaciones (hasta { $points })
race-pit-repair = { $part } +1{ $nth ->
    [1] {""}
   *[other] {" "}más (+{ $nth })
}
race-team-points-spent = 🔧 { $mate }: { $driver } ha gastado PD de boxes de vuestra escudería. { $left ->
    [one] Queda 1.
   *[other] Quedan { $left }.
}

refusal-race-on-autopilot = Tu coche lo lleva el piloto automático. Se quita con `/race autopilot mode:off`.
refusal-race-not-your-button = Esos botones son de { $driver }. Te avisaré cuando te toque.
refusal-race-autopilot-was-first = Se acabó el tiempo y esa la jugó el piloto automático. Te avisaré en tu próximo turno; si llevas dos sin jugar, pulsa **He vuelto**.
