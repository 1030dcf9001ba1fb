nation-spain = Spain
nation-britain = Britain
nation-france = France
nation-netherlands = Netherlands
nation-russia = Russia
nation-denmark = Denmark
nation-sweden = Sweden
nation-portugal = Portugal

quality-novice = novice
quality-normal = normal
quality-veteran = veteran
quality-elite = elite

unfit-building = still being built
unfit-repairing = under repair
unfit-useless = useless from wear
unfit-wrecked = down to hull 0/1
unfit-undermanned = below its minimum crew
unfit-dismasted = missing a mast

deck-first = first deck
deck-second = second deck
deck-third = third deck
deck-quarterdeck = quarterdeck
deck-forecastle = forecastle
deck-poop = poop

piece-gun = guns
piece-carronade = carronades
piece-howitzer = howitzers

refusal-nation-misspelt = No nation here is called “{ $typed }”. Did you mean { $suggestion }?
refusal-nation-unknown = No nation here is called “{ $typed }”. The nations are { $nations }.
refusal-ship-code-misspelt = { $nation } has no code “{ $code }”. Did you mean { $suggestion }? /shipyard lists them all.
refusal-ship-code-unknown = { $nation } has no code “{ $code }”. Pick one from /shipyard.
refusal-ship-code-barred = The code { $code } may not be used. Pick another from /shipyard.
refusal-ship-code-own-limit = You may have only { $limit } of the code { $code } at a time. Pick another code.
refusal-ship-code-abroad = Only { $limit } of the code { $code } may be afloat, under any flag, and another navy has yours. Retake or sink it first, or pick another code.
refusal-ship-code-full = { $count ->
        [one] You already have { $limit } ships of the code { $codes }.
       *[other] { $codes } count as one code, and you already have { $limit } ships of it.
    } Pick another: the limit lifts only when every code of classes 1 to 4 is full.
refusal-ship-name-unusable = “{ $name }” won't do as a ship's name. Use up to { $limit } characters, with at least one letter and no comma, colon or semicolon.
refusal-ship-name-taken = You already have a ship called { $name }. Give this one another name.
refusal-purchase-empty = The fleet has no ships. Add a line for each, such as “buy Montañés: 74e/1”.
refusal-purchase-veterans = Each veteran crew takes 5 ships: you have { $veterans } in a fleet of { $ships }, which allows { $allowed }. Buy more ships, or take “veteran” off.
refusal-purchase-too-dear = The fleet costs { $cost } points, { $over } more than your { $points }. Drop a ship or pick a cheaper code.
