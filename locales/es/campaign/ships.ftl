nation-spain = España
nation-britain = Gran Bretaña
nation-france = Francia
nation-netherlands = Países Bajos
nation-russia = Rusia
nation-denmark = Dinamarca
nation-sweden = Suecia
nation-portugal = Portugal

quality-novice = novata
quality-normal = normal
quality-veteran = veterana
quality-elite = de élite

unfit-building = en construcción
unfit-repairing = en reparación
unfit-useless = inservible por desgaste
unfit-wrecked = en casco 0/1
unfit-undermanned = sin la marinería mínima
unfit-dismasted = con algún palo perdido

deck-first = primera batería
deck-second = segunda batería
deck-third = tercera batería
deck-quarterdeck = alcázar
deck-forecastle = castillo
deck-poop = toldilla

piece-gun = cañones
piece-carronade = carronadas
piece-howitzer = obuses

refusal-nation-misspelt = Aquí ninguna nación se llama «{ $typed }». ¿Querías decir { $suggestion }?
refusal-nation-unknown = Aquí ninguna nación se llama «{ $typed }». Las naciones son { $nations }.
refusal-ship-code-misspelt = El código «{ $code }» no es de { $nation }. ¿Querías decir { $suggestion }? En /shipyard están todos.
refusal-ship-code-unknown = El código «{ $code }» no es de { $nation }. Elige uno de /shipyard.
refusal-ship-code-barred = El código { $code } no se puede usar. Elige otro de /shipyard.
refusal-ship-code-own-limit = Del código { $code } solo puedes tener { $limit } a la vez. Elige otro código.
refusal-ship-code-abroad = Del código { $code } solo puede haber { $limit } a flote, con cualquier bandera, y el tuyo lo tiene otra armada. Represa o hunde ese barco, o elige otro código.
refusal-ship-code-full = { $count ->
        [one] Ya tienes { $limit } barcos del código { $codes }.
       *[other] { $codes } cuentan como un solo código, y ya tienes { $limit } barcos de él.
    } Elige otro: el límite solo desaparece al completar todos los códigos de 1.ª a 4.ª clase.
refusal-ship-name-unusable = «{ $name }» no vale como nombre de barco. Usa hasta { $limit } caracteres, con alguna letra y sin comas, dos puntos ni punto y coma.
refusal-ship-name-taken = Ya tienes un barco llamado { $name }. Ponle otro nombre a este.
refusal-purchase-empty = La flota no tiene barcos. Añade una línea por barco, como «comprar Montañés: 74e/1».
refusal-purchase-veterans = Hacen falta 5 barcos por cada tripulación veterana: has puesto { $veterans } en una flota de { $ships }, que admite { $allowed }. Compra más barcos o quita «veterana».
refusal-purchase-too-dear = La flota cuesta { $cost } puntos, { $over } más que tus { $points }. Quita un barco o elige un código más barato.
