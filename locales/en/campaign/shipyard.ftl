shipyard-title = { $nation } · shipyard
shipyard-terms = Up to 3 ships of a code. A new ship is ready two turns after it is ordered, with a novice crew.
shipyard-rate = { $rate ->
        [1] First rates
        [2] Second rates
        [3] Third rates
        [4] Fourth rates
        [5] Fifth rates: frigates and corvettes
       *[6] Sixth rates: brigs
    }
shipyard-decks = { $decks } decks
shipyard-limit = only { $limit }
shipyard-family = counts as { $code }
shipyard-held = we have { $count }
shipyard-firepower = firepower { $firepower } ({ $guns })
shipyard-repairs = 🔨 Repairs
shipyard-prices =
    { $minor } light or medium a turn, and { $serious } serious. After a light one a ship may attack, after a medium one only defend, and after a serious one it waits a turn.
    - Hull: 0.5 for every 1,000 points missing (medium); from 0/1, 1 for every 1,000 (serious)
    - Rigging: mainmast points ÷ 2,000 (light), ÷ 1,500 with a mast lost (medium), ÷ 1,000 with more (serious)
    - Men: 0.1 for 25 (light), 0.2 for 50 (medium), 0.3 for 75 or 0.4 for 100 (serious)
    - Careening: 0.01 for every 1,000 of hull (medium)
    - Coppering: 0.05 for every 1,000 of hull (serious)
    - Guns: calibre ÷ 1,000 each
