done = Done.
game-race = race
game-championship = championship
game-campaign = campaign

refusal-only-in-a-server = That works in a server's channel, not in a DM.
refusal-only-admins = Only someone with the Manage Server permission can do that.
refusal-game-gone = That button belongs to a game that is no longer here. `/help` shows how to start one.
refusal-too-fast = That's more than { $limit } requests in a minute (a heavy one counts as several). Wait for the next minute and try again.
refusal-bot-lacks-permissions = I can't run a game in this channel without these permissions: **{ $missing }**. Ask an admin to grant them, then try again.
refusal-bot-not-in-thread = I'm not in this private thread, so I can't post here. @mention me in it, then try again.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files

form-too-late = I was too busy to open the form in time. Try again.
saved-after-all = Discord said that your last command or tap failed, but I got it and it counts. Don't send it again.
no-pictures = -# Discord isn't letting me upload files here, so this goes without its own.
dms-closed = 📪 I couldn't DM you. Allow direct messages in this server's privacy settings. `/inbox` shows your campaign reports either way.

## When something breaks

incident = Something broke on my side and nothing was changed. If it happens again, give the bot's host this code: `{ $incident }`
incident-disk = I can't save anything right now, so nothing was changed. Tell the bot's host to check the disk and the log (`{ $incident }`), then try again.
incident-reply = I couldn't show my reply, but whatever you did is saved. Code for the bot's host: `{ $incident }`
incident-undeliverable = ⚠️ Discord refused one of my messages. The game itself is saved. Code for the bot's host: `{ $incident }`
halted-by-crash = ⚠️ I hit a fault and stopped the clock of this { $game }. Nothing is lost. { $host }, `/recover` tries again. Code for the bot's host: `{ $incident }`
halted-by-channel = ⚠️ I can no longer post in { $channel }, so I stopped the clock of your { $game }. Nothing is lost. Give me access again, or pick another channel of that server, and type `/recover` there. In a private thread, @mention me first.
resumed = ▶️ { $user } got the { $game } going again, here.
resumed-reply = The clock is running again.
refusal-nothing-halted = No game of yours has been stopped by a fault or a lost channel. For one that was paused, use its own `resume` command.
refusal-channel-taken = This channel already has a { $game }. Type `/recover` in another one.
halted-by-restore = ⚠️ The bot's host restored a backup, so this { $game } is back where it stood on { $made }. Moves and orders sent since then are gone, and must be sent again. It waits, with its clock stopped, until { $host } types `/recover` here.
refusal-game-restored = This { $game } was restored from a backup, and takes no moves or orders until { $host } types `/recover` in its channel. Send this again afterwards.
refusal-left-the-server = You're no longer a member of that game's server, so I can't take your orders or show you its secrets.
refusal-membership-unknown = Discord isn't telling me just now whether you're still in that game's server. Try again, or do it in the server.
refusal-too-many-games = This server already has { $limit } games in progress, which is the most. End one first, or ask the bot's host to raise `games_per_server`.
refusal-too-many-games-hosted = You already run { $limit } games in this server, which is the most for one member. End one first.
refusal-too-many-games-today = You've opened { $limit } games here in 24 hours, which is the most. Try again tomorrow.
lobby-idle = Nothing has happened here for { $days } days, so I'm closing this lobby.
command-recover = Resume a game that a fault or a lost channel has stopped

## Dice

dice-promise = -# Dice fingerprint: `{ $fingerprint }`
dice-proof = -# Dice seed: `{ $seed }` · check every roll with `comisario verify { $file }`

## Settings

command-settings = See or set this server's language, time zone and quiet hours
command-settings--language = The language of public messages
command-settings--timezone = The zone in which dates are typed, such as Europe/Madrid
settings =
    Public messages: **{ $language }**
    Time zone: **{ $zone }**, where it's { $clock }
command-settings--quiet = Hours in which slow clocks and reminders stop, such as 23:00-08:00, or off
settings-quiet = Quiet hours: **{ $hours }**{ $changed ->
    [yes] . Slow races and campaign councils follow this from their next wait.
   *[no] {""}
}
settings-quiet-none = none
refusal-quiet-unreadable = I can't read “{ $text }” as quiet hours. Type when they begin and end, such as `23:00-08:00`, or `off`.
refusal-quiet-too-long = From { $start } to { $end } is not a night: quiet hours last at most { $most } hours. Type the evening first, such as `23:00-08:00`.
settings-private = -# Private replies follow each person's Discord, or their choice in `/language`.
settings-offset = ⚠️ { $zone } never changes for summer time. If your clocks do, choose your city instead.
settings-season-moved = 🏆 **{ $name }**: the races to come keep their hour, usually { $start }, in the new zone. I've told the drivers.
settings-season-halted = 🏆 **{ $name }** is stopped, so its races have not moved, and their hours on the clock have changed. Check them after `/recover`.
settings-campaign-moved = ⚓ The campaign in { $channel }: orders close { $schedule }, in the new zone.
settings-deadline-stands = The deadline already given stands: { $due }.
refusal-unknown-zone = I don't know the time zone “{ $typed }”. Start typing a city and pick from the list, such as { $example }.

command-language = Choose the language in which I write to you
command-language--language = For private replies and DMs
language-auto = The same as my Discord
language-in-use = I write to you in **{ $language }**{ $chosen ->
        [yes] , whatever your Discord's language
       *[no] , until you choose another with `/language`
    }.

command-forget = Delete everything the bot has stored about this server
forget-question = This deletes **every race, championship, campaign, circuit and setting** of this server, including games in progress. It can't be undone.
forget-button = Delete everything
forget-done = Everything about this server is deleted. Copies in the host's backups go as those are replaced.

command-privacy = See what the bot stores about you, or erase it
privacy = **What I store**
    - Your Discord id, your language, which racing tips you have had, and whether you want your turns by DM.
    - For each game: your display name, your moves, orders and results, and any form that you left half done.
    - Of your DMs to me, the orders in them, a letter until it is delivered, any text that I asked you about, and which one I read last. I can't read any channel's messages.
    It's all in one file on the machine of whoever hosts me, who can read it. { $backups ->
        [0] I make no backups.
       *[other] Daily backups are kept for { $backups } days.
    } I share it with nobody else.
    -# An admin can delete a whole server's data with `/forget`.
privacy-button = Erase me…
privacy-question = In every server, your id and name will be replaced by a number, and your preferences deleted. Results stand under that number. Text that people typed, such as a team's name, and messages already in Discord stay. It can't be undone.
privacy-sure-button = Erase me for good
privacy-erased = You're erased. Copies in the host's backups go as those are replaced. If you use me again, I start afresh.
refusal-privacy-still-playing = You're still in a game in { $channels }. Leave it, end it, or ask whoever runs it to remove you; then try again.
