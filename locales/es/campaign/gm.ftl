## What the turn waits for

gm-standing = { $how ->
        [computer] 🤖 { $nation }: el ordenador
        [fleet] ✅ { $nation }: flota elegida
        [no-fleet] ⏳ { $nation }: aún sin flota
        [ready] ✅ { $nation }: listo
        [sent] ✏️ { $nation }: con órdenes, falta el «listo»
       *[silent] ⏳ { $nation }: no ha mandado nada
    }
gm-encounter = { $storm ->
        [yes] ⛈️ Tormenta { $where }
       *[no] ⚔️ Encuentro { $where }
    }
gm-council = { $ready ->
        [yes] ✅ ha decidido
       *[no] ⏳ en consejo
    }
gm-battle = { $status ->
        [awaited] ⏳ Aún no hay parte
        [unconfirmed] ⏳ Hay parte; falta que lo confirme { $nations }
        [disputed] ⚠️ Parte impugnado: decides tú
       *[settled] ✅ Resuelto
    }
gm-status-key = { $phase ->
        [setup] Pulsa una nación para ver su flota. `/campaign start` abre el primer turno.
        [battles] En `/battle sheet` tienes cada batalla y los botones para resolverla.
       *[other] Pulsa una nación para ver lo que ven sus capitanes. `/campaign close` deja de esperar.
    }
gm-status-blind = 🙈 Diriges a ciegas, así que ves lo mismo que todos. `/campaign nudge` avisa a todos los capitanes.
gm-no-orders = Aún no hay órdenes para el turno { $turn }.
gm-orders-under-way = Órdenes en curso
gm-preview-title = 🔮 El turno { $turn }, si se cerrara ahora
gm-preview-caveat = No se guarda nada. Son los dados de verdad del turno; lo que falta por responder va por defecto{ $reported ->
        [yes] , y el bot resuelve las batallas que no tienen parte
       *[no] {""}
    }.

## Edits

gm-design = { $code } · { $guns } cañones · { $points } ptos.
gm-edit-told = { $announced ->
        [yes] Queda en el registro y se anuncia, sin las cifras.
       *[no] Queda en el registro. Solo se avisa a los capitanes afectados.
    }
gm-edit-sent-blind = 🙈 Registrado y anunciado. Diriges a ciegas, así que solo los capitanes de esa nación sabrán en qué ha quedado.
gm-edit-failed = El máster ha intentado cambiar algo tuyo («{ $reason }»), pero todo sigue igual: { $fault }
gm-orders-spoilt = ⚠️ Tras ese cambio, parte de tus órdenes ya no se puede cumplir. Así quedan:

## Settings

gm-settings = { $changed ->
        [yes] ✅ **Cambiado y anunciado**
       *[no] ⚙️ **Ajustes**
    }
gm-settings-hint = Para cambiar uno, añádelo al comando; por ejemplo, `/gm settings schedule:domingo 22:00`.
gm-deadline-stands = El plazo de este turno no cambia: { $deadline }. Se mueve con `/campaign extend` o `/campaign close`.
gm-setting-name = Nombre: { $name }
gm-setting-schedule = Las órdenes se cierran { $schedule } ({ $zone })
gm-setting-council-time = Plazo del consejo de guerra: { $length }
gm-setting-battle-time = Plazo para jugar las batallas: { $length }
gm-setting-blind = { $blind ->
        [yes] El máster dirige a ciegas: no ve secretos ajenos
       *[no] El máster ve los secretos de todas las naciones
    }

## Rollbacks, captains and game masters

gm-confirm-rollback =
    ⏪ **¿Volver al inicio del turno { $turn }?**
    Se deshace para siempre todo lo ocurrido desde entonces, también tus cambios{ $bulletins ->
        [0] {""}
        [one] , y se anula su gaceta
       *[other] , y se anulan { $bulletins } gacetas
    }. Los dados serán los mismos, y los capitanes recordarán lo que han visto.
gm-rollback-means = Se anula todo lo ocurrido desde entonces. Los dados serán los mismos. { $kept ->
        [yes] Los capitanes conservan las órdenes de ese turno, y pueden cambiarlas.
       *[no] Los capitanes tienen que volver a mandar sus órdenes.
    }
gm-rolled-back = ⏪ El turno { $turn } vuelve a estar abierto.
gm-confirm-replace = { $alone ->
        [yes] ¿Poner a { $successor } al mando de { $nation } en lugar de { $user }? Las órdenes guardadas se mantienen.
       *[no] ¿A qué capitán de { $nation } sustituye { $successor }?
    }
gm-confirm-remove = { $alone ->
        [yes] ¿Relevar a { $user }, único capitán de { $nation }? La nación pasará al ordenador.
       *[no] ¿A qué capitán de { $nation } relevas? Dejará de ver sus secretos al instante.
    }
gm-appointed = { $user } es ahora el máster, y ya lo saben todos.
gm-welcome = ⚓ Ahora eres el máster de la campaña de { $channel }. Funciona sola; en `/gm status` ves cómo va, y en `/gm log`, lo que se hizo antes de llegar tú.
gm-absent =
    💤 Hace { $missed } turnos que { $nation } ({ $captains }) no envía órdenes. Sus barcos se mantienen y defienden, pero no hace nada más.
    ¿Quiere el máster relevar a su capitán, con `/gm replace-captain`, o darle la nación al ordenador? Para esperar, no hay que hacer nada.
gm-button-promote = Ascender a { $name }

## The log. Each deed follows the name of whoever did it.

gm-log-title = { $count ->
        [0] 📒 El máster aún no ha intervenido.
        [one] 📒 **1 intervención**
       *[other] 📒 **{ $count } intervenciones**, la última primero
    }
gm-log-date = { $turn ->
        [0] Antes de empezar
       *[other] Turno { $turn }
    } · { $at }{ $announced ->
        [yes] {""}
       *[no] {" "}· 🔒 sin anunciar
    }
gm-log-failed = No se pudo hacer, y no cambió nada
gm-reason = Motivo: «{ $reason }»
gm-did-start = ha empezado la campaña.
gm-did-pause = ha pausado la campaña.
gm-did-resume = ha reanudado la campaña.
gm-did-extend = ha ampliado el plazo hasta el { $until }.
gm-did-close = ha cerrado antes de plazo.
gm-did-end = ha terminado la campaña.
gm-did-settings = ha cambiado los ajustes:
gm-did-rollback = ha devuelto la campaña al inicio del **turno { $turn }**.
gm-did-commission = ha nombrado a { $user } capitán de { $nation }.
gm-did-discharge = ha relevado a { $user } del mando de { $nation }.
gm-did-appoint = ha nombrado máster a { $user }.
gm-did-ship = ha ordenado un cambio en un barco de { $nation }.
gm-did-add-ship = ha ordenado dar de alta un barco de { $nation }.
gm-did-remove-ship = ha ordenado dar de baja un barco de { $nation }.
gm-did-troops = ha ordenado un cambio en la tropa de { $nation }.
gm-did-treasury = ha ordenado un cambio en el tesoro, la capacidad mercante o las bases de { $nation }.
gm-did-transfer = ha ordenado un traspaso de { $nation } a { $other }.
gm-did-report = ha dado el parte de la batalla de { $nation } contra { $other }.
gm-did-confirm = ha confirmado el parte de la batalla de { $nation } contra { $other }.
gm-did-built-in = ha dejado al bot la batalla de { $nation } contra { $other }.

## The export. A sheet is its title and then its columns.

gm-exported = 📦 Toda la campaña, en hoja de cálculo y en JSON. { $ended ->
        [yes] El JSON incluye la semilla de los dados.
       *[no] Llevan los secretos de todas las naciones: no los compartas. La semilla de los dados no va hasta el final.
    }
gm-sheet-nations =
    Naciones | Nación | Tesoro | Buques | Soldados | Capacidad mercante % | Bases | Bloqueada por | Bloquea a |
    Marineros en puerto | Artillería en puerto | Artillería encargada | Capitanes | Listo | Órdenes de este turno
gm-sheet-ships =
    Buques | Nación | N.º | Nombre | Código | Porte | Clase | Estado | Casco | Casco original | Daños | Tripulación |
    Calidad | Experiencia | Tropa a bordo | Velocidad | Giro | Velocidad perdida | Giro perdido | Turnos sin limpiar |
    Forro de cobre | Presa | Potencia de fuego | Artillería
gm-sheet-troops = Tropas | Nación | Dónde | Tipo | Hombres | Calidad | Moral % | Desembarcados de
gm-sheet-orders =
    Órdenes | Turno | Nación | Enviadas | Objetivo | Flota de ataque | Flota de socorro | Flota de defensa | Reclutas |
    Contraespionaje
gm-sheet-senders = Quién envió qué | Turno | Nación | Capitán | Nombre | Ordenó | Retiró o sustituyó
gm-sheet-battles = Batallas | Turno | Dónde | Acción | Nación | Vence | Buques | Flota | Hundidos | Apresados
gm-sheet-land =
    Batallas terrestres | Turno | Base | Invasor | Resultado | Invasores muertos | Invasores prisioneros |
    Defensores muertos | Defensores prisioneros
gm-sheet-spies = Espías | Turno | Los envía | Objetivo | Fondos | Capturados
gm-sheet-ledger = Cuentas | Turno | Nación | Concepto | Puntos | Saldo
gm-sheet-strength =
    Fuerzas | Tras el turno | Nación | Buques | Potencia de fuego | Marineros | Soldados | Tesoro |
    Capacidad mercante % | Bases
gm-sheet-log = Registro | Cuándo | Turno | Quién | Qué | Detalles | Motivo | Anunciado
gm-ship-fit = apto
gm-ship-blockading = bloqueando
gm-ship-locked-in = bloqueado
gm-action-battle = batalla
gm-action-skirmish = escaramuza
gm-action-run = victoria automática
gm-action-unopposed = sin oposición
gm-action-withdrawal = retirada
gm-action-storm = tormenta

## Buttons

gm-button-preview = Simular el turno
gm-button-log = Registro
gm-button-newer = ◀ Más recientes
gm-button-older = Anteriores ▶
gm-button-keep = Volver, con las órdenes
gm-button-afresh = Volver, sin las órdenes
gm-button-relieve = { $replacing ->
        [yes] Sustituir
       *[no] Relevar
    }{ $number ->
        [0] {""}
       *[other] {" "}al n.º { $number }
    }

## Refusals

refusal-gm-blind = 🙈 Diriges a ciegas, así que eso queda oculto hasta que acabe la campaña. Si juegas, `/fleet` e `/inbox` te muestran tu nación.
refusal-gm-blind-for-good = El máster no puede dejar de dirigir a ciegas. Un administrador del servidor sí puede nombrar a otro que no juegue: `/gm appoint` con `blind:False`.
refusal-gm-garrison-too-late = Las guarniciones iniciales ya están en sus bases. Se cambian con `/gm troops`.
refusal-gm-nothing-given = Añade lo que quieres cambiar: el comando tiene una opción para cada cosa, después del motivo.
refusal-gm-not-a-figure = «{ $typed }» debe ser un número con tres decimales como mucho, como 1,5.
refusal-gm-guns-unreadable = No entiendo «{ $typed }» como artillería. Di cuántas piezas y de qué calibre, como `4x24, 2x32 carronadas`.
refusal-gm-battery-unreadable = No entiendo «{ $typed }» como batería. Di la cubierta, cuántas piezas y de qué calibre, como `primera batería: 26x24` o `toldilla: 6x18 carronadas`.
refusal-gm-ship-unknown = { $nation } no tiene ningún barco «{ $typed }». Elige uno de la lista, o mira `/gm look`.
refusal-gm-ship-misspelt = { $nation } no tiene ningún barco «{ $typed }». ¿Querías decir { $suggestion }?
refusal-gm-ship-name-taken = { $nation } ya tiene un barco llamado { $name }. Ponle otro nombre.
refusal-gm-no-soldiers = { $nation } no tiene soldados ahí. Con `men` los pones donde quieras, salvo a bordo: para eso hace falta una orden de embarque.
refusal-gm-treasury-short = En el tesoro solo hay { $treasury }, y no puede bajar de 0. Quita menos, o da el nuevo total.
refusal-gm-no-captain = { $nation } no tiene capitán: la lleva el ordenador. Dale uno con `/campaign nation`.
refusal-gm-captain-gone = { $user } ya no es capitán de { $nation }. En `/gm status` ves quién lo es.
refusal-gm-only-master-or-admin = Solo el máster, { $host }, o alguien con el permiso Gestionar servidor puede nombrar a otro.
refusal-gm-is-a-bot = Un bot no puede ser máster. Elige a una persona.
refusal-gm-already = { $user } ya es el máster. Elige a otra persona.
refusal-gm-captain-must-be-blind = { $user } es capitán, así que solo puede dirigir a ciegas. Quita la opción `blind`.
