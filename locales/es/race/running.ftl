## La inscripción

race-format = **{ $circuit }** · { $laps ->
    [one] 1 vuelta
   *[other] { $laps } vueltas
}{ $timed ->
    [yes] {" "}· con clasificación
   *[no] {""}
}
race-lobby = 🏎️ Nueva carrera: { $format }
race-terms-time = { $count } { $unit ->
    [hours] { $count ->
        [one] hora
       *[other] horas
    }
    [minutes] { $count ->
        [one] minuto
       *[other] minutos
    }
   *[seconds] segundos
} por turno
race-terms-together = regla de la casa: todos eligen a la vez
race-terms-no-hints = sin probabilidades ni consejos
race-lobby-steward = comisario: { $steward }
race-lobby-empty = Aún no hay pilotos.
race-lobby-bots = 🤖 El ordenador llevará { $bots ->
    [one] 1 coche
   *[other] { $bots } coches
}.
race-button-join = Me apunto
race-button-garage = Mi coche
race-button-leave = Me borro
race-button-start = Empezar
race-opened = La inscripción está abierta y tú haces de comisario. Pulsa **Me apunto** para correr, y **Empezar** cuando estéis todos.
race-left = Te has borrado de la carrera.
race-start-question = No te has apuntado, y después de empezar ya no se puede.
race-start-button = { $join ->
    [yes] Me apunto y empezamos
   *[no] Empezar sin mí
}
race-started = Carrera en marcha.

race-garage = { $driver }, este es tu coche. Nadie más lo ve hasta la salida.
race-garage-team-of-one = La escudería **{ $team }** solo cuenta si se une otro piloto antes de la salida.
race-garage-wear = -# Puntos de desgaste (PD): lo que aguanta cada pieza entre frenadas, excesos y golpes.
race-garage-tyres = { $final ->
    [yes] Sales con **{ $tyres }**.
   *[no] Llevarás **{ $tyres }**, salvo que los cambies al saber qué tiempo hace.
}
race-garage-tyres-later = Los neumáticos se eligen al saber qué tiempo hace.
race-garage-button = Repartir los PD
race-setup-title = { $points } PD: los que sobren, a neumáticos
race-setup-fix = Corregir
race-setup-field = { $part } (de 1 a { $most })
race-tyres-button = { $tyres ->
    [soft] Blandos
    [wet] De lluvia
   *[hard] Duros
}
race-tyres-explained = { $tyres ->
    [soft] **Blandos:** en seco, 1 espacio más por turno durante una vuelta, pero pasarse en una curva cuesta el doble. Con lluvia, como los duros.
    [wet] **De lluvia:** en mojado solo patinas 1 espacio. En seco, pasarse cuesta el doble.
   *[hard] **Duros:** lo seguro en seco. Con lluvia patinas 3 espacios en las curvas.
}
race-tyres-question = { $weather }. { $qualifying ->
    [yes] Elige neumáticos y empezará tu vuelta de clasificación. No hay frenos ni desgaste; cada espacio que te pases de una curva suma una tirada.
   *[no] Elige neumáticos para la carrera. Si no, saldrás con { $default }.
}
race-tyres-chosen = Sales con **{ $tyres }**. Puedes cambiarlos hasta que elija el último piloto.
race-tyres-on = Sales con { $tyres ->
    [soft] blandos
    [wet] los de lluvia
   *[hard] duros
}. ¡Suerte!

## La salida

race-opening = 🏎️ { $format }
race-weather-set = { $qualifying ->
    [yes] Meteorología de la clasificación
   *[no] Meteorología de la carrera
}: **{ $weather }**{ $roll ->
    [0] {""}
   *[other] {" "}(🎲 { $roll })
}
race-grid = **La parrilla**
race-dice = 🎲 { $rolls }
race-lap-time = { $total } tiradas{ $added ->
    [0] {""}
   *[other] {" "}({ $added } de penalización)
}{ $stopwatch ->
    [yes] , { $seconds } s
   *[no] {""}
}
race-lap-failed = { $began ->
    [yes] sin completar
   *[no] sin vuelta
}
race-qualifying-call = ⏱️ **Clasificación.** Todos dais una vuelta a la vez, en privado. La pole es para quien necesite menos tiradas{ $stopwatch ->
    [yes] , y cada minuto completo pensando suma una.
   *[no] .
}
race-tyres-call = 🛞 **Elegid neumáticos**, en privado.
race-waiting-for = Esperando a { $drivers }
race-step-clock = Se cierra { $when }
race-step-closed = -# { $phase ->
    [qualifying] La clasificación ha terminado.
   *[tyres] La elección de neumáticos está cerrada.
}
race-button-open = { $qualifying ->
    [yes] Dar mi vuelta
   *[no] Elegir neumáticos
}
race-lights-out = 🚦 **¡Se apaga el semáforo!**

## El reloj y las ayudas

race-reminder = ⏰ { $drivers }, fin del plazo para { $phase ->
    [qualifying] dar tu vuelta de clasificación
    [tyres] elegir neumáticos
    [again] la nueva decisión de tu movimiento
   *[racing] jugar tu turno
}: { $when }.
race-away = 💤 { $drivers } lleva dos turnos sin jugar: conduce el piloto automático hasta que vuelva.
race-all-silent = ⏸️ Nadie responde, así que la carrera queda en pausa. { $drivers }: para seguir basta con pulsar el botón.
race-button-back = He vuelto
race-welcome-back = Vuelves a llevar el volante. Te avisaré cuando te toque.
race-abandoned = { $lobby ->
    [yes] Nadie ha dado la salida, así que cierro la inscripción.
   *[no] Esta carrera lleva demasiado tiempo en pausa, así que la cierro.
}
race-aid-set = { $aid ->
    [one-tap] Un toque: tú eliges la marcha y yo, el mejor destino. Se quita con `/race autopilot mode:off`.
    [full] Desde ahora lleva tu coche el piloto automático. Se quita con `/race autopilot mode:off`.
    [flag] El piloto automático lleva tu coche hasta la meta.
   *[off] Eliges tú todas las marchas y los destinos.
}
race-autopilot-question = No conduce nadie más, así que el piloto automático jugaría **el resto de la carrera de golpe**. No podrías recuperar el volante.
race-autopilot-button = Hasta la meta
race-dm-set = { $wanted ->
    [yes] Te mandaré cada turno también por privado, con sus botones, en todas las carreras. Se quita con `/race dm on:False`.
   *[no] Tus turnos llegan solo al canal de la carrera.
}
race-dm-heading = 🏎️ **{ $circuit }** · pulsa aquí, o escribe en { $channel }
race-button-next-gear = Próxima marcha
race-queue-offer = Reservar { $gear }
race-queue-empty = **Tu próxima marcha.** Elige una y tiraré su dado en cuanto te toque.
race-queue-set = Tienes reservada la **{ $gear }**. Puedes cambiarla hasta que te toque.
race-queue-odds = { $odds ->
    [yes] Probabilidades sin tráfico.{" "}
   *[no] {""}
}Si el tráfico hace más fácil que tu marcha te deje fuera, te preguntaré.
race-queue-clear = Quitar
race-retire-question = Si abandonas, quedas **fuera de la carrera** y no puntúas.
race-retire-button = Abandonar
race-retired = Has abandonado.
race-retires = 🏳️ { $driver } abandona.

## El comisario

race-paused = ⏸️ { $user } ha puesto la carrera en pausa. Se reanuda con `/race resume`.
race-resumed = ▶️ { $user } ha reanudado la carrera.
race-disputed =
    ✋ { $driver } reclama y el reloj se para. { $reason }
    { $steward }: `/race undo` o `/race resume`. Si no, la carrera sigue al acabar el plazo: { $when }.
race-dispute-lapsed = ▶️ El comisario no ha resuelto la reclamación, así que la carrera sigue.
race-undone = ↩️ { $user } ha devuelto la carrera { $together ->
    [yes] al principio de
   *[no] al movimiento de { $driver } en
} la ronda { $round }. Los dados son los mismos.
race-last-round = 🔔 { $user } ha decidido que la ronda { $round } sea la última. Cuando acabe, se puntúa por posición.
race-replaced = 🔁 { $user } ha puesto a **{ $by }** en el coche de { $driver }.
race-replaced-call = { $user }, te avisaré cuando te toque.
race-remove-question = { $lobby ->
    [yes] Con esto quitas de la parrilla a { $driver }.
   *[no] Con esto { $driver } queda **fuera de la carrera** y no puntúa. Para que el coche siga, usa `/race replace`.
}
race-remove-button = Excluir
race-removed = 🚩 { $user } ha excluido de la carrera a { $driver }.
race-expelled = 🚩 { $driver } queda fuera del campeonato y deja la carrera.
race-end-question = { $void ->
    [yes] Con esto **anulas la carrera**, sin resultado.
   *[no] Con esto **la carrera termina ya** y se puntúa por posición. Para que todos jueguen primero esta ronda, usa `/race lastround`.
}
race-end-button = { $void ->
    [yes] Anular
   *[no] Terminar la carrera
}
race-stopped = 🚩 { $user } ha dado por terminada la carrera.

## Circuitos

race-circuits-own = Propios de este servidor: { $names }
race-circuits-hint = -# Pon uno en `/circuit show` para verlo, o en `/race new` para correr en él.
race-circuit-added = **{ $name }** ya está disponible en `/race new`.
race-circuit-removed = He quitado **{ $name }**. Las carreras que ya se corren en él siguen adelante.
race-circuit-faulty = No lo he añadido. { $problems ->
    [one] Corrige esto y vuelve a enviarlo:
   *[other] Tiene { $problems } problemas. Corrige estos y vuelve a enviarlo:
}

refusal-race-none-here = En este canal no hay ninguna carrera. Abre una con `/race new`.
refusal-race-between-grands-prix = Aquí no hay ninguna carrera en marcha. Los Grandes Premios empiezan solos: las fechas están en `/championship calendar`, y confirmas que corres con `/championship checkin`. Para una amistosa, `/race new`.
refusal-race-channel-taken = En este canal ya hay una carrera. { $lobby ->
    [yes] Aún no ha empezado: apúntate con `/race join`. Para abrir otra, usa un hilo u otro canal.
   *[no] Usa otro canal o un hilo, o pide a su comisario o a un administrador que escriba `/race end`.
}
refusal-race-only-steward = Eso solo puede hacerlo el comisario, { $steward }, o un administrador.
refusal-race-too-late-to-leave = La carrera ya está en marcha. Puedes abandonar con `/race retire` o dejarle el coche al bot con `/race autopilot`.
refusal-race-too-soon-to-retire = La carrera aún no ha empezado: basta con `/race leave`.
refusal-race-nothing-left-for-tyres = Así gastas { $spent } de los { $points } PD, y los neumáticos necesitan al menos 1. Quita alguno.
refusal-race-paused = La carrera está en pausa. El comisario, { $steward }, puede reanudarla con `/race resume`.
refusal-race-already-paused = La carrera ya está en pausa.
refusal-race-not-paused = La carrera no está en pausa.
refusal-race-nothing-to-undo = No hay ninguna elección de destino anterior a la que volver.
refusal-race-disputed-already = Ya has reclamado en esta ronda. Habla con el comisario, que aún puede usar `/race undo`.
refusal-race-dispute-after-the-bell = Es la hora de cierre y el reloj no puede pararse. Habla con el comisario, que aún puede usar `/race undo`.
refusal-race-not-away = Ya llevas tú el volante. Si pusiste el piloto automático, se quita con `/race autopilot mode:off`.
refusal-race-queue-too-soon = Podrás reservar una marcha cuando tu coche haya salido de la parrilla.
refusal-race-queue-on-turn = Te toca ahora: usa los botones o `/gear`.
refusal-race-queue-before-moving = Podrás reservar la marcha de la próxima ronda cuando se haya hecho tu movimiento de esta.
refusal-race-no-hints = Esta carrera va sin probabilidades ni consejos, así que no puedo elegirte el mejor destino.
refusal-race-last-round-already = Esta ronda ya es la última.
refusal-race-which-car = ¿Qué coche es «{ $typed }»? Escribe su número: { $cars }.
refusal-race-replace-with-whom = Di quién lleva el coche de { $driver }, con la opción `by`.
refusal-race-unknown-circuit = No hay ningún circuito llamado «{ $name }». En este servidor están { $known }.
refusal-race-circuit-name-taken = { $name } viene con el bot. Ponle otro nombre al tuyo.
refusal-race-circuit-not-own = «{ $name }» no es un circuito propio de este servidor. `/circuit show` da la lista.
refusal-race-circuit-not-yours = Solo { $author }, que añadió { $name }, o un administrador puede cambiarlo o quitarlo.
refusal-race-too-many-circuits = Un servidor puede tener { $limit } circuitos propios. Haz sitio con `/circuit remove`.
