chart-title = The state of the war
chart-turn = Gazette No. { $turn }
chart-history = The bases, turn by turn
chart-held = attack not won
chart-victory = attack won
chart-blockade = blockade
chart-landing = troops ashore
chart-conquest = base taken
chart-sea-fight = fight at sea
chart-storm = storm
chart-tally = bases won and lost since the war began
chart-war-file = war
chart-strength-title = The strength of the navies
chart-ships = Ships
chart-firepower = Firepower
chart-turns = turn
chart-strength-file = strength
chart-bases = Bases
chart-treasury = Treasury
chart-winner = { $shared ->
        [yes] The victory is shared
       *[no] Victory for { $nation }
    }
chart-decided = { $by ->
        [bases] It holds the most bases.
        [ships] Level on bases, it has more ships.
        [treasury] Level on bases and ships, it has the larger treasury.
       *[nothing] Level on bases, ships and treasury.
    }
