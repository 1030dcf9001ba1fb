fleet-view-title = { $nation } · { $turn ->
        [0] our navy
       *[other] our navy in turn { $turn }
    }
fleet-view-unbought = We have no ships yet. /shipyard shows what 100 points can buy.
fleet-view-blockaded = ⚠️ The { $enemy } fleet blockades our base.
fleet-view-besieged = ⚠️ The { $enemy } army is ashore at our base.
fleet-view-blockading = Blockading the { $base } base
fleet-view-locked-in = Locked in our port
fleet-view-free = Awaiting orders
fleet-view-building = On the stocks
fleet-view-ready-in = ready { $turns ->
        [one] next turn
       *[other] in { $turns } turns
    }
fleet-view-at-risk-useless = ⚠️ useless after this turn unless cleaned
fleet-view-at-risk-destroyed = ⚠️ lost after this turn unless cleaned
fleet-view-worn = wear −{ $points }
fleet-view-coppered = coppered
fleet-view-berths = room for { $count }
fleet-view-prize = a prize
fleet-view-stores = 📦 Stores
fleet-view-pool = { word-sailors }, experience { $value }
fleet-view-on-order = Arriving next turn
fleet-view-key = 🟢 can attack · 🟡 can only defend · 🔴 can't sail
fleet-view-more = …and { $count } more, under “Every detail”.
fleet-view-button-text = Every detail

fleet-chart-file = navy
fleet-chart-turn = Turn { $turn }
fleet-chart-attack = { $count } can attack
fleet-chart-defend = { $count } can only defend
fleet-chart-unfit = { $count } can't sail
fleet-chart-building = { $count } being built
fleet-chart-at-risk = { $count } to careen now
fleet-chart-veteran = veteran or elite
fleet-chart-hull = hull
fleet-chart-crew = crew
fleet-chart-quality = { $quality } crew
fleet-chart-useless = useless unless careened
fleet-chart-destroyed = lost unless careened
