file-unusable = No se puede usar { $path }: { $cause }. Revisa el nombre y los permisos.

refusal-token-missing = Falta el token. Consíguelo en https://discord.com/developers/applications (New Application, Bot, Reset Token) y ponlo en DISCORD_TOKEN o en `token` de config.toml. Para jugar sin token, usa el comando `demo`.
refusal-token-rejected = Discord ha rechazado el token. Copia uno nuevo de https://discord.com/developers/applications (Bot, Reset Token).
refusal-discord-unreachable = No se ha podido conectar con Discord ({ $cause }). Revisa la red y vuelve a arrancar; no se pierde ninguna partida.

refusal-config-unreadable = { $path } no es TOML válido: { $cause }. El texto va entre comillas, como en config.example.toml.
refusal-config-unknown-key = { $path }: no existe la clave «{ $key }». { $count ->
        [one] ¿Querías decir «{ $known }»?
       *[other] Las claves son { $known }.
    }
refusal-config-bad-value = { $path }: valor incorrecto en «{ $key }» ({ $cause }). Consulta config.example.toml.

refusal-database-too-new = { $path } es de un Comisario más reciente. Actualiza, o restaura una copia hecha con esta versión.
refusal-database-missing = No hay ninguna base de datos en { $path }. Ejecuta esto en la carpeta del bot o indica --config.
refusal-database-in-use = Ya hay otro Comisario usando { $path }. Páralo antes, o dale a este su propia base de datos.
refusal-database-unusable = No se puede usar { $path }: { $cause }. Revisa la ruta, los permisos y el espacio libre.
refusal-database-damaged = { $path } está dañado. Para el bot, aparta el archivo y restaura la copia más reciente de backups/ como explica docs/hosting.md.
refusal-database-not-one = { $path } no es una base de datos, o su primera página está dañada. Revisa el nombre, o restaura la copia más reciente de backups/.
refusal-database-read-only = { $path } es de solo lectura para este usuario. El usuario que ejecuta el bot debe ser el dueño del archivo y de su carpeta.
refusal-database-locked = Otro programa tiene bloqueado { $path }. Ciérralo y vuelve a intentarlo.
refusal-sqlite-too-old = Este Python trae SQLite { $found } y hace falta { $needed } o posterior. Usa un sistema más nuevo, un Python de python.org o la imagen de Docker.
backup-failed = La copia de hoy ha fallado, así que se conservan todas las anteriores. { $reason }
stored-server = { $server }: partidas { $games }, la última abierta el { $last }
no-servers-stored = No hay nada guardado de ningún servidor.
refusal-server-not-stored = No hay nada guardado del servidor { $server }. Ejecuta esto sin id para ver la lista.
confirm-forget-server = { $server }. ¿Borrarlo todo para siempre?
refusal-backup-onto-itself = Esa es la base de datos en uso. Ponle otro nombre a la copia.
backup-done = Se ha copiado { $database } en { $copy }.

refusal-dice-file-unreadable = Eso no es un archivo de dados. Usa el que termina en -dice.json y que el bot publica al acabar la partida.
refusal-dice-wrong-seed = FALLO: la semilla no da la huella que figura en el archivo.
refusal-dice-wrong-roll = FALLO: la tirada { $key } figura como { $value }, pero la semilla da { $expected }.
dice-verified =
    Las { $rolls } tiradas salen de la semilla. Su huella debe ser la que se publicó al empezar:
    { $fingerprint }
