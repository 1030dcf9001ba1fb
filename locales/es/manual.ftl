command-help = Cómo empezar una carrera, un campeonato o una campaña naval
help-race-button = 🏎️ Carrera
help-championship-button = 🏆 Campeonato
help-campaign-button = ⚓ Campaña
help-start =
    Arbitro partidas de **Formula D** y dirijo una **campaña naval**.

    🏎️ **Para correr ya:** `/race new`, pulsa **Me apunto** y luego **Empezar**. En tu turno, toca una marcha y después una letra.
    🏆 **Para organizar un campeonato:** `/championship new`, y rellena el calendario.
    ⚓ **Para ir a la guerra:** `/campaign new`, elige nación, pulsa **Usar esta flota** en mi mensaje privado y luego `/campaign start`.
    💥 **Para librar una batalla naval:** `/battle new`. Su primer mensaje trae las reglas.

    -# El ordenador juega por quien falte. `/rules` explica cualquier regla; `/settings` cambia el idioma.
help-race =
    🏎️ **Carreras**
    1. `/race new` abre la inscripción. Pulsa **Me apunto**; quien la abrió pulsa **Empezar**.
    2. En tu turno, toca una marcha o escribe `/gear 4`. Su dado dice cuánto avanzas.
    3. Toca la letra donde quieras acabar. Yo te aconsejo la **A**.

    Hacer una **parada** en una curva es acabar el movimiento dentro de ella. Cada curva pide 1, 2 o 3: si te falta una, gastas neumáticos; si te faltan dos, quedas fuera.
    Cada marcha trae sus probabilidades: 🎯 poder parar en la curva · ⚠️ perder puntos de desgaste (PD) · 💥 quedar fuera.

    `/race board`, `status`, `log` · cómo va la carrera
    `/race setup`, `tyres` · tu coche, antes de salir
    `/race queue`, `autopilot`, `dm` · menos toques
    `/race retire`, `dispute` · si algo va mal
    `/race pause`, `resume`, `undo`, `replace`, `remove`, `lastround`, `end` · para el comisario
    `/circuit show`, `add` · los circuitos, y los vuestros
help-championship =
    🏆 **Campeonatos**
    1. Quien organiza escribe `/championship new` y rellena el calendario.
    2. Los pilotos se inscriben con el botón.
    3. Yo aviso, paso lista, dirijo cada Gran Premio y llevo la clasificación.

    Las carreras en tablero también cuentan.

    `/championship standings`, `calendar`, `rules` · la temporada
    `/championship setup`, `checkin` · tu coche, el día de la carrera o «no puedo ir»
    `/championship move` · proponer otra fecha
    `/championship result`, `import`, `edit`, `excuse`, `penalty`, `substitute` · para la organización
    `/driver` · el historial de alguien
help-campaign =
    ⚓ **La campaña naval**
    1. El máster escribe `/campaign new` en el canal donde saldrá la gaceta.
    2. Elige nación. Te propongo una flota por privado: pulsa **Usar esta flota** o **Editar**.
    3. Tras `/campaign start`, mándame cada turno tus órdenes secretas por privado:
    ```
    atacar Francia: el resto
    reclutar 500
    espiar Inglaterra 0,2
    listo
    ```
    Te respondo con un recibo. Escríbeme `ayuda` para ver todas las órdenes.

    `/orders` · lo mismo, con formulario o menús
    `/fleet`, `/shipyard` · tu armada de un vistazo, y los precios
    `/inbox` · tus informes completos, aunque tengas cerrados los privados
    `/campaign status`, `history` · el plazo, las bases tomadas y las gacetas
    `/gm status`, `look`, `preview` · para el máster; escribe `/gm` para ver el resto

command-rules = Explica una regla de cualquiera de los dos juegos
command-rules--topic = Por ejemplo rebufo, boxes, espías o bloqueos
rules-index = Elige una regla, o escribe `/rules` y una palabra.
rules-menu-race = 🏎️ Formula D
rules-menu-sea = ⚓ Campaña: en la mar
rules-menu-home = 🏰 Campaña: en puerto y en tierra
rules-menu-season = 🏆 Reglas del campeonato
rules-see-also = -# Mira también: { $topics }
rules-unknown = No hay ninguna regla sobre «{ $typed }». Elige una de estas.

## Las páginas de ayuda, que `/rules` también encuentra.

topic-help-start = Primeros pasos: comandos, ajustes, idioma, zona horaria
topic-help-race = Carreras: correr, conducir, circuitos
topic-help-championship = Campeonatos: Gran Premio, calendario, organizador, inscripción
topic-help-campaign = Comandos de la campaña: máster, capitanes, menús

## Cada regla tiene un tema (su título y otras palabras con que buscarla) y un texto.

topic-wear = Puntos de desgaste: PD, reglaje, coche
rule-wear =
    Antes de cada carrera reparte 20 puntos justos: de 1 a 14 en neumáticos, y de 1 a 7 en frenos, caja, chasis, motor y suspensión. El coche recomendado es 6/3/3/3/3/2.
    Si pierdes el último de chasis, motor o suspensión, quedas fuera. Sin frenos o sin caja sigues corriendo, pero sin poder usarlos.
topic-gears = Marchas: reducir, caja de cambio, dados
rule-gears =
    La 1.ª mueve 1–2; la 2.ª, 2–4; la 3.ª, 4–8; la 4.ª, 7–12; la 5.ª, 11–20; la 6.ª, 21–30. Los dados de 2.ª y 3.ª sacan más a menudo los números altos.
    Puedes subir una por turno o bajar hasta cuatro. Bajar dos cuesta 1 de caja; tres, además 1 de frenos; cuatro, además 1 de motor, y deja piezas sueltas. Hay que poder pagarlo, y nunca con el último de motor.
topic-order = Orden de juego: rondas, posición, quién mueve
rule-order =
    En cada ronda se mueve según la posición que había al empezarla. Si dos van a la par, primero el de marcha más alta, y luego el que va por dentro de la curva actual o la siguiente.
    Quien está en el carril de boxes espera a los que pasan a su lado por la pista.
    Con la regla de la casa `turns:together` todos eligen a la vez, y los movimientos se hacen en ese orden.
topic-lanes = Carriles: código de conducción, rectas, adelantar, zigzag, marcha atrás
rule-lanes =
    Se mueve toda la tirada, hacia delante y sin atravesar coches.
    En recta puedes cruzar hasta dos carriles, hacia un solo lado. Solo se sale de un carril y se vuelve a él para esquivar coches o piezas sueltas, por el camino más corto.
    En las curvas, y justo antes, mandan las flechas.
topic-corners = Curvas: paradas, flechas
rule-corners =
    El número de una curva dice cuántos turnos debes acabar dentro. Después ya puedes salir.
    Si te falta una parada, la sobrepasas y pagas con neumáticos. Si te faltan dos o más, quedas fuera.
topic-overshoot = Sobrepasar una curva: trompo, pasarse, me paso la curva, demasiado rápido
rule-overshoot =
    Salir de una curva con una parada de menos cuesta 1 de neumáticos por espacio, el doble o el triple con algunas gomas. No puedes cambiar de carril, y acabar en la curva siguiente no cuenta como parada.
    Si gastas el último punto haces un trompo y sales en 1.ª. Si debes más de los que tienes, quedas fuera. Ya sin puntos, un espacio es otro trompo y dos, el final.
topic-braking = Frenar: frenos, frenada
rule-braking = Tras tirar, cada punto de frenos que gastes quita un espacio al movimiento, hasta dejarlo en cero. El turno en que frenas no hay rebufo.
topic-blocking = Coche bloqueado: tráfico, tapón
rule-blocking =
    Si otros coches no te dejan completar el movimiento, avanzas cuanto puedas y pagas el resto: 1 de frenos por cada uno de los tres primeros espacios y 1 de neumáticos por cada uno de los tres siguientes.
    Con siete o más, o si no puedes pagar, quedas fuera, y los coches de al lado y de delante tiran por colisión.
    Puedes frenar antes: con 4 PD de frenos y 3 de neumáticos, frenar un espacio convierte un siete fatal en un seis que puedes pagar.
topic-collisions = Colisiones: chasis, choque, toque
rule-collisions =
    Si acabas al lado de un coche o justo detrás, los dos tiráis el dado negro; tú, una vez por cada coche.
    Un 1 (1–2 con lluvia) cuesta un punto de chasis y deja piezas sueltas.
topic-engine = Motor: avería
rule-engine =
    Con un 20 en 5.ª o un 30 en 6.ª, todos los coches en 5.ª o 6.ª tiran el dado negro, salvo en boxes.
    De 1 a 4 (1–3 con lluvia) cuesta un punto de motor y deja piezas sueltas.
topic-debris = Piezas sueltas: suspensión, restos, marcadores
rule-debris =
    Los daños de chasis y de motor y los coches eliminados dejan piezas sueltas para toda la carrera. Se esquivan igual que un coche.
    Por cada espacio marcado que pises tiras el dado negro: de 1 a 4 (1–5 con lluvia) cuesta un punto de suspensión.
topic-slipstream = Rebufo: estela
rule-slipstream =
    Si acabas justo detrás de un coche sin frenar, los dos en 4.ª o más y tú en marcha igual o superior, puedes rodearlo con 3 espacios más. Se pueden acortar frenando.
    Si así quedas detrás de otro, puedes repetir. Entrar en una curva con el rebufo cuesta 1 de frenos.
topic-pits = Boxes: parada técnica, PD de boxes, escuderías
rule-pits =
    Al final de cada vuelta, menos la última, puedes entrar; basta con que la tirada llegue a tu box. Montas el juego que quieras y recuperas todos los puntos de neumáticos.
    En una parada técnica cambias además PD de boxes por puntos de desgaste: 2 por carrera, o 4 por escudería. Al turno siguiente no pasas de 4.ª.
    Luego, el dado negro: de 1 a 10 sales ya en 4.ª moviendo la mitad, redondeada hacia arriba; de 11 a 20 sales al turno siguiente en 4.ª o menos.
    Por el carril se va en fila, sin colisiones ni desgaste.
topic-weather = El tiempo: lluvia, variable, meteorología, clima
rule-weather =
    El dado negro y la tabla del circuito dan buen tiempo, variable o lluvia, por separado en la clasificación y en la carrera.
    El variable empieza seco. Cada 20 en 5.ª o 30 en 6.ª se vuelve a tirar y se da un paso en la escala buen tiempo, variable, variable con lluvia, lluvia; los extremos son definitivos.
    Con lluvia los coches patinan en las curvas, las colisiones y las piezas dañan más, y el motor sufre menos.
topic-tyres = Neumáticos: gomas, duros, blandos, de lluvia, patinar, deslizar, ruedas
rule-tyres =
    • **Duros:** con lluvia, 3 espacios más en todo movimiento que pise una curva.
    • **Blandos:** en seco, un espacio opcional durante su primera vuelta, y sobrepasar cuesta ×2. Con lluvia patinan 3 durante dos vueltas.
    • **De lluvia:** con lluvia solo patinan 1. En seco, sobrepasar cuesta ×2.
    En la tercera vuelta de un juego cuesta ×3 con blandos, y con los de lluvia en seco.
topic-grid = La parrilla: vuelta de clasificación, pole, cronometrada
rule-grid =
    • **Rápida:** sale primero quien saque más con el dado negro; los empates se repiten.
    • **Con clasificación:** cada cual da una vuelta a solas, sin frenos ni desgaste. Cuentan las tiradas, más una por espacio sobrepasado (por la penalización de la goma) y otra por minuto entero pensando. Gana quien menos sume, y luego el más rápido. Saltarse dos paradas de una curva acaba la vuelta y te manda al fondo.
topic-start = La salida: calar, salida magnífica
rule-start = Antes de tu primer movimiento tiro el dado negro. Con un 1 calas y sales al turno siguiente. Con un 20 mueves 4 espacios, aún en 1.ª. Con lo demás, sales en 1.ª con normalidad.
topic-finish = La meta: puntos, bandera, puntuación, ganar, gana, gano
rule-finish =
    Los coches se clasifican según cruzan la línea, y tienen que llegar vivos a ella.
    Los ocho primeros suman 10, 8, 6, 5, 4, 3, 2 y 1. Un coche eliminado no puntúa.
topic-standings = Clasificación del campeonato: temporada, mejores resultados, desempate
rule-standings =
    Con el reglamento del club cuentan los 5 mejores resultados de 8. Desempatan las victorias, luego los segundos puestos, y así. Una escudería suma los de sus dos pilotos, y conserva los puntos del que se va.
    A la hora de cierre se acaba la ronda y se puntúa por posición.
topic-absences = Ausencias en el campeonato: faltar a una carrera, descalificación, retraso, cortesía, fechas, votación, faltar, falto
rule-absences =
    Hay 15 minutos de cortesía. Faltar da 0 puntos. Faltar a las tres primeras, o a cuatro en total, descalifica, salvo que la organización lo justifique.
    Una fecha solo cambia si todos los pilotos votan a favor. Son los valores del club; quien organiza puede poner otros.
topic-heats = Mangas: mesas, invitados, once, hilos
rule-heats =
    Con más de diez en la salida se corre en mangas parejas, repartidas según la clasificación, cada una en su hilo. Todas puntúan enteras, igual que cada mesa de una carrera en tablero.
    Los invitados y los coches del ordenador ocupan puestos, pero no puntúan.
topic-penalties = Sanciones y suplentes del campeonato: penalización, expulsión, sustituto
rule-penalties =
    La organización puede quitar puntos del total, o puestos en una carrera, o anular ese resultado; los de detrás suben. Toda sanción se puede retirar.
    Un suplente de fuera corre una carrera por un piloto, que no consta como ausente. Los puntos son solo para la escudería, salvo que la organización decida otra cosa.
topic-fairness = Dados limpios: semilla, huella, verificar, azar, trampas
rule-fairness =
    Todas las tiradas salen de una semilla secreta. Publico su huella al empezar y la semilla al acabar, con un archivo que comprueba `comisario verify`.
    Ni deshacer, ni un reinicio, ni un doble toque dan otra tirada, y el ordenador nunca las conoce de antemano.
topic-autopilot = El piloto automático: autopiloto, límite de tiempo, ritmo, ausente, un toque
rule-autopilot =
    Si se te acaba el tiempo, el piloto automático termina tu turno sin arriesgar. Tras dos turnos perdidos seguidos juega los tuyos al momento, hasta que pulses **He vuelto**.
    Con `/race autopilot` le cedes el volante: con *un toque* solo eliges la marcha, y con *completo* conduce por ti.
topic-steward = El comisario: deshacer, error, pausa, reanudar, reclamar, retirarse, abandonar
rule-steward =
    Quien abre la carrera es su comisario, y un administrador puede sustituirlo. `/race undo` vuelve a la última vez que alguien eligió destino (si se juega a la vez, al principio de esa ronda), con los mismos dados. `/race pause`, `resume` y `end` la paran, la reanudan y la terminan; `replace` cambia a un piloto, `remove` saca un coche y `lastround` marca la última ronda.
    Cualquier piloto puede parar el reloj con `/race dispute`, una vez por ronda, o abandonar con `/race retire`.

topic-campaign = La campaña naval: campaña, guerra, armada, juego
rule-campaign =
    ⚓ Mandas la armada de una nación en una guerra de órdenes secretas.
    📜 Cada turno, envía barcos contra la base de un rival y deja otros para defender la tuya.
    ⚔️ Vence a su flota para bloquear la base, y desembarca tropas para conquistarla.
    🛠️ Con tus puntos pagas reparaciones, barcos nuevos, soldados y espías.
    🏆 Gana quien acabe con más bases; desempatan los barcos y luego el tesoro.
topic-winning = Cómo se gana: ganar, gano, ganamos, vencer, victoria, objetivo, gana la campaña, ganar la campaña, gana la guerra, ganar la guerra, gana la carrera, fin de la partida
rule-winning =
    ⚓ **La campaña** es de la nación con más bases; si hay empate, de la que tenga más barcos, y luego más tesoro. Acaba en su último turno, o cuando lo decida el máster.
    Para tomar una base, vence a su flota y desembarca soldados o marineros suficientes para asaltarla. Sin defensores, cae con 100 hombres.
    🏎️ **Una carrera** es del primer coche que cruza la meta tras la última vuelta.
topic-turn = El turno de campaña: secuencia, pasos, plazo, listo, órdenes
rule-turn =
    Órdenes → avistamientos → consejo de guerra → batallas navales → batallas terrestres → soldadas → ingresos → arsenal → espías → gaceta.
    Cada espera acaba al vencer su plazo o cuando todos están listos. Las órdenes guardadas valen aunque no digas `listo`. Si no hay, tus buques útiles defienden y se mantienen los bloqueos; se paga el mantenimiento que toca.
    Algunos empates los gana quien dejó antes sus órdenes definitivas.
topic-purchase = La flota inicial: comprar, precio, 100 puntos, códigos
rule-purchase =
    Tienes 100 puntos; lo que sobre va al tesoro. Un buque cuesta (casco + potencia de fuego) ÷ 1.000.
    Como mucho tres por código, hasta llenar todos los de 1.ª a 4.ª clase. Las variantes inglesas con carronadas son un solo código y el 100i/3 no se admite; solo hay un Santísima Trinidad.
    Una tripulación de cada cinco puede ser veterana; las demás son normales.
topic-fleets = Flotas: atacar, defender, composición, ataque, defensa, divisiones, clases
rule-fleets =
    Una flota de ataque o de socorro necesita tres navíos de 3.ª o 4.ª por cada uno de 1.ª y uno por cada uno de 2.ª, y no más fragatas y bergantines que navíos. Para defender vale cualquier mezcla.
    Un buque al que le falta un palo solo puede defender. Con casco 0 o 1, o sin la tripulación mínima, ni eso.
    Los que no van en ninguna flota quedan en la metrópoli, que es inatacable. Una división tiene cuatro buques o más.
topic-priority = Quién se encuentra con quién: dos a uno, prioridad, ataque suspendido, alta mar, zona neutral
rule-priority =
    A cada base la ataca una sola flota: la que la bloquea; si no, la más pequeña; si no, la que ordenó antes. El ataque se suspende si lleva la mitad de buques que el defensor, o menos.
    Las flotas rechazadas se encuentran en alta mar de dos en dos, empezando por las menores. A la que sobra le toca tormenta.
topic-automatic = Victoria automática: doble, mitad, presas, buques capturados
rule-automatic =
    Un defensor con la mitad de buques o menos no puede combatir. Se queda en puerto, bloqueado, o huye y pierde la mitad, redondeando hacia abajo y empezando por los que peor navegan.
    Las presas van a la metrópoli del captor con sus daños y sin tripulación.
topic-storms = Tormentas: mastelerillos, temporal
rule-storms = Una tormenta rompe tantos mastelerillos como buques tenga la flota. Los repartes tú, hasta tres por buque; un palo entero vale por dos. Sin un palo no se puede atacar hasta repararlo.
topic-scouts = Descubierta: avistamientos, exploradores, exploración
rule-scouts =
    Puede ir en descubierta un buque de cada tres. Cada uno informa del rumbo del enemigo y de cuántos son, con un error de 2 de más a 4 de menos.
    Una de cada diez veces le dan caza y no informa.
topic-chases = Persecuciones: caza, huida, encallar
rule-chases =
    El peligro para un explorador perseguido es 3 por cada explorador enemigo que navegue mejor, 2 por cada uno igual y 1 por cada uno un punto peor.
    Con un dado de diez, el 0 lo hace encallar. Si iguala el peligro, encalla con par y es apresado con impar. Si lo supera, escapa. Si no llega, es apresado, salvo que los perseguidores sean demasiado débiles.
    Los captores se llevan la presa y se pierden la batalla.
topic-surprise = Sorpresa y viento: barlovento, sotavento, ventaja de maniobra, actitud
rule-surprise =
    Se suma la navegabilidad de los exploradores que le queden a cada bando, con −1 a +2 por la tripulación. El que más sume tiene la sorpresa y puede cambiar de actitud; si empatan, los dos.
    En una base, el barlovento es del atacante. En alta mar, de quien tenga la sorpresa; luego, de quien lleve menos tres puentes; si no, de nadie.
topic-council = El consejo de guerra: orden de marcha, separación, línea
rule-council =
    Tras los avistamientos pregunto solo lo que haya que decidir: salir o no, orden de marcha, separación, desembarco. Todo tiene una respuesta por defecto y se puede dejar dicho en las órdenes. Si hay dos consejos, cada uno necesita su **Listo**.
    La separación va de 50 a 1.000 m. Cada buque la guarda según su tripulación: de −10 % a +20 % la de élite, de −40 % a +80 % la novata.
topic-battles = Batallas: escaramuza, puntos de victoria, vencedor, Velmad, parte
rule-battles =
    Decide mi propia batalla de seis señales, al mando del ordenador o al vuestro, salvo que la campaña las juegue fuera y me pase el parte. Ensaya con `/battle new`.
    Vencer en una base enemiga da todos los buques que tenga esa nación × los suyos en la batalla ÷ los tuyos. Vencer defendiendo o en alta mar da un punto por buque enemigo presente.
    Si ningún casco ni aparejo entra en números rojos, es una escaramuza y no da nada.
topic-bulletin = La gaceta: niebla de guerra, intervalos, boletín, secretos
rule-bulletin =
    Todos saben quiénes se enfrentaron y dónde, si fue escaramuza y quién venció en una base, pero nunca quién venció en alta mar. Las tormentas, los bloqueos y las conquistas son públicos.
    Los buques presentes, hundidos y apresados se dan de tres en tres: 1–3, 4–6, 7–9…
    Cada capitán recibe un resumen de su turno, con el **Informe completo** y la **Gaceta** a un toque.
topic-blockades = Bloqueos: bloquear, saqueo, base bloqueada
rule-blockades =
    Una base queda bloqueada si su flota pierde, huye o no sale. Para mantener el bloqueo, vuelve a atacarla con al menos uno de los mismos buques.
    Quien bloquea gana 1 punto por turno, y sus tripulaciones 0,1 de experiencia si no invade. El bloqueado pierde un 20 % de capacidad mercante (10 % si combatió y perdió), y las tripulaciones encerradas, 0,1.
topic-relief = Romper un bloqueo: socorro, flota de ayuda, burlar, levantar, refuerzos, velocidad
rule-relief =
    Los buques en puerto pueden salir a combatir, o huir si son la mitad o menos. Una escaramuza no levanta nada, pero deja a los invasores a ¾ de fuerza.
    Una flota de socorro entra sin combatir si es más veloz que los refuerzos del bloqueador; si no, tiene que ganar una batalla.
    Una flota va al paso de su buque más lento, con −1 a +2 por la tripulación. En cada base hay una sola batalla naval por turno.
topic-building = Construcción: construir, buques nuevos, astillero, barco
rule-building = Se paga ya el precio del catálogo; los precios están en `/shipyard`. Un buque encargado en el turno 1 navega en el 3, con la tripulación completa de novatos. No ocupa plaza de reparación, y sigue el límite de tres por código.
topic-repairs = Reparaciones: reparar, reparo, arsenal, casco, aparejo, palos, enrole, traspaso
rule-repairs =
    Cada turno caben 3 reparaciones serias y 5 entre leves y medias. Cada buque ocupa una, la de su trabajo más largo, y los paga todos; el recibo da cada precio.
    • **Leve**, puede atacar este turno: aparejo sin palos perdidos, 25 hombres, traspasos.
    • **Media**, puede defender este turno: casco, un palo, 50 hombres, carena.
    • **Seria**, listo al turno siguiente: casco 0 o 1, dos o tres palos, 75 o 100 hombres, cobre.
topic-guns = Artillería: cañones, calibres, baterías
rule-guns =
    Cada pieza cuesta su calibre ÷ 1.000 y llega al turno siguiente. Una batería lleva un solo calibre.
    Puede subir un nivel sobre el original, con −1 de navegabilidad, o bajar cuanto quieras. Aligerar la principal, u otras dos, da +1.
    Niveles: 3–4, 6, 8–9, 12, 18, 24, 30–36, 42–48.
topic-carronades = Carronadas: obuses, toldilla, castillo, alcázar
rule-carronades =
    Primero sustituyen a todos los cañones menos 2 en el castillo y 6 en el alcázar, y los navíos añaden unas pocas en la toldilla.
    Cuando media flota las tenga, pueden sustituir al resto. Cuando media flota llegue también ahí, cabe un par más en cada sitio.
topic-navigability = Navegabilidad: desgaste de los buques, cobre, carenar, limpiar, inservible
rule-navigability =
    A los dos turnos de construirse o limpiarse, un buque pierde 1 punto, y luego 1 por turno. Un turno amarrado o bloqueado cuenta doble, y acabar una batalla machacado cuesta 1.
    Con −2 de velocidad y −2 de giro queda inservible; con −3 y −3, se pierde.
    Carenar devuelve 1 de cada. El cobre quita todo el desgaste y, la primera vez, da 1 de velocidad. El máster puede frenar el desgaste o quitarlo.
topic-crews = Tripulaciones: experiencia, medallas, calidad, novata, veterana, élite
rule-crews =
    Experiencia 0 es novata; 1, normal; 2, veterana; 3, élite. Cada medalla suma 1, ½, ⅓ o ¼, según el nivel de ese momento.
    Los recién enrolados son novatos, y al mezclar se hace la media ponderada. Para navegar hacen falta tantos hombres como el 5 % del casco.
topic-spies = Espías: espionaje, espiar, contraespionaje
rule-spies =
    Desde 0,1 puntos, una red informa de las flotas, buques, pérdidas, obras, tesoro, capacidad mercante y bases de una nación.
    El contraespionaje desarticula redes, de la más barata a la más cara, mientras cubra todo su presupuesto; se avisa a los dos bandos. Todo ese dinero se gasta cada turno.
topic-income = Ingresos: tesoro, dinero, capacidad mercante, comercio, puesto, puntos
rule-income =
    Las armadas se ordenan por número de buques y cada una cobra su puesto: la mayor 1 punto, la cuarta 4. Cada base extra da 2 más.
    La capacidad mercante empieza al 100 % y multiplica todos los ingresos y los hombres que se enrolan. Las órdenes se pagan con lo que ya hay en el tesoro.
topic-troops = Tropas: soldados, reclutar, soldadas, deserción, moral, motín
rule-troops =
    100 hombres cuestan 0,1 puntos, y otro tanto cada turno siguiente. La calidad empieza en 1 y sube 0,1 por turno y por batalla.
    Una unidad que no cobra pierde el 10 % de sus hombres y 10 de moral; si cobra parte, en proporción. No cobran las abandonadas, ni las bloqueadas y sitiadas a la vez.
    Cada turno, una unidad se amotina o se rinde si un dado de diez × 10 supera su moral.
topic-transport = Transporte de tropas: embarcar, cabida, marinería en tierra, desembarco
rule-transport =
    Entre tripulación y tropa cabe el 25 % del casco con tres puentes, el 23 % con dos y el 20 % con uno. La tropa sufre las mismas bajas que la tripulación.
    Una flota de defensa con tropas está en la mar, y el enemigo puede llegar antes.
    La marinería que pase del mínimo puede desembarcar, con calidad 1 + experiencia ÷ 10. Los soldados se enrolan a 0,1 puntos cada 25, con experiencia igual a su calidad − 1.
topic-assaults = Asaltos: invadir, invasión, oleadas, sitio, batalla terrestre
rule-assaults =
    La fuerza es hombres × moral × calidad, a ¾ si el invasor no tiene flota. Tienes un asalto por cada vez entera que contengas la fuerza de la guarnición.
    Un asalto toma la plaza si un dado de cien llega a 100 × la fuerza defensora ÷ la suya. La misma tirada fija las bajas de ambos, y quien pierde resta 5 de moral.
topic-sallies = Salidas de la guarnición: contraataque, campamento, batalla campal
rule-sallies =
    La guarnición puede adelantarse y atacar en campo abierto. El invasor defiende a ½ de fuerza si iba al asalto, o a ¾ si esperaba atrincherado. Cuando un ataque fracasa, el otro contraataca.
    La guarnición vencida sufre el doble de bajas y vuelve a la plaza. El invasor vencido se repliega al campamento, o se rinde si no hizo más que defenderse.
topic-conquest = Conquista: conquistar, bases, bases de reserva, rendición, fin de la campaña, nadie defiende, base vacía
rule-conquest =
    Una base vacía cae ante 100 hombres, incluso en el turno 1. Se capturan su guarnición y los buques en puerto.
    Quien la pierde gasta una base de reserva o se queda con la merma de capacidad mercante, y empieza otra base. Quien la gana vuelve al 100 % o, si ya lo tenía, suma una de reserva.
    Nadie queda eliminado. Al final cuentan las bases, luego los buques y luego el tesoro.
