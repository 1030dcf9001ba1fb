report-title = { $nation } · report of turn { $turn }
report-interim = { $nation } · { $turn ->
        [0] before the war
       *[other] dispatches, turn { $turn }
    }

report-orders = 📜 Orders
report-edits = ✍️ By the game master's hand
report-fleets = ⛵ Fleets
report-storm = ⛈️ A storm on the high seas
report-at-sea = 🌊 At sea
report-prizes = 🏴 Prizes, now in the metropolis with no crew
report-prizes-scuttled = 🏴 Prizes scuttled
report-blockades = ⚓ Blockades
report-on-land = ⛺ On land
report-troops = 🥁 Troops
report-dockyard = 🔨 Dockyard
report-wear = 🐚 Wear
report-spies = 🕵️ Espionage

report-fleet-bought = ⛵ Our navy: { word-ships }
report-points-left = Left for the treasury: { $points }.
report-default-orders = No orders arrived in time, so the standing ones applied: fit ships defend, any blockade is kept, wages are paid and the upkeep that is due is done.
report-order-dropped = An order could no longer be carried out. { $reason }

yard-slot = { $slot } repair
yard-build = Laid down
yard-buy-guns = Bought
yard-port = Port
yard-hull = hull
yard-rigging = rigging
yard-guns = guns
yard-enlist = +{ $men } men
yard-clean = { $copper ->
        [yes] coppering
       *[no] careening
    }
yard-castles = quarterdeck and forecastle
yard-rearm = { $calibre }-pounders on the { $deck }
yard-carronades = { $guns } on the { $deck }
yard-long-guns-back = long guns back on the { $deck }
yard-pay-off = paid off{ $men ->
        [0] { "" }
        [one] , 1 man to the port
       *[other] , { $men } men to the port
    }
yard-scuttle = scuttled{ $men ->
        [0] { "" }
        [one] , losing its guns and 1 man
       *[other] , losing its guns and { $men } men
    }
yard-launched = **Launched**
yard-repaired = Ready for sea again
yard-delivered = Delivered to the stores

yard-many-slower = { $count } ships lose navigability; /fleet shows how much.
yard-worn-slower = { $count ->
        [one] Loses
       *[other] Lose
    } navigability
yard-worn-useless = **Now useless**
yard-worn-destroyed = **Rotted away and lost**
yard-at-risk-useless = ⚠️ Useless after next turn unless careened or coppered
yard-at-risk-destroyed = ⚠️ **Lost for good** after next turn unless careened or coppered

ledger-heading = 💰 Treasury: { $opening } → { $closing }
ledger-entry = **{ $amount }** { $item }
ledger-gross = ({ $gross } before merchant capacity)
ledger-dockyard = dockyard
ledger-enlisting = soldiers enlisted as crew
ledger-recruiting = recruits
ledger-spies = spies in { $nation }
ledger-counterspy = counter-espionage
ledger-wages = wages
ledger-victory = victory over { $nation }
ledger-plunder = plunder from { $nation }
ledger-rank = income, ranked no. { $rank } in ships
ledger-bases = extra bases
ledger-game-master = by the game master's hand

spy-heading = 🕵️ Spy report: { $nation }
spy-no-fleet = { $fleet }: none
spy-sunk = sunk
spy-exploded = blown up
spy-captured = captured
spy-damaged = damaged
spy-repairing = under repair
spy-building = being built
spy-in-no-fleet = In no fleet
spy-prizes = Prizes taken
spy-ours-caught = Our spies in { $nation } were caught, and sent no report.
spy-theirs-caught = We caught spies sent by { $nations }.
spy-none-caught = Our counter-espionage caught nobody.

edit-made = { $what }. Reason: “{ $reason }”
edit-change = { $what } { $before } → { $after }
edit-troops = Troops { $place }
edit-transfer = Transfer with { $nation }
edit-gained = { $what } received, { $which }
edit-lost = { $what } given up, { $which }
edit-value = { $yes ->
        [yes] yes
       *[no] no
    }
edit-field-name = name
edit-field-hull = hull
edit-field-crippled = crippled
edit-field-masts-lost = masts lost
edit-field-topgallants-lost = topgallants lost
edit-field-rigging-damaged = rigging damaged
edit-field-batteries = guns
edit-field-crew = crew
edit-field-experience = experience
edit-field-age = turns since cleaning
edit-field-speed-lost = speed lost
edit-field-turning-lost = turning lost
edit-field-coppered = coppered
edit-field-building = turns left on the stocks
edit-field-men = men
edit-field-quality = quality
edit-field-morale = morale
edit-field-treasury = treasury
edit-field-capacity-lost = merchant capacity lost
edit-field-reserve-bases = reserve bases
edit-field-ship = ship
edit-field-guns = guns
edit-field-sailors = sailors
edit-field-soldiers = soldiers
