fleet-view-title = { $nation } · { $turn ->
        [0] nuestra armada
       *[other] nuestra armada en el turno { $turn }
    }
fleet-view-unbought = Aún no tenemos buques. En /shipyard se ve lo que dan de sí 100 puntos.
fleet-view-blockaded = ⚠️ La flota { $enemy } bloquea nuestra base.
fleet-view-besieged = ⚠️ Hay tropa { $enemy } ante nuestra base.
fleet-view-blockading = Bloqueando la base { $base }
fleet-view-locked-in = Bloqueados en nuestro puerto
fleet-view-free = A la espera de órdenes
fleet-view-building = En grada
fleet-view-ready-in = a punto { $turns ->
        [one] el próximo turno
       *[other] dentro de { $turns } turnos
    }
fleet-view-at-risk-useless = ⚠️ sin carena, inservible tras este turno
fleet-view-at-risk-destroyed = ⚠️ sin carena, se pierde tras este turno
fleet-view-worn = desgaste −{ $points }
fleet-view-coppered = forro de cobre
fleet-view-berths = sitio para { $count }
fleet-view-prize = presa
fleet-view-stores = 📦 En los almacenes del puerto
fleet-view-pool = { word-sailors }, experiencia { $value }
fleet-view-on-order = Para el próximo turno
fleet-view-key = 🟢 puede atacar · 🟡 solo defender · 🔴 no puede zarpar
fleet-view-more = …y { $count } más, en «Todo el detalle».
fleet-view-button-text = Todo el detalle

fleet-chart-file = armada
fleet-chart-turn = Turno { $turn }
fleet-chart-attack = { $count } para atacar
fleet-chart-defend = { $count } solo para defender
fleet-chart-unfit = { $count } sin poder zarpar
fleet-chart-building = { $count } en grada
fleet-chart-at-risk = { $count } por carenar ya
fleet-chart-veteran = veterana o de élite
fleet-chart-hull = casco
fleet-chart-crew = tripulación
fleet-chart-quality = tripulación { $quality }
fleet-chart-useless = carenar, o quedará inservible
fleet-chart-destroyed = carenar, o se perderá
