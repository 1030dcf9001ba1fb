notice-started = ⚓ Se declara la guerra
notice-nations = Entran en guerra { $nations }.
notice-turn-opened = Se abre el plazo de órdenes del **turno { $turn }**{ $last ->
        [yes] , que es el último
       *[no] { "" }
    }.
notice-orders-closed = Quedan selladas las órdenes del turno { $turn }, y las flotas se hacen a la mar.
notice-settings-changed = **El máster ha cambiado las reglas de esta campaña**
notice-battles = Batallas: { $battles ->
        [played] se juegan aquí, señal a señal
        [reported] se juegan aparte y se da el parte{ $wait ->
            [yes] ; el turno las espera
           *[no] ; el bot resuelve las que no se jueguen a tiempo
        }
       *[auto] las resuelve el bot
    }
notice-income = Ingreso por turno: { $points } para la mayor armada, el doble para la segunda, y así sucesivamente
notice-wear = Desgaste: { $wear ->
        [slow] lento
        [off] ninguno
       *[as-written] el del reglamento
    }
notice-garrison = Guarnición inicial: { $count ->
        [0] ninguna
       *[other] { word-soldiers }
    }
notice-truce = { $turns ->
        [0] Sin tregua: las bases pueden caer
       *[other] Tregua (regla de la casa): ni desembarcos ni conquistas hasta que acabe el turno { $turns }
    }
notice-turn-limit = Duración: { $turns ->
        [0] hasta que la termine el máster
        [one] 1 turno
       *[other] { $turns } turnos
    }
notice-ended = 🕊️ Se firma la paz
notice-winners = { $limit ->
        [yes] La guerra llega a su fin
       *[no] El máster pone fin a la guerra
    } en el turno { $turn }. { $count ->
        [one] La victoria es de **{ $nations }**.
       *[other] Comparten la victoria **{ $nations }**.
    }
