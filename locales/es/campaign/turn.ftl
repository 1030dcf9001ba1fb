## La campaña y sus plazos

refusal-campaign-nation-absent = { $nation } no juega esta campaña. En /campaign status están las naciones que sí.
refusal-campaign-nation-entered = { $nation } ya está en esta campaña. Elige otra nación.
refusal-campaign-too-few-nations = Una campaña necesita al menos { $least } naciones. Añade otra antes de empezar.
refusal-campaign-started = La campaña ya ha empezado: las naciones y las flotas iniciales no cambian. Los barcos nuevos se piden con órdenes como «construir Rayo: 74e/1».
refusal-campaign-not-started = La campaña aún no ha empezado. El máster la pone en marcha con /campaign start.
refusal-campaign-ended = Esta campaña ha terminado. Su historia está en /campaign history.
refusal-campaign-decision-stale = Ese momento ya pasó y el turno ha seguido adelante. En /inbox está lo que tienes pendiente.
refusal-campaign-wrong-turn = Esas órdenes son del turno { $given } y estamos en el { $turn }. Parte de la última plantilla o usa /orders.
refusal-campaign-orders-closed = El plazo de órdenes del turno { $turn } está cerrado. Manda las siguientes cuando salga la gaceta.
refusal-campaign-turn-limit-past = Ya estamos en el turno { $turn }. Pon como último ese turno o uno posterior.

## Órdenes

refusal-orders-ship-gone = El barco { $ship } no está en tu armada, o estas órdenes lo dan de baja. En /fleet están tus barcos.
refusal-orders-too-dear = Eso cuesta { $cost } y te quedan { $left }. Gasta menos o anula otra cosa.
refusal-orders-note-too-long = Es demasiado largo. No pases de { $limit } caracteres.
refusal-points-too-fine = Los puntos se cuentan en milésimas. Usa tres decimales como mucho.
refusal-spies-self = No puedes espiar a tu propia nación. Para capturar espías ajenos, usa «contraespionaje 0,3».
refusal-spies-too-little = El espionaje y el contraespionaje cuestan al menos { $least }. Pon esa cantidad o anula la orden.

## Flotas

refusal-fleet-target-self = No puedes atacar tu propia base. Si está bloqueada, manda una flota de socorro con «socorro: …».
refusal-fleet-no-target = La flota de ataque no tiene objetivo. Indica uno, como en «atacar Francia: …».
refusal-fleet-no-relief = Tu base no está bloqueada y no necesita flota de socorro. Pon esos barcos en la defensa.
refusal-fleet-no-sortie = Para salir a combatir hacen falta barcos útiles bloqueados en tu base, y no tienes ninguno. Quita la orden.
refusal-fleet-empty = La flota de { $role ->
        [relief] socorro
       *[attack] ataque
    } no tiene ningún barco que pueda zarpar. Dale uno apto, o saca uno del astillero con «anular» y su nombre.
refusal-fleet-kept-home = La flota de { $role ->
        [relief] socorro
       *[attack] ataque
    } se queda en la metrópoli: uno de sus barcos no puede zarpar y tiene orden de no salir incompleta.
refusal-fleet-escorts = La flota necesita { $needed } { $needed ->
        [one] navío
       *[other] navíos
    } de 3.ª o 4.ª clase y tiene { $escorts }: tres por cada uno de 1.ª y uno por cada uno de 2.ª. Añade escolta o deja en casa algún navío grande.
refusal-fleet-auxiliaries = No puede haber más fragatas y bergantines ({ $auxiliaries }) que navíos ({ $line }). Añade navíos o deja en casa algún buque menor.
refusal-fleet-ship-twice = El barco { $ship } está en dos flotas. Quítalo de una.
refusal-fleet-ship-unfit = El barco { $ship } no puede ir en la flota de { $role ->
        [relief] socorro
        [defence] defensa
       *[attack] ataque
    }: está { $why }. Déjalo fuera este turno.
refusal-fleet-ship-elsewhere = El barco { $ship } no va en la flota de { $role ->
        [relief] socorro
        [defence] defensa
       *[attack] ataque
    }. Añádelo a esa flota o indica otro barco.
refusal-fleet-locked-in = El barco { $ship } está bloqueado en tu base. No puede irse si no sale a combatir o se levanta el bloqueo.
refusal-fleet-frozen = Tu base está bloqueada y el barco { $ship } no puede sumarse a su defensa. Mándalo en una flota de socorro, con «socorro: …».
refusal-fleet-too-many-scouts = Va en descubierta un barco de cada tres, así que una flota de { $ships } { $most ->
        [0] no lleva ninguno. Añade barcos o quita la descubierta.
       *[other] lleva { $most } como mucho. Indica menos.
    }
refusal-fleet-division-small = La división «{ $name }» necesita al menos { $least } barcos. Añade alguno o quita la división.
refusal-fleet-division-twice = El barco { $ship } está en dos divisiones. Quítalo de una.

## Tropas

refusal-troops-too-few = { $men ->
        [0] No tienes soldados
       *[other] Solo tienes { $men } soldados
    } { $place ->
        [metropolis] en la metrópoli. Los reclutas están disponibles al turno siguiente de pedirlos.
        [garrison] en tu guarnición. Las tropas llegan allí en la flota de defensa o en una de socorro.
        [afloat] a bordo. En /fleet puedes ver dónde están tus tropas.
       *[abroad] en la base { $base }. En /fleet puedes ver dónde están tus tropas.
    }
refusal-troops-no-invasion = No tienes ejército en la base { $base } ni flota que vaya allí. Atácala primero o quita la orden.
refusal-troops-abandoned = No estás bloqueando la base { $base }, así que ningún barco puede recoger a tus hombres. Vuelve a bloquearla o mándales rendirse.
refusal-troops-no-sailors = No tienes marinería en tierra { $place ->
        [metropolis] en la metrópoli
        [garrison] en tu guarnición
        [afloat] ahí
       *[abroad] en la base { $base }
    }. Quita la orden.
refusal-troops-no-sailors-to-recall = Ahí no hay marinería en tierra que tenga su barco cerca y con sitio. Quita la orden.
refusal-troops-blockaded = Tu flota de defensa está bloqueada y no puede ir a por tropas. Mándalas en una flota de socorro, con «socorro: …».
refusal-troops-ship-blockading = El barco { $ship } mantiene el bloqueo y no puede ir a por tropas. Embárcalas en un barco que se sume a la flota este turno.
refusal-troops-no-reinforcements = Toda la flota de ataque mantiene el bloqueo. Añade un barco de la metrópoli que lleve las tropas.
refusal-troops-no-fleet = No hay flota de { $role ->
        [relief] socorro
        [defence] defensa
       *[attack] ataque
    } que lleve esas tropas. Fórmala primero.

## Consejos de guerra

refusal-council-none = Ahí no tienes ningún consejo de guerra pendiente. Si hay alguno, está en /inbox.
refusal-council-gap = La separación entre barcos va de { $least } a { $most } metros. Elige una distancia entre esas dos.
refusal-council-ship-absent = Alguno de esos barcos no va con esta flota. Indica solo los que van.
refusal-council-ship-twice = Hay un barco repetido en la línea. Dale a cada uno un solo puesto.
refusal-council-no-surprise = Solo cambia de rumbo la flota que gana la sorpresa, y la ha ganado el enemigo. La tuya mantiene la actitud de sus órdenes.
refusal-council-storm-too-much = Un barco pierde { $most } mastelerillos como mucho, y un palo cuenta por dos. Reparte los daños entre más barcos.
refusal-council-storm-already-lost = Al barco { $ship } { $standing ->
        [0] no le queda ningún mastelerillo
        [one] solo le queda un mastelerillo
       *[other] solo le quedan { $standing } mastelerillos
    }. Pasa el resto del daño a otro barco, o da un palo por dos.
refusal-council-storm-total = La tormenta se lleva { $due } mastelerillos, uno por barco, y has repartido { $given }. Haz que cuadren; un palo cuenta por dos.

## Partes de batalla

refusal-report-no-battle = No tienes pendiente el parte de esa batalla. Si hay alguno, está en /inbox.
refusal-report-none-yet = Nadie ha dado aún el parte de esta batalla. Dalo con /battle report.
refusal-report-own = Este parte es tuyo y le toca responder al otro bando. Para cambiarlo, usa /battle report.
refusal-report-already-settled = Ese parte ya está aceptado. Para corregirlo antes de la gaceta, usa /battle report.
refusal-report-already-disputed = Ese parte ya está en manos del máster. Espera su decisión o confírmalo si has cambiado de idea.
refusal-report-final = El máster ya ha resuelto esta batalla. Si hay que corregir algo, díselo.

## Cambios del máster

refusal-edit-reason = Da un motivo, de hasta { $limit } caracteres. Lo leerá la nación.
refusal-edit-changes-nothing = Eso no cambiaría nada. Da al menos un valor nuevo.
refusal-edit-while-resolving = Eso no se puede hacer mientras se resuelve un turno. Espera a la gaceta o vuelve al inicio del turno.
refusal-edit-ship-unknown = { $nation } no tiene ningún barco { $ship }. Comprueba el número.
refusal-edit-ship-at-blockade = El barco { $ship } está bloqueado o mantiene un bloqueo, y no puede cambiar de manos. Espera a que vuelva a la metrópoli.
refusal-edit-field-unknown = Un barco no tiene el campo «{ $field }». Puedes cambiar { $fields }.
refusal-edit-value-unreadable = «{ $value }» no vale para { $field }. Da un número dentro de sus límites, o true o false si es de sí o no.
refusal-edit-out-of-range = Aquí «{ $field }» va de 0 a { $most }. Da un número entre esos dos.
refusal-edit-calibre-unknown = No hay piezas de a { $calibre }. Los calibres son { $calibres }.
refusal-edit-place-unknown = No puede haber tropas en «{ $place }». Indica la metrópoli, la guarnición o la base de otra nación.
refusal-edit-transfer-to-itself = Un traspaso necesita dos naciones distintas. Indica la que lo recibe.

## Avisos del recibo

refusal-warning-base-empty = Ningún barco defiende tu base: quien la ataque la bloqueará. Con «defensa: el resto» van todos los que queden libres.
refusal-warning-no-garrison = Tu base no tiene guarnición: { $blockaded ->
        [yes] bastan 100 hombres para tomarla. Solo puedes llevarle soldados en una flota de socorro.
       *[no] si echan a tu flota, bastan 100 hombres para tomarla. { $soldiers ->
            [waiting] Con «embarcar (defensa): todos» llevas allí a tus soldados.
            [coming] El próximo turno, lleva allí a tus reclutas con «embarcar (defensa): todos».
           *[none] Recluta y, un turno después, ordena «embarcar (defensa): todos».
        }
    }
refusal-warning-defence-at-sea = Tu flota de defensa lleva tropas, así que empieza en la mar. Si un atacante llega antes, tendrá que ganar una batalla para entrar.
refusal-warning-surrender = Tu base se rendirá con su guarnición si la atacan o la sitian. Los barcos del puerto no combatirán: apresarán al menos la mitad.
refusal-truce = Hay tregua en tierra hasta que acabe el turno { $turns }: nadie desembarca en una base enemiga, y ninguna se asalta ni se rinde. Las flotas sí pueden combatir y bloquear.
refusal-warning-sally-without-men = Has ordenado una salida, pero no tienes hombres en la base para hacerla.
refusal-warning-sailors-left = Parte de la tripulación ({ $ships }) se quedará en tierra, { $place ->
        [garrison] en tu guarnición
       *[abroad] en la base { $base }
    }. Reembarca la marinería si quieres llevártela.
refusal-warning-too-few-berths = Caben { $berths } de los { $men } soldados, así que { $left } se quedan en tierra.
refusal-warning-blockade-lapses = Se levantará tu bloqueo a la base { $base }, porque no se queda ninguno de sus barcos{ $men ->
        [0] .
       *[other] , y { $men } hombres quedarán abandonados en tierra.
    }
refusal-warning-assault-without-men = Has ordenado asaltar la base { $base }, pero no tienes tropas allí ni a bordo. Embarca algunas o desembarca marinería.
refusal-warning-regunned = Hay traspaso de artillería ({ $ships }), así que esa flota pierde cualquier disputa de llegada.
refusal-warning-cut-off = La soldada no llega a tus hombres { $place ->
        [garrison] de la guarnición
       *[abroad] en la base { $base }
    } mientras estén aislados: desertará uno de cada diez y el resto puede rendirse.
refusal-warning-unpaid = A tus tropas se les deben { $due } y cobrarán { $paid }. Habrá deserciones y el resto puede amotinarse.
refusal-warning-will-be-useless = Sin carena ni forro de cobre, { $count ->
        [one] el barco { $ships } quedará inservible
       *[other] los barcos { $ships } quedarán inservibles
    } por desgaste el próximo turno.
refusal-warning-will-be-destroyed = Sin carena ni forro de cobre, { $count ->
        [one] el barco { $ships } se perderá
       *[other] los barcos { $ships } se perderán
    } por desgaste al acabar este turno.
