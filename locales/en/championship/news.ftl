# An event is `championship-<kind>`. Each of its lists that has anything in it adds `championship-<kind>-<list>`.

championship-amended = 📝 The organiser has changed the season. It now stands like this:
championship-zone-changed = 🕒 The server's time zone is now **{ $zone }**. The races to come keep their hour in it, so check the calendar.
championship-handed-over = 📋 { $organiser } now organises the season.
championship-entered = ✍️ { $driver } joins the championship.
championship-left = { $driver } is no longer on the entry list.
championship-joined-team = 🤝 { $driver } drives for **{ $team }**.
championship-sign-up-closed = ✍️ Sign-up has closed with **{ $drivers } { $drivers ->
        [one] driver
       *[other] drivers
    }**.
championship-sign-up-closed-unpaired = No team-mate yet: { $unpaired }. { $organiser }, pair them with `/championship enter`.

championship-race-announced = 📅 **{ $race }**
championship-race-when =
    { $date }, { $wait }
    { $format }
championship-race-prepare = Study the circuit and set up your car. Check-in opens { $slow ->
        [yes] a day
       *[no] half an hour
    } before the start.
championship-race-announced-warned = ⚠️ Missing it would disqualify { $warned }.
championship-track-taken = ⚠️ Another race is using this channel, and the Grand Prix can't start until it's over. { $steward } can stop it with `/race end`. { $organiser }
championship-race-started = 🟢 **{ $race }** is on!
championship-race-started-missing = Starting without { $missing }.
championship-race-postponed =
    ⏸️ **{ $race }** is postponed: { $cause ->
        [too_few] it takes two drivers to race
        [too_late] its time passed while I was away
        [unfinished] the race ended with no result
       *[not_opened] another race is using this channel, or its circuit is gone or has too few grid places
    }. Nobody is marked absent.
    { championship-what-next }
championship-what-next = { $organiser }, propose a date with `/championship move`, cancel it with `/championship void`, or count who didn't come with `/championship absences`.
championship-result-awaited = 🎲 **{ $race }** is raced on the board. { $organiser }, enter the result when you have it.
championship-closing-soon = 🔔 Closing time is at { $closes }. The round in play then will be the last of **{ $race }**.
championship-closing-time = 🔔 **Closing time.** { $race } ends with this round, and scores by position.

championship-race-scored = { $corrected ->
        [yes] ✏️ **{ $race }**: corrected result
       *[no] 🏁 **{ $race }**: result
    }
championship-placed = { $place } { $name }{ $points ->
        [0] {""}
       *[other] {" "}· **{ $points }**
    }
championship-were-out = Went out: { $drivers }
championship-heat-abandoned = **{ $heat }** has no result. Its drivers score nothing, and are not absent.
championship-were-absent = Absent: { $drivers }
championship-were-disqualified = Disqualified: { $drivers }
championship-sheet-read = 📥 The organiser has uploaded the results sheet.
championship-sheet-read-scored = Scored: { $scored }.
championship-sheet-read-corrected = Corrected: { $corrected }.
championship-sheet-read-entered = New drivers: { $entered }.
championship-sheet-read-crowded = ⚠️ More than two drivers score for { $crowded }.
championship-race-voided = 🚫 **{ $race }** is void, with no points and no absences. Reason: { $reason }

championship-excused = 📝 { $driver } is excused from { $race }. Reason: { $reason }
championship-warned = ⚠️ { $driver }, that's { championship-absences }. **Miss the next race and you're disqualified.**
championship-disqualified = ⛔ { $driver } is **disqualified** for { $cause ->
        [first_races] missing the start of the season
       *[too_many] { championship-absences }
    }.
championship-requalified = ↩️ { $driver } is no longer disqualified.
championship-expelled = ⛔ { $driver } is **expelled**. Reason: { $reason }
championship-reinstated = ↩️ { $driver } is **reinstated**, with every result. Reason: { $reason }

championship-vote-rejected = 🗳️ A driver said no, so **{ $race }** isn't moved.
championship-vote-lapsed = 🗳️ Not everyone agreed in time, so **{ $race }** isn't moved.
championship-date-moved = 📅 All agreed: **{ $race }** moves to { $starts }.
championship-date-recorded = 📅 **{ $race }** was played on { $starts }.

championship-season-ended = ## 🏆 { $name } is over
championship-season-ended-champions = { $champions_count ->
        [one] **{ $names }** is the champion, with { $points } { $points ->
            [one] point
           *[other] points
        }!
       *[other] **{ $names }** share the title, on { $points } { $points ->
            [one] point
           *[other] points
        }!
    }
championship-season-ended-teams = The teams' title goes to **{ $teams }**.

## Heats, substitutes and penalties

championship-linked = 🔗 { $driver } is the driver entered as **{ $entry }**.
championship-team-backdated = 🤝 The results of { $driver } count for **{ $team }** from { $race } on.
championship-heats = There are too many for one grid, so it's run in **{ $count } heats**, each scored in full.
championship-heat-call = 🏎️ **{ $name }**: in the thread below.
championship-no-threads = ⚠️ I can't open threads here, so the heats run in this channel, one after another. Next time, allow me **Create Public Threads**.
championship-table = { $board ->
        [yes] Table
       *[no] Heat
    } { $letter }
championship-guest = { $name } (guest)
championship-in-place-of = { $name } (for { $driver })
championship-taken-back = ↩️ **{ $race }** is as it was before{ $scored ->
        [yes] :
       *[no] , with no result and no absences.
    }
championship-declined = 🙁 { $driver } can't come to { $race }.
championship-coming = 🙂 { $driver } is coming to { $race } after all.
championship-substituted = 🔁 { $substitute } drives for { $driver } in **{ $race }**, which is no absence. { $scores ->
        [driver] The result counts as the driver's own.
        [team] The points go to the team alone.
       *[nobody] The result scores for nobody, unless the organiser adds `for_driver:True`.
    }
championship-substitute-cancelled = 🔁 { $driver } no longer has a substitute in **{ $race }**.
championship-penalty = { $points ->
        [0] { $places ->
            [0] disqualification
            [one] −1 place
           *[other] −{ $places } places
        }
        [one] −1 point
       *[other] −{ $points } points
    }
championship-penalty-where = { $races_count ->
        [0] {""}
       *[other] {" "}in { $races }
    }
championship-penalised = 🟥 Penalty for { $driver }{ championship-penalty-where }: **{ championship-penalty }**. Reason: { $reason }
championship-penalty-lifted = ↩️ The penalty for { $driver }{ championship-penalty-where } ({ championship-penalty }) is **lifted**. Reason: { $reason }
championship-penalty-note = { $name }: penalty of { championship-penalty }{ $round ->
        [0] {""}
       *[other] {" "}in GP { $round }
    }.
championship-title-withdrawn = 🏆 { $reopened ->
        [yes] **The season goes on**, so the title is withdrawn from { $champions }.
       *[no] **That changes the title**, which is withdrawn from { $champions }.
    }
