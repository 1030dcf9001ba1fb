notice-started = ⚓ War is declared
notice-nations = The powers at war are { $nations }.
notice-turn-opened = **Turn { $turn }** is open for orders{ $last ->
        [yes] , and it is the last
       *[no] { "" }
    }.
notice-orders-closed = The orders of turn { $turn } are sealed, and the fleets put to sea.
notice-settings-changed = **The game master has changed the rules of this campaign**
notice-battles = Battles: { $battles ->
        [played] played here, signal by signal
        [reported] played elsewhere and reported{ $wait ->
            [yes] ; the turn waits for them
           *[no] ; the bot fights any not played in time
        }
       *[auto] fought by the bot
    }
notice-income = Income a turn: { $points } for the largest navy, twice that for the next, and so on
notice-wear = Wear: { $wear ->
        [slow] slow
        [off] none
       *[as-written] as in the rulebook
    }
notice-garrison = Starting garrison: { $count ->
        [0] none
       *[other] { word-soldiers }
    }
notice-truce = { $turns ->
        [0] No truce: bases can fall
       *[other] Truce (a house rule): no landings, and no base can fall, until turn { $turns } ends
    }
notice-turn-limit = Length: { $turns ->
        [0] until the game master ends it
        [one] 1 turn
       *[other] { $turns } turns
    }
notice-ended = 🕊️ Peace is signed
notice-winners = The war { $limit ->
        [yes] has run its course
       *[no] is ended by the game master
    } in turn { $turn }. { $count ->
        [one] Victory goes to **{ $nations }**.
       *[other] Victory is shared by **{ $nations }**.
    }
