## Frases en la línea de cada coche

race-told-round = Ronda { $round }
race-told-start = { $start ->
    [stalled] cala el motor en la salida (🎲 { $roll })
   *[great] 🚀 magnífica salida (🎲 { $roll })
}
race-told-roll = { $gear } 🎲 **{ $roll }**
race-told-moved = { $leg ->
    [slipstream] 💨 rebufo +{ $spaces }
    [pit-exit] sale y avanza { $spaces }
   *[roll] avanza { $spaces }
}{ $bonus ->
    [yes] {" "}(+1 con blandos)
   *[no] {""}
}{ $slide ->
    [0] {""}
   *[other] {" "}(patina { $slide })
}
race-told-bonus = +1 con blandos
race-told-stop = { $of ->
    [1] parada en { $corner }
   *[other] { $corner }, parada { $made } de { $of }
}
race-told-overshot = { $penalty ->
    [0] se pasa en { $corner }
    [one] se pasa { $spaces } en { $corner }: **+1 tirada**
   *[other] se pasa { $spaces } en { $corner }: **+{ $penalty } tiradas**
}
race-told-stops-missed = se va recto en { $corner }, a falta de dos paradas o más
race-told-pit-lane = entra en boxes
race-told-lap = { $last ->
    [yes] 🔔 última vuelta
   *[no] empieza la vuelta { $lap }
}
race-told-spared = { $cause ->
    [collision] roce sin daños
    [engine] los motores aguantan
   *[debris] pisa piezas sueltas sin daños
} (🎲 { $rolls })

## Líneas debajo

race-told-charge = ↳ { $whose }**{ $loss }**: { $reason } ({ $left ->
    [one] queda 1
   *[other] quedan { $left }
})
race-reason = { $cause ->
    [downshift] baja { $count } marchas
    [braking] frena { $count ->
        [one] 1 espacio
       *[other] { $count } espacios
    }
    [blocked] bloqueado a falta de { $count }
    [slipstream] entra a rebufo en { $corner }
    [collision] toque con { $other }, 🎲 { $roll }
    [engine] motores al límite, 🎲 { $roll }
    [debris] pisa piezas sueltas, 🎲 { $roll }
   *[overshoot] { $count } de más en { $corner }{ $multiplier ->
        [1] {""}
       *[other] , ×{ $multiplier } con { $tyres ->
            [wet] los de lluvia
           *[soft] blandos
        }
    }
}
race-told-debris = deja piezas sueltas
race-told-doomed = ↳ Con esa tirada no hay forma de salvarse.
race-told-spun = ↳ 🌀 Trompo, sin PD de neumáticos. Arrancará en 1.ª.
race-told-out = 💥 { $driver } queda fuera: { $cause }
race-told-new-tyres = monta { $tyres }{ $restored ->
    [0] {""}
   *[other] {" "}(+{ $restored })
}
race-told-repairs = { $repairs } ({ $left ->
    [one] queda 1 PD
   *[other] quedan { $left } PD
} de boxes)
race-told-pit-stop = ↳ 🔧 { $work } · { $quick ->
    [yes] parada rápida
   *[no] parada lenta
}, 🎲 { $roll }
race-told-weather = { $weather ->
    [fine] ☀️ Se despeja hasta el final
    [rain] 🌧️ Ya no dejará de llover
    [showers] 🌦️ { $same ->
        [yes] Sigue lloviendo
       *[no] Empieza a llover
    }
   *[variable] ⛅ { $same ->
        [yes] Sigue nublado y seco
       *[no] Deja de llover
    }
} (🎲 { $roll })
race-told-finished = { $place ->
    [1] 🏆 ¡{ $driver } **gana la carrera**!
   *[other] 🏁 { $driver } acaba en **P{ $place }**
}
race-told-last-round = 🔔 Esta ronda es la última.
race-autopilot-drove = -# ⏱️ Se acabó el tiempo y ha conducido el piloto automático.

## Posiciones

race-row = `P{ $place }` { $driver } · { $rest }
race-row-out = `--` { $driver } · { $cause }
race-standing-heading = **{ $circuit }** · ronda { $round } · { $weather }
race-board-heading = 📋 **{ $circuit }** · vuelta { $lap }/{ $laps } · ronda { $round } · { $weather }
race-board-key = ⚙ marcha · + espacios por detrás del líder
race-standing-lap = vuelta { $lap }
race-standing-pits = 🔧 en boxes
race-standing-finished = 🏁 en meta
race-status-waiting = Esperando a { $drivers }. El tiempo se acaba { $when }.
race-status-paused = ⏸️ { $cause ->
    [silence] En pausa porque nadie respondía. Cualquier piloto puede usar `/race resume`.
    [dispute] En pausa por una reclamación, hasta que decida el comisario o caduque.
   *[steward] En pausa por orden del comisario.
}
race-log-turn = { $forwards ->
    [yes] Ronda { $round } ▶
   *[no] ◀ Ronda { $round }
}
race-log-empty = Aún no ha movido nadie en la ronda { $round }.
race-ended = { $ending ->
    [flag] 🏁 **Clasificación final** · { $name }
    [stopped] 🚩 **Clasificación final** · { $name } · detenida en la ronda { $round }
   *[void] 🚫 **Carrera anulada** · { $name }
}
race-score = **{ $points ->
    [one] 1 punto
   *[other] { $points } puntos
}** · { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}
race-simulated = { $turns } turnos de coche en { $seconds } s · semilla { $seed }
race-simulated-pictures = Las imágenes están en { $folder }.

refusal-race-no-such-round = Elige una ronda de la 1 a la { $latest }.
