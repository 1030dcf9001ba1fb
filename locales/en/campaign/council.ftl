council-say-title = 🧭 Council of war { $where }
council-say-storm-title = ⛈️ A storm on the high seas
council-say-storm = Our { $count } ships met no enemy, but the weather found them.
council-say-met = { $sortie ->
        [yes] The blockaded ships are coming out. We have { word-ships } against the { $enemy } fleet.
       *[no] We have { word-ships } in sight of the { $enemy } fleet.
    }
council-say-arrived = We have { word-ships } before the port.
council-say-no-ships = The { $enemy } fleet is here, and we have no ship to oppose it.
council-say-sighted = Our scouts make it { $agreed ->
        [yes] about { $most }
       *[no] { $least } to { $most }
    } sail.
council-say-wind-ours = We have the wind.
council-say-wind-theirs = They have the wind.
council-say-wind-neutral = Neither side has the wind.
council-say-surprise = We have room to manoeuvre, and may change our heading.
council-say-troops = We carry { word-soldiers }.
council-say-outside = The enemy lies between the port and { $ships }.
council-say-all-outside = The enemy lies between us and the port.
council-say-escaped = Away from the line after a chase: { $ships }.
council-say-line = { $question } **{ $answer }**
council-say-defaults = The answers given here stand unless you change them.
council-say-ready = ✅ These are our answers.

council-ask-fight_through = Fight through to the port?
council-say-fight_through = { $yes ->
        [yes] fight through
       *[no] turn back
    }
council-say-fight_through-hint = { $troops ->
        [yes] Only a victory gets these ships and their troops in.
       *[no] Only a victory gets these ships in.
    }
council-say-otherwise = This counts only if the ships outside don't fight.
council-ask-join = Do the ships in port join in?
council-say-join = { $yes ->
        [yes] they come out
       *[no] they stay in
    }
council-ask-fight = Fight, or stay in port?
council-say-fight = { $yes ->
        [yes] fight
       *[no] stay in port
    }
council-say-fight-hint = { $blockaded ->
        [yes] A victory lifts the blockade. A defeat sends the survivors to the metropolis, and the blockade goes on. Staying in changes nothing.
       *[no] A defeat means a blockade and −10% merchant capacity; staying in, a blockade and −20%.
    }
council-ask-run = Too few to fight. Run, or stay in port?
council-say-run = { $yes ->
        [yes] run
       *[no] stay in port
    }
council-say-run-hint = Running loses half the ships. Staying locks them all in, to be captured if the base falls.
council-ask-surrender = Surrender the base?
council-say-surrender = { $yes ->
        [yes] surrender
       *[no] no
    }
council-say-surrender-hint = There will be no battle. The garrison gives up, and any ships in port run and lose half their number.
council-ask-line = Order of sailing?
council-ask-gap = Gap between ships?
council-ask-heading = Heading?
council-ask-land = Land the troops if we blockade?
council-say-land = { $yes ->
        [yes] land them
       *[no] keep them aboard
    }
council-ask-sailors = Sailors to put ashore?
council-say-sailors-hint = Up to { $sailors } can be spared{ $home ->
        [yes] , by the ships that are in port after any battle, if an enemy is ashore
       *[no] , if we blockade
    }.
council-say-all-sailors = all who can be spared
council-say-men = { $count ->
        [0] nobody
       *[other] { word-men }
    }
council-ask-plan = { $home ->
        [yes] Sally against any invaders?
       *[no] Assault the base?
    }
council-say-no = no
council-ask-camp = Men to guard the camp?
council-say-camp-hint = They make no assault, and are the last defence against a sally.
council-ask-storm = How is the damage shared?
council-say-storm-hint = { $count } topgallants must go, at most 3 from a ship. A whole mast counts as 2.
council-say-storm-even = one topgallant from each ship
council-ask-players = Who sails each ship?
council-say-no-players = as in our orders, or our representative
council-ask-when = When can we play?
council-say-no-time = not said
