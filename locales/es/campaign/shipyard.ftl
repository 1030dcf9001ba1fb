shipyard-title = { $nation } · astillero
shipyard-terms = Hasta 3 buques por código. Uno nuevo está listo dos turnos después de encargarlo, con tripulación novata.
shipyard-rate = { $rate ->
        [5] 5.ª clase: fragatas y corbetas
        [6] 6.ª clase: bergantines
       *[other] Navíos de { $rate }.ª clase
    }
shipyard-decks = { $decks } puentes
shipyard-limit = solo { $limit }
shipyard-family = cuenta como { $code }
shipyard-held = tenemos { $count }
shipyard-firepower = fuego { $firepower } ({ $guns })
shipyard-repairs = 🔨 Reparaciones
shipyard-prices =
    Por turno, { $minor } entre leves y medias, y { $serious } serias. Tras una leve el buque puede atacar; tras una media, solo defender; tras una seria, espera un turno.
    - Casco: 0,5 por cada 1.000 puntos que falten (media); desde 0/1, 1 por cada 1.000 (seria)
    - Aparejo: puntos del palo mayor ÷ 2.000 (leve), ÷ 1.500 si falta un palo (media), ÷ 1.000 si faltan más (seria)
    - Enrole: 0,1 por 25 hombres (leve), 0,2 por 50 (media), 0,3 por 75 o 0,4 por 100 (seria)
    - Carena: 0,01 por cada 1.000 de casco (media)
    - Forro de cobre: 0,05 por cada 1.000 de casco (seria)
    - Artillería: calibre ÷ 1.000 la pieza
