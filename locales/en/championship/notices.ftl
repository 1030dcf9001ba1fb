## The calendar and the regulations

championship-title =
    ## 🏆 { $name }
    Organised by { $organiser }
championship-race = GP { $round } · { $circuit }
championship-race-title = { $name } · GP { $round }
championship-no-date = no date yet
championship-format = { championship-laps } · { $qualifying ->
        [yes] qualifying lap
       *[no] quick grid
    }{ $board ->
        [yes] {" "}· on the board
       *[no] {""}
    }
championship-format-slow = slow
championship-format-together = gears together
championship-format-bots = { $count } computer { $count ->
        [one] car
       *[other] cars
    }
championship-laps = { $laps } { $laps ->
        [one] lap
       *[other] laps
    }
championship-state-won = 🏁 won by { $winner }
championship-state-held = 🏁 { $finished ->
        [yes] won by a car from outside the championship
       *[no] no winner
    }
championship-state-racing = 🏎️ under way
championship-state-postponed = ⏸️ postponed
championship-state-void = 🚫 void
championship-state-on-the-board = 🎲 awaiting its result

championship-rule-best = { $best ->
        [0] Every result counts
        [one] Only the **best result** counts
       *[other] The **best { $best }** results count
    }
championship-rule-start = Usual start: **{ $start }** ({ $zone })
championship-rule-closing = Closing time: **{ $closing }**. A race still running ends with the round in play
championship-rule-first-absences = Missing the { $races ->
        [one] first race
       *[other] first { $races } races
    } disqualifies
championship-rule-total-absences = Missing any { $races ->
        [one] race
       *[other] { $races } races
    } disqualifies
championship-rule-teams = Teams of two
championship-rule-fee = Fee, not refunded: { $fee }
championship-rule-prizes = Prizes: { $prizes }
championship-rule-grace = A race waits { $grace } for late drivers
championship-rule-points = Points: { $points }
championship-rule-seconds = **{ $length }** a turn in { $slow ->
        [yes] slow
       *[no] live
    } races
championship-rule-no-hints = No odds and no hints

## Signing up

championship-sign-up = ✍️ **Sign-up is open** until the first race.
championship-sign-up-until = ✍️ **Sign-up is open** until { $until }.
championship-sign-up-entered = { $count ->
        [0] No drivers yet.
        [one] **1 driver:** { $drivers }
       *[other] **{ $count } drivers:** { $drivers }
    }
championship-joined-reply = You're in **{ $name }**. I'll ping you before each race.
championship-left-reply = You've withdrawn from { $name }.
championship-entry-list = **{ $name }** · { $count } { $count ->
        [one] driver
       *[other] drivers
    }
championship-entry-name = **{ $name }**
championship-entry-not-on-discord = not on Discord
championship-entry-paid = { $paid ->
        [yes] ✅ paid
       *[no] fee due
    }
championship-entry-warned = ⚠️ last warning
championship-absences = { $absences } { $absences ->
        [one] absence
       *[other] absences
    }
championship-status-disqualified = disqualified
championship-status-expelled = expelled
championship-status-reinstated = reinstated

## Race day

championship-setup-saved =
    🔧 { $setup }
    -# Secret until the start, and kept for every race until you change it.
championship-check-in = 🚦 **{ $race }**: { $late ->
        [yes] last call
       *[no] check-in
    }
championship-check-in-start = Start: { $late ->
        [yes] once everyone is here, or { $starts } at the latest
       *[no] { $starts }
    }
championship-checked-in = ✅ You're checked in for { $race }.
championship-ballot =
    🗳️ **Move { $race }?**
    From { $old }
    To **{ $new }**
    -# Every driver must agree. The vote ends { $lapses }, and silence is no.
championship-ballot-proxy = -# { $organiser } answers for those who aren't on Discord.
championship-proposed = { $voting ->
        [yes] You've proposed { $date }. The vote is open.
       *[no] Moved to { $date }.
    }

## Buttons and forms

championship-button-join = Sign up
championship-button-leave = Withdraw
championship-button-setup = Set up my car
championship-button-check-in = I'm here
championship-button-yes = Agree
championship-button-no = Keep the date
championship-button-result = Enter the result
championship-button-start = Start it now
championship-button-fix = Fix it
championship-button-finish = End the season
championship-button-decline = I can't come
championship-button-coming = I can come after all
championship-button-confirm = Confirm
championship-button-cancel = Cancel
championship-button-holds = They are { $holds ->
        [points] points
       *[positions] positions
    }
championship-button-take-back = Take it back
championship-button-end-teams = Erase the teams
championship-button-new-driver = Add “{ $name }” as a new driver
championship-button-claim = I'm { $name }
championship-button-someone-else = I'm someone else
championship-button-link = Confirm it

championship-form-season = Season · { $zone } time
championship-blank-name = Name
championship-blank-name-hint = Winter Cup
championship-blank-calendar = One race per line: circuit, date, laps, grid
championship-blank-calendar-hint = Valdeluz, 14 March, 2 laps, qualifying. Also: board, slow, together, rain, 3 computers.
championship-blank-deadline = Sign-up deadline
championship-blank-deadline-hint = Empty: until the first race
championship-blank-fee = Fee
championship-blank-fee-hint = 10 €, paid at the club
championship-blank-prizes = Prizes
championship-blank-prizes-hint = For the season, or for each Grand Prix
championship-blank-order = One driver per line, the winner first
championship-blank-order-hint = DNF or “guest” beside a name. “Table 2” starts another table. Whoever is left out was absent.
championship-blank-team = Your team
championship-blank-team-hint = Type the same as your team-mate, or leave it for later
championship-calendar-cells = { championship-laps }, { $qualifying ->
        [yes] qualifying
       *[no] quick
    }{ $board ->
        [yes] , board
       *[no] {""}
    }

championship-nothing-changed = **Nothing has changed.**
championship-more-problems = …and { $count } more.
championship-saved = Saved.
championship-founded-reply = Your season is up, and runs itself from here. To race in it, tap **Sign up** too.
championship-finish-question = End **{ $name }** now? { $races ->
        [0] It has no races.
        [one] The race that is left becomes void, and the leader is champion.
       *[other] The { $races } races that are left become void, and the leader is champion.
    }
championship-sheet-reply = Sheet read. Drivers: { $drivers }. Races held: { $held } of { $races }.
championship-exported = The standings, with each finishing position. The organiser can edit this file and `/championship import` it.

## Standings

championship-standings =
    📊 **{ $name }**
    -# { $progress }
championship-progress = After { $held } of { $races } { $races ->
        [one] race
       *[other] races
    } · { $best ->
        [0] every result counts
        [one] the best result counts
       *[other] best { $best } count
    }
championship-no-results = No race has been scored yet.
championship-teams = **Teams**
championship-round-letter = R
championship-legend-dropped = ( ) dropped
championship-legend-out = X: went out
championship-legend-absent = A: absent
championship-legend-excused = - excused or not yet entered
championship-legend-disqualified = D: disqualified
championship-tie-shared = { $ahead } and { $behind } share the place: nothing separates them.
championship-tie-broken = { $ahead } is ahead of { $behind } on { $place ->
        [1] wins
        [2] second places
        [3] third places
       *[other] P{ $place } finishes
    }, { $more } to { $fewer }.
championship-excluded = { $name }: { $cause ->
        [expelled] expelled
        [first_races] disqualified for missing the { $first ->
            [one] first race
           *[other] first { $first } races
        }
       *[too_many] disqualified for { championship-absences }
    }.
championship-key-first = 1st
championship-key-second = 2nd
championship-key-third = 3rd
championship-key-other = other points
championship-key-dropped = dropped
championship-sheet-headings = Pos, Driver, Team, Penalty, Total, Status
championship-sheet-skipped = Not read as races: { $columns }.
championship-seconds = { $count } seconds

## Questions, and their answers

championship-import-check = 📥 **Is this right?** Nothing changes until you confirm.
championship-import-column = from “{ $title }”
championship-import-added = **new on the calendar**
championship-import-replaces = **replaces its result**{ $penalised ->
        [yes] , and lifts its penalties of places and disqualification
       *[no] {""}
    }
championship-import-ends = 🏆 Every race would have its result, so **this ends the season**.
championship-import-transfer = 🤝 { $name } moves to **{ $new }**. Earlier points stay with { $old }, unless you move them with `since` in `/championship enter`.
championship-take-back-question = Take back { $void ->
        [yes] the voiding
       *[no] the result
    } of **{ $race }**? { $then ->
        [held] Its earlier result comes back.
        [void] It will be void again.
       *[other] It will have no result.
    }
championship-take-back-reopens = ⚠️ That reopens the season, and withdraws its title.
championship-taken-back-reply = Taken back.
championship-end-teams-question = Racing without teams erases **{ $teams }**, with their standings, and can't be undone. The drivers keep their points.
championship-which-driver = No driver is called exactly “{ $name }”. Whom do you mean?
championship-namesake-question = The organiser has already entered some drivers by name. Are you **{ $names }**?
championship-link-asked = That entry has results, so I've asked the organiser to confirm that it's yours.
championship-link-request = 🔗 { $member } is asking for the entry **{ $name }** and its results. { $organiser }, is that the same person?
championship-points-stay = -# Points already scored stay where they were. To move them too, add `since` with the first race.
championship-points-heading = Pts
championship-declined-reply = Noted: nobody will wait for you at { $race }.
championship-declined-absence = It counts as an absence{ $last ->
        [yes] , **which would disqualify you**,
       *[no] {""}
    } unless { $organiser } excuses it or names a substitute.
championship-coming-reply = Good: you're expected at { $race } again.

## A member's record

championship-career = 🏎️ { $member }
championship-career-titles = 🏆 Champion of **{ $seasons }**
championship-career-team-titles = 🤝 Teams' title in **{ $seasons }**
championship-career-grands-prix = **Grands Prix:** { $tally }
championship-career-races = **Other races:** { $tally }
championship-career-tally = { $starts } { $starts ->
        [one] start
       *[other] starts
    } · { $wins } { $wins ->
        [one] win
       *[other] wins
    } · { $podiums } { $podiums ->
        [one] podium
       *[other] podiums
    }
championship-career-laps = **Best laps**, in turns
championship-career-empty = No races in this server yet. `/race new` starts one.
championship-career-standing = 📊 **{ $name }**: P{ $place }, with { $points } { $points ->
    [one] point
   *[other] points
}
championship-rules-always =
    - Going out or missing a race scores nothing
    - A tie goes to the most wins, then second places, and so on
    - A date moves only if every driver agrees
    -# `/rules` has more on absences, heats and penalties.
