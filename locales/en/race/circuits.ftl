circuit-line = **{ $name }**: { $spaces } spaces a lap, { $corners ->
    [one] 1 corner
   *[other] { $corners } corners
}, { $stops ->
    [one] 1 stop
   *[other] { $stops } stops
}
circuit-corners = Corners, with the shortest and longest route:
circuit-corner = • **{ $name }**: { $stops ->
    [one] 1 stop
   *[other] { $stops } stops
}, { $shortest }–{ $longest } spaces
circuit-facilities = { $lanes } lanes, and { $pits ->
    [0] no pit lane
   *[other] a pit lane of { $pits } spaces
}
circuit-weather = Weather on the black die: { $rows }
circuit-weather-row = { $faces } { $forecast ->
    [rain] rain
    [variable] variable
   *[fine] fine
}
circuit-drawn = The board is drawn in { $file }.
circuit-numbered = ({ $number }) { $problem }
circuit-replaced = **{ $name }** is replaced, and ready for `/race new`. Races already on it keep the old one.
circuit-edited = **{ $name }** is changed. Races already on it are not.
circuit-edit-hint = -# `/circuit edit` names its corners, and sets its weather table and scenery.
circuit-scenery-meadow = Meadow
circuit-scenery-forest = Forest
circuit-scenery-autumn = Autumn
circuit-scenery-coast = Coast
circuit-scenery-desert = Desert
circuit-scenery-snow = Snow
circuit-scenery-city = City
circuit-scenery-volcano = Volcano

refusal-circuit-unknown = There is no circuit called “{ $name }”. The ones that come with the bot are { $known }.
refusal-circuit-long-line = This line is over the limit of { $limit } characters. Split it.
refusal-circuit-other-file = That is not a circuit file. Send a board's .dat file, or a text file with name = "…" and a [[corner]] section for each corner. A sheet of results goes to `/championship import`.
refusal-circuit-not-toml = This can't be read. Write each key once, as key = value, with words in straight quotes (name = "Hairpin"), decimals with a point (2.5), every bracket closed, and [[corner]] above each corner.
refusal-circuit-unknown-key = “{ $key }” means nothing here. The keys for this part of the file are { $known }.
refusal-circuit-missing-key = { $key ->
    [corner] There are no corners. Add a [[corner]] section for each, in driving order.
    [name] A name is missing. Add one, as in name = "Hairpin".
    [stops] This corner has no stops. Add stops = 1, 2 or 3, or 0 for a bend taken flat out.
    [direction] This corner has no direction. Add direction = "left", "right", "hairpin" or "S".
    [spaces] This corner has no “spaces”. Count each lane from the driver's left, as in spaces = [6, 4, 2].
    [straight] This corner has no “straight”. Count the middle lane from the corner before, as in straight = 12.
   *[points] This corner has no points. Add x, y and a radius, as in points = [[30, 0, 3]].
}
refusal-circuit-bad-value = { $key ->
    [name] A name takes 1 to 24 visible characters in quotes, as in name = "Hairpin".
    [lanes] “lanes” must be 2, 3 or 4, without quotes.
    [scenery] “scenery” must be "meadow", "forest", "autumn", "coast", "desert", "snow", "city" or "volcano".
    [line] “line” must be a whole number from 5 to 99: the spaces from the last corner to the finish line.
    [pits] Write [pits] on a line of its own, with “side” and “length” below it.
    [side] “side” must be "left" or "right", as the driver sees it.
    [length] The pit lane's “length” must be a whole number from 10 to 30.
    [weather] Write [weather] on a line of its own, with “rain”, “variable” and “fine” below it.
    [corner] Write [[corner]], in double brackets, above each corner. A circuit may have up to 30.
    [stops] “stops” must be 1, 2 or 3, or 0 for a bend taken flat out, without quotes.
    [points] “points” takes 1 to 8 points, each with x, y and a radius between -1000 and 1000, as in points = [[30, 0, 3], [30, 6, 2.5]].
    [spaces] “spaces” takes a whole number from 1 to 99 for each lane, as in spaces = [6, 5, 4].
    [straight] “straight” must be a whole number from 1 to 99.
    [direction] “direction” must be "left", "right", "hairpin" or "S". The last two may add their first turn, as in "S left".
    [arrows] “arrows” takes the lane changes in quotes, as in arrows = "A1-B1 B2-C2". A is the driver's left lane, and 1 a lane's first space in the corner.
    [routes] “routes” takes the shortest and the longest route, as in routes = [3, 7].
   *[forecast] “{ $key }” takes its first and last face of the black die, from 1 to 20, as in { $key } = [1, 7].
}
refusal-circuit-weather = The weather table must give each face from 1 to 20 exactly one forecast. Check { $faces }.
refusal-circuit-no-loop = A circuit needs a corner with stops and at least three “points” or, to copy a board by counting, at least two corners with “direction”, “spaces” and “straight”.
refusal-circuit-same-name = Two corners are called { $corner }. Rename one.
refusal-circuit-counts-without-stops = A bend with no stops is part of a straight, so it takes only “points”, or a “direction” of "left" or "right". Count its spaces in the “straight” of the next corner.
refusal-circuit-count-per-lane = “spaces” needs { $lanes } numbers, one for each lane from the driver's left.
refusal-circuit-tight-bend = The bend at { $point } is too tight for its lanes. Give it a radius of { $least } or more.
refusal-circuit-no-bend = The track doesn't turn at { $point }. Move that point or remove it.
refusal-circuit-bends-collide = The bends at { $before } and { $point } run into each other. Move them apart, or give them smaller radii.
refusal-circuit-too-wide = The points spread over { $side } spaces, and the limit is { $limit } each way. Bring them closer together.
refusal-circuit-too-long = The lap is about { $length } spaces long, and the limit is { $limit }. Shorten it.
refusal-circuit-no-straight = There is no room for a straight before { $corner }. Move it away from the corner before, or make the two one corner.
refusal-circuit-count-misfit = { $count } spaces don't fit the drawing at { $corner }, which has room for { $fewest } to { $most }. Change the number, or move the points.
refusal-circuit-short-start = The straight before the first corner has { $spaces } spaces, and the grid, line and pits need { $needed }. Lengthen it, or begin the file with the corner that follows a longer straight.
refusal-circuit-overlap = The track crosses or touches itself near { $point }. Move the points there apart, and check that they are in driving order.
refusal-circuit-pits-overlap = The pits run into the track near { $point }. Change their “side”, or move that part of the track.
refusal-circuit-points-and-direction = Give “points” or “direction”, not both. To copy a board by counting, leave out the points of every corner.

refusal-circuit-hairpin-side = Its lanes don't show which way this hairpin turns. Write "hairpin left" or "hairpin right".
refusal-circuit-inside-longer = This corner turns { $side ->
    [left] left
   *[right] right
}, yet its inside lane has the most spaces. Count “spaces” from the driver's left, or change its “direction”.
refusal-circuit-short-straight = The straight before { $corner } needs { $needed } spaces or more, or one of its lanes has none. Count its middle lane again, or make the two corners one.
refusal-circuit-will-not-close = These counts make no loop that closes without crossing itself; the picture is the nearest. Check each “direction” and “straight”, and add the bends that are taken flat out, with stops = 0.
refusal-circuit-arrow-off-corner = The arrow { $arrow } names a space that this corner doesn't have. A is the driver's left lane; number its spaces from 1, and carry on for up to two past the corner.
refusal-circuit-arrow-not-ahead = The arrow { $arrow } can't be drawn with the others. An arrow leads to a space a little further on, in the next lane.
refusal-circuit-routes-against-lanes = A car that keeps its lane takes { $fewest } to { $most } spaces, so “routes” must start at { $fewest } or less and end at { $most } or more. Count the lanes again.
refusal-circuit-routes-out-of-reach = I found no arrows that give those routes; these lanes allow about { $shortest } to { $longest }. Count the lanes again, or state the “arrows”.
refusal-circuit-routes-against-arrows = The arrows give routes of { $shortest } to { $longest } spaces, not those in “routes”. Look for an arrow that is missing or wrong.

refusal-circuit-not-among-many = There is no circuit called “{ $name }”. { $near ->
    [yes] Did you mean { $likely }?
   *[no] `/circuit show` lists them.
}
refusal-circuit-nothing-to-edit = Say what to change: `corners`, `rain`, `variable`, `fine` or `scenery`.
refusal-circuit-corner-names = Give a name for each corner, { $corners } in all, with commas between. Or give only some, each once and after its number: `1=The Mill, 3=Ferry`.
refusal-circuit-bad-name = “{ $name }” won't do as a name. It takes 1 to { $limit } visible characters.
refusal-circuit-faces = “{ $typed }” is not a range of the black die. Write the first and last face, as in `1-7`, or `0` for none.

refusal-dat-header = A board file begins with the name of its picture and a number, as in “monaco.png 1”. Put that line back.
refusal-dat-blocks = A board file has four blocks with an empty line between them: spaces, arrows, marks and grid. This one has { $found }. Download it again, whole.
refusal-dat-row = { $block ->
    [spaces] A space is its number, x, y and a kind from 1 to 7, as in “12 340 96 1”, then perhaps F.
    [arrows] An arrow is the numbers of two spaces, as in “12 15”.
    [marks] A mark is a space and a number, as in “12 0.5”.
   *[grid] A grid place is a space and an angle, as in “12 180.0”.
}
refusal-dat-too-many-spaces = The board is over the limit of { $limit } spaces.
refusal-dat-too-large = The board is too large: a lap may have { $lap } spaces, on a table of { $area } square spaces.
refusal-dat-same-id = Space { $space } is listed twice. Give one of them another number.
refusal-dat-unknown-space = There is no space { $unknown }. Correct the number, or add that space to the first block.
refusal-dat-too-many-arrows = Space { $space } has more than { $limit } arrows. Remove those that the board doesn't show.
refusal-dat-arrow-not-near = Space { $space } has an arrow to { $target }, which is not next to it. Correct the arrow, or where the spaces are.
refusal-dat-dead-end = A car could never leave space { $space }. Give it an arrow to an open space.
refusal-dat-unreachable = No arrow leads to space { $space }. Add one, or remove the space.
refusal-dat-grid-place = Space { $space } can't be on the grid. Grid places are open spaces of the track, behind the line.
refusal-dat-finish-row = The row past the finish line needs one space a lane, 2 to 4, marked F. This file marks { $found }.
refusal-dat-crooked-finish = The finish line doesn't cross the track cleanly at space { $space }. Mark with F one space a lane, side by side.
refusal-dat-no-corners = The board has no corner. A corner's spaces are of kind 3, 2 or 6, for one, two or three stops.
refusal-dat-loop = The arrows lead from space { $space } back to itself without crossing the line. Look there for an arrow that points backwards, or a lane that lacks its F.
refusal-dat-lanes = The finish row has { $lanes } lanes, and I can't follow them past space { $space }. Each must go right round; close a lane with blocked spaces, of kind 4.
refusal-dat-pit-lane = The pit lane breaks or forks at space { $space }. It must be one file, entered before its boxes and left after them.
refusal-dat-few-boxes = The pit lane that begins at space { $space } has { $boxes } boxes for { $cars } cars. Give more of its spaces a mark.
