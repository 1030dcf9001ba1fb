part-tyres = pneumàtics
part-brakes = frens
part-gearbox = caixa de canvis
part-chassis = xassís
part-engine = motor
part-suspension = suspensió

## La inscripció

refusal-race-already-joined = Ja ets en aquesta cursa.
refusal-race-grid-full = La graella és plena: té { $places } places.
refusal-race-not-entered = No ets en aquesta cursa. Mentre la inscripció sigui oberta, t'hi pots apuntar amb `/race join`.
refusal-race-no-drivers = Encara no s'hi ha apuntat ningú. Fes servir abans `/race join`.
refusal-race-already-started = La cursa ja està en marxa: no es poden canviar pilots, escuderies ni reglatges. A qui fa tard, el comissari li pot donar el cotxe d'un altre, o un de l'ordinador, amb `/race replace`.
refusal-race-team-name-too-long = El nom d'una escuderia pot tenir { $limit } caràcters com a màxim.
refusal-race-team-full = { $team } ja té els dos pilots. Tria una altra escuderia.
refusal-race-set-up-range = Posa entre 1 i { $most } PD de { $part }.
refusal-race-set-up-total = Això suma { $total } PD. Se n'han de repartir exactament { $needed }.

## A qui toca

refusal-race-not-started = La cursa encara no ha començat.
refusal-race-over = Aquesta cursa ja s'ha acabat. Obre'n una altra amb `/race new`.
refusal-race-stale = Això ja està decidit. Fes servir els botons més recents.
refusal-race-not-your-turn = Encara no: li toca a { $driver }.
refusal-race-already-moved = Ja has mogut en aquesta ronda. T'avisaré quan comenci la següent.
refusal-race-has-a-car = { $driver } ja té cotxe en aquesta cursa.
refusal-race-other-question =
    { $question ->
        [tyres] Tria abans els pneumàtics.
        [move] Ja has tirat. Ara tria on vas, amb els botons o amb `/move`.
        [pit] Ets al teu box. Tria abans els pneumàtics i les reparacions.
       *[gear] Tria abans una marxa, amb els botons o amb `/gear`.
    }
refusal-race-car-done =
    { $finished ->
        [yes] Ja has travessat la meta.
       *[no] El teu cotxe és fora d'aquesta cursa.
    }
refusal-race-not-qualifying = No hi ha cap ronda de classificació en curs.
refusal-race-lap-over = La teva volta de classificació s'ha acabat. La graella es forma quan tothom acaba la seva.

## Al volant

refusal-race-no-such-gear = Les marxes van de la 1a a la 6a.
refusal-race-gear-too-high = Només es puja una marxa per torn: ara pots posar com a màxim la { $highest }a.
refusal-race-gear-too-low = No es poden baixar més de quatre marxes de cop: ara pots reduir fins a la { $lowest }a.
refusal-race-gear-limit = Després d'aquesta parada a boxs has de sortir en { $highest }a o en una marxa més curta.
refusal-race-downshift-unaffordable = Baixar { $dropped } marxes costa 1 PD de { $part }, i no te'n queda cap. Baixa'n menys.
refusal-race-downshift-last-engine-point = Baixar quatre marxes et costaria l'últim PD de motor. Baixa'n menys.
refusal-race-no-such-destination = Amb aquesta tirada no hi pots anar. Tria una de les destinacions que es mostren.

## Pneumàtics i boxs

refusal-race-tyres-fitted = Ja portes els pneumàtics muntats. En cursa es canvien parant a boxs.
refusal-race-repair-beyond-set-up =
    { $most ->
        [0] No hi ha cap PD de { $part } per recuperar amb els PD de boxs.
       *[other] Pots recuperar com a màxim { $most } PD de { $part }: no se'n poden tenir més que a la sortida.
    }
refusal-race-too-few-pit-points = No tens prou PD de boxs: aquestes reparacions en costen { $asked } i en tens { $left }.
