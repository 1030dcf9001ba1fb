## La campanya i els terminis

refusal-campaign-nation-absent = { $nation } no juga aquesta campanya. A /campaign status hi ha les nacions que sí.
refusal-campaign-nation-entered = { $nation } ja és en aquesta campanya. Tria una altra nació.
refusal-campaign-too-few-nations = Una campanya necessita almenys { $least } nacions. Afegeix-ne una altra abans de començar.
refusal-campaign-started = La campanya ja ha començat: les nacions i les flotes inicials no canvien. Els vaixells nous es demanen amb ordres com «construir Rayo: 74e/1».
refusal-campaign-not-started = La campanya encara no ha començat. El màster la posa en marxa amb /campaign start.
refusal-campaign-ended = Aquesta campanya s'ha acabat. La seva història és a /campaign history.
refusal-campaign-decision-stale = Aquest moment ja ha passat i el torn ha tirat endavant. A /inbox hi ha el que tens pendent.
refusal-campaign-wrong-turn = Aquestes ordres són del torn { $given } i som al torn { $turn }. Parteix de l'última plantilla o fes servir /orders.
refusal-campaign-orders-closed = El termini d'ordres del torn { $turn } està tancat. Envia les següents quan surti la gaseta.
refusal-campaign-turn-limit-past = Ja som al torn { $turn }. Posa com a últim aquest torn o un de posterior.

## Ordres

refusal-orders-ship-gone = El vaixell { $ship } no és a la teva armada, o aquestes ordres el donen de baixa. Els teus vaixells són a /fleet.
refusal-orders-too-dear = Això costa { $cost } i te'n queden { $left }. Gasta menys o anul·la una altra cosa.
refusal-orders-note-too-long = És massa llarg. No passis de { $limit } caràcters.
refusal-points-too-fine = Els punts es compten en mil·lèsimes. Fes servir tres decimals com a màxim.
refusal-spies-self = No pots espiar la teva pròpia nació. Per capturar els espies dels altres, fes servir «contraespionatge 0,3».
refusal-spies-too-little = L'espionatge i el contraespionatge costen almenys { $least }. Posa-hi aquesta quantitat o anul·la l'ordre.

## Flotes

refusal-fleet-target-self = No pots atacar la teva pròpia base. Si està bloquejada, envia-hi una flota de socors amb «socors: …».
refusal-fleet-no-target = La flota d'atac no té objectiu. Indica'n un, com ara «atacar França: …».
refusal-fleet-no-relief = La teva base no està bloquejada i no necessita flota de socors. Posa aquests vaixells a la defensa.
refusal-fleet-no-sortie = Per sortir a combatre calen vaixells útils bloquejats a la teva base, i no en tens cap. Treu l'ordre.
refusal-fleet-empty = La flota { $role ->
        [relief] de socors
       *[attack] d'atac
    } no té cap vaixell que pugui salpar. Dona-n'hi un d'apte, o treu-ne un de la drassana amb «anul·lar» i el nom.
refusal-fleet-kept-home = La flota { $role ->
        [relief] de socors
       *[attack] d'atac
    } es queda a la metròpoli: un dels vaixells no pot salpar i té ordre de no sortir incompleta.
refusal-fleet-escorts = La flota necessita { $needed } { $needed ->
        [one] navili
       *[other] navilis
    } de 3a o 4a classe i en té { $escorts }: tres per cadascun de 1a i un per cadascun de 2a. Afegeix-hi escorta o deixa a casa algun navili gran.
refusal-fleet-auxiliaries = No hi pot haver més fragates i bergantins ({ $auxiliaries }) que navilis ({ $line }). Afegeix-hi navilis o deixa a casa algun vaixell menor.
refusal-fleet-ship-twice = El vaixell { $ship } és en dues flotes. Treu-lo d'una.
refusal-fleet-ship-unfit = El vaixell { $ship } no pot anar a la flota { $role ->
        [relief] de socors
        [defence] de defensa
       *[attack] d'atac
    }: està { $why }. Deixa'l fora aquest torn.
refusal-fleet-ship-elsewhere = El vaixell { $ship } no va a la flota { $role ->
        [relief] de socors
        [defence] de defensa
       *[attack] d'atac
    }. Afegeix-l'hi o indica'n un altre.
refusal-fleet-locked-in = El vaixell { $ship } està bloquejat a la teva base. No pot marxar si no surt a combatre o s'aixeca el bloqueig.
refusal-fleet-frozen = La teva base està bloquejada i el vaixell { $ship } no es pot afegir a la defensa. Envia'l en una flota de socors, amb «socors: …».
refusal-fleet-too-many-scouts = Va de descoberta un vaixell de cada tres, així que aquesta flota ({ $ships }) { $most ->
        [0] no en porta cap. Afegeix-hi vaixells o treu la descoberta.
       *[other] en porta { $most } com a màxim. Indica'n menys.
    }
refusal-fleet-division-small = La divisió «{ $name }» necessita almenys { $least } vaixells. Afegeix-n'hi algun o treu la divisió.
refusal-fleet-division-twice = El vaixell { $ship } és en dues divisions. Treu-lo d'una.

## Tropes

refusal-troops-too-few = { $men ->
        [0] No tens soldats
       *[other] Només tens { $men } soldats
    } { $place ->
        [metropolis] a la metròpoli. Els reclutes estan disponibles el torn després de demanar-los.
        [garrison] a la teva guarnició. Les tropes hi arriben amb la flota de defensa o amb una de socors.
        [afloat] a bord. A /fleet pots veure on són les teves tropes.
       *[abroad] a la base { $base }. A /fleet pots veure on són les teves tropes.
    }
refusal-troops-no-invasion = No tens cap exèrcit a la base { $base } ni cap flota que hi vagi. Ataca-la primer o treu l'ordre.
refusal-troops-abandoned = No estàs bloquejant la base { $base }, així que cap vaixell no pot recollir els teus homes. Torna-la a bloquejar o mana'ls que es rendeixin.
refusal-troops-no-sailors = No tens marineria a terra { $place ->
        [metropolis] a la metròpoli
        [garrison] a la teva guarnició
        [afloat] aquí
       *[abroad] a la base { $base }
    }. Treu l'ordre.
refusal-troops-no-sailors-to-recall = Aquí no hi ha marineria a terra que tingui el vaixell a prop i amb lloc. Treu l'ordre.
refusal-troops-blockaded = La teva flota de defensa està bloquejada i no pot anar a buscar tropes. Envia-les en una flota de socors, amb «socors: …».
refusal-troops-ship-blockading = El vaixell { $ship } manté el bloqueig i no pot anar a buscar tropes. Embarca-les en un vaixell que s'afegeixi a la flota aquest torn.
refusal-troops-no-reinforcements = Tota la flota d'atac manté el bloqueig. Afegeix-hi un vaixell de la metròpoli que porti les tropes.
refusal-troops-no-fleet = No hi ha cap flota { $role ->
        [relief] de socors
        [defence] de defensa
       *[attack] d'atac
    } que porti aquestes tropes. Forma-la primer.

## Consells de guerra

refusal-council-none = Aquí no tens cap consell de guerra pendent. Si n'hi ha cap, és a /inbox.
refusal-council-gap = La separació entre vaixells va de { $least } a { $most } metres. Tria una distància entre aquestes dues.
refusal-council-ship-absent = Algun d'aquests vaixells no va amb aquesta flota. Indica només els que hi van.
refusal-council-ship-twice = Hi ha un vaixell repetit a la línia. Dona un sol lloc a cadascun.
refusal-council-no-surprise = Només canvia de rumb la flota que guanya la sorpresa, i l'ha guanyada l'enemic. La teva manté l'actitud de les ordres.
refusal-council-storm-too-much = Un vaixell perd { $most } mastelerets com a màxim, i un pal compta per dos. Reparteix els danys entre més vaixells.
refusal-council-storm-already-lost = Al vaixell { $ship } { $standing ->
        [0] no li queda cap masteleret
        [one] només li queda un masteleret
       *[other] només li queden { $standing } mastelerets
    }. Passa la resta del dany a un altre vaixell, o dona un pal per dos.
refusal-council-storm-total = La tempesta s'endú { $due } mastelerets, un per vaixell, i n'has repartit { $given }. Fes que quadrin; un pal compta per dos.

## Comunicats de batalla

refusal-report-no-battle = No tens pendent el comunicat d'aquesta batalla. Si n'hi ha cap, és a /inbox.
refusal-report-none-yet = Encara ningú no ha donat el comunicat d'aquesta batalla. Dona'l amb /battle report.
refusal-report-own = Aquest comunicat és teu i li toca respondre a l'altre bàndol. Per canviar-lo, fes servir /battle report.
refusal-report-already-settled = Aquest comunicat ja està acceptat. Per corregir-lo abans de la gaseta, fes servir /battle report.
refusal-report-already-disputed = Aquest comunicat ja és en mans del màster. Espera que decideixi, o confirma'l si has canviat d'idea.
refusal-report-final = El màster ja ha resolt aquesta batalla. Si cal corregir res, digues-l'hi.

## Canvis del màster

refusal-edit-reason = Dona un motiu, de fins a { $limit } caràcters. El llegirà la nació.
refusal-edit-changes-nothing = Això no canviaria res. Dona almenys un valor nou.
refusal-edit-while-resolving = Això no es pot fer mentre es resol un torn. Espera la gaseta o torna a l'inici del torn.
refusal-edit-ship-unknown = { $nation } no té cap vaixell { $ship }. Comprova el número.
refusal-edit-ship-at-blockade = El vaixell { $ship } està bloquejat o manté un bloqueig, i no pot canviar de mans. Espera que torni a la metròpoli.
refusal-edit-field-unknown = Un vaixell no té el camp «{ $field }». Pots canviar { $fields }.
refusal-edit-value-unreadable = «{ $value }» no val per a { $field }. Dona un nombre dins dels límits, o true o false si és de sí o no.
refusal-edit-out-of-range = Aquí «{ $field }» va de 0 a { $most }. Dona un nombre entre aquests dos.
refusal-edit-calibre-unknown = No hi ha peces del calibre { $calibre }. Els calibres són { $calibres }.
refusal-edit-place-unknown = No hi pot haver tropes a «{ $place }». Indica la metròpoli, la guarnició o la base d'una altra nació.
refusal-edit-transfer-to-itself = Un traspàs necessita dues nacions diferents. Indica la que el rep.

## Avisos del rebut

refusal-warning-base-empty = Cap vaixell no defensa la teva base: qui l'ataqui la bloquejarà. Amb «defensa: la resta» hi van tots els que quedin lliures.
refusal-warning-no-garrison = La teva base no té guarnició: { $blockaded ->
        [yes] n'hi ha prou amb 100 homes per prendre-la. Només hi pots portar soldats en una flota de socors.
       *[no] si fan fora la teva flota, n'hi ha prou amb 100 homes per prendre-la. { $soldiers ->
            [waiting] Amb «embarcar (defensa): tots» hi portes els teus soldats.
            [coming] El torn vinent, porta-hi els reclutes amb «embarcar (defensa): tots».
           *[none] Recluta i, un torn després, ordena «embarcar (defensa): tots».
        }
    }
refusal-warning-defence-at-sea = La teva flota de defensa porta tropes, així que comença a la mar. Si un atacant arriba abans, haurà de guanyar una batalla per entrar.
refusal-warning-surrender = La teva base es rendirà amb la guarnició si l'ataquen o l'assetgen. Els vaixells del port no combatran: en capturaran almenys la meitat.
refusal-truce = Hi ha treva a terra fins que s'acabi el torn { $turns }: ningú no desembarca en una base enemiga, i no se n'assalta ni se'n rendeix cap. Les flotes sí que poden combatre i bloquejar.
refusal-warning-sally-without-men = Has ordenat una sortida, però no tens homes a la base per fer-la.
refusal-warning-sailors-left = Una part de la tripulació ({ $ships }) es quedarà a terra, { $place ->
        [garrison] a la teva guarnició
       *[abroad] a la base { $base }
    }. Reembarca la marineria si te la vols endur.
refusal-warning-too-few-berths = Hi caben { $berths } dels { $men } soldats, així que { $left } es queden a terra.
refusal-warning-blockade-lapses = S'aixecarà el teu bloqueig de la base { $base }, perquè no s'hi queda cap dels vaixells{ $men ->
        [0] .
       *[other] , i { $men } homes quedaran abandonats a terra.
    }
refusal-warning-assault-without-men = Has ordenat assaltar la base { $base }, però no hi tens tropes, ni tampoc a bord. Embarca'n algunes o desembarca marineria.
refusal-warning-regunned = Hi ha traspàs d'artilleria ({ $ships }), així que aquesta flota perd qualsevol disputa d'arribada.
refusal-warning-cut-off = La soldada no arriba als teus homes { $place ->
        [garrison] de la guarnició
       *[abroad] a la base { $base }
    } mentre estiguin aïllats: en desertarà un de cada deu i la resta es pot rendir.
refusal-warning-unpaid = Deus { $due } a les teves tropes i en cobraran { $paid }. Hi haurà desercions i la resta es pot amotinar.
refusal-warning-will-be-useless = Sense carena ni folre de coure, { $count ->
        [one] el vaixell { $ships } quedarà inservible
       *[other] els vaixells { $ships } quedaran inservibles
    } per desgast el pròxim torn.
refusal-warning-will-be-destroyed = Sense carena ni folre de coure, { $count ->
        [one] el vaixell { $ships } es perdrà
       *[other] els vaixells { $ships } es perdran
    } per desgast en acabar aquest torn.
