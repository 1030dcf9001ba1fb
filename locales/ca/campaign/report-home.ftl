report-title = { $nation } · informe del torn { $turn }
report-interim = { $nation } · { $turn ->
        [0] abans de la guerra
       *[other] novetats del torn { $turn }
    }

report-orders = 📜 Ordres
report-edits = ✍️ Canvis del màster
report-fleets = ⛵ Flotes
report-storm = ⛈️ Tempesta a alta mar
report-at-sea = 🌊 A la mar
report-prizes = 🏴 Preses, ja a la metròpoli i sense tripulació
report-prizes-scuttled = 🏴 Preses enfonsades
report-blockades = ⚓ Bloquejos
report-on-land = ⛺ A terra
report-troops = 🥁 Tropes
report-dockyard = 🔨 Arsenal
report-wear = 🐚 Desgast
report-spies = 🕵️ Espionatge

report-fleet-bought = ⛵ La nostra armada: { word-ships }
report-points-left = Sobrant per al tresor: { $points }.
report-default-orders = No han arribat a temps i s'han seguit les de costum: els vaixells aptes defensen, es manté el bloqueig si n'hi ha, es paguen les soldades i es fa el manteniment que toca.
report-order-dropped = Una ordre ja no s'ha pogut complir. { $reason }

yard-slot = reparació { $slot }
yard-build = A la grada
yard-buy-guns = Compra
yard-port = Port
yard-hull = buc
yard-rigging = aparell
yard-guns = canons
yard-enlist = +{ $men } homes
yard-clean = { $copper ->
        [yes] folre de coure
       *[no] carena
    }
yard-castles = alcàsser i castell
yard-rearm = canons de { $calibre } lliures ({ $deck })
yard-carronades = { $guns } ({ $deck })
yard-long-guns-back = tornen els canons ({ $deck })
yard-pay-off = baixa de l'armada{ $men ->
        [0] { "" }
        [one] , 1 home passa al port
       *[other] , { $men } homes passen al port
    }
yard-scuttle = se'n va a fons{ $men ->
        [0] { "" }
        [one] ; es perden l'artilleria i 1 home
       *[other] ; es perden l'artilleria i { $men } homes
    }
yard-launched = { $count ->
        [one] **Avarada**
       *[other] **Avarades**
    }
yard-repaired = { $count ->
        [one] Surt de l'arsenal
       *[other] Surten de l'arsenal
    }
yard-delivered = Arriba al port

yard-many-slower = { $count } vaixells perden navegabilitat; a /fleet es veu quanta.
yard-worn-slower = { $count ->
        [one] Perd
       *[other] Perden
    } navegabilitat
yard-worn-useless = { $count ->
        [one] **Queda inservible**
       *[other] **Queden inservibles**
    }
yard-worn-destroyed = { $count ->
        [one] **Es podreix i es perd**
       *[other] **Es podreixen i es perden**
    }
yard-at-risk-useless = ⚠️ Sense carena ni coure, { $count ->
        [one] quedarà inservible
       *[other] quedaran inservibles
    } després del pròxim torn
yard-at-risk-destroyed = ⚠️ Sense carena ni coure, { $count ->
        [one] **es perdrà**
       *[other] **es perdran**
    } després del pròxim torn

ledger-heading = 💰 Tresor: { $opening } → { $closing }
ledger-entry = **{ $amount }** { $item }
ledger-gross = ({ $gross } abans de la capacitat mercant)
ledger-dockyard = arsenal
ledger-enlisting = tropa enrolada com a tripulació
ledger-recruiting = reclutament
ledger-spies = espies a { $nation }
ledger-counterspy = contraespionatge
ledger-wages = soldades
ledger-victory = victòria sobre { $nation }
ledger-plunder = saqueig a { $nation }
ledger-rank = ingrés fix, pel lloc { $rank } en vaixells
ledger-bases = bases extra
ledger-game-master = canvi del màster

spy-heading = 🕵️ Informe dels espies: { $nation }
spy-no-fleet = { $fleet }: cap
spy-sunk = { $count ->
        [one] enfonsat
       *[other] enfonsats
    }
spy-exploded = { $count ->
        [one] ha volat
       *[other] han volat
    }
spy-captured = { $count ->
        [one] capturat
       *[other] capturats
    }
spy-damaged = amb danys
spy-repairing = en reparació
spy-building = en construcció
spy-in-no-fleet = Fora de les flotes
spy-prizes = Les seves preses
spy-ours-caught = Han capturat els nostres espies a { $nation }: no hi ha informe.
spy-theirs-caught = Hem capturat espies que treballaven per a { $nations }.
spy-none-caught = El nostre contraespionatge no ha capturat ningú.

edit-made = { $what }. Motiu: «{ $reason }»
edit-change = { $what } { $before } → { $after }
edit-troops = Tropa { $place }
edit-transfer = Traspàs amb { $nation }
edit-gained = alta: { $what }, { $which }
edit-lost = baixa: { $what }, { $which }
edit-value = { $yes ->
        [yes] sí
       *[no] no
    }
edit-field-name = nom
edit-field-hull = buc
edit-field-crippled = destrossat
edit-field-masts-lost = pals perduts
edit-field-topgallants-lost = mastelerets perduts
edit-field-rigging-damaged = aparell malmès
edit-field-batteries = artilleria
edit-field-crew = tripulació
edit-field-experience = experiència
edit-field-age = torns des de l'última neteja
edit-field-speed-lost = velocitat perduda
edit-field-turning-lost = gir perdut
edit-field-coppered = folre de coure
edit-field-building = torns que li queden a la grada
edit-field-men = homes
edit-field-quality = qualitat
edit-field-morale = moral
edit-field-treasury = tresor
edit-field-capacity-lost = capacitat mercant perduda
edit-field-reserve-bases = bases de reserva
edit-field-ship = vaixell
edit-field-guns = artilleria
edit-field-sailors = mariners
edit-field-soldiers = soldats
