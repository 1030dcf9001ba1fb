command-race-review = Mira las tres decisiones que más te costaron en tu última carrera
race-review = **{ $circuit }**: { $shown ->
    [0] un as no encuentra nada que mejorar en { $decisions ->
        [one] tu única decisión
       *[other] tus { $decisions } decisiones
    }.
    [one] la única decisión que te costó tiempo.
   *[other] las { $shown } decisiones que más te costaron, de { $decisions }.
}
race-review-method = Según las calcula un as con lo que podías ver en ese momento, saliera lo que saliera después en los dados.
race-review-cost = { $grave ->
    [yes] riesgo de quedar fuera, ahí o más adelante
   *[no] { $turns ->
        [one] 1 turno perdido, más o menos
       *[other] unos { $turns } turnos perdidos
    }
}
race-review-turn = **{ $rank }. Ronda { $round }, vuelta { $lap }**: { $cost }
race-review-start = **{ $rank }. En la parrilla**: { $cost }
race-review-choices =
    Tú: { $taken }
    Un as: { $better }
race-review-gear = { $gear } ({ $low }–{ $high })
race-review-odds = { $kind ->
    [corner] { $percent } % de parar en { $corner }
    [wear] { $percent } % de desgaste
   *[out] { $percent } % de quedar fuera
}
refusal-race-nothing-to-review = Todavía no hay nada que repasar. Corre una carrera en este servidor y vuelve a pedirlo cuando haya terminado.
race-review-hint = -# `/race review` te enseña, en privado, dónde perdiste tiempo.
