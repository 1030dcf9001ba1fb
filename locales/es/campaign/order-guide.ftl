## `ayuda`. Una línea que empieza por ">" es una orden, y sale en letra pequeña si la armada que pregunta no puede darla.

order-guide-blank-nation = ‹nación›
order-guide-blank-ships = ‹barcos›
order-guide-blank-ship = ‹barco›
order-guide-blank-name = ‹nombre›
order-guide-blank-code = ‹código›
order-guide-not-now = Las órdenes en letra pequeña no vienen al caso para tu armada ahora mismo.
order-guide-common =
    {""}**Las órdenes**: escríbelas como las dirías. Los mensajes se suman, y una orden nueva sustituye a la anterior sobre lo mismo.
    > defensa: { $home }
    > atacar { $rival }: el resto
    > descubierta: { $scout }
    > reparar { $damaged }: todo
    > construir { $name }: { $code }
    > reclutar 500
    > espiar { $other } 0,2
    > contraespionaje 0,1
    Un ataque se suspende si los defensores lo doblan en barcos. **anular espiar** retira esa orden; **listo** deja que el turno se cierre antes.
    Más: **ayuda flotas**, **ayuda arsenal**, **ayuda tropas**, **ayuda consejo**, **ayuda parte**, **reglas**.
order-guide-fleets =
    {""}**Flotas**. Los barcos sin flota se quedan a salvo en la metrópoli.
    > defensa: { $home }
    > atacar { $rival }: el resto
    > descubierta: { $scout }
    > división Vanguardia: { $division }
    Bajo la línea de una flota, di su actitud (acercarse, mantener o alejarse), y si zarpa aunque falte un barco:
    > barlovento: acercarse
    > sotavento: alejarse
    > zarpar incompleta: no
    Si tu base está bloqueada:
    > socorro: { $home }
    > romper bloqueo
order-guide-dockyard =
    {""}**Arsenal**: 3 reparaciones serias por turno y 5 entre leves y medias. Los códigos están en /shipyard.
    > construir { $name }: { $code }
    > reparar { $damaged }: todo
    > carenar { $fouled }
    > forrar { $uncoppered }
    > dar de baja { $useless }
    «echar a pique» no ocupa plaza, pero se pierden hombres y cañones.
    Hombres y artillería; el origen o el destino de un traspaso puede ser «puerto»:
    > enrolar { $short }: 25
    > traspasar 25 hombres de { $manned } a { $short }
    > comprar 10 cañones de a 24
    > rearmar ‹barco›: primera batería 36
    > montar ‹barco›: alcázar 6x32 carronadas
order-guide-troops =
    {""}**Las tropas** pueden embarcar desde el turno siguiente al de su recluta.
    > reclutar 500
    > embarcar (ataque): todos
    > embarcar (defensa): todos
    > soldada ‹lugar›: 50%
    > licenciar ‹lugar›: 200
    En tierra ante una base enemiga; cada cifra son los hombres de refresco de un asalto:
    > asaltar { $invaded }: todos
    > campamento { $invaded }: 200
    > reembarcar { $invaded }: todos
    > rendir ejército ‹nación›
    Si sitian la tuya:
    > salida: ‹número› asaltos
order-guide-council =
    {""}**Consejo de guerra**: pulsa sus botones cuando se reúna, o responde antes en tus órdenes, bajo la línea de la flota.
    orden de marcha: ‹barcos, por orden›
    separación: ‹metros, de 50 a 1.000›
    rumbo: ‹acercarse, mantener o alejarse›
    tormenta: ‹barco› ‹mastelerillos perdidos›
    desembarcar tropas: ‹sí o no›
    desembarcar marinería: ‹hombres›
    asaltar: ‹número› asaltos
    En tu base: **combatir**, **quedarse**, **huir**, **abrirse paso**, **dar la vuelta**, **unirse**, **rendir base**.
    Si la batalla se juega fuera:
    jugador ‹barco›: ‹miembro›
    cuándo: ‹las horas que te van bien›
order-guide-report =
    {""}**Parte de batalla**: /battle report trae los barcos. Escribe solo lo que cambió; casco y tripulación son lo que queda.
    vencedor ‹nación›
    ‹barco›: hundido
    ‹barco›: apresado, casco 900, machacado, palos 2, tripulación 310
    ‹barco›: casco 3100, en rojo, aparejo, cañones perdidos 4, medallas 2
    También **volado**, **vencedor ninguno** y **escaramuza**.

## Lo que ofrece un rechazo, para mostrar la forma de una orden.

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
order-example-scuttle = echar a pique Bahama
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
