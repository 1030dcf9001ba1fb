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
circuit-facilities = { $lanes } lanes, and a pit lane of { $pits } spaces
circuit-weather = Weather on the black die: { $rows }
circuit-weather-row = { $faces } { $forecast ->
    [rain] rain
    [variable] variable
   *[fine] fine
}
circuit-drawn = The board is drawn in { $file }.

refusal-circuit-unknown = There is no circuit called “{ $name }”. The ones that come with the bot are { $known }.
refusal-circuit-long-line = This line is over the limit of { $limit } characters. Split it.
refusal-circuit-not-toml = This can't be read. Write each key once, as key = value, with words in straight quotes (name = "Hairpin"), decimals with a point (2.5), every bracket closed, and [[corner]] above each corner.
refusal-circuit-unknown-key = “{ $key }” means nothing here. The keys for this part of the file are { $known }.
refusal-circuit-missing-key = { $key ->
    [corner] There are no corners. Add a [[corner]] section for each, in driving order.
    [name] A name is missing. Add one, as in name = "Hairpin".
    [stops] This corner has no stops. Add stops = 1, 2 or 3, or 0 for a bend taken flat out.
   *[points] This corner has no points. Add x, y and a radius, as in points = [[30, 0, 3]].
}
refusal-circuit-bad-value = { $key ->
    [name] A name takes 1 to 24 visible characters in quotes, as in name = "Hairpin".
    [lanes] “lanes” must be 2, 3 or 4, without quotes.
    [scenery] “scenery” must be "meadow", "forest", "autumn", "coast", "desert", "snow", "city" or "volcano".
    [line] “line” must be a whole number from 15 to 99: the spaces from the last corner to the finish line.
    [pits] Write [pits] on a line of its own, with “side” and “length” below it.
    [side] “side” must be "left" or "right", as the driver sees it.
    [length] The pit lane's “length” must be a whole number from 12 to 20.
    [weather] Write [weather] on a line of its own, with “rain”, “variable” and “fine” below it.
    [corner] Write [[corner]], in double brackets, above each corner. A circuit may have up to 30.
    [stops] “stops” must be 1, 2 or 3, or 0 for a bend taken flat out, without quotes.
    [points] “points” takes 1 to 8 points, each with x, y and a radius between -1000 and 1000, as in points = [[30, 0, 3], [30, 6, 2.5]].
    [spaces] “spaces” takes a whole number from 2 to 99 for each lane, as in spaces = [6, 5, 4].
    [straight] “straight” must be a whole number from 2 to 99.
   *[forecast] “{ $key }” takes its first and last face of the black die, from 1 to 20, as in { $key } = [1, 7].
}
refusal-circuit-weather = The weather table must give each face from 1 to 20 exactly one forecast. Check { $faces }.
refusal-circuit-no-loop = A circuit needs at least three points, and a corner with stops. Add what is missing.
refusal-circuit-same-name = Two corners are called { $corner }. Rename one.
refusal-circuit-counts-without-stops = A bend with no stops is part of a straight, so it can't have “spaces” or “straight”. Put “straight” on the next corner that has stops.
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
