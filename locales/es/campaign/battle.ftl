## Cómo acabó una batalla, y por qué

battle-ended = { $ending ->
        [withdrawal] { $won ->
            [no] Las flotas se separaron en la señal { $signals }.
           *[yes] { $loser } se retiró en la señal { $signals }.
        }
        [destruction] { $won ->
            [no] Todo acabó en la señal { $signals }.
           *[yes] { $loser } se quedó sin buques en la señal { $signals }.
        }
        [out-of-range] Las flotas quedaron fuera de alcance en la señal { $signals }.
       *[nightfall] La noche puso fin al combate.
    }
battle-why = { $winner } venció { $reasons }.
battle-reason-weight = por el peso de sus buques y cañones
battle-reason-crews = por tener mejores tripulaciones
battle-reason-rakes = por enfilar más veces al enemigo
battle-reason-boarding = al abordaje
battle-reason-masts = derribando palos
battle-reason-straggling = porque la retaguardia enemiga llegó tarde
battle-reason-crowding = porque los buques enemigos se tapaban el tiro
battle-reason-surprise = por sorpresa
battle-reason-wind = por tener el barlovento
battle-reason-kept-away = porque el enemigo rehuyó el combate
battle-reason-gunnery = por tirar mejor ese día

## Negativas

refusal-battle-over = Esa batalla ya ha terminado.
refusal-battle-signal-past = Esa señal ya pasó. Las órdenes son ahora para la señal { $signal }.
refusal-battle-order-unavailable = Esa orden no se puede dar en esta señal.
refusal-battle-too-soon-to-withdraw = Una flota solo puede retirarse cuando tiene un buque muy dañado. Hasta entonces, **Alejarse** gana distancia.
refusal-battle-division-gone = No mandas buques que sigan en esta batalla.
refusal-battle-not-yours = Esa batalla ya terminó, o no tomas parte en ella.

## Órdenes

battle-order-close = Acercarse
battle-order-hold = Aguantar
battle-order-away = Alejarse
battle-order-break = Cortar la línea
battle-order-withdraw = Retirada
battle-order-hull = casco
battle-order-rigging = aparejo
battle-order-concentrate = concentrar
battle-order-board = abordar
battle-button-close = Acercarse
battle-button-hold = Aguantar
battle-button-away = Alejarse
battle-button-break = Cortar
battle-button-hull = Casco
battle-button-rigging = Aparejo
battle-button-concentrate = Concentrar
battle-button-board = Abordar
battle-button-show = Traer aquí la batalla
battle-button-again = Repetir
battle-button-ask-to-withdraw = Retirarse…
battle-button-withdraw = Sí, retirarse
battle-button-back = Seguir luchando
battle-button-ask-computer = Ordenador…
battle-button-computer = Sí, ceder el mando
battle-which-divisions = Divisiones
battle-all-divisions = Órdenes para todas mis divisiones
battle-one-division = Órdenes solo para { $name }

## El mensaje de un comandante

battle-signal = señal { $signal } de { $signals }
battle-last-signal = Señal anterior
battle-opening = Luchas por { $nation } contra { $enemy }. { $wind ->
        [ours] Tienes el barlovento.
        [theirs] Ellos tienen el barlovento.
       *[neutral] El viento es neutral.
    } En cada señal, ambos bandos pulsan en secreto **una orden de timón y otra de fuego**. Para vencer, hazlos huir o acaba con { $lead } más de fuerza, el número bajo cada bandera.
battle-own-rules = Estas reglas son propias del bot, no del reglamento.
battle-hollow = Los buques sin color aún no han llegado.
battle-surprised = **Te han sorprendido:** esta vez mantienes el rumbo y haces la mitad de fuego.
battle-enemy-surprised = **Los has sorprendido:** esta vez mantienen el rumbo de la carta y hacen la mitad de fuego.
battle-helm = **Timón.** Adivina el suyo: a { $metres } m o menos, quien enfila hace el doble de daño.
battle-hint-close = **Acercarse**: avanza { $metres } m. Enfila a { $raked }.
battle-hint-hold = **Aguantar**: tiran todos los cañones. Enfila a { $raked }.
battle-hint-away = **Alejarse**: se aparta { $metres } m, con menos cañones. Enfila a { $raked }.
battle-hint-break = **Cortar la línea**: avanza { $metres } m, con menos cañones. Enfila a { $raked }.
battle-fire = **Fuego**
battle-hint-hull = **Casco**: el mayor daño, de cerca.
battle-hint-rigging = **Aparejo**: lo mejor de lejos. Sin palos no se huye.
battle-hint-concentrate = **Concentrar**: hace rendirse a los buques maltrechos.
battle-hint-board = **Abordar**: a 100 m, apresa buques maltrechos. Poco fuego.
battle-hints-helm = A { $metres } m o menos, **Aguantar** enfila a **Acercarse**, que enfila a **Alejarse**, que enfila a **Cortar la línea**, que enfila a Aguantar.
battle-hints-fire = **Casco** de cerca, **Aparejo** de lejos. Buques maltrechos: **Concentrar**, o **Abordar** a 100 m.
battle-watching = No mandas ninguna división que siga en combate, así que observas.
battle-your-orders = Tus órdenes
battle-our-orders = Nuestras órdenes
battle-delegated = manda el ordenador
battle-missing = { $missing ->
        [helm] falta la orden de timón
        [fire] falta la orden de fuego
       *[both] aún ninguna
    }
battle-clock = Plazo: { $deadline }. Sin órdenes, { $computer ->
        [yes] manda el ordenador.
       *[no] siguen las últimas.
    }
battle-clock-waiting = Esperando a los demás; aún puedes cambiar. Plazo: { $deadline }.
battle-clock-paused = La campaña está en pausa.
battle-withdraw-question = **¿Retirarse?** Estos buques no vuelven, y si no queda nadie la batalla se pierde. Los que hayan perdido palos pueden ser alcanzados.
battle-computer-question = **¿Ceder el mando al ordenador?** Cualquier orden te lo devuelve, pero si no se espera a nadie más, la batalla se resuelve al momento.
battle-nudge = ⚓ { $battle }: { $given ->
        [yes] ya has dado tus órdenes para la señal { $signal }.
       *[no] la señal { $signal } espera tus órdenes.
    }
battle-out-of-date = ⚓ { $battle }: este mensaje ya no está al día.
battle-not-read = { $count ->
        [one] No veo ninguna orden en eso. Pulsa tus órdenes, o escríbelas así: `aguantar, casco`.
       *[other] Tienes dos batallas, así que no lo he tomado por una orden. Pulsa las órdenes en cada una.
    }
battle-signal-missed = **Pulsaste cuando la señal ya había pasado.** Estas son las órdenes para la siguiente.

## Lo ocurrido

battle-division = División { $number }
battle-range = A { $metres } m
battle-rakes = { $count ->
        [0] nadie enfiló
        [one] 💥 **{ $nations } enfiló al enemigo**
       *[other] 💥 **ambos bandos enfilaron**
    }
battle-strength = fuerza { $changed ->
        [yes] { $before } → { $after }
       *[no] { $after }
    }
battle-masts-fell = { $count ->
        [one] cayó un palo
       *[other] cayeron { $count } palos
    }
battle-rigging-torn = { $count ->
        [one] un palo se tambalea
       *[other] { $count } palos se tambalean
    }
battle-ships = { $count } buques
battle-lost = **{ $ships } { $count ->
        [one] { $how ->
            [boarded] cayó al abordaje
            [captured] arrió la bandera
            [exploded] voló
           *[sunk] se hundió
        }
       *[other] { $how ->
            [boarded] cayeron al abordaje
            [captured] arriaron la bandera
            [exploded] volaron
           *[sunk] se hundieron
        }
    }**
battle-won = Victoria de { $nation }
battle-drawn = Empate
battle-skirmish = Solo una escaramuza
battle-replay = 🎞️ { $battle }: la repetición
battle-chart-title = { $signal ->
        [0] Se forman las líneas
       *[other] Tras la señal { $signal } de { $signals }
    }
battle-chart-wind = viento
battle-chart-file = batalla
battle-replay-file = repeticion

## En una campaña

battle-title = Batalla { $where }
battle-sent-again = Aquí tienes otra vez tu batalla. Da tus órdenes en el mensaje nuevo.
battle-awaited = ⏳ Señal { $signal }; faltan órdenes de { $nations }
battle-watch = Vuelve a ver las batallas:
battle-watch-menu = { $one ->
        [yes] Batallas del turno { $first }
       *[no] Batallas de los turnos { $first } a { $last }
    }
battle-watch-option = Turno { $turn }: { $one } contra { $other }

## Práctica

game-battle = batalla de práctica
command-battle-new = Libra aquí una batalla naval de práctica, con flotas ya hechas
command-battle-new--against = El ordenador (por defecto), o miembros, que eligen bando
command-battle-new--fleets = Cuántos buques (por defecto, escuadras)
command-battle-new--pace = Tiempo para cada señal (por defecto, en directo)
practice-against-computer = El ordenador
practice-against-members = Miembros, solos o por equipos
practice-fleets-frigates = Fragatas: 2 por bando
practice-fleets-squadrons = Escuadras: 5 buques por bando
practice-fleets-fleets = Flotas: 12 buques por bando, en 3 divisiones
practice-pace-live = En directo: 2 minutos por señal
practice-pace-slow = Por correo: 12 horas por señal
practice-title = Batalla de práctica
practice-divisions = Vanguardia, Centro, Retaguardia
practice-computer = el ordenador
practice-lobby = Pulsa una bandera para unirte a ese bando, y otra vez para dejarlo. { $host } da comienzo a la batalla.
practice-orders-by-dm = Los comandantes dan sus órdenes por mensaje directo. Plazo: { $deadline }.
practice-called-off = Esta batalla de práctica no llegó a empezar. `/battle new` abre otra.
practice-opened = Tu batalla está en este canal.
practice-button-begin = Empezar
practice-button-own-orders = Dar mis órdenes aquí
practice-button-rematch = Otra batalla
practice-simulated = Semilla { $seed }.
refusal-practice-begun = Esa batalla ya empezó, o se anuló. `/battle new` abre otra.
refusal-practice-only-host = Solo { $host } puede empezar esta batalla.
refusal-practice-side-full = En un bando caben { $limit } miembros como mucho.
refusal-practice-nobody = Antes alguien tiene que elegir bando: pulsa una bandera.
