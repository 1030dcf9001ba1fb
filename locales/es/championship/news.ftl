# An event is `championship-<kind>`. Each of its lists that has anything in it adds `championship-<kind>-<list>`.

championship-amended = 📝 La organización ha hecho cambios. La temporada queda así:
championship-zone-changed = 🕒 La zona horaria del servidor pasa a ser **{ $zone }**. Las próximas carreras conservan su hora en ella: revisad el calendario.
championship-handed-over = 📋 Ahora organiza la temporada { $organiser }.
championship-entered = ✍️ { $driver } se une al campeonato.
championship-left = { $driver } causa baja en el campeonato.
championship-joined-team = 🤝 { $driver } corre con **{ $team }**.
championship-sign-up-closed = ✍️ Se cierra la inscripción con **{ $drivers } { $drivers ->
        [one] piloto
       *[other] pilotos
    }**.
championship-sign-up-closed-unpaired = Aún sin pareja de escudería: { $unpaired }. { $organiser }, forma las parejas con `/championship enter`.

championship-race-announced = 📅 **{ $race }**
championship-race-when =
    { $date }, { $wait }
    { $format }
championship-race-prepare = Estudiad el circuito y preparad el coche. Se pasa lista desde { $slow ->
        [yes] un día
       *[no] media hora
    } antes de la salida.
championship-race-announced-warned = ⚠️ Faltar descalificaría a { $warned }.
championship-track-taken = ⚠️ Hay otra carrera en este canal, y el Gran Premio no puede empezar hasta que acabe. { $steward } puede pararla con `/race end`. { $organiser }
championship-race-started = 🟢 ¡Arranca el **{ $race }**!
championship-race-started-missing = Salimos sin { $missing }.
championship-race-postponed =
    ⏸️ Se aplaza el **{ $race }**: { $cause ->
        [too_few] hacen falta dos pilotos
        [too_late] se pasó la hora mientras yo no estaba
        [unfinished] la carrera terminó sin resultado
       *[not_opened] hay otra carrera en este canal, o su circuito ya no existe o tiene pocos puestos de parrilla
    }. Nadie suma ausencia.
    { championship-what-next }
championship-what-next = { $organiser }, propón una fecha con `/championship move`, anúlalo con `/championship void` o pon falta a quien no vino con `/championship absences`.
championship-result-awaited = 🎲 El **{ $race }** se corre en tablero. { $organiser }, anota el resultado cuando lo tengas.
championship-closing-soon = 🔔 Cerramos a las { $closes }. La ronda que esté en juego será la última del **{ $race }**.
championship-closing-time = 🔔 **Hora de cerrar.** El { $race } acaba con esta ronda y puntúa por posición.

championship-race-scored = { $corrected ->
        [yes] ✏️ **{ $race }**: resultado corregido
       *[no] 🏁 **{ $race }**: resultado
    }
championship-placed = { $place } { $name }{ $points ->
        [0] {""}
       *[other] {" "}· **{ $points }**
    }
championship-were-out = Sin terminar: { $drivers }
championship-heat-abandoned = **{ $heat }** no tiene resultado. Sus pilotos no puntúan ni cuentan como ausentes.
championship-were-absent = Ausencias: { $drivers }
championship-were-disqualified = Descalificación: { $drivers }
championship-sheet-read = 📥 La organización ha subido la hoja de resultados.
championship-sheet-read-scored = Resultados nuevos: { $scored }.
championship-sheet-read-corrected = Correcciones: { $corrected }.
championship-sheet-read-entered = Nuevos pilotos: { $entered }.
championship-sheet-read-crowded = ⚠️ Más de dos pilotos puntúan para { $crowded }.
championship-race-voided = 🚫 Se anula el **{ $race }**, sin puntos ni ausencias. Motivo: { $reason }

championship-excused = 📝 Se justifica la ausencia de { $driver } en el { $race }. Motivo: { $reason }
championship-warned = ⚠️ { $driver }, llevas { championship-absences }. **Si faltas a la próxima carrera, quedas fuera del campeonato.**
championship-disqualified = ⛔ **Se descalifica** a { $driver } por { $cause ->
        [first_races] faltar al inicio de la temporada
       *[too_many] { championship-absences }
    }.
championship-requalified = ↩️ Se retira la descalificación de { $driver }.
championship-expelled = ⛔ **Se expulsa** a { $driver }. Motivo: { $reason }
championship-reinstated = ↩️ **Se readmite** a { $driver }, con todos sus resultados. Motivo: { $reason }

championship-vote-rejected = 🗳️ Alguien ha dicho que no, así que el **{ $race }** no cambia de fecha.
championship-vote-lapsed = 🗳️ No han llegado todos los síes a tiempo, así que el **{ $race }** no cambia de fecha.
championship-date-moved = 📅 Por unanimidad, el **{ $race }** pasa al { $starts }.
championship-date-recorded = 📅 El **{ $race }** se jugó el { $starts }.

championship-season-ended = ## 🏆 Fin de { $name }
championship-season-ended-champions = { $champions_count ->
        [one] ¡**{ $names }** gana el campeonato con { $points } { $points ->
            [one] punto
           *[other] puntos
        }!
       *[other] ¡**{ $names }** comparten el título con { $points } { $points ->
            [one] punto
           *[other] puntos
        }!
    }
championship-season-ended-teams = El título de escuderías es para **{ $teams }**.

## Heats, substitutes and penalties

championship-linked = 🔗 { $driver } es quien figura como **{ $entry }**.
championship-team-backdated = 🤝 Los resultados de { $driver } cuentan para **{ $team }** desde el { $race }.
championship-heats = No cabéis en una parrilla, así que se corre en **{ $count } mangas**, y cada una puntúa entera.
championship-heat-call = 🏎️ **{ $name }**: en el hilo de abajo.
championship-no-threads = ⚠️ No puedo abrir hilos aquí, así que las mangas se corren en este canal, una tras otra. Para la próxima, dadme el permiso **Crear hilos públicos**.
championship-table = { $board ->
        [yes] Mesa
       *[no] Manga
    } { $letter }
championship-guest = { $name } (invitado)
championship-in-place-of = { $name } (por { $driver })
championship-taken-back = ↩️ El **{ $race }** queda como estaba{ $scored ->
        [yes] :
       *[no] , sin resultado ni ausencias.
    }
championship-declined = 🙁 { $driver } no puede venir al { $race }.
championship-coming = 🙂 Al final { $driver } sí viene al { $race }.
championship-substituted = 🔁 { $substitute } sustituye a { $driver } en el **{ $race }**, y no cuenta como ausencia. { $scores ->
        [driver] El resultado cuenta como del titular.
        [team] Los puntos son solo para la escudería.
       *[nobody] El resultado no puntúa para nadie, salvo que la organización añada `for_driver:True`.
    }
championship-substitute-cancelled = 🔁 { $driver } ya no tiene suplente en el **{ $race }**.
championship-penalty = { $points ->
        [0] { $places ->
            [0] descalificación
            [one] −1 puesto
           *[other] −{ $places } puestos
        }
        [one] −1 punto
       *[other] −{ $points } puntos
    }
championship-penalty-where = { $races_count ->
        [0] {""}
       *[other] {" "}en el { $races }
    }
championship-penalised = 🟥 Sanción a { $driver }{ championship-penalty-where }: **{ championship-penalty }**. Motivo: { $reason }
championship-penalty-lifted = ↩️ Se **retira** la sanción a { $driver }{ championship-penalty-where } ({ championship-penalty }). Motivo: { $reason }
championship-penalty-note = { $name }: sanción de { championship-penalty }{ $round ->
        [0] {""}
       *[other] {" "}en el GP { $round }
    }.
championship-title-withdrawn = 🏆 { $reopened ->
        [yes] **La temporada continúa**, así que se retira el título a { $champions }.
       *[no] **Eso cambia el título**, que se retira a { $champions }.
    }
