part-tyres = tyres
part-brakes = brakes
part-gearbox = gearbox
part-chassis = chassis
part-engine = engine
part-suspension = suspension

## The lobby

refusal-race-already-joined = You are already in this race.
refusal-race-grid-full = The grid is full: it has { $places } places.
refusal-race-not-entered = You are not in this race. While the lobby is open, `/race join` gets you in.
refusal-race-no-drivers = Nobody has joined yet. Use `/race join` first.
refusal-race-already-started = The race has begun, so drivers, teams and set-ups are locked. The steward can give a latecomer someone's car, or the computer's, with `/race replace`.
refusal-race-team-name-too-long = A team's name can have at most { $limit } characters.
refusal-race-team-full = { $team } already has its two drivers. Pick another team.
refusal-race-set-up-range = Give the { $part } between 1 and { $most } wear points.
refusal-race-set-up-total = That adds up to { $total } wear points. Share out exactly { $needed }.

## Whose turn it is

refusal-race-not-started = The race has not started yet.
refusal-race-over = This race is over. `/race new` opens another.
refusal-race-stale = That choice has already been made. Use the latest buttons.
refusal-race-not-your-turn = Not yet: it is { $driver }'s turn.
refusal-race-already-moved = You have moved in this round. You'll be pinged when the next begins.
refusal-race-has-a-car = { $driver } already has a car in this race.
refusal-race-other-question =
    { $question ->
        [tyres] Choose your tyres first.
        [move] You have already rolled. Now choose where to go, with the buttons or `/move`.
        [pit] You are in your box. Choose tyres and repairs first.
       *[gear] Choose a gear first, with the buttons or `/gear`.
    }
refusal-race-car-done =
    { $finished ->
        [yes] You have already taken the flag.
       *[no] Your car is out of this race.
    }
refusal-race-not-qualifying = There is no qualifying session under way.
refusal-race-lap-over = Your qualifying lap is over. The grid is set once everyone has finished theirs.

## Driving

refusal-race-no-such-gear = The gears go from 1 to 6.
refusal-race-gear-too-high = You can only go up one gear a turn: { $highest } is your highest now.
refusal-race-gear-too-low = You can drop at most four gears at once: { $lowest } is your lowest now.
refusal-race-gear-limit = After this pit stop you must pull away in gear { $highest } or lower.
refusal-race-downshift-unaffordable = Dropping { $dropped } gears costs a point from your { $part }, and you have none left. Drop fewer.
refusal-race-downshift-last-engine-point = Dropping four gears would cost your last engine point. Drop fewer.
refusal-race-no-such-destination = This roll cannot take you there. Choose one of the destinations shown.

## Tyres and pits

refusal-race-tyres-fitted = Your tyres are already fitted. In a race, a pit stop gets you a new set.
refusal-race-repair-beyond-set-up =
    { $most ->
        [0] There is nothing for pit points to repair in your { $part }.
       *[other] You can repair at most { $most } in your { $part }: no part can have more than it started with.
    }
refusal-race-too-few-pit-points = Not enough pit points: those repairs need { $asked } and you have { $left }.
