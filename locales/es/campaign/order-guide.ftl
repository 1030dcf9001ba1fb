order-guide-common =
    {""}**Las órdenes** van una por línea, en español o en inglés. Los mensajes se suman, y una línea nueva sustituye a la anterior sobre lo mismo.
    > { order-example-attack }
    > { order-example-scouts }
    > { order-example-defence }
    > { order-example-repair }
    > { order-example-build }
    > { order-example-recruit }
    > { order-example-spies }
    > { order-example-counterspy }
    > { order-example-cancel }
    > { order-example-ready }
    Basta con parte del nombre de un barco. Un mensaje que empiece por «turno» y su número sustituye todas tus órdenes.
    Más: **ayuda flotas**, **ayuda arsenal**, **ayuda tropas**, **ayuda consejo**, **ayuda parte**.
order-guide-fleets =
    {""}**Flotas**
    > { order-example-attack }
    > { order-example-defence }
    > { order-example-scouts }
    > { order-example-divisions }
    Los barcos sin flota se quedan en la metrópoli. Bajo la línea de una flota, di su actitud (acercarse, mantener o alejarse):
    > { order-example-windward }
    > { order-example-leeward }
    > { order-example-sail-short }
    Si tu base está bloqueada:
    > { order-example-relief }
    > { order-example-sortie }
    La flota inicial es una lista de líneas como:
    > comprar Montañés: 74e/1, veterana
order-guide-dockyard =
    {""}**Arsenal**: 3 reparaciones serias por turno y 5 entre leves y medias. Los códigos están en /shipyard.
    > { order-example-build }
    > { order-example-repair }
    > { order-example-careen }
    > { order-example-copper }
    > { order-example-pay-off }
    > { order-example-scuttle-prizes }
    Hombres y artillería; el origen o el destino de un traspaso puede ser «puerto»:
    > { order-example-enlist }
    > { order-example-transfer }
    > traspasar 4 cañones de a 24 de Bahama al puerto
    > { order-example-buy }
    > { order-example-rearm }
    > { order-example-fit }
order-guide-troops =
    {""}**Las tropas** están en la metrópoli, en la guarnición, a bordo o en la nación que hayas invadido.
    > { order-example-recruit }
    > embarcar (ataque): 1.000
    > { order-example-carry }
    > enrolar Bahama: 50 soldados
    > { order-example-wages }
    > { order-example-disband }
    Ante una base enemiga; cada cifra son los hombres de refresco de un asalto:
    > { order-example-assault }
    > { order-example-camp }
    > { order-example-reembark }
    > { order-example-recall-sailors }
    > { order-example-surrender-army }
    > { order-example-disband-after-conquest }
    En la tuya:
    > { order-example-sally }
    > { order-example-convert }
order-guide-council =
    {""}**Consejo de guerra**: responde cuando se reúna, o antes en tus órdenes. Empieza la línea con «ataque» o «defensa» para indicar la flota.
    > { order-example-line }
    > { order-example-gap }
    > { order-example-heading }
    > { order-example-storm }
    En tu base: **combatir**, **quedarse**, **huir**, **abrirse paso**, **dar la vuelta**, **unirse**, **rendir base**.
    En tierra:
    > { order-example-land }
    > { order-example-sailors }
    > asaltar: 3 asaltos
    > { order-example-sally }
    > campamento: 200
    Si la batalla se juega fuera:
    > { order-example-players }
    > { order-example-when }
order-guide-report =
    {""}**Parte de batalla**: /battle report trae los barcos. Escribe solo lo que cambió; casco y tripulación son lo que queda.
    > vencedor Inglaterra
    > San Telmo: hundido
    > Bahama: apresado, casco 900, machacado, palos 2, tripulación 310
    > Bellona: casco 3100, en rojo, aparejo, cañones perdidos 4, medallas 2
    También **volado**, **vencedor ninguno** y **escaramuza**.

order-example-turn = turno 1
order-example-nation = nación España
order-example-ready = listo
order-example-not-ready = no listo
order-example-cancel = anular espiar Inglaterra
order-example-attack = atacar Francia: Montañés, Monarca, Diana
order-example-target = objetivo Francia
order-example-defence = defensa: el resto
order-example-relief = socorro: Bahama, Neptuno
order-example-scouts = descubierta: Diana
order-example-divisions = división Vanguardia: Montañés, Monarca, Bahama, Neptuno
order-example-windward = barlovento: acercarse
order-example-leeward = sotavento: alejarse
order-example-carry = embarcar Montañés: 200
order-example-sail-short = zarpar incompleta: no
order-example-sortie = romper bloqueo
order-example-players = jugador Montañés: Ana
order-example-build = construir Rayo: 74e/1
order-example-repair = reparar Bahama: casco, aparejo, +50
order-example-enlist = enrolar Bahama: 50
order-example-careen = carenar Bahama
order-example-copper = forrar Bahama
order-example-transfer = traspasar 50 hombres de Bahama a Monarca
order-example-buy = comprar 10 cañones de a 24
order-example-rearm = rearmar Bahama: primera batería 36
order-example-fit = montar Bahama: alcázar 6x32 carronadas
order-example-pay-off = dar de baja Bahama
order-example-scuttle-prizes = hundir presas
order-example-spies = espiar Inglaterra 0,2
order-example-counterspy = contraespionaje 0,3
order-example-recruit = reclutar 1.000
order-example-disband = licenciar metrópoli: 200
order-example-convert = convertir marinería guarnición
order-example-wages = soldada guarnición: 50%
order-example-assault = asaltar Francia: 2.000, 500 hasta 2.200, todos
order-example-sally = salida: 2 asaltos
order-example-camp = campamento Francia: 200
order-example-reembark = reembarcar Francia: todos
order-example-recall-sailors = reembarcar marinería Francia
order-example-surrender-army = rendir ejército Francia
order-example-disband-after-conquest = licenciar tras conquista
order-example-fight = combatir
order-example-stay = quedarse
order-example-run = huir
order-example-surrender = rendir base
order-example-fight-through = abrirse paso
order-example-turn-back = dar la vuelta
order-example-join = unirse: no
order-example-line = orden de marcha: Monarca, Montañés
order-example-gap = separación: 150
order-example-heading = rumbo: alejarse
order-example-land = desembarcar tropas: no
order-example-sailors = desembarcar marinería (ataque): 300
order-example-storm = tormenta: Montañés 1, Monarca 1 palo
order-example-when = cuándo: el sábado desde las 18:00
