slot-light = leve
slot-medium = media
slot-serious = seria

refusal-dockyard-no-serious-slot = Ya están ocupadas las { $limit } reparaciones serias del turno. Anula una o deja esta para el siguiente.
refusal-dockyard-no-minor-slot = Ya están ocupadas las { $limit } reparaciones leves y medias del turno. Anula una o deja esta para el siguiente.
refusal-dockyard-too-dear = Eso cuesta { $cost } y te quedan { $left }. Anula algo o déjalo para el siguiente turno.
refusal-dockyard-ship-gone = El barco { $ship } no está en tu armada, o estas órdenes lo dan de baja. En /fleet están tus barcos.
refusal-dockyard-still-building = { $ship } sigue en construcción. Espera a la botadura.
refusal-dockyard-blockading = { $ship } mantiene tu bloqueo, lejos del arsenal. Sácalo de la flota de ataque para que vuelva.
refusal-dockyard-blockaded = { $ship } está bloqueado y no llega al arsenal. Hasta que salga, solo puede traspasar hombres y artillería con barcos del mismo puerto.
refusal-dockyard-twice = Ese trabajo ya está ordenado. Ponlo todo en una sola orden.
refusal-dockyard-same-place = Un traspaso necesita dos sitios distintos: dos barcos, o un barco y el puerto.
refusal-dockyard-none-asked = Indica cuántos, de 1 en adelante.

refusal-dockyard-repair-what = Indica qué necesita { $ship }: casco, aparejo, cañones u hombres, como +50.
refusal-dockyard-hull-sound = El casco de { $ship } está intacto. Quita «casco».
refusal-dockyard-rigging-sound = El aparejo de { $ship } está intacto. Quita «aparejo».
refusal-dockyard-clean-first = { $ship } está inservible por desgaste, y reparar el casco no basta. Carénalo o fórralo de cobre también.
refusal-dockyard-enlist-size = Un barco enrola 25, 50, 75 o 100 hombres por turno, no { $men }. Elige una de esas cifras.
refusal-dockyard-no-recruits = Con tu capacidad mercante no se enrola nadie. Traspasa hombres o enrola tropas como tripulación.
refusal-dockyard-no-berths = En { $ship } caben { $berths } más, no { $men }. Manda menos hombres.
refusal-dockyard-pool-short = En el puerto solo hay { $men }. Pide menos hombres o desembarca algunos de otro barco.
refusal-dockyard-crew-short = { $ship } solo tiene { $men } de tripulación. Saca menos hombres.

refusal-dockyard-calibre-unknown = El arsenal no trabaja el calibre { $calibre }. Los calibres son { $calibres }.
refusal-dockyard-calibre-too-heavy = Esa batería de { $ship } era de a { $original } y solo puede subir un nivel. Admite como mucho de a { $heaviest }.
refusal-dockyard-gun-order = Compra de 1 a { $limit } piezas cada vez.
refusal-dockyard-guns-complete = A { $ship } no le falta artillería. Quita «cañones».
refusal-dockyard-guns-unchanged = { $ship } ya lleva justo eso. Cambia la orden o quítala.
refusal-dockyard-no-battery = { $ship } no tiene batería de cañones en { $deck }. Indica otra.
refusal-dockyard-guns-short = { $ship } no lleva bastantes { $piece } de a { $calibre }: tiene { $count }. No traspases más.
refusal-dockyard-stores-short = En el puerto no hay bastantes { $piece } de a { $calibre }: quedan { $count }. Lo que compres llega el turno siguiente; para comprar y montar a la vez, repara los cañones del barco.
refusal-dockyard-no-ports = { $ship } no tiene bastantes portas libres para { $piece } de a { $calibre }: tiene { $count }. Traspasa menos o rearma la batería entera.
refusal-dockyard-carronade-deck = Las carronadas y los obuses van en castillo, alcázar o toldilla. Indica uno de los tres.
refusal-dockyard-carronade-phase = Por ahora { $ship } admite { $most } en { $deck }. Podrás poner más cuando la mitad de tus barcos tenga completas sus posiciones de carronadas.
refusal-dockyard-carronade-places = { $most ->
        [0] { $ship } no admite piezas de a { $calibre } en { $deck }. Prueba en otro sitio o, en la toldilla de un navío, con menos calibre.
       *[other] { $ship } admite { $most } piezas de a { $calibre } en { $deck }. No pongas más.
    }
