shipyard-title = { $nation } · drassana
shipyard-terms = Fins a 3 vaixells per codi. Un de nou està a punt dos torns després d'encarregar-lo, amb tripulació novella.
shipyard-rate = { $rate ->
        [5] 5a classe: fragates i corbetes
        [6] 6a classe: bergantins
       *[other] Navilis de { $rate }a classe
    }
shipyard-decks = { $decks } ponts
shipyard-limit = només { $limit }
shipyard-family = compta com a { $code }
shipyard-held = en tenim { $count }
shipyard-firepower = foc { $firepower } ({ $guns })
shipyard-repairs = 🔨 Reparacions
shipyard-prices =
    Per torn, { $minor } entre lleus i mitjanes, i { $serious } de serioses. Després d'una de lleu el vaixell pot atacar; d'una de mitjana, només defensar; d'una de seriosa, espera un torn.
    - Buc: 0,5 per cada 1.000 punts que faltin (mitjana); des de 0/1, 1 per cada 1.000 (seriosa)
    - Aparell: punts del pal major ÷ 2.000 (lleu), ÷ 1.500 si falta un pal (mitjana), ÷ 1.000 si en falten més (seriosa)
    - Enrolament: 0,1 per 25 homes (lleu), 0,2 per 50 (mitjana), 0,3 per 75 o 0,4 per 100 (seriosa)
    - Carena: 0,01 per cada 1.000 de buc (mitjana)
    - Folre de coure: 0,05 per cada 1.000 de buc (seriosa)
    - Artilleria: calibre ÷ 1.000 la peça
