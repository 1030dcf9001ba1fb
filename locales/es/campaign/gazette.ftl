# $phrase elige una de varias redacciones, que deben contar los mismos hechos.
gazette-title = 📰 Gaceta de la Mar, n.º { $turn }
gazette-none = ninguno
gazette-ships = Buques: { $sides }
gazette-losses = hundidos o volados: { $sunk } · apresados: { $captured }
gazette-quiet = { $phrase ->
        [0] Los correos no traen noticia de acción alguna, ni por mar ni por tierra.
        [1] No se ha oído un cañonazo desde nuestro último número. El comercio lo agradece.
       *[2] Reina la calma en los mares, y nada tienen que contar nuestros corresponsales.
    }

gazette-headline-conquest = 🚩 Cae la base { $base }
gazette-headline-battle = ⚔️ Batalla frente a la base { $base }
gazette-headline-skirmish = 💨 Escaramuza frente a la base { $base }
gazette-headline-automatic = ⛵ Alarma en la base { $base }
gazette-headline-land = ⛺ Del sitio de la base { $base }
gazette-blockades = ⚓ Bloqueos
gazette-headline-sea-battle = ⚔️ Batalla en alta mar
gazette-headline-sea-skirmish = 💨 Escaramuza en alta mar
gazette-in-brief = 🗞️ Noticias sueltas

gazette-base-attacker = { $phrase ->
        [0] La escuadra { $attacker } atacó, y venció tras una batalla en toda regla.
        [1] Sábese por correo extraordinario que la flota { $attacker } atacó y se alzó con la victoria.
        [2] Tras largo cañoneo, los defensores cedieron ante la escuadra { $attacker }.
        [3] La flota { $attacker } arribó desde barlovento y rompió la línea de los defensores.
        [4] Desde las murallas vieron los vecinos cómo la escuadra { $attacker } derrotaba a la suya.
       *[5] Las cartas del puerto confirman lo peor: la flota { $attacker } llegó, combatió y venció.
    }
gazette-base-defender = { $phrase ->
        [0] Atacó la escuadra { $attacker }, y fue rechazada tras reñido combate.
        [1] Repican las campanas del puerto: sus buques han derrotado a la flota { $attacker }.
        [2] Los defensores recibieron en línea de batalla a la escuadra { $attacker }, y suya fue la victoria.
        [3] La flota { $attacker } vino a por lana y volvió trasquilada: vencieron los defensores.
        [4] Hay luminarias en la plaza por la derrota de la escuadra { $attacker }.
       *[5] Tras horas de vivo fuego, los defensores pusieron en fuga a la flota { $attacker }.
    }
gazette-standing-attacker = { $phrase ->
        [0] Acabó en derrota el intento de alejar a la escuadra { $attacker }.
        [1] Se presentó batalla a la flota { $attacker }, y la ganó.
       *[2] Los defensores probaron fortuna contra la escuadra { $attacker }, y fueron vencidos.
    }
gazette-standing-defender = { $phrase ->
        [0] Los defensores cayeron sobre la escuadra { $attacker } y la derrotaron.
        [1] Por fin respira el puerto: la flota { $attacker } ha sido batida.
       *[2] Se presentó batalla a la escuadra { $attacker }, y la perdió.
    }
gazette-base-drawn = { $phrase ->
        [0] Atacó la escuadra { $attacker }, y la batalla acabó sin vencedor.
        [1] La noche separó a los defensores de la flota { $attacker } con la batalla indecisa.
       *[2] El ataque de la escuadra { $attacker } costó mucha pólvora y nada decidió.
    }
gazette-base-skirmish = { $phrase ->
        [0] La escuadra { $attacker } se acercó y cruzó de lejos unas andanadas con los defensores.
        [1] Hubo algún fuego entre los defensores y la flota { $attacker }, sin llegar a mayores.
       *[2] El ataque de la escuadra { $attacker } dejó más humo que daño.
    }
gazette-advantage = Llevó la mejor parte la escuadra { $winner }.
gazette-base-automatic = { $phrase ->
        [0] La escuadra { $attacker } llegó con tales fuerzas que venció sin disparar un tiro.
        [1] Demasiado pocos para dar batalla, los defensores dejaron la victoria a la flota { $attacker }.
       *[2] A la escuadra { $attacker } le bastó con dejarse ver para ganar la jornada.
    }

gazette-sea-battle = { $phrase ->
        [0] La escuadra { $one } y la { $other } han librado batalla en toda regla. No hay acuerdo sobre quién llevó la mejor parte.
        [1] Un mercante da cuenta de una gran batalla entre la flota { $one } y la { $other }, mas no se quedó a ver el final.
       *[2] Se han batido con empeño la escuadra { $one } y la { $other }. Ningún almirantazgo suelta prenda.
    }
gazette-sea-skirmish = { $phrase ->
        [0] La escuadra { $one } y la { $other } cruzaron unas andanadas y siguieron su camino.
        [1] Unos pescadores oyeron cañonearse a la flota { $one } y la { $other }, aunque no por mucho rato.
       *[2] La escuadra { $one } y la { $other } tuvieron un roce, y nada más.
    }

gazette-blockade = { $change ->
        [set] La armada { $by } ha puesto bloqueo a la base { $base }, sin que nadie le hiciera frente.
        [kept] La armada { $by } sigue bloqueando la base { $base }.
       *[ended] La armada { $by } ya no bloquea la base { $base }.
    }
gazette-blockade-set = { $phrase ->
        [0] El puerto queda bloqueado por la armada { $by }.
        [1] La armada { $by } ha puesto bloqueo al puerto.
       *[2] Nada entra ni sale: la armada { $by } bloquea el puerto.
    }
gazette-blockade-kept = { $phrase ->
        [0] Prosigue el bloqueo de la armada { $by }.
        [1] La armada { $by } mantiene el bloqueo, y el comercio languidece.
       *[2] El puerto sigue bloqueado por la armada { $by }.
    }
gazette-blockade-ended = { $phrase ->
        [0] Ha terminado el bloqueo de la armada { $by }.
        [1] Queda levantado el bloqueo de la armada { $by }.
       *[2] La armada { $by } ya no bloquea el puerto.
    }

gazette-land-landing = { $phrase ->
        [0] Se ha visto tropa { $invader } en tierra.
        [1] Ha desembarcado tropa { $invader } en las playas.
       *[2] Se supo que acampaba tropa { $invader } ante las murallas.
    }
gazette-land-base-taken = La tropa { $invader } tomó las murallas al asalto.
gazette-land-base-held = { $phrase ->
        [0] La tropa { $invader } asaltó las murallas y fue rechazada.
        [1] La guarnición ha resistido el asalto de la tropa { $invader }.
       *[2] Las murallas han aguantado ante la tropa { $invader }.
    }
gazette-land-garrison-driven-back = La guarnición hizo una salida contra la tropa { $invader }, y hubo de volver a la plaza.
gazette-land-undecided = La guarnición hizo una salida contra la tropa { $invader }, sin que nadie cediera.
gazette-land-invaders-fled-to-camp = Una salida puso en fuga a la tropa { $invader } hasta su campamento.
gazette-land-camp-overrun = La guarnición hizo una salida y arrolló el campamento de la tropa { $invader }.
gazette-land-invaders-surrendered = La tropa { $invader } ha rendido las armas.
gazette-conquest = { $phrase ->
        [0] **Ya ondea en la plaza la bandera { $by }.**
        [1] **Las llaves de la plaza están en poder de la armada { $by }.**
       *[2] **La base pasa a la corona { $by }.**
    }

gazette-storm = { $phrase ->
        [0] Una tormenta ha sorprendido a los buques de { $nations }, lejos de todo enemigo.
        [1] Los buques de { $nations } no hallaron más enemigo que una tormenta, que les ha castigado el aparejo.
       *[2] Vuelven buques de { $nations } maltrechos por una tormenta, sin haber combatido.
    }
gazette-scouts = { $phrase ->
        [0] Se murmura que no ha vuelto toda la descubierta de { $nations }.
        [1] Algún percance ha sufrido, según dicen, la descubierta de { $nations }.
       *[2] Hay inquietud en { $nations } por algún explorador que no regresa.
    }
gazette-unrest = { $phrase ->
        [0] Cuentan que tropas de { $nations } han abandonado sus banderas.
        [1] Se habla de graves desórdenes entre las tropas de { $nations }.
       *[2] Los viajeros hablan de soldados de { $nations } que no quieren luchar más.
    }
