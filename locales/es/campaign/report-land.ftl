land-army = { $men }, calidad { $quality }, moral { $morale } %
land-landed = Desembarcamos { $men } { $place }.
land-reembarked = Reembarcamos { $men } que teníamos { $place }.
land-enemy-landed = **Ha desembarcado tropa { $enemy } ante nuestra base.**
land-we-surrendered = **Nuestra tropa ante la base { $base } se rindió.** Prisioneros: { $men }.
land-they-surrendered = **La tropa { $enemy } ante nuestra base se rindió.** Prisioneros: { $men }.
land-assault-too-weak = No hubo asalto a la base { $base }: nuestra tropa es más débil que su guarnición, o el plan no enviaba a nadie.
land-sally-too-weak = No hubo salida: nuestra guarnición no tiene fuerza ni para un asalto.
land-too-few = Nadie defiende la base { $base }, pero hacen falta { $needed } hombres para ocuparla y tenemos { word-men } en tierra.
land-harried = La guarnición { $base } domina el campo y la moral de nuestra tropa baja al { $morale } %.

land-battle = 🏰 { $ground ->
        [walls] Asalto a
       *[other] Salida de la guarnición de
    } { $invading ->
        [yes] la base { $base }
       *[no] nuestra base
    }
land-outcome-no-battle = No se pudo dar ningún asalto.
land-outcome-base-taken = **La tropa { $invader } tomó la plaza.**
land-outcome-base-held = **La guarnición { $base } resistió.**
land-outcome-garrison-driven-back = **La guarnición { $base } tuvo que volver tras sus murallas.**
land-outcome-undecided = **Ningún bando cedió.**
land-outcome-invaders-fled-to-camp = **La tropa { $invader } huyó a su campamento.**
land-outcome-camp-overrun = **Cayó el campamento de la tropa { $invader }.**
land-outcome-invaders-surrendered = **La tropa { $invader }, derrotada, se rindió.**
land-ground = { $ground ->
        [neutral] El invasor, sorprendido en marcha, luchó con ½ de su fuerza.
       *[defensive] El invasor, atrincherado, luchó con ¾ de su fuerza.
    }
land-unsupported = Sin flota de apoyo, atacamos con ¾ de nuestra fuerza.
land-assault = Asalto { $index }, de la tropa { $attacker }{ $on_camp ->
        [yes] , al campamento
       *[no] { "" }
    }: { $attackers } contra { $defenders }. Sacó { $roll } y necesitaba { $threshold }: { $carried ->
        [yes] vence
       *[no] rechazado
    }. Bajas: { $attackers_lost } al asalto y { $defenders_lost } en la defensa.
land-our-losses = Nuestras pérdidas: { $losses }.
land-their-losses = Las suyas: { $losses }.
land-killed = { $count ->
        [one] 1 muerto
       *[other] { $count } muertos
    }
land-prisoners = { $count ->
        [one] 1 prisionero
       *[other] { $count } prisioneros
    }
land-no-losses = ninguna
land-left = Conservamos { $army }.

land-base-lost = 🏳️ Nuestra base ha caído ante la tropa { $enemy }
land-base-conquered = 🚩 Hemos conquistado la base { $base }
land-fell = { $how ->
        [undefended] No había quien la defendiera.
        [surrender] La plaza se rindió.
        [morale] Su guarnición, desmoralizada, la entregó.
       *[assault] Fue tomada al asalto.
    }
land-taken-in-port = Nos apresaron en puerto
land-men-taken = Con la base perdemos { word-men }, dotaciones incluidas.
land-reserve-spent = La sustituye una base de reserva. La capacidad mercante es del { $capacity } %.
land-new-base = Pasamos a una base nueva.{ $capacity ->
        [100] { "" }
       *[other] { " " }La capacidad mercante se queda en el { $capacity } % hasta que conquistemos otra.
    }
land-new-garrison = { $count ->
        [0] No tiene guarnición.
       *[other] Tiene una guarnición de { word-soldiers }.
    }
land-escaped = Fuera de puerto, y a salvo en la metrópoli
land-capacity-restored = En vez de contar como base extra, nos devuelve la capacidad mercante perdida.
land-base-gained = Ya tenemos { word-bases }; cada una de más da 2 puntos por turno.

land-came-home = De vuelta de la base { $base }: { $men }.
land-enlisted = Enrolamos { word-soldiers } en el buque { $ship }, por { $cost }.
land-converted = Convertimos en tropa de tierra a { word-sailors } { $place }.
land-disbanded = Licenciamos a { word-men } { $place }.
land-recruited = Reclutamos { word-soldiers } en la metrópoli.
land-cut-off = La tropa está aislada y no puede cobrar.
land-arrears = Cobra { $paid } de una soldada de { $due }.
land-deserted = { $count ->
        [one] Deserta 1.
       *[other] Desertan { $count }.
    }
land-morale-test = Saca { $roll } contra una moral del { $morale } %: { $fate ->
        [mutinied] **se amotina** y la perdemos entera ({ $men })
        [surrendered] **se rinde** y la perdemos entera ({ $men })
       *[stands] aguanta
    }.
