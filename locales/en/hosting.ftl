file-unusable = Can't use { $path }: { $cause }. Check the name and its permissions.

refusal-token-missing = No token. Get one at https://discord.com/developers/applications (New Application, Bot, Reset Token) and set DISCORD_TOKEN, or `token` in config.toml. To play without one, use the `demo` command.
refusal-token-rejected = Discord rejected the token. Copy a new one from https://discord.com/developers/applications (Bot, Reset Token).
refusal-discord-unreachable = Couldn't connect to Discord ({ $cause }). Check the network and start again; no game is lost.

refusal-config-unreadable = { $path } isn't valid TOML: { $cause }. Text needs quotes, as in config.example.toml.
refusal-config-unknown-key = { $path }: there is no key “{ $key }”. { $count ->
        [one] Did you mean “{ $known }”?
       *[other] The keys are { $known }.
    }
refusal-config-bad-value = { $path }: wrong value for “{ $key }” ({ $cause }). See config.example.toml.

refusal-database-too-new = { $path } was saved by a newer Comisario. Upgrade, or restore a backup made by this release.
refusal-database-missing = There is no database at { $path }. Run this from the bot's folder, or pass --config.
refusal-database-in-use = Another Comisario is already running on { $path }. Stop it first, or give this one its own database.
refusal-database-unusable = Can't use { $path }: { $cause }. Check the path, its permissions and the free space.
refusal-database-damaged = { $path } is damaged. Stop the bot, move the file aside, and restore the newest copy in backups/ as docs/hosting.md says.
refusal-database-not-one = { $path } is not a database, or its first page is damaged. Check the name, or restore the newest copy in backups/.
refusal-database-read-only = { $path } is read-only for this user. The user that runs the bot must own the file and its folder.
refusal-database-locked = Another program has { $path } locked. Close it, then try again.
refusal-sqlite-too-old = This Python has SQLite { $found }, and { $needed } or later is needed. Use a newer system, a Python from python.org, or the Docker image.
backup-failed = Today's backup failed, so the older ones are all kept. { $reason }
stored-server = { $server }: games { $games }, the last opened { $last }
no-servers-stored = Nothing is stored about any server.
refusal-server-not-stored = Nothing is stored about the server { $server }. Run this with no id to list them.
confirm-forget-server = { $server }. Delete it all, for good?
refusal-backup-onto-itself = That is the live database. Give the copy another name.
backup-done = Copied { $database } to { $copy }.

refusal-dice-file-unreadable = That isn't a dice file. Use the one ending in -dice.json that the bot posts when a game ends.
refusal-dice-wrong-seed = FAILED: the seed doesn't give the fingerprint in the file.
refusal-dice-wrong-roll = FAILED: the roll { $key } is recorded as { $value }, but the seed gives { $expected }.
dice-verified =
    All { $rolls } rolls follow from the seed. Its fingerprint must be the one posted at the start:
    { $fingerprint }
