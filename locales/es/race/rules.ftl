part-tyres = neumáticos
part-brakes = frenos
part-gearbox = caja de cambios
part-chassis = chasis
part-engine = motor
part-suspension = suspensión

## La inscripción

refusal-race-already-joined = Ya estás en esta carrera.
refusal-race-grid-full = La parrilla está completa: tiene { $places } plazas.
refusal-race-not-entered = No estás en esta carrera. Mientras siga abierta la inscripción, puedes apuntarte con `/race join`.
refusal-race-no-drivers = Aún no se ha apuntado nadie. Usa antes `/race join`.
refusal-race-already-started = La carrera ya está en marcha: no se pueden cambiar pilotos, escuderías ni reglajes. A quien llega tarde, el comisario puede darle el coche de otro, o uno del ordenador, con `/race replace`.
refusal-race-team-name-too-long = El nombre de una escudería puede tener { $limit } caracteres como máximo.
refusal-race-team-full = { $team } ya tiene sus dos pilotos. Elige otra escudería.
refusal-race-set-up-range = Pon entre 1 y { $most } PD de { $part }.
refusal-race-set-up-total = Eso suma { $total } PD. Hay que repartir exactamente { $needed }.

## A quién le toca

refusal-race-not-started = La carrera aún no ha empezado.
refusal-race-over = Esta carrera ya ha terminado. Abre otra con `/race new`.
refusal-race-stale = Eso ya está decidido. Usa los botones más recientes.
refusal-race-not-your-turn = Todavía no: le toca a { $driver }.
refusal-race-already-moved = Ya has movido en esta ronda. Te avisaré cuando empiece la siguiente.
refusal-race-has-a-car = { $driver } ya tiene coche en esta carrera.
refusal-race-other-question =
    { $question ->
        [tyres] Elige antes los neumáticos.
        [move] Ya has tirado. Ahora elige adónde ir, con los botones o con `/move`.
        [pit] Estás en tu box. Elige antes neumáticos y reparaciones.
       *[gear] Elige antes una marcha, con los botones o con `/gear`.
    }
refusal-race-car-done =
    { $finished ->
        [yes] Ya has cruzado la meta.
       *[no] Tu coche está fuera de esta carrera.
    }
refusal-race-not-qualifying = No hay ninguna ronda de clasificación en curso.
refusal-race-lap-over = Tu vuelta de clasificación ha terminado. La parrilla se forma cuando todos acaben la suya.

## Al volante

refusal-race-no-such-gear = Las marchas van de la 1.ª a la 6.ª.
refusal-race-gear-too-high = Solo se sube una marcha por turno: ahora puedes poner como mucho { $highest }.ª.
refusal-race-gear-too-low = No se pueden bajar más de cuatro marchas de golpe: ahora puedes reducir hasta { $lowest }.ª.
refusal-race-gear-limit = Tras esta parada en boxes tienes que salir en { $highest }.ª o en una marcha más corta.
refusal-race-downshift-unaffordable = Bajar { $dropped } marchas cuesta 1 PD de { $part }, y no te queda ninguno. Baja menos marchas.
refusal-race-downshift-last-engine-point = Bajar cuatro marchas te costaría el último PD de motor. Baja menos marchas.
refusal-race-no-such-destination = Con esta tirada no puedes ir ahí. Elige uno de los destinos que se muestran.

## Neumáticos y boxes

refusal-race-tyres-fitted = Ya llevas los neumáticos montados. En carrera se cambian parando en boxes.
refusal-race-repair-beyond-set-up =
    { $most ->
        [0] No hay PD de { $part } que recuperar con los PD de boxes.
       *[other] Puedes recuperar como mucho { $most } PD de { $part }: no se puede tener más que en la salida.
    }
refusal-race-too-few-pit-points = No tienes bastantes PD de boxes: esas reparaciones cuestan { $asked } y tienes { $left }.
