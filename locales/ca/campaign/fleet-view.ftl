fleet-view-title = { $nation } · { $turn ->
        [0] la nostra armada
       *[other] la nostra armada al torn { $turn }
    }
fleet-view-unbought = Encara no tenim vaixells. A /shipyard es veu què es pot fer amb 100 punts.
fleet-view-blockaded = ⚠️ La flota { $enemy } bloqueja la nostra base.
fleet-view-besieged = ⚠️ Hi ha tropa { $enemy } davant la nostra base.
fleet-view-blockading = Bloquejant la base { $base }
fleet-view-locked-in = Bloquejats al nostre port
fleet-view-free = A l'espera d'ordres
fleet-view-building = A la grada
fleet-view-ready-in = a punt { $turns ->
        [one] el pròxim torn
       *[other] d'aquí a { $turns } torns
    }
fleet-view-at-risk-useless = ⚠️ sense carena, inservible després d'aquest torn
fleet-view-at-risk-destroyed = ⚠️ sense carena, es perd després d'aquest torn
fleet-view-worn = desgast −{ $points }
fleet-view-coppered = folre de coure
fleet-view-berths = lloc per a { $count }
fleet-view-prize = presa
fleet-view-stores = 📦 Als magatzems del port
fleet-view-pool = { word-sailors }, experiència { $value }
fleet-view-on-order = Per al pròxim torn
fleet-view-key = 🟢 pot atacar · 🟡 només defensar · 🔴 no pot salpar
fleet-view-more = …i { $count } més, a «Tots els detalls».
fleet-view-button-text = Tots els detalls

fleet-chart-file = armada
fleet-chart-turn = Torn { $turn }
fleet-chart-attack = { $count } per atacar
fleet-chart-defend = { $count } només per defensar
fleet-chart-unfit = { $count } sense poder salpar
fleet-chart-building = { $count } a la grada
fleet-chart-at-risk = { $count } per carenar ja
fleet-chart-veteran = veterana o d'elit
fleet-chart-hull = buc
fleet-chart-crew = tripulació
fleet-chart-quality = tripulació { $quality }
fleet-chart-useless = carenar, o quedarà inservible
fleet-chart-destroyed = carenar, o es perdrà
