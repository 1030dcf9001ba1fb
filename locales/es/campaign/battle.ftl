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
battle-reason-masts = derribando mástiles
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
refusal-battle-division-gone = No te quedan buques en esta batalla.
