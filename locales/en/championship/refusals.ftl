## Finding the season

refusal-championship-none = This server has no championship yet. `/championship new` sets one up.
refusal-championship-which = There are several championships on. Type that in { $channels }, whichever you mean.
refusal-championship-only-organiser = Only the organiser, { $organiser }, can do that.
refusal-championship-halted = This championship has been stopped by a fault or a lost channel. The organiser can resume it with `/recover`.
refusal-championship-over = That season is over. `/championship new` sets up the next.
refusal-championship-channel-taken = This channel already has a championship. Use another channel, or have its organiser `/championship finish` it.
refusal-championship-nothing-to-clone = There is no earlier season to copy. Choose another preset.
refusal-championship-nothing-to-fix = That form has been dealt with. Use the command again for a new one.

## The calendar

refusal-championship-calendar-length = A season has from 2 to { $limit } races, one a line.
refusal-championship-unknown-circuit = I have no circuit “{ $text }”; I have { $circuits }. If the race is played at a table, add “, board” to its line.
refusal-championship-circuit-misspelt = I have no circuit “{ $text }”. Did you mean { $meant }? A comma goes after it. If the race is played at a table, add “, board” to its line.
refusal-championship-no-date = A race on Discord needs a date, as in “Valdeluz, 14 March”.
refusal-championship-laps = A race has from 1 to { $most } laps. If that was a date, add its month.
refusal-championship-date-taken = Another race starts at that very time. Choose a different one.
refusal-championship-date-needs-vote = Drivers have signed up, so GP { $round } keeps its date. `/championship move` puts it to a vote, or records the day on which it was played. `/championship void` cancels the race.
refusal-championship-closes-too-soon = GP { $round } would reach closing time before its grace ran out. Start it earlier, or close later.
refusal-championship-no-such-race = I can't tell which race “{ $text }” is. Pick one from the list, or type its number: the calendar has { $races }.
refusal-championship-race-gone = That race is no longer on the calendar. See `/championship calendar`.

## Entries

refusal-championship-bad-name = A name is needed, of { $limit } characters at most.
refusal-championship-already-entered = { $name } is already on the entry list.
refusal-championship-not-entered = You aren't in this championship. Sign up with `/championship join`, or ask the organiser.
refusal-championship-sign-up-closed = Sign-up has closed. Only the organiser can enter you now, or change your team.
refusal-championship-full = A season takes { $limit } drivers at most. The organiser can free a place with `/championship remove`.
refusal-championship-has-results = { $name } already has results or a sanction, so the entry stays. The organiser can excuse the races to come, or expel.
refusal-championship-driver-racing = { $name } is racing right now. Try again after the flag.
refusal-championship-no-teams = This season has no teams. The organiser can allow them with `/championship rules`.
refusal-championship-team-full = { $team } already has its two drivers, { $drivers }. Choose another team.
refusal-championship-no-such-driver = No driver is called “{ $name }”. The organiser adds one with `/championship enter`.
refusal-championship-no-such-season = { $count ->
        [0] No season here is called “{ $text }”.
       *[other] “{ $text }” fits { $count } seasons.
    } Pick one from the list.
refusal-championship-no-such-finisher = No driver is called “{ $name }”. Write “guest” beside the name of someone who only took a place, or add them with `/championship enter`.
refusal-championship-driver-misspelt = No driver is called “{ $name }”. Did you mean { $meant }?
refusal-championship-driver-ambiguous = “{ $name }” fits { $drivers }. Type more of the name.

## Race day and votes

refusal-championship-check-in-closed = Check-in isn't open. It runs from half an hour before a race until its start; see `/championship calendar`.
refusal-championship-disqualified = You're out of this championship. Only the organiser can reinstate you.
refusal-championship-cannot-start-again = GP { $round } can't be started from here any more. See `/championship calendar`.
refusal-championship-no-vote = Only drivers who are still in the championship have a say on its dates.
refusal-championship-too-late-to-move = GP { $round } has started, or is over, so it can't be moved.
refusal-championship-vote-open = A vote on GP { $round } is still open. Wait for it to end.
refusal-championship-vote-over = That vote is over. `/championship calendar` has the dates as they stand.

## Results and sanctions

refusal-championship-race-running = GP { $round } is being raced right now. Its result can be corrected after the flag.
refusal-championship-race-started = GP { $round } isn't waiting to start. If you missed it, the organiser can still excuse you.
refusal-championship-too-few-starters = A race, and each of its tables, needs two starters to score. List them both, or use `/championship void`. To remove a result, use `/championship result` with `undo`.
refusal-championship-already-void = GP { $round } is already void. Entering its result brings it back.
refusal-championship-not-postponed = GP { $round } isn't postponed. In any other race, absences follow from its result.
refusal-championship-was-not-absent = { $name } has no absence in GP { $round } to excuse.
refusal-championship-already-expelled = { $name } is already expelled.
refusal-championship-not-disqualified = { $name } is still in the championship.
refusal-championship-driver-twice = { $name } is listed twice. Keep one.
refusal-championship-driver-out = { $name } is out of the championship. `/championship reinstate` brings a driver back.
refusal-championship-position-twice = Position { $position } is a duplicate: { $name } has it too. Correct one of them. If they were at different tables, head each with “Table A” and “Table B”, or in a sheet write A{ $position } and B{ $position }.
refusal-championship-unknown-position = “{ $text }” isn't a position. Use 1 to { $last }, DNF for a car that went out, DSQ if disqualified, nothing for an absence, or - if excused.
refusal-championship-unknown-points = This sheet gives points, and “{ $text }” isn't in the points table: { $table }. Correct the cell, or change the table with the `points` option.

## The results sheet

refusal-championship-sheet-no-driver-column = I can't find the table. It needs a column headed “driver” (or “piloto”), and one for each race.
refusal-championship-sheet-no-race = The sheet doesn't say which race it's for. Head each race's column with its circuit or number, as in “Driver, Monza” or “Driver, GP 2”. Or type the result in with `/championship result`.
refusal-championship-sheet-empty = The sheet has its headings, but no driver below them. Add a row for each.
refusal-championship-sheet-too-large = A season has { $drivers } drivers and { $races } races at most. Remove the other rows or columns.
refusal-championship-column-twice = There is already a column with that heading. Keep one.
refusal-championship-no-heading = That column has no heading. Name its race, or empty the cell.
refusal-championship-no-result = GP { $round } has no result yet.
refusal-championship-no-race-to-come = No race is still to start. See `/championship calendar`.
refusal-championship-sheet-lacks-drivers = The sheet has no row for { $drivers }. Add a row, or make the names match with `/championship enter`. Nothing has changed.

## Regulations, substitutes and penalties

refusal-championship-question-over = That has been settled, or has changed since I asked. Use the command again.
refusal-championship-entry-gone = That driver is no longer on the entry list. See `/championship drivers`.
refusal-championship-name-is-a-mention = A table can't show a mention, so type the name as text. For a person, pick their account in `member`.
refusal-championship-two-people = { $name } and { $other } both raced in GP { $round }, so they can't be one driver. Correct that result first.
refusal-championship-needs-circuit = GP { $round } of { $name } is still to be raced there. Its organiser can choose another circuit with `/championship edit`.
refusal-championship-needs-commas = “{ $text }” looks like more than a circuit's name. Put commas between its parts, as in “Spa, 19 December, 3 laps, board”.
refusal-championship-bots = A race takes { $most } computer cars at most.
refusal-championship-seconds = A turn needs { $least } seconds at least. 0 goes back to the usual time.
refusal-championship-points-table = I can't read “{ $text }” as a points table. Give up to { $most } whole numbers under 1000, from the winner's down, such as 25, 18, 15.
refusal-championship-points-for-places = Those numbers fall, as points do. List the drivers in finishing order with no numbers, and I'll work out the points.
refusal-championship-penalty-which = Name one kind of penalty: `points:3`, or `places:2 race:1`, or `disqualify:True race:1`. `lift:True` takes the latest one back.
refusal-championship-penalty-needs-race = Places and disqualification are for one race. Add `race`. To put a driver out of the season, use `/championship expel`.
refusal-championship-penalty-twice = { $name } already has that very penalty. If this is a second one, give it a different reason.
refusal-championship-too-many-penalties = A season holds { $limit } penalties at most. Lift one first.
refusal-championship-not-classified = { $name } has no place to lose in GP { $round }. You can take `points` instead.
refusal-championship-no-penalty = { $name } has no penalty to lift{ $round ->
        [0] {""}
       *[other] {" "}in GP { $round }
    }.
refusal-championship-substitute-who = Say who drives instead: pick a `member`, or give a `name` for a race on the board.
refusal-championship-substitute-needs-account = That race is on Discord, so pick the substitute in `member`.
refusal-championship-substitute-has-a-car = { $name } already has a car in that race. Choose someone from outside the championship.
refusal-championship-no-substitute = { $name } has no substitute in GP { $round }.
refusal-championship-substituted = { $name } drives for you in GP { $round }. The organiser can undo that with `/championship substitute`.
refusal-championship-is-a-substitute = { $name } is a substitute in GP { $round }, and can't have two cars in it. The organiser can undo that with `/championship substitute`.
refusal-championship-finished-or-not = I can't tell whether “{ $name }” finished. Put each driver on a line, or write “DNF:” before all who went out.
refusal-championship-words-beside-name = I see { $name } in “{ $text }”, but can't read the rest. Leave the name alone on its line, with DNF if they went out, or “guest” if it's someone else.
refusal-championship-one-guest-a-line = Give each guest a line, at the place where they finished.

## Doubts about a sheet

refusal-warning-sheet-holds = { $holds ->
        [points] I've read the cells as points, not as positions.
       *[positions] I've read the cells as finishing positions, but they could be points. For another table of points, use the `points` option.
    } A column of totals would settle it.
refusal-warning-sheet-total = The sheet gives { $name } a total of { $total }, but that row's results make { $points }. I go by the results.
refusal-warning-sheet-no-points = I've read 0 as a start with no points. For an absence, leave the cell empty.
refusal-warning-sheet-heats = Positions repeat, so I've read this race as several heats, each scored in full.
refusal-warning-sheet-footer = I've taken “{ $name }” for a row of totals. If it's a driver, move the row up.
refusal-warning-sheet-tab = The open tab has no results, so I've read the tab “{ $tab }”.
refusal-warning-sheet-lone-row = No other row is for the race “{ $title }”. Check how it's spelt.
refusal-warning-sheet-two-drivers = I've read { $names } as two drivers. If they are one, spell them alike.
refusal-warning-sheet-penalty = The sheet gives { $name } a penalty of { $sheet }, which replaces the { $now } that I have.
refusal-warning-sheet-penalty-unread = I can't read “{ $text }” as a number of points, so I've left that penalty out.
