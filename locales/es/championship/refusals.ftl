## Finding the season

refusal-championship-none = Este servidor aún no tiene campeonato. Se crea con `/championship new`.
refusal-championship-which = Hay varios campeonatos en marcha, en { $channels }. Escríbelo en el canal del que te interese.
refusal-championship-only-organiser = Eso solo puede hacerlo { $organiser }, que organiza el campeonato.
refusal-championship-halted = Este campeonato está detenido por un fallo o un canal perdido. La organización puede reanudarlo con `/recover`.
refusal-championship-over = Esa temporada ya ha terminado. La siguiente se crea con `/championship new`.
refusal-championship-channel-taken = En este canal ya hay un campeonato. Usa otro canal, o pide a la organización que lo termine con `/championship finish`.
refusal-championship-nothing-to-clone = No hay ninguna temporada anterior que copiar. Elige otra opción en `preset`.
refusal-championship-nothing-to-fix = Ese formulario ya está resuelto. Usa otra vez el comando para abrir uno nuevo.

## The calendar

refusal-championship-calendar-length = Una temporada tiene de 2 a { $limit } carreras, una por línea.
refusal-championship-unknown-circuit = No tengo el circuito «{ $text }»; tengo { $circuits }. Si la carrera se juega en mesa, añade «, tablero» a su línea.
refusal-championship-circuit-misspelt = No tengo el circuito «{ $text }». ¿Querías decir { $meant }? Detrás va una coma. Si la carrera se juega en mesa, añade «, tablero» a su línea.
refusal-championship-no-date = Una carrera en Discord necesita fecha, como en «Valdeluz, 14 de marzo».
refusal-championship-laps = Una carrera tiene de 1 a { $most } vueltas. Si eso era una fecha, añade el mes.
refusal-championship-date-taken = Ya hay otra carrera a esa misma hora. Elige otra.
refusal-championship-date-needs-vote = Ya hay pilotos inscritos, así que el GP { $round } conserva su fecha. Somete el cambio a votación con `/championship move` o anúlalo con `/championship void`.
refusal-championship-closes-too-soon = El GP { $round } llegaría a la hora de cierre antes de acabar la cortesía. Adelántalo o retrasa el cierre.
refusal-championship-no-such-race = No sé qué carrera es «{ $text }». Elige una de la lista o escribe su número: el calendario tiene { $races }.
refusal-championship-race-gone = Esa carrera ya no está en el calendario. Mira `/championship calendar`.

## Entries

refusal-championship-bad-name = Hace falta un nombre, de { $limit } caracteres como mucho.
refusal-championship-already-entered = { $name } ya está en la lista de inscritos.
refusal-championship-not-entered = No estás en este campeonato. Inscríbete con `/championship join` o habla con la organización.
refusal-championship-sign-up-closed = La inscripción está cerrada. Ahora solo la organización puede inscribirte o cambiarte de escudería.
refusal-championship-full = En una temporada caben { $limit } pilotos. La organización puede liberar una plaza con `/championship remove`.
refusal-championship-has-results = { $name } ya tiene resultados o una sanción, así que sigue en la lista. La organización puede justificar las próximas ausencias o expulsar.
refusal-championship-driver-racing = { $name } está corriendo ahora mismo. Inténtalo al acabar la carrera.
refusal-championship-no-teams = En esta temporada no hay escuderías. La organización puede permitirlas con `/championship rules`.
refusal-championship-team-full = { $team } ya tiene sus dos pilotos, { $drivers }. Elige otra escudería.
refusal-championship-no-such-driver = Ningún piloto se llama «{ $name }». La organización puede inscribirlo con `/championship enter`.
refusal-championship-driver-misspelt = Ningún piloto se llama «{ $name }». ¿Querías decir { $meant }?
refusal-championship-driver-ambiguous = «{ $name }» encaja con { $drivers }. Escribe el nombre más completo.

## Race day and votes

refusal-championship-check-in-closed = Ahora no se pasa lista: se hace desde media hora antes de cada carrera hasta la salida. Mira `/championship calendar`.
refusal-championship-disqualified = Estás fuera de este campeonato. Solo la organización puede readmitirte.
refusal-championship-cannot-start-again = El GP { $round } ya no se puede empezar desde aquí. Mira `/championship calendar`.
refusal-championship-no-vote = Sobre las fechas solo deciden los pilotos que siguen en el campeonato.
refusal-championship-too-late-to-move = El GP { $round } ya ha empezado o terminado, así que no cambia de fecha.
refusal-championship-vote-open = Sigue abierta la votación sobre el GP { $round }. Espera a que acabe.
refusal-championship-vote-over = Esa votación ya acabó. Las fechas vigentes están en `/championship calendar`.

## Results and sanctions

refusal-championship-race-running = El GP { $round } se está corriendo ahora mismo. El resultado podrá corregirse cuando acabe.
refusal-championship-too-few-starters = Para puntuar hacen falta dos pilotos en la salida. Anota a los dos, o usa `/championship void`.
refusal-championship-already-void = El GP { $round } ya está anulado. Se recupera anotando su resultado.
refusal-championship-not-postponed = El GP { $round } no está aplazado. En las demás carreras, las ausencias salen del resultado.
refusal-championship-was-not-absent = { $name } no tiene ninguna ausencia que justificar en el GP { $round }.
refusal-championship-already-expelled = { $name } ya está fuera por expulsión.
refusal-championship-not-disqualified = { $name } sigue en el campeonato.
refusal-championship-driver-twice = { $name } aparece dos veces. Deja solo una.
refusal-championship-position-twice = El puesto { $position } está repetido: también lo tiene { $name }. Corrige uno de los dos.
refusal-championship-unknown-position = «{ $text }» no es un puesto. Pon de 1 a { $last }, DNF para un coche eliminado, nada para una ausencia o - si está justificada.

## The results sheet

refusal-championship-sheet-no-driver-column = No encuentro la tabla. Necesita una columna titulada «piloto» (o «driver») y otra por cada carrera.
refusal-championship-sheet-empty = La hoja necesita una fila por piloto y una columna por carrera, y le falta una de las dos cosas.
refusal-championship-sheet-too-large = Una temporada tiene como mucho { $drivers } pilotos y { $races } carreras. Quita las demás filas o columnas.
refusal-championship-column-twice = Ya hay otra columna con ese título. Deja solo una.
refusal-championship-no-heading = Esa columna no tiene título. Ponle el de su carrera o vacía la celda.
refusal-championship-sheet-lacks-drivers = En la hoja no hay fila para { $drivers }. Añádela, o iguala los nombres con `/championship enter`. No ha cambiado nada.
refusal-championship-sheet-unknown-race = No sé a qué carrera corresponde la columna «{ $title }». Titúlala con su circuito, tal como figura en el calendario. No ha cambiado nada.
