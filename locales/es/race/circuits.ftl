circuit-line = **{ $name }**: { $spaces } espacios por vuelta, { $corners ->
    [one] 1 curva
   *[other] { $corners } curvas
}, { $stops ->
    [one] 1 parada
   *[other] { $stops } paradas
}
circuit-corners = Curvas, con la ruta más corta y la más larga:
circuit-corner = • **{ $name }**: { $stops ->
    [one] 1 parada
   *[other] { $stops } paradas
}, { $shortest }–{ $longest } espacios
circuit-facilities = { $lanes } carriles{ $pits ->
    [0] , sin carril de boxes
   *[other] {" "}y un carril de boxes de { $pits } espacios
}
circuit-weather = Tiempo con el dado negro: { $rows }
circuit-weather-row = { $faces } { $forecast ->
    [rain] lluvia
    [variable] variable
   *[fine] buen tiempo
}
circuit-drawn = El tablero está dibujado en { $file }.
circuit-numbered = ({ $number }) { $problem }
circuit-replaced = He sustituido **{ $name }**, que ya está disponible en `/race new`. Las carreras en marcha siguen con el anterior.
circuit-edited = He cambiado **{ $name }**. Las carreras en marcha siguen como estaban.
circuit-edit-hint = -# Con `/circuit edit` pones nombre a sus curvas y eliges su tabla meteorológica y su paisaje.
circuit-scenery-meadow = Pradera
circuit-scenery-forest = Bosque
circuit-scenery-autumn = Otoño
circuit-scenery-coast = Costa
circuit-scenery-desert = Desierto
circuit-scenery-snow = Nieve
circuit-scenery-city = Ciudad
circuit-scenery-volcano = Volcán

refusal-circuit-unknown = No hay ningún circuito llamado «{ $name }». Los que trae el bot son { $known }.
refusal-circuit-long-line = Esta línea pasa del límite de { $limit } caracteres. Divídela.
refusal-circuit-other-file = Eso no es un archivo de circuito. Envía el archivo .dat de un tablero, o uno de texto con name = "…" y una sección [[corner]] por curva. Las hojas de resultados van en `/championship import`.
refusal-circuit-not-toml = Esto no se puede leer. Escribe cada clave una sola vez, como clave = valor, con las palabras entre comillas rectas (name = "Horquilla"), los decimales con punto (2.5), todos los corchetes cerrados y [[corner]] encima de cada curva.
refusal-circuit-unknown-key = «{ $key }» no significa nada aquí. Las claves de esta parte del archivo son { $known }.
refusal-circuit-missing-key = { $key ->
    [corner] No hay curvas. Añade una sección [[corner]] por cada una, en el orden en que se recorren.
    [name] Falta un nombre. Añádelo así: name = "Horquilla".
    [stops] A esta curva le faltan las paradas. Añade stops = 1, 2 o 3, o 0 si se toma a fondo.
    [direction] A esta curva le falta el sentido. Añade direction = "left" (izquierda), "right" (derecha), "hairpin" (horquilla) o "S".
    [spaces] A esta curva le falta «spaces». Cuenta cada carril desde la izquierda del piloto, así: spaces = [6, 4, 2].
    [straight] A esta curva le falta «straight». Cuenta el carril central desde la curva anterior, así: straight = 12.
   *[points] A esta curva le faltan los puntos. Añade x, y y el radio, así: points = [[30, 0, 3]].
}
refusal-circuit-bad-value = { $key ->
    [name] Un nombre lleva de 1 a 24 caracteres visibles entre comillas, así: name = "Horquilla".
    [lanes] «lanes» debe ser 2, 3 o 4, sin comillas.
    [scenery] «scenery» debe ser "meadow", "forest", "autumn", "coast", "desert", "snow", "city" o "volcano".
    [line] «line» debe ser un número entero de 5 a 99: los espacios desde la última curva hasta la meta.
    [pits] Escribe [pits] en una línea aparte, con «side» y «length» debajo.
    [side] «side» debe ser "left" (izquierda) o "right" (derecha), según lo ve el piloto.
    [length] El «length» del carril de boxes debe ser un número entero de 10 a 30.
    [weather] Escribe [weather] en una línea aparte, con «rain», «variable» y «fine» debajo.
    [corner] Escribe [[corner]], con corchetes dobles, encima de cada curva. Un circuito puede tener hasta 30.
    [stops] «stops» debe ser 1, 2 o 3, o 0 si la curva se toma a fondo, sin comillas.
    [points] «points» lleva de 1 a 8 puntos, cada uno con x, y y el radio entre -1000 y 1000, así: points = [[30, 0, 3], [30, 6, 2.5]].
    [spaces] «spaces» lleva un número entero de 1 a 99 por carril, así: spaces = [6, 5, 4].
    [straight] «straight» debe ser un número entero de 1 a 99.
    [direction] «direction» debe ser "left" (izquierda), "right" (derecha), "hairpin" (horquilla) o "S". Las dos últimas pueden añadir su primer giro, así: "S left".
    [arrows] «arrows» lleva los cambios de carril entre comillas, así: arrows = "A1-B1 B2-C2". A es el carril izquierdo del piloto, y 1 el primer espacio de un carril en la curva.
    [routes] «routes» lleva la ruta más corta y la más larga, así: routes = [3, 7].
   *[forecast] «{ $key }» lleva su primera y su última cara del dado negro, de 1 a 20, así: { $key } = [1, 7].
}
refusal-circuit-weather = La tabla meteorológica debe dar un único resultado a cada cara del 1 al 20. Revisa { $faces }.
refusal-circuit-no-loop = Un circuito necesita una curva con paradas y al menos tres «points» o, para copiar un tablero contando, al menos dos curvas con «direction», «spaces» y «straight».
refusal-circuit-same-name = Hay dos curvas llamadas { $corner }. Cambia el nombre de una.
refusal-circuit-counts-without-stops = Una curva sin paradas forma parte de una recta, así que solo lleva «points», o una «direction» "left" o "right". Cuenta sus espacios en el «straight» de la curva siguiente.
refusal-circuit-count-per-lane = «spaces» necesita { $lanes } números, uno por carril desde la izquierda del piloto.
refusal-circuit-tight-bend = El giro de { $point } es demasiado cerrado para sus carriles. Dale un radio de { $least } o más.
refusal-circuit-no-bend = La pista no gira en { $point }. Mueve ese punto o quítalo.
refusal-circuit-bends-collide = Los giros de { $before } y { $point } se pisan. Sepáralos o reduce sus radios.
refusal-circuit-too-wide = Los puntos abarcan { $side } espacios y el límite es de { $limit } en cada dirección. Acércalos.
refusal-circuit-too-long = La vuelta mide unos { $length } espacios y el límite es de { $limit }. Acórtala.
refusal-circuit-no-straight = No cabe una recta antes de { $corner }. Aléjala de la curva anterior o une las dos en una sola.
refusal-circuit-count-misfit = { $count } espacios no encajan en el dibujo de { $corner }, donde caben de { $fewest } a { $most }. Cambia el número o mueve los puntos.
refusal-circuit-short-start = La recta anterior a la primera curva tiene { $spaces } espacios, y la parrilla, la meta y los boxes necesitan { $needed }. Alárgala o empieza el archivo por la curva que siga a una recta más larga.
refusal-circuit-overlap = La pista se cruza o se toca cerca de { $point }. Separa los puntos de esa zona y comprueba que están en el orden en que se recorren.
refusal-circuit-pits-overlap = Los boxes pisan la pista cerca de { $point }. Cambia su «side» o mueve esa parte de la pista.
refusal-circuit-points-and-direction = Pon «points» o «direction», no las dos. Para copiar un tablero contando, quita los puntos de todas las curvas.

refusal-circuit-hairpin-side = Sus carriles no indican hacia dónde gira esta horquilla. Escribe "hairpin left" o "hairpin right".
refusal-circuit-inside-longer = Esta curva gira a la { $side ->
    [left] izquierda
   *[right] derecha
}, pero su carril interior es el de más espacios. Cuenta «spaces» desde la izquierda del piloto o cambia su «direction».
refusal-circuit-short-straight = La recta anterior a { $corner } necesita { $needed } espacios o más; si no, uno de sus carriles se queda sin ninguno. Vuelve a contar el carril central o une las dos curvas en una.
refusal-circuit-will-not-close = Con estas cuentas no sale un trazado que se cierre sin cruzarse; el dibujo es el más parecido. Revisa cada «direction» y cada «straight», y añade las curvas que se toman a fondo, con stops = 0.
refusal-circuit-arrow-off-corner = La flecha { $arrow } nombra un espacio que esta curva no tiene. A es el carril izquierdo del piloto; numera sus espacios desde 1 y sigue hasta dos más allá de la curva.
refusal-circuit-arrow-not-ahead = La flecha { $arrow } no se puede dibujar junto a las demás. Una flecha lleva a un espacio algo más adelantado del carril contiguo.
refusal-circuit-routes-against-lanes = Sin cambiar de carril se recorren de { $fewest } a { $most } espacios, así que «routes» debe empezar en { $fewest } o menos y acabar en { $most } o más. Vuelve a contar los carriles.
refusal-circuit-routes-out-of-reach = No encuentro flechas que den esas rutas; estos carriles permiten de { $shortest } a { $longest }, aproximadamente. Vuelve a contar los carriles o escribe las flechas en «arrows».
refusal-circuit-routes-against-arrows = Las flechas dan rutas de { $shortest } a { $longest } espacios, no las de «routes». Busca una flecha que falte o esté mal.

refusal-circuit-not-among-many = No hay ningún circuito llamado «{ $name }». { $near ->
    [yes] ¿Querías decir { $likely }?
   *[no] `/circuit show` da la lista.
}
refusal-circuit-nothing-to-edit = Indica qué quieres cambiar: `corners`, `rain`, `variable`, `fine` o `scenery`.
refusal-circuit-corner-names = Da un nombre a cada curva, { $corners } en total, separados por comas. O solo a algunas, una vez cada una y tras su número: `1=El Molino, 3=La Barca`.
refusal-circuit-bad-name = «{ $name }» no sirve como nombre. Debe tener de 1 a { $limit } caracteres visibles.
refusal-circuit-faces = «{ $typed }» no es un intervalo del dado negro. Escribe la primera y la última cara, como `1-7`, o `0` si no hay ninguna.

refusal-dat-header = Un archivo de tablero empieza con el nombre de su imagen y un número, como «monaco.png 1». Vuelve a poner esa línea.
refusal-dat-blocks = Un archivo de tablero tiene cuatro bloques separados por una línea vacía: espacios, flechas, marcas y parrilla. Este tiene { $found }. Vuelve a descargarlo entero.
refusal-dat-row = { $block ->
    [spaces] Un espacio lleva su número, x, y y un tipo de 1 a 7, como «12 340 96 1», y quizá una F.
    [arrows] Una flecha lleva los números de dos espacios, como «12 15».
    [marks] Una marca lleva un espacio y un número, como «12 0.5».
   *[grid] Un puesto de la parrilla lleva un espacio y un ángulo, como «12 180.0».
}
refusal-dat-too-many-spaces = El tablero pasa del límite de { $limit } espacios.
refusal-dat-too-large = El tablero es demasiado grande: una vuelta puede tener { $lap } espacios, sobre una mesa de { $area } espacios cuadrados.
refusal-dat-same-id = El espacio { $space } aparece dos veces. Dale otro número a uno de los dos.
refusal-dat-unknown-space = No existe el espacio { $unknown }. Corrige el número o añade ese espacio al primer bloque.
refusal-dat-too-many-arrows = El espacio { $space } tiene más de { $limit } flechas. Quita las que no estén en el tablero.
refusal-dat-arrow-not-near = El espacio { $space } tiene una flecha hacia el { $target }, que no está a su lado. Corrige la flecha o la posición de los espacios.
refusal-dat-dead-end = Un coche nunca podría salir del espacio { $space }. Ponle una flecha hacia un espacio abierto.
refusal-dat-unreachable = Ninguna flecha lleva al espacio { $space }. Añade una o quita el espacio.
refusal-dat-grid-place = El espacio { $space } no puede estar en la parrilla. Sus puestos son espacios abiertos de la pista, detrás de la meta.
refusal-dat-finish-row = La fila tras la línea de meta necesita un espacio por carril, de 2 a 4, marcado con F. Este archivo marca { $found }.
refusal-dat-crooked-finish = La línea de meta no cruza bien la pista en el espacio { $space }. Marca con F un espacio por carril, uno al lado del otro.
refusal-dat-no-corners = El tablero no tiene curvas. Los espacios de una curva son del tipo 3, 2 o 6, para una, dos o tres paradas.
refusal-dat-loop = Las flechas vuelven al espacio { $space } sin cruzar la meta. Busca por ahí una flecha al revés o un carril al que le falte su F.
refusal-dat-lanes = La fila de meta tiene { $lanes } carriles y no puedo seguirlos más allá del espacio { $space }. Todos deben dar la vuelta entera; para cerrar uno, usa espacios bloqueados, del tipo 4.
refusal-dat-pit-lane = El carril de boxes se corta o se bifurca en el espacio { $space }. Debe ser una sola fila, con la entrada antes de los boxes y la salida después.
refusal-dat-few-boxes = El carril de boxes que empieza en el espacio { $space } tiene { $boxes } boxes para { $cars } coches. Pon una marca a más espacios.
