## The calendar and the regulations

championship-title =
    ## 🏆 { $name }
    Organiza { $organiser }
championship-race = GP { $round } · { $circuit }
championship-race-title = { $name } · GP { $round }
championship-no-date = sin fecha
championship-format = { championship-laps } · { $qualifying ->
        [yes] vuelta de clasificación
       *[no] parrilla rápida
    }{ $board ->
        [yes] {" "}· en tablero
       *[no] {""}
    }
championship-laps = { $laps } { $laps ->
        [one] vuelta
       *[other] vueltas
    }
championship-state-won = 🏁 ganó { $winner }
championship-state-held = 🏁 sin ganador
championship-state-racing = 🏎️ en marcha
championship-state-postponed = ⏸️ aplazado
championship-state-void = 🚫 anulado
championship-state-on-the-board = 🎲 a falta del resultado

championship-rule-best = { $best ->
        [0] Puntúan todos los resultados
        [one] Solo puntúa el **mejor resultado**
       *[other] Puntúan los **{ $best } mejores** resultados
    }
championship-rule-start = Salida habitual: **{ $start }** ({ $zone }), con { $grace } de cortesía
championship-rule-closing = Hora de cierre: **{ $closing }**. Si la carrera sigue, acaba con la ronda en juego
championship-rule-first-absences = Faltar a { $races ->
        [one] la primera carrera
       *[other] las { $races } primeras carreras
    } descalifica
championship-rule-total-absences = Faltar a { $races ->
        [one] una carrera
       *[other] { $races } carreras en total
    } descalifica
championship-rule-teams = Escuderías de dos pilotos
championship-rule-fee = Cuota, sin devolución: { $fee }
championship-rule-prizes = Premios: { $prizes }

## Signing up

championship-sign-up = ✍️ **Inscripción abierta** hasta la primera carrera.
championship-sign-up-until = ✍️ **Inscripción abierta** hasta el { $until }.
championship-sign-up-entered = { $count ->
        [0] Aún no hay pilotos.
        [one] **1 piloto:** { $drivers }
       *[other] **{ $count } pilotos:** { $drivers }
    }
championship-joined-reply = Ya estás en **{ $name }**. Te avisaré la víspera de cada carrera.
championship-left-reply = Te has dado de baja de { $name }.
championship-entry-list = **{ $name }** · { $count } { $count ->
        [one] piloto
       *[other] pilotos
    }
championship-entry-name = **{ $name }**
championship-entry-not-on-discord = sin Discord
championship-entry-paid = { $paid ->
        [yes] ✅ cuota pagada
       *[no] cuota pendiente
    }
championship-entry-warned = ⚠️ último aviso
championship-absences = { $absences } { $absences ->
        [one] ausencia
       *[other] ausencias
    }
championship-status-disqualified = descalificación
championship-status-expelled = expulsión
championship-status-reinstated = readmisión

## Race day

championship-setup-saved =
    🔧 { $setup }
    -# Es secreto hasta la salida, y vale para todas las carreras mientras no lo cambies.
championship-check-in = 🚦 **{ $race }**: { $late ->
        [yes] ¡última llamada! Salida: en cuanto estéis todos o, como muy tarde, { $starts }.
       *[no] ¡pasamos lista! Salida: { $starts }.
    }
championship-checked-in = ✅ Contamos contigo para el { $race }.
championship-ballot =
    🗳️ **¿Cambiamos la fecha del { $race }?**
    Actual: { $old }
    Propuesta: **{ $new }**
    -# Hace falta el sí de todos los pilotos. La votación acaba { $lapses }, y no votar es un no.
championship-ballot-proxy = -# { $organiser } responde por quienes no están en Discord.
championship-proposed = { $voting ->
        [yes] Has propuesto el { $date }. La votación está abierta.
       *[no] Pasa al { $date }.
    }

## Buttons and forms

championship-button-join = Inscribirme
championship-button-leave = Darme de baja
championship-button-setup = Preparar mi coche
championship-button-check-in = Presente
championship-button-yes = De acuerdo
championship-button-no = Mantener la fecha
championship-button-result = Anotar resultado
championship-button-start = Empezar ahora
championship-button-fix = Corregir
championship-button-finish = Terminar temporada

championship-form-season = Temporada · hora de { $zone }
championship-blank-name = Nombre
championship-blank-name-hint = Copa de Invierno
championship-blank-calendar = Por línea: circuito, fecha, vueltas, parrilla
championship-blank-calendar-hint = Valdeluz, 14 de marzo, 2 vueltas, clasificación. Añade «tablero» si se juega en mesa.
championship-blank-deadline = Plazo de inscripción
championship-blank-deadline-hint = En blanco: hasta la primera carrera
championship-blank-fee = Cuota
championship-blank-fee-hint = 10 €, a pagar en el local
championship-blank-prizes = Premios
championship-blank-prizes-hint = De la temporada o de cada Gran Premio
championship-blank-order = Un piloto por línea, por orden de llegada
championship-blank-order-hint = Pon DNF junto a un coche eliminado. Quien no aparezca cuenta como ausente.
championship-blank-team = Tu escudería
championship-blank-team-hint = Escribe la misma que el otro piloto, o déjalo para luego
championship-calendar-cells = { championship-laps }, { $qualifying ->
        [yes] clasificación
       *[no] rápida
    }{ $board ->
        [yes] , tablero
       *[no] {""}
    }

championship-nothing-changed = **No ha cambiado nada.**
championship-more-problems = …y { $count } más.
championship-saved = Guardado.
championship-founded-reply = Tu temporada está publicada, y a partir de aquí va sola. Si quieres correr, pulsa también **Inscribirme**.
championship-finish-question = ¿Terminar ya **{ $name }**? { $races ->
        [0] No tiene carreras.
        [one] Se anula la carrera que queda y el título es para quien va en cabeza.
       *[other] Se anulan las { $races } carreras que quedan y el título es para quien va en cabeza.
    }
championship-sheet-reply = Hoja leída. Pilotos: { $drivers }. Carreras disputadas: { $held } de { $races }.
championship-exported = La clasificación, con cada puesto de llegada. La organización puede editar este archivo y subirlo con `/championship import`.

## Standings

championship-standings =
    📊 **{ $name }**
    -# { $progress }
championship-progress = Tras { $held } de { $races } { $races ->
        [one] carrera
       *[other] carreras
    } · { $best ->
        [0] puntúan todas
        [one] puntúa la mejor
       *[other] puntúan las { $best } mejores
    }
championship-no-results = Aún no ha puntuado ninguna carrera.
championship-teams = **Escuderías**
championship-round-letter = C
championship-legend-dropped = ( ) descartado
championship-legend-out = X eliminado
championship-legend-absent = A ausente
championship-legend-excused = - falta justificada o aún sin inscribir
championship-tie-shared = { $ahead } y { $behind } comparten puesto: empatan en todo.
championship-tie-broken = { $ahead } supera a { $behind } por { $place ->
        [1] victorias
        [2] segundos puestos
        [3] terceros puestos
       *[other] llegadas en el puesto { $place }
    }: { $more } a { $fewer }.
championship-excluded = { $name }: { $cause ->
        [expelled] expulsión
        [first_races] descalificación por faltar a { $first ->
            [one] la primera carrera
           *[other] las { $first } primeras carreras
        }
       *[too_many] descalificación por { championship-absences }
    }.
championship-key-first = 1.º
championship-key-second = 2.º
championship-key-third = 3.º
championship-key-other = otros puntos
championship-key-dropped = descartado
championship-sheet-headings = Pos, Piloto, Escudería, Total, Estado
