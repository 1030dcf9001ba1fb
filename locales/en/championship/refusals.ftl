## Finding the season

refusal-championship-none = This server has no championship yet. `/championship new` sets one up.
refusal-championship-which = There are several championships on. Type that in { $channels }, whichever you mean.
refusal-championship-only-organiser = Only the organiser, { $organiser }, can do that.
refusal-championship-halted = This championship has been stopped by a fault or a lost channel. The organiser can restart it with `/recover`.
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
refusal-championship-date-needs-vote = Drivers have signed up, so GP { $round } keeps its date. Put it to a vote with `/championship move`, or cancel the race with `/championship void`.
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
refusal-championship-too-few-starters = A race needs two starters to score. List them both, or use `/championship void`.
refusal-championship-already-void = GP { $round } is already void. Entering its result brings it back.
refusal-championship-not-postponed = GP { $round } isn't postponed. In any other race, absences follow from its result.
refusal-championship-was-not-absent = { $name } has no absence in GP { $round } to excuse.
refusal-championship-already-expelled = { $name } is already expelled.
refusal-championship-not-disqualified = { $name } is still in the championship.
refusal-championship-driver-twice = { $name } is listed twice. Keep one.
refusal-championship-position-twice = Position { $position } is a duplicate: { $name } has it too. Correct one of them.
refusal-championship-unknown-position = “{ $text }” isn't a position. Use 1 to { $last }, DNF for a car that went out, nothing for an absence, or - if excused.

## The results sheet

refusal-championship-sheet-no-driver-column = I can't find the table. It needs a column headed “driver” (or “piloto”), and one for each race.
refusal-championship-sheet-empty = The sheet needs a row for each driver and a column for each race, and lacks one or the other.
refusal-championship-sheet-too-large = A season has { $drivers } drivers and { $races } races at most. Remove the other rows or columns.
refusal-championship-column-twice = There is already a column with that heading. Keep one.
refusal-championship-no-heading = That column has no heading. Name its race, or empty the cell.
refusal-championship-sheet-lacks-drivers = The sheet has no row for { $drivers }. Add a row, or make the names match with `/championship enter`. Nothing has changed.
refusal-championship-sheet-unknown-race = I can't tell which race the column “{ $title }” is. Head it with its circuit, as the calendar spells it. Nothing has changed.
