report-title = { $nation } · informe del turno { $turn }
report-interim = { $nation } · { $turn ->
        [0] antes de la guerra
       *[other] novedades del turno { $turn }
    }

report-orders = 📜 Órdenes
report-edits = ✍️ Cambios del máster
report-fleets = ⛵ Flotas
report-storm = ⛈️ Tormenta en alta mar
report-at-sea = 🌊 En la mar
report-prizes = 🏴 Presas, ya en la metrópoli y sin tripulación
report-prizes-scuttled = 🏴 Presas echadas a pique
report-blockades = ⚓ Bloqueos
report-on-land = ⛺ En tierra
report-troops = 🥁 Tropas
report-dockyard = 🔨 Arsenal
report-wear = 🐚 Desgaste
report-spies = 🕵️ Espionaje

report-fleet-bought = ⛵ Nuestra armada: { word-ships }
report-points-left = Sobrante para el tesoro: { $points }.
report-default-orders = No llegaron a tiempo y se siguieron las de costumbre: los buques aptos defienden, se mantiene el bloqueo si lo hay, se pagan las soldadas y se hace el mantenimiento que toca.
report-order-dropped = Una orden ya no se pudo cumplir. { $reason }

yard-slot = reparación { $slot }
yard-build = En grada
yard-buy-guns = Compra
yard-port = Puerto
yard-hull = casco
yard-rigging = aparejo
yard-guns = cañones
yard-enlist = +{ $men } hombres
yard-clean = { $copper ->
        [yes] forro de cobre
       *[no] carena
    }
yard-castles = alcázar y castillo
yard-rearm = cañones de a { $calibre } ({ $deck })
yard-carronades = { $guns } ({ $deck })
yard-long-guns-back = vuelven los cañones ({ $deck })
yard-pay-off = causa baja{ $men ->
        [0] { "" }
        [one] , 1 hombre pasa al puerto
       *[other] , { $men } hombres pasan al puerto
    }
yard-scuttle = se va a pique{ $men ->
        [0] { "" }
        [one] ; se pierden su artillería y 1 hombre
       *[other] ; se pierden su artillería y { $men } hombres
    }
yard-launched = { $count ->
        [one] **Botadura**
       *[other] **Botaduras**
    }
yard-repaired = { $count ->
        [one] Sale del arsenal
       *[other] Salen del arsenal
    }
yard-delivered = Llega al puerto

yard-many-slower = { $count } buques pierden navegabilidad; en /fleet se ve cuánta.
yard-worn-slower = { $count ->
        [one] Pierde
       *[other] Pierden
    } navegabilidad
yard-worn-useless = { $count ->
        [one] **Queda inservible**
       *[other] **Quedan inservibles**
    }
yard-worn-destroyed = { $count ->
        [one] **Se pudre y se pierde**
       *[other] **Se pudren y se pierden**
    }
yard-at-risk-useless = ⚠️ Sin carena ni cobre, { $count ->
        [one] quedará inservible
       *[other] quedarán inservibles
    } tras el próximo turno
yard-at-risk-destroyed = ⚠️ Sin carena ni cobre, { $count ->
        [one] **se perderá**
       *[other] **se perderán**
    } tras el próximo turno

ledger-heading = 💰 Tesoro: { $opening } → { $closing }
ledger-entry = **{ $amount }** { $item }
ledger-gross = ({ $gross } antes de la capacidad mercante)
ledger-dockyard = arsenal
ledger-enlisting = tropa enrolada como tripulación
ledger-recruiting = reclutamiento
ledger-spies = espías en { $nation }
ledger-counterspy = contraespionaje
ledger-wages = soldadas
ledger-victory = victoria sobre { $nation }
ledger-plunder = saqueo a { $nation }
ledger-rank = ingreso fijo, por el puesto { $rank } en buques
ledger-bases = bases extra
ledger-game-master = cambio del máster

spy-heading = 🕵️ Informe de los espías: { $nation }
spy-no-fleet = { $fleet }: ninguna
spy-sunk = { $count ->
        [one] hundido
       *[other] hundidos
    }
spy-exploded = { $count ->
        [one] voló
       *[other] volaron
    }
spy-captured = { $count ->
        [one] apresado
       *[other] apresados
    }
spy-damaged = con daños
spy-repairing = en reparación
spy-building = en construcción
spy-in-no-fleet = Fuera de las flotas
spy-prizes = Sus presas
spy-ours-caught = Han capturado a nuestros espías en { $nation }: no hay informe.
spy-theirs-caught = Hemos capturado espías de { $nations }.
spy-none-caught = Nuestro contraespionaje no ha capturado a nadie.

edit-made = { $what }. Motivo: «{ $reason }»
edit-change = { $what } { $before } → { $after }
edit-troops = Tropa { $place }
edit-transfer = Traspaso con { $nation }
edit-gained = alta de { $what }, { $which }
edit-lost = baja de { $what }, { $which }
edit-value = { $yes ->
        [yes] sí
       *[no] no
    }
edit-field-name = nombre
edit-field-hull = casco
edit-field-crippled = machacado
edit-field-masts-lost = palos perdidos
edit-field-topgallants-lost = mastelerillos perdidos
edit-field-rigging-damaged = aparejo dañado
edit-field-batteries = artillería
edit-field-crew = tripulación
edit-field-experience = experiencia
edit-field-age = turnos desde la última limpieza
edit-field-speed-lost = velocidad perdida
edit-field-turning-lost = giro perdido
edit-field-coppered = forro de cobre
edit-field-building = turnos que le quedan en grada
edit-field-men = hombres
edit-field-quality = calidad
edit-field-morale = moral
edit-field-treasury = tesoro
edit-field-capacity-lost = capacidad mercante perdida
edit-field-reserve-bases = bases de reserva
edit-field-ship = buque
edit-field-guns = artillería
edit-field-sailors = marineros
edit-field-soldiers = soldados
