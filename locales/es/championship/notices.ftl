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
championship-format-slow = lenta
championship-format-together = marchas a la vez
championship-format-bots = { $count } { $count ->
        [one] coche
       *[other] coches
    } del ordenador
championship-laps = { $laps } { $laps ->
        [one] vuelta
       *[other] vueltas
    }
championship-state-won = 🏁 ganó { $winner }
championship-state-held = 🏁 { $finished ->
        [yes] ganó un coche de fuera del campeonato
       *[no] sin ganador
    }
championship-state-racing = 🏎️ en marcha
championship-state-postponed = ⏸️ aplazado
championship-state-void = 🚫 anulado
championship-state-on-the-board = 🎲 a falta del resultado

championship-rule-best = { $best ->
        [0] Puntúan todos los resultados
        [one] Solo puntúa el **mejor resultado**
       *[other] Puntúan los **{ $best } mejores** resultados
    }
championship-rule-start = Salida habitual: **{ $start }** ({ $zone })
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
championship-rule-grace = Se espera { $grace } a quien llega tarde
championship-rule-points = Puntos: { $points }
championship-rule-seconds = **{ $length }** por turno en las carreras { $slow ->
        [yes] lentas
       *[no] en directo
    }
championship-rule-no-hints = Sin probabilidades ni consejos

## Signing up

championship-sign-up = ✍️ **Inscripción abierta** hasta la primera carrera.
championship-sign-up-until = ✍️ **Inscripción abierta** hasta el { $until }.
championship-sign-up-entered = { $count ->
        [0] Aún no hay pilotos.
        [one] **1 piloto:** { $drivers }
       *[other] **{ $count } pilotos:** { $drivers }
    }
championship-joined-reply = Ya estás en **{ $name }**. Te avisaré antes de cada carrera.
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
        [yes] última llamada
       *[no] pasamos lista
    }
championship-check-in-start = Salida: { $late ->
        [yes] en cuanto estéis todos o, como muy tarde, { $starts }
       *[no] { $starts }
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
championship-button-decline = No puedo ir
championship-button-coming = Al final sí voy
championship-button-confirm = Confirmar
championship-button-cancel = Cancelar
championship-button-holds = Son { $holds ->
        [points] puntos
       *[positions] puestos
    }
championship-button-take-back = Retirarlo
championship-button-end-teams = Borrar las escuderías
championship-button-new-driver = Añadir a «{ $name }» como piloto nuevo
championship-button-claim = Soy { $name }
championship-button-someone-else = Soy otra persona
championship-button-link = Confirmarlo

championship-form-season = Temporada · hora de { $zone }
championship-blank-name = Nombre
championship-blank-name-hint = Copa de Invierno
championship-blank-calendar = Por línea: circuito, fecha, vueltas, parrilla
championship-blank-calendar-hint = Valdeluz, 14 de marzo, 2 vueltas, clasificación. También: tablero, lenta, a la vez, lluvia, 3 bots.
championship-blank-deadline = Plazo de inscripción
championship-blank-deadline-hint = En blanco: hasta la primera carrera
championship-blank-fee = Cuota
championship-blank-fee-hint = 10 €, a pagar en el local
championship-blank-prizes = Premios
championship-blank-prizes-hint = De la temporada o de cada Gran Premio
championship-blank-order = Un piloto por línea, por orden de llegada
championship-blank-order-hint = DNF o «invitado» junto al nombre. «Mesa 2» empieza otra mesa. Quien no aparezca consta como ausente.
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
championship-legend-out = X: eliminado
championship-legend-absent = A: ausente
championship-legend-excused = - falta justificada o aún sin inscribir
championship-legend-disqualified = D: descalificado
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
championship-sheet-headings = Pos, Piloto, Escudería, Sanción, Total, Estado
championship-sheet-skipped = No leídas como carreras: { $columns }.
championship-seconds = { $count } segundos

## Questions, and their answers

championship-import-check = 📥 **¿Es correcto?** No cambia nada hasta que confirmes.
championship-import-column = de «{ $title }»
championship-import-added = **nueva en el calendario**
championship-import-replaces = **sustituye su resultado**{ $penalised ->
        [yes] , y retira sus sanciones de puestos y descalificación
       *[no] {""}
    }
championship-import-ends = 🏆 Todas las carreras tendrían resultado, así que **la temporada termina**.
championship-import-transfer = 🤝 { $name } pasa a **{ $new }**. Los puntos anteriores se quedan en { $old }, salvo que los muevas con `since` en `/championship enter`.
championship-take-back-question = ¿Retirar { $void ->
        [yes] la anulación
       *[no] el resultado
    } del **{ $race }**? { $then ->
        [held] Vuelve su resultado anterior.
        [void] Volverá a estar anulado.
       *[other] Quedará sin resultado.
    }
championship-take-back-reopens = ⚠️ Eso reabre la temporada y retira el título.
championship-taken-back-reply = Retirado.
championship-end-teams-question = Correr sin escuderías borra **{ $teams }** y su clasificación, y no se puede deshacer. Los pilotos conservan sus puntos.
championship-which-driver = Ningún piloto se llama exactamente «{ $name }». ¿A quién te refieres?
championship-namesake-question = La organización ya ha inscrito a algunos pilotos por su nombre. ¿Eres **{ $names }**?
championship-link-asked = Esa ficha tiene resultados, así que he pedido a la organización que confirme que es tuya.
championship-link-request = 🔗 { $member } pide la ficha de **{ $name }** y sus resultados. { $organiser }, ¿es la misma persona?
championship-points-stay = -# Los puntos ya logrados se quedan donde estaban. Para moverlos también, añade `since` con la primera carrera.
championship-points-heading = Pts
championship-declined-reply = Anotado: nadie te esperará en el { $race }.
championship-declined-absence = Cuenta como ausencia{ $last ->
        [yes] , **y te descalificaría**,
       *[no] {""}
    } salvo que { $organiser } la justifique o te ponga un suplente.
championship-coming-reply = Bien: volvemos a contar contigo para el { $race }.

## A member's record

championship-career = 🏎️ { $member }
championship-career-titles = 🏆 Título de **{ $seasons }**
championship-career-team-titles = 🤝 Título de escuderías de **{ $seasons }**
championship-career-grands-prix = **Grandes Premios:** { $tally }
championship-career-races = **Otras carreras:** { $tally }
championship-career-tally = { $starts } { $starts ->
        [one] salida
       *[other] salidas
    } · { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } · { $podiums } { $podiums ->
        [one] podio
       *[other] podios
    }
championship-career-laps = **Mejores vueltas**, en turnos
championship-career-empty = Aún no ha corrido en este servidor. `/race new` abre una carrera.
championship-career-standing = 📊 **{ $name }**: puesto { $place }, con { $points } { $points ->
        [one] punto
       *[other] puntos
    }
championship-rules-always =
    - Quedar eliminado o faltar no da puntos
    - Desempatan las victorias, luego los segundos puestos, y así
    - Una fecha solo cambia si todos los pilotos están de acuerdo
    -# `/rules` explica las ausencias, las mangas y las sanciones.
