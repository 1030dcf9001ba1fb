council-say-title = 🧭 Consejo de guerra { $where }
council-say-storm-title = ⛈️ Tormenta en alta mar
council-say-storm = Nuestros { $count } buques no dieron con el enemigo, pero sí con el temporal.
council-say-met = { $sortie ->
        [yes] Los buques bloqueados salen a combatir. Tenemos { word-ships } contra la flota { $enemy }.
       *[no] Tenemos { word-ships } a la vista de la flota { $enemy }.
    }
council-say-arrived = Tenemos { word-ships } frente al puerto.
council-say-no-ships = La flota { $enemy } está aquí y no tenemos ningún buque que oponerle.
council-say-sighted = Según la descubierta, el enemigo trae { $agreed ->
        [yes] { $most ->
            [one] una sola vela
           *[other] unas { $most } velas
        }
       *[no] entre { $least } y { $most } velas
    }.
council-say-wind-ours = El barlovento es nuestro.
council-say-wind-theirs = El barlovento es suyo.
council-say-wind-neutral = El viento es neutral.
council-say-surprise = Tenemos margen de maniobra, y podemos cambiar de rumbo.
council-say-troops = Llevamos { word-soldiers }.
council-say-outside = El enemigo cierra el paso al puerto a: { $ships }.
council-say-all-outside = El enemigo nos cierra el paso al puerto.
council-say-escaped = Fuera de la línea tras una caza: { $ships }.
council-say-line = { $question } **{ $answer }**
council-say-defaults = Si no cambias nada, valen estas respuestas.
council-say-ready = ✅ Estas son nuestras respuestas.

council-ask-fight_through = ¿Nos abrimos paso hasta el puerto?
council-say-fight_through = { $yes ->
        [yes] abrirse paso
       *[no] dar la vuelta
    }
council-say-fight_through-hint = { $troops ->
        [yes] Esos buques y sus tropas solo entran si vencemos.
       *[no] Esos buques solo entran si vencemos.
    }
council-say-otherwise = Solo cuenta si los buques de fuera no combaten.
council-ask-join = ¿Se suman los buques del puerto?
council-say-join = { $yes ->
        [yes] salen
       *[no] se quedan
    }
council-ask-fight = ¿Combatimos o nos quedamos en puerto?
council-say-fight = { $yes ->
        [yes] combatir
       *[no] quedarse en puerto
    }
council-say-fight-hint = { $blockaded ->
        [yes] Vencer levanta el bloqueo. Perder manda a los supervivientes a la metrópoli, y el bloqueo sigue. Quedarse no cambia nada.
       *[no] Perder supone bloqueo y −10 % de capacidad mercante; quedarse, bloqueo y −20 %.
    }
council-ask-run = Somos muy pocos. ¿Huimos o nos quedamos?
council-say-run = { $yes ->
        [yes] huir
       *[no] quedarse en puerto
    }
council-say-run-hint = Al huir se pierde la mitad de los buques. Si se quedan, no podrán salir y caerán con la base.
council-ask-surrender = ¿Rendimos la plaza?
council-say-surrender = { $yes ->
        [yes] rendirla
       *[no] no
    }
council-say-surrender-hint = No habrá batalla. La guarnición se entrega, y los buques del puerto huyen y pierden la mitad.
council-ask-line = ¿Orden de marcha?
council-ask-gap = ¿Separación entre buques?
council-ask-heading = ¿Rumbo?
council-ask-land = Si bloqueamos, ¿desembarca la tropa?
council-say-land = { $yes ->
        [yes] desembarca
       *[no] sigue a bordo
    }
council-ask-sailors = ¿Cuántos marineros bajan a tierra?
council-say-sailors-hint = Pueden bajar hasta { $sailors }{ $home ->
        [yes] , de los buques que queden en puerto tras la batalla, si hay enemigos en tierra
       *[no] , si bloqueamos
    }.
council-say-all-sailors = todos los que se pueda
council-say-men = { $count ->
        [0] ninguno
       *[other] { word-men }
    }
council-ask-plan = { $home ->
        [yes] ¿Hacemos una salida contra el invasor?
       *[no] ¿Asaltamos la plaza?
    }
council-say-no = no
council-ask-camp = ¿Cuántos guardan el campamento?
council-say-camp-hint = No van al asalto, y son la última defensa ante una salida.
council-ask-storm = ¿Cómo repartimos los daños?
council-say-storm-hint = Hay que perder { $count } mastelerillos, como mucho 3 por buque. Un palo entero vale por 2.
council-say-storm-even = un mastelerillo por buque
council-ask-players = ¿Quién lleva cada buque?
council-say-no-players = lo dicho en las órdenes, o nuestro representante
council-ask-when = ¿Cuándo podemos jugar?
council-say-no-time = sin indicar
