nation-spain = Espanya
nation-britain = Gran Bretanya
nation-france = França
nation-netherlands = Holanda
nation-russia = Rússia
nation-denmark = Dinamarca
nation-sweden = Suècia
nation-portugal = Portugal

quality-novice = novella
quality-normal = normal
quality-veteran = veterana
quality-elite = d'elit

unfit-building = en construcció
unfit-repairing = en reparació
unfit-useless = inservible per desgast
unfit-wrecked = amb el buc a 0/1
unfit-undermanned = sense la marineria mínima
unfit-dismasted = amb algun pal perdut

deck-first = primera bateria
deck-second = segona bateria
deck-third = tercera bateria
deck-quarterdeck = alcàsser
deck-forecastle = castell
deck-poop = toldilla

piece-gun = canons
piece-carronade = carronades
piece-howitzer = obusos

refusal-nation-misspelt = Aquí cap nació no es diu «{ $typed }». Volies dir { $suggestion }?
refusal-nation-unknown = Aquí cap nació no es diu «{ $typed }». Les nacions són { $nations }.
refusal-ship-code-misspelt = { $nation } no té el codi «{ $code }». Volies dir { $suggestion }? Són tots a /shipyard.
refusal-ship-code-unknown = { $nation } no té el codi «{ $code }». Tria'n un de /shipyard.
refusal-ship-code-barred = El codi { $code } no es pot fer servir. Tria'n un altre de /shipyard.
refusal-ship-code-own-limit = Del codi { $code } només en pots tenir { $limit } alhora. Tria un altre codi.
refusal-ship-code-abroad = Del codi { $code } només n'hi pot haver { $limit } a flot, amb qualsevol bandera, i el teu el té una altra armada. Recupera o enfonsa aquell vaixell, o tria un altre codi.
refusal-ship-code-full = { $count ->
        [one] Ja tens { $limit } vaixells del codi { $codes }.
       *[other] { $codes } compten com un sol codi, i ja en tens { $limit } vaixells.
    } Tria'n un altre: el límit només desapareix quan completes tots els codis de 1a a 4a classe.
refusal-ship-name-unusable = «{ $name }» no val com a nom de vaixell. Fes servir fins a { $limit } caràcters, amb alguna lletra i sense comes, dos punts ni punt i coma.
refusal-ship-name-taken = Ja tens un vaixell que es diu { $name }. Posa un altre nom a aquest.
refusal-purchase-empty = La flota no té vaixells. Afegeix una línia per vaixell, com ara «comprar Montañés: 74e/1».
refusal-purchase-veterans = Calen 5 vaixells per cada tripulació veterana: n'has posat { $veterans }, i la teva flota ({ $ships }) n'admet { $allowed }. Compra més vaixells o treu «veterana».
refusal-purchase-too-dear = La flota costa { $cost } punts, { $over } més que els teus { $points }. Treu-ne un vaixell o tria un codi més barat.
