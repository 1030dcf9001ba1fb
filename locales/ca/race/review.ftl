command-race-review = Mira les tres decisions que t'han costat més a l'última cursa
race-review = **{ $circuit }**: { $shown ->
    [0] un as no troba res a millorar en { $decisions ->
        [one] la teva única decisió
       *[other] les teves { $decisions } decisions
    }.
    [one] l'única decisió que t'ha costat temps.
   *[other] les { $shown } decisions que t'han costat més, d'entre { $decisions }.
}
race-review-method = Tal com les calcula un as amb el que podies veure en aquell moment, sortís el que sortís després als daus.
race-review-cost = { $grave ->
    [yes] risc de quedar fora, allà o més endavant
   *[no] { $turns ->
        [one] 1 torn perdut, més o menys
       *[other] uns { $turns } torns perduts
    }
}
race-review-turn = **{ $rank }. Ronda { $round }, volta { $lap }**: { $cost }
race-review-start = **{ $rank }. A la graella**: { $cost }
race-review-choices =
    Tu: { $taken }
    Un as: { $better }
race-review-gear = { $gear } ({ $low }–{ $high })
race-review-odds = { $kind ->
    [corner] { $percent } % de parar a { $corner }
    [wear] { $percent } % de desgast
   *[out] { $percent } % de quedar fora
}
refusal-race-nothing-to-review = Encara no hi ha res per repassar. Corre una cursa en aquest servidor i torna-ho a demanar quan s'hagi acabat.
race-review-hint = -# `/race review` t'ensenya, en privat, on has perdut temps.
