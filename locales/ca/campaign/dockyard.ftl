slot-light = lleu
slot-medium = mitjana
slot-serious = seriosa

refusal-dockyard-no-serious-slot = Les { $limit } reparacions serioses del torn ja estan ocupades. Anul·la'n una o deixa aquesta per al següent.
refusal-dockyard-no-minor-slot = Les { $limit } reparacions lleus i mitjanes del torn ja estan ocupades. Anul·la'n una o deixa aquesta per al següent.
refusal-dockyard-too-dear = Això costa { $cost } i te'n queden { $left }. Anul·la alguna cosa o deixa-ho per al torn següent.
refusal-dockyard-ship-gone = El vaixell { $ship } no és a la teva armada, o aquestes ordres el donen de baixa. Els teus vaixells són a /fleet.
refusal-dockyard-still-building = El vaixell { $ship } encara està en construcció. Espera l'avarada.
refusal-dockyard-blockading = El vaixell { $ship } manté el teu bloqueig, lluny de l'arsenal. Treu-lo de la flota d'atac perquè torni.
refusal-dockyard-blockaded = El vaixell { $ship } està bloquejat i no arriba a l'arsenal. Fins que no surti, només pot traspassar homes i artilleria amb vaixells del mateix port.
refusal-dockyard-twice = Aquesta feina ja està ordenada. Posa-ho tot en una sola ordre.
refusal-dockyard-same-place = Un traspàs necessita dos llocs diferents: dos vaixells, o un vaixell i el port.
refusal-dockyard-none-asked = Indica quants, d'1 en amunt.

refusal-dockyard-repair-what = Indica què necessita el vaixell { $ship }: buc, aparell, canons o homes, com ara +50.
refusal-dockyard-hull-sound = El vaixell { $ship } té el buc intacte. Treu «buc».
refusal-dockyard-rigging-sound = El vaixell { $ship } té l'aparell intacte. Treu «aparell».
refusal-dockyard-clean-first = El vaixell { $ship } és inservible per desgast, i no n'hi ha prou de reparar-ne el buc. Carena'l o folra'l de coure també.
refusal-dockyard-enlist-size = Un vaixell enrola 25, 50, 75 o 100 homes per torn, no { $men }. Tria una d'aquestes xifres.
refusal-dockyard-no-recruits = Amb la teva capacitat mercant no s'enrola ningú. Traspassa homes o enrola tropes com a tripulació.
refusal-dockyard-no-berths = Al vaixell { $ship } n'hi caben { $berths } més, no { $men }. Envia-hi menys homes.
refusal-dockyard-pool-short = Al port només n'hi ha { $men }. Demana menys homes o desembarca'n alguns d'un altre vaixell.
refusal-dockyard-crew-short = El vaixell { $ship } només té { $men } de tripulació. Treu-ne menys homes.

refusal-dockyard-calibre-unknown = L'arsenal no treballa el calibre { $calibre }. Els calibres són { $calibres }.
refusal-dockyard-calibre-too-heavy = Aquesta bateria del vaixell { $ship } era de { $original } lliures i només pot pujar un nivell. N'admet com a màxim de { $heaviest }.
refusal-dockyard-gun-order = Compra d'1 a { $limit } peces cada vegada.
refusal-dockyard-guns-complete = Al vaixell { $ship } no li falta artilleria. Treu «canons».
refusal-dockyard-guns-unchanged = El vaixell { $ship } ja porta justament això. Canvia l'ordre o treu-la.
refusal-dockyard-no-battery = El vaixell { $ship } no té bateria de canons en aquest lloc ({ $deck }). Indica'n un altre.
refusal-dockyard-guns-short = El vaixell { $ship } no porta prou { $piece } de { $calibre } lliures: en té { $count }. No en traspassis més.
refusal-dockyard-stores-short = Al port no hi ha prou { $piece } de { $calibre } lliures: en queden { $count }. El que compris arriba el torn següent; per comprar i muntar alhora, repara els canons del vaixell.
refusal-dockyard-no-ports = El vaixell { $ship } no té prou troneres buides per a { $piece } de { $calibre } lliures: en té { $count }. Traspassa'n menys o rearma la bateria sencera.
refusal-dockyard-carronade-deck = Les carronades i els obusos van al castell, a l'alcàsser o a la toldilla. Indica un dels tres.
refusal-dockyard-carronade-phase = De moment el vaixell { $ship } n'admet { $most } en aquest lloc ({ $deck }). N'hi podràs posar més quan la meitat dels teus vaixells tingui completes les posicions de carronades.
refusal-dockyard-carronade-places = { $most ->
        [0] El vaixell { $ship } no admet peces de { $calibre } lliures en aquest lloc ({ $deck }). Prova'n un altre o, a la toldilla d'un navili, menys calibre.
       *[other] El vaixell { $ship } admet { $most } peces de { $calibre } lliures en aquest lloc ({ $deck }). No n'hi posis més.
    }
