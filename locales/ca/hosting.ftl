file-unusable = No es pot fer servir { $path }: { $cause }. Revisa'n el nom i els permisos.

refusal-token-missing = Falta el token. Aconsegueix-lo a https://discord.com/developers/applications (New Application, Bot, Reset Token) i posa'l a DISCORD_TOKEN o al `token` de config.toml. Per jugar sense token, fes servir `demo`.
refusal-token-rejected = Discord ha rebutjat el token. Copia'n un de nou de https://discord.com/developers/applications (Bot, Reset Token).
refusal-discord-unreachable = No s'ha pogut connectar amb Discord ({ $cause }). Revisa la xarxa i torna a engegar; no es perd cap partida.

refusal-config-unreadable = { $path } no és TOML vàlid: { $cause }. El text va entre cometes, com a config.example.toml.
refusal-config-unknown-key = { $path }: la clau «{ $key }» no existeix. { $count ->
        [one] Volies dir «{ $known }»?
       *[other] Les claus són { $known }.
    }
refusal-config-bad-value = { $path }: valor incorrecte a «{ $key }» ({ $cause }). Consulta config.example.toml.

refusal-database-too-new = { $path } és d'un Comisario més recent. Actualitza'l, o restaura una còpia feta amb aquesta versió.
refusal-database-missing = No hi ha cap base de dades a { $path }. Executa això a la carpeta del bot o indica --config.
refusal-database-in-use = Ja hi ha un altre Comisario que fa servir { $path }. Atura'l abans, o dona a aquest una base de dades pròpia.
refusal-database-unusable = No es pot fer servir { $path }: { $cause }. Revisa el camí, els permisos i l'espai lliure.
refusal-database-damaged = { $path } està malmès. Atura el bot, aparta el fitxer i restaura la còpia més recent de backups/ tal com explica docs/hosting.md.
refusal-database-not-one = { $path } no és una base de dades, o en té malmesa la primera pàgina. Revisa el nom, o restaura la còpia més recent de backups/.
refusal-database-read-only = { $path } és només de lectura per a aquest usuari. L'usuari que executa el bot ha de ser el propietari del fitxer i de la carpeta.
refusal-database-locked = Un altre programa té bloquejat { $path }. Tanca'l i torna-ho a provar.
refusal-sqlite-too-old = Aquest Python porta SQLite { $found } i cal la versió { $needed } o una de posterior. Fes servir un sistema més nou, un Python de python.org o la imatge de Docker.
backup-failed = La còpia d'avui ha fallat, així que es conserven totes les anteriors. { $reason }
stored-server = { $server }: partides { $games }, l'última oberta el dia { $last }
no-servers-stored = No hi ha res desat de cap servidor.
refusal-server-not-stored = No hi ha res desat del servidor { $server }. Executa això sense id per veure'n la llista.
confirm-forget-server = { $server }. Vols esborrar-ho tot per sempre?
refusal-backup-onto-itself = Aquesta és la base de dades en ús. Posa un altre nom a la còpia.
backup-done = S'ha copiat { $database } a { $copy }.

refusal-dice-file-unreadable = Això no és un fitxer de daus. Fes servir el que acaba en -dice.json, que el bot publica quan s'acaba la partida.
refusal-dice-wrong-seed = ERROR: la llavor no dona l'empremta que consta al fitxer.
refusal-dice-wrong-roll = ERROR: la tirada { $key } consta com a { $value }, però la llavor dona { $expected }.
dice-verified =
    Les { $rolls } tirades surten de la llavor. L'empremta ha de ser la que es va publicar en començar:
    { $fingerprint }
