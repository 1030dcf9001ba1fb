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
circuit-facilities = { $lanes } carriles y un carril de boxes de { $pits } espacios
circuit-weather = Tiempo con el dado negro: { $rows }
circuit-weather-row = { $faces } { $forecast ->
    [rain] lluvia
    [variable] variable
   *[fine] buen tiempo
}
circuit-drawn = El tablero está dibujado en { $file }.

refusal-circuit-unknown = No hay ningún circuito llamado «{ $name }». Los que trae el bot son { $known }.
refusal-circuit-long-line = Esta línea pasa del límite de { $limit } caracteres. Divídela.
refusal-circuit-not-toml = Esto no se puede leer. Escribe cada clave una sola vez, como clave = valor, con las palabras entre comillas rectas (name = "Horquilla"), los decimales con punto (2.5), todos los corchetes cerrados y [[corner]] encima de cada curva.
refusal-circuit-unknown-key = «{ $key }» no significa nada aquí. Las claves de esta parte del archivo son { $known }.
refusal-circuit-missing-key = { $key ->
    [corner] No hay curvas. Añade una sección [[corner]] por cada una, en el orden en que se recorren.
    [name] Falta un nombre. Añádelo así: name = "Horquilla".
    [stops] A esta curva le faltan las paradas. Añade stops = 1, 2 o 3, o 0 si se toma a fondo.
   *[points] A esta curva le faltan los puntos. Añade x, y y el radio, así: points = [[30, 0, 3]].
}
refusal-circuit-bad-value = { $key ->
    [name] Un nombre lleva de 1 a 24 caracteres visibles entre comillas, así: name = "Horquilla".
    [lanes] «lanes» debe ser 2, 3 o 4, sin comillas.
    [scenery] «scenery» debe ser "meadow", "forest", "autumn", "coast", "desert", "snow", "city" o "volcano".
    [line] «line» debe ser un número entero de 15 a 99: los espacios desde la última curva hasta la meta.
    [pits] Escribe [pits] en una línea aparte, con «side» y «length» debajo.
    [side] «side» debe ser "left" (izquierda) o "right" (derecha), según lo ve el piloto.
    [length] El «length» del carril de boxes debe ser un número entero de 12 a 20.
    [weather] Escribe [weather] en una línea aparte, con «rain», «variable» y «fine» debajo.
    [corner] Escribe [[corner]], con corchetes dobles, encima de cada curva. Un circuito puede tener hasta 30.
    [stops] «stops» debe ser 1, 2 o 3, o 0 si la curva se toma a fondo, sin comillas.
    [points] «points» lleva de 1 a 8 puntos, cada uno con x, y y el radio entre -1000 y 1000, así: points = [[30, 0, 3], [30, 6, 2.5]].
    [spaces] «spaces» lleva un número entero de 2 a 99 por carril, así: spaces = [6, 5, 4].
    [straight] «straight» debe ser un número entero de 2 a 99.
   *[forecast] «{ $key }» lleva su primera y su última cara del dado negro, de 1 a 20, así: { $key } = [1, 7].
}
refusal-circuit-weather = La tabla meteorológica debe dar un único resultado a cada cara del 1 al 20. Revisa { $faces }.
refusal-circuit-no-loop = Un circuito necesita al menos tres puntos y una curva con paradas. Añade lo que falte.
refusal-circuit-same-name = Hay dos curvas llamadas { $corner }. Cambia el nombre de una.
refusal-circuit-counts-without-stops = Una curva sin paradas forma parte de una recta, así que no puede llevar «spaces» ni «straight». Pon «straight» en la siguiente curva con paradas.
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
