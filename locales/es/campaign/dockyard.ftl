slot-light = leve
slot-medium = media
slot-serious = seria

refusal-dockyard-no-serious-slot = Ya están ocupadas las { $limit } reparaciones serias del turno. Anula una o deja esta para el siguiente.
refusal-dockyard-no-minor-slot = Ya están ocupadas las { $limit } reparaciones leves y medias del turno. Anula una o deja esta para el siguiente.
refusal-dockyard-too-dear = Eso cuesta { $cost } y te quedan { $left }. Anula algo o déjalo para el siguiente turno.
refusal-dockyard-ship-gone = El barco { $ship } no está en tu armada, o estas órdenes lo dan de baja. En /fleet están tus barcos.
refusal-dockyard-still-building = El barco { $ship } sigue en construcción. Espera a la botadura.
refusal-dockyard-blockading = El barco { $ship } mantiene tu bloqueo, lejos del arsenal. Sácalo de la flota de ataque para que vuelva.
refusal-dockyard-blockaded = El barco { $ship } está bloqueado y no llega al arsenal. Hasta que salga, solo puede traspasar hombres y artillería con barcos del mismo puerto.
refusal-dockyard-twice = Ese trabajo ya está ordenado. Ponlo todo en una sola orden.
refusal-dockyard-same-place = Un traspaso necesita dos sitios distintos: dos barcos, o un barco y el puerto.
refusal-dockyard-none-asked = Indica cuántos, de 1 en adelante.

refusal-dockyard-repair-what = Indica qué necesita el barco { $ship }: casco, aparejo, cañones u hombres, como +50.
refusal-dockyard-hull-sound = El casco del barco { $ship } está intacto. Quita «casco».
refusal-dockyard-rigging-sound = El aparejo del barco { $ship } está intacto. Quita «aparejo».
refusal-dockyard-clean-first = El barco { $ship } está inservible por desgaste, y reparar el casco no basta. Carénalo o fórralo de cobre también.
refusal-dockyard-enlist-size = Un barco enrola 25, 50, 75 o 100 hombres por turno, no { $men }. Elige una de esas cifras.
refusal-dockyard-no-recruits = Con tu capacidad mercante no se enrola nadie. Traspasa hombres o enrola tropas como tripulación.
refusal-dockyard-no-berths = En el barco { $ship } caben { $berths } más, no { $men }. Manda menos hombres.
refusal-dockyard-pool-short = En el puerto solo hay { $men }. Pide menos hombres o desembarca algunos de otro barco.
refusal-dockyard-crew-short = El barco { $ship } solo tiene { $men } de tripulación. Saca menos hombres.

refusal-dockyard-calibre-unknown = El arsenal no trabaja el calibre { $calibre }. Los calibres son { $calibres }.
refusal-dockyard-calibre-too-heavy = Esa batería del barco { $ship } era de a { $original } y solo puede subir un nivel. Admite como mucho de a { $heaviest }.
refusal-dockyard-gun-order = Compra de 1 a { $limit } piezas cada vez.
refusal-dockyard-guns-complete = Al barco { $ship } no le falta artillería. Quita «cañones».
refusal-dockyard-guns-unchanged = El barco { $ship } ya lleva justo eso. Cambia la orden o quítala.
refusal-dockyard-no-battery = El barco { $ship } no tiene batería de cañones ahí ({ $deck }). Indica otra.
refusal-dockyard-guns-short = El barco { $ship } no lleva bastantes { $piece } de a { $calibre }: tiene { $count }. No traspases más.
refusal-dockyard-stores-short = En el puerto no hay bastantes { $piece } de a { $calibre }: quedan { $count }. Lo que compres llega el turno siguiente; para comprar y montar a la vez, repara los cañones del barco.
refusal-dockyard-no-ports = El barco { $ship } no tiene bastantes portas libres para { $piece } de a { $calibre }: tiene { $count }. Traspasa menos o rearma la batería entera.
refusal-dockyard-carronade-deck = Las carronadas y los obuses van en castillo, alcázar o toldilla. Indica uno de los tres.
refusal-dockyard-carronade-phase = Por ahora el barco { $ship } admite { $most } ahí ({ $deck }). Podrás poner más cuando la mitad de tus barcos tenga completas sus posiciones de carronadas.
refusal-dockyard-carronade-places = { $most ->
        [0] El barco { $ship } no admite piezas de a { $calibre } ahí ({ $deck }). Prueba en otro sitio o, en la toldilla de un navío, con menos calibre.
       *[other] El barco { $ship } admite { $most } piezas de a { $calibre } ahí ({ $deck }). No pongas más.
    }
