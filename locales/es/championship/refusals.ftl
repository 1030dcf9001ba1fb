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
refusal-championship-date-needs-vote = Ya hay pilotos inscritos, así que el GP { $round } mantiene su fecha. `/championship move` la somete a votación, o anota el día en que se jugó. `/championship void` anula la carrera.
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
refusal-championship-no-such-season = { $count ->
        [0] Aquí no hay ninguna temporada llamada «{ $text }».
       *[other] «{ $text }» encaja con { $count } temporadas.
    } Elige una de la lista.
refusal-championship-no-such-finisher = Ningún piloto se llama «{ $name }». Pon «invitado» junto al nombre de quien solo ocupó un puesto, o inscríbelo con `/championship enter`.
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
refusal-championship-race-started = El GP { $round } ya no está por empezar. Si faltaste, la organización aún puede justificarlo.
refusal-championship-too-few-starters = Una carrera, y cada una de sus mesas, necesita dos pilotos en la salida para puntuar. Anota a los dos, o usa `/championship void`. Para quitar un resultado, usa `/championship result` con `undo`.
refusal-championship-already-void = El GP { $round } ya está anulado. Se recupera anotando su resultado.
refusal-championship-not-postponed = El GP { $round } no está aplazado. En las demás carreras, las ausencias salen del resultado.
refusal-championship-was-not-absent = { $name } no tiene ninguna ausencia que justificar en el GP { $round }.
refusal-championship-already-expelled = { $name } ya está fuera por expulsión.
refusal-championship-not-disqualified = { $name } sigue en el campeonato.
refusal-championship-driver-twice = { $name } aparece dos veces. Deja solo una.
refusal-championship-driver-out = { $name } está fuera del campeonato. `/championship reinstate` readmite a un piloto.
refusal-championship-position-twice = El puesto { $position } está repetido: también lo tiene { $name }. Corrige uno de los dos. Si jugaron en mesas distintas, encabézalas con «Mesa A» y «Mesa B» o, en una hoja, escribe A{ $position } y B{ $position }.
refusal-championship-unknown-position = «{ $text }» no es un puesto. Usa de 1 a { $last }, DNF para un coche eliminado, DSQ si fue descalificado, nada para una ausencia o - si está justificada.
refusal-championship-unknown-points = Esta hoja da puntos, y «{ $text }» no está en la tabla: { $table }. Corrige la celda, o cambia la tabla con la opción `points`.

## The results sheet

refusal-championship-sheet-no-driver-column = No encuentro la tabla. Necesita una columna titulada «piloto» (o «driver») y otra por cada carrera.
refusal-championship-sheet-no-race = La hoja no dice de qué carrera es. Encabeza la columna de cada carrera con su circuito o su número, como en «Piloto, Monza» o «Piloto, GP 2». O anota el resultado con `/championship result`.
refusal-championship-sheet-empty = La hoja tiene los encabezados, pero ningún piloto debajo. Añade una fila para cada uno.
refusal-championship-sheet-too-large = Una temporada tiene como mucho { $drivers } pilotos y { $races } carreras. Quita las demás filas o columnas.
refusal-championship-column-twice = Ya hay otra columna con ese título. Deja solo una.
refusal-championship-no-heading = Esa columna no tiene título. Ponle el de su carrera o vacía la celda.
refusal-championship-no-result = El GP { $round } aún no tiene resultado.
refusal-championship-no-race-to-come = No queda ninguna carrera por empezar. Mira `/championship calendar`.
refusal-championship-sheet-lacks-drivers = En la hoja no hay fila para { $drivers }. Añádela, o iguala los nombres con `/championship enter`. No ha cambiado nada.

## Regulations, substitutes and penalties

refusal-championship-question-over = Eso ya está resuelto, o ha cambiado desde que pregunté. Vuelve a usar el comando.
refusal-championship-entry-gone = Ese piloto ya no está inscrito. Mira `/championship drivers`.
refusal-championship-name-is-a-mention = Una tabla no puede mostrar una mención, así que escribe el nombre como texto. Si es una persona, elige su cuenta en `member`.
refusal-championship-two-people = { $name } y { $other } corrieron los dos en el GP { $round }, así que no pueden ser el mismo piloto. Corrige antes ese resultado.
refusal-championship-needs-circuit = El GP { $round } de { $name } aún tiene que correrse ahí. La organización puede elegir otro circuito con `/championship edit`.
refusal-championship-needs-commas = «{ $text }» parece algo más que el nombre de un circuito. Separa sus partes con comas, como en «Spa, 19 de diciembre, 3 vueltas, tablero».
refusal-championship-bots = Una carrera admite como mucho { $most } coches del ordenador.
refusal-championship-seconds = Un turno necesita al menos { $least } segundos. Con 0 vuelve el tiempo habitual.
refusal-championship-points-table = No entiendo «{ $text }» como tabla de puntos. Pon hasta { $most } números enteros menores que 1000, de mayor a menor, como 25, 18, 15.
refusal-championship-points-for-places = Esos números bajan, como si fueran puntos. Pon a los pilotos por orden de llegada, sin números, y yo calculo los puntos.
refusal-championship-penalty-which = Indica un solo tipo de sanción: `points:3`, o `places:2 race:1`, o `disqualify:True race:1`. `lift:True` retira la última.
refusal-championship-penalty-needs-race = Los puestos y la descalificación son de una carrera. Añade `race`. Para echar a un piloto de la temporada, usa `/championship expel`.
refusal-championship-penalty-twice = { $name } ya tiene esa misma sanción. Si es otra, dale un motivo distinto.
refusal-championship-too-many-penalties = Una temporada admite como mucho { $limit } sanciones. Retira alguna antes.
refusal-championship-not-classified = { $name } no tiene ningún puesto que perder en el GP { $round }. Puedes quitarle puntos con `points`.
refusal-championship-no-penalty = { $name } no tiene ninguna sanción que retirar{ $round ->
        [0] {""}
       *[other] {" "}en el GP { $round }
    }.
refusal-championship-substitute-who = Indica quién le sustituye: elige a alguien en `member`, o pon un nombre en `name` si se juega en tablero.
refusal-championship-substitute-needs-account = Esa carrera es en Discord, así que elige al suplente en `member`.
refusal-championship-substitute-has-a-car = { $name } ya tiene coche en esa carrera. Elige a alguien de fuera del campeonato.
refusal-championship-no-substitute = { $name } no tiene suplente en el GP { $round }.
refusal-championship-substituted = { $name } te sustituye en el GP { $round }. La organización puede deshacerlo con `/championship substitute`.
refusal-championship-is-a-substitute = { $name } es suplente en el GP { $round }, y no puede llevar dos coches. La organización puede deshacerlo con `/championship substitute`.
refusal-championship-finished-or-not = No sé si «{ $name }» terminó. Pon un piloto por línea, o escribe «DNF:» delante de todos los eliminados.
refusal-championship-words-beside-name = En «{ $text }» veo a { $name }, pero no entiendo el resto. Deja el nombre solo en su línea, con DNF si no terminó, o «invitado» si es otra persona.
refusal-championship-one-guest-a-line = Pon a cada invitado en una línea, en el puesto en que llegó.

## Doubts about a sheet

refusal-warning-sheet-holds = { $holds ->
        [points] He leído las celdas como puntos, no como puestos.
       *[positions] He leído las celdas como puestos de llegada, pero podrían ser puntos. Para otra tabla de puntos, usa la opción `points`.
    } Una columna de totales lo aclararía.
refusal-warning-sheet-total = La hoja da a { $name } un total de { $total }, pero los resultados de esa fila suman { $points }. Me quedo con los resultados.
refusal-warning-sheet-no-points = He leído el 0 como una carrera sin puntos. Para una ausencia, deja la celda vacía.
refusal-warning-sheet-heats = Hay puestos repetidos, así que he leído esta carrera como varias mangas, y cada una puntúa entera.
refusal-warning-sheet-footer = He tomado «{ $name }» por una fila de totales. Si es un piloto, sube la fila.
refusal-warning-sheet-tab = La pestaña abierta no tiene resultados, así que he leído la pestaña «{ $tab }».
refusal-warning-sheet-lone-row = Ninguna otra fila es de la carrera «{ $title }». Revisa cómo está escrita.
refusal-warning-sheet-two-drivers = He leído { $names } como dos pilotos. Si son el mismo, escríbelos igual.
refusal-warning-sheet-penalty = La hoja da a { $name } una sanción de { $sheet }, que sustituye a la de { $now } que tengo.
refusal-warning-sheet-penalty-unread = No entiendo «{ $text }» como un número de puntos, así que he dejado fuera esa sanción.
