done = Hecho.
game-race = carrera
game-championship = competición
game-campaign = campaña

refusal-only-in-a-server = Eso funciona en un canal del servidor, no por privado.
refusal-only-admins = Solo puede hacerlo quien tenga el permiso Gestionar servidor.
refusal-game-gone = Ese botón es de una partida que ya no existe. `/help` explica cómo empezar otra.
refusal-too-fast = Son más de { $limit } peticiones en un minuto (una pesada cuenta como varias). Espera al minuto siguiente y vuelve a intentarlo.
refusal-bot-lacks-permissions = No puedo llevar una partida en este canal sin estos permisos: **{ $missing }**. Pide a un administrador que me los dé y vuelve a intentarlo.
refusal-bot-not-in-thread = No estoy en este hilo privado, así que no puedo escribir aquí. Mencióname en él con @ y vuelve a intentarlo.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-messages-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos

form-too-late = No me ha dado tiempo a abrir el formulario. Vuelve a intentarlo.
saved-after-all = Discord te dijo que tu último comando o toque había fallado, pero me llegó y cuenta. No lo repitas.
no-pictures = -# Discord no me deja subir archivos aquí, así que este mensaje va sin los suyos.
dms-closed = 📪 No he podido escribirte por privado. Permite los mensajes directos en los ajustes de privacidad de este servidor. En cualquier caso, `/inbox` muestra tus informes de campaña.

## When something breaks

incident = Algo ha fallado por mi parte y no ha cambiado nada. Si se repite, da este código a quien aloja el bot: `{ $incident }`
incident-disk = Ahora mismo no puedo guardar, así que no ha cambiado nada. Pide a quien aloja el bot que revise el disco (`{ $incident }`) y vuelve a intentarlo.
incident-reply = No he podido mostrar mi respuesta, pero lo que hayas hecho está guardado. Código para quien aloja el bot: `{ $incident }`
incident-undeliverable = ⚠️ Discord ha rechazado uno de mis mensajes. La partida está guardada. Código para quien aloja el bot: `{ $incident }`
halted-by-crash = ⚠️ He tenido un fallo y he parado el reloj de esta { $game }. No se ha perdido nada. { $host }, con `/recover` lo intento de nuevo. Código para quien aloja el bot: `{ $incident }`
halted-by-channel = ⚠️ Ya no puedo escribir en { $channel }, así que he parado el reloj de tu { $game }. No se ha perdido nada. Devuélveme el acceso, o elige otro canal de ese servidor, y escribe allí `/recover`. En un hilo privado, mencióname antes con @.
resumed = ▶️ { $user } ha vuelto a poner en marcha la { $game }, aquí.
resumed-reply = El reloj vuelve a correr.
refusal-nothing-halted = No tienes ninguna partida detenida por un fallo o un canal perdido. Si está en pausa, usa su propio comando `resume`.
refusal-channel-taken = En este canal ya hay una { $game }. Escribe `/recover` en otro.
halted-by-restore = ⚠️ Quien aloja el bot ha restaurado una copia de seguridad, así que esta { $game } vuelve a estar como el { $made }. Las jugadas y órdenes posteriores se han perdido y hay que enviarlas de nuevo. Espera, con el reloj parado, a que { $host } escriba `/recover` aquí.
refusal-game-restored = Esta { $game } se restauró de una copia de seguridad y no admite jugadas ni órdenes hasta que { $host } escriba `/recover` en su canal. Vuelve a enviarlo después.
refusal-left-the-server = Ya no eres miembro del servidor de esa partida, así que no puedo aceptar tus órdenes ni mostrarte sus secretos.
refusal-membership-unknown = Ahora mismo Discord no me dice si sigues en el servidor de esa partida. Vuelve a intentarlo, o hazlo en el servidor.
refusal-too-many-games = Este servidor ya tiene { $limit } partidas en curso, que es el máximo. Termina una, o pide a quien aloja el bot que suba `games_per_server`.
refusal-too-many-games-hosted = Ya diriges { $limit } partidas en este servidor, el máximo por miembro. Termina una primero.
refusal-too-many-games-today = Has abierto aquí { $limit } partidas en 24 horas, que es el máximo. Vuelve a intentarlo mañana.
lobby-idle = Aquí no ha pasado nada en { $days } días, así que cierro la inscripción.
command-recover = Reanuda una partida detenida por un fallo o un canal perdido

## Dice

dice-promise = -# Huella de los dados: `{ $fingerprint }`
dice-proof = -# Semilla de los dados: `{ $seed }` · comprueba cada tirada con `comisario verify { $file }`

## Settings

command-settings = Consulta o cambia el idioma, la zona horaria y las horas de descanso del servidor
command-settings--language = El idioma de los mensajes públicos
command-settings--timezone = La zona en la que se escriben las fechas, como Europe/Madrid
settings =
    Mensajes públicos: **{ $language }**
    Zona horaria: **{ $zone }**, donde son las { $clock }
command-settings--quiet = Horas en que se paran los relojes lentos y los avisos, como 23:00-08:00, o «no»
settings-quiet = Horas de descanso: **{ $hours }**{ $changed ->
    [yes] . Las carreras lentas y los consejos de guerra lo aplican desde su próxima espera.
   *[no] {""}
}
settings-quiet-none = ninguna
refusal-quiet-unreadable = No entiendo «{ $text }» como horas de descanso. Escribe cuándo empiezan y acaban, como `23:00-08:00`, o `no`.
refusal-quiet-too-long = De { $start } a { $end } no es una noche: el descanso dura como mucho { $most } horas. Escribe primero la hora de la noche, como `23:00-08:00`.
settings-private = -# Las respuestas privadas siguen el Discord de cada persona, o lo que elija con `/language`.
settings-offset = ⚠️ { $zone } no cambia con el horario de verano. Si tus relojes sí, elige tu ciudad.
settings-season-moved = 🏆 **{ $name }**: las próximas carreras conservan su hora, normalmente las { $start }, en la nueva zona. He avisado a los pilotos.
settings-season-halted = 🏆 **{ $name }** está detenido, así que sus carreras no se han movido y su hora local ha cambiado. Revísalas después de `/recover`.
settings-campaign-moved = ⚓ La campaña de { $channel }: las órdenes se cierran { $schedule }, en la nueva zona.
settings-deadline-stands = El plazo ya anunciado se mantiene: { $due }.
refusal-unknown-zone = No conozco la zona horaria «{ $typed }». Empieza a escribir una ciudad y elige de la lista, por ejemplo { $example }.

command-language = Elige el idioma en el que te escribo
command-language--language = Para las respuestas privadas y los mensajes directos
language-auto = El mismo que mi Discord
language-in-use = Te escribo en **{ $language }**{ $chosen ->
        [yes] , sea cual sea el idioma de tu Discord
       *[no] , mientras no elijas otro con `/language`
    }.

command-forget = Borra todo lo que el bot guarda de este servidor
forget-question = Esto borra **todas las carreras, campeonatos, campañas, circuitos y ajustes** de este servidor, incluidas las partidas en curso. No se puede deshacer.
forget-button = Borrarlo todo
forget-done = Se ha borrado todo lo de este servidor. Lo que quede en las copias de seguridad desaparecerá según se renueven.

command-privacy = Consulta qué guarda el bot sobre ti, o bórralo
privacy = **Qué guardo**
    - Tu id de Discord, tu idioma, qué consejos de carrera has visto y si quieres tus turnos por mensaje directo.
    - De cada partida: tu nombre visible, tus jugadas, órdenes y resultados, y los formularios que dejes a medias.
    - De tus mensajes directos, las órdenes que traen, cada carta hasta entregarla, el texto por el que te haya preguntado y cuál fue el último que leí. No puedo leer los mensajes de ningún canal.
    Todo está en un archivo, en la máquina de quien me aloja, que puede leerlo. { $backups ->
        [0] No hago copias de seguridad.
       *[other] Las copias diarias se guardan { $backups } días.
    } No lo comparto con nadie más.
    -# Un administrador puede borrar los datos de todo un servidor con `/forget`.
privacy-button = Borrarme…
privacy-question = En todos los servidores, tu id y tu nombre se cambiarán por un número y se borrarán tus preferencias. Los resultados quedan con ese número. Se conservan los textos que escribió la gente, como el nombre de una escudería, y los mensajes que ya están en Discord. No se puede deshacer.
privacy-sure-button = Borrarme para siempre
privacy-erased = Te he borrado. Lo que haya en las copias de seguridad se irá al renovarse. Si vuelves a usarme, empiezo de cero.
refusal-privacy-still-playing = Sigues en una partida en { $channels }. Sal de ella, termínala o pide a quien la dirige que te quite, y vuelve a intentarlo.
