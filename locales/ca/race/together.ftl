## El missatge de la ronda

race-round = 🚦 **Ronda { $round }** · { $weather }{ $last ->
    [yes] {" "}· 🔔 l'última
   *[no] {""}
}
race-round-over = **Ronda { $round }**
race-round-late = -# ⏱️ S'ha acabat el temps i el pilot automàtic ha conduït per { $drivers }.
race-round-cut = Els primers moviments són a `/race log`.
race-round-ready = ✅ { $driver }
race-round-awaited = ⏳ { $facts }
race-round-again = ✋ { $driver } · { $what ->
    [box] al teu box
    [pit-exit] surt del box
    [slipstream] 💨 rebuf
   *[other] torna a triar
}: prem **El meu torn**
race-round-clock = { $first ->
    [yes] Prem **El meu torn** per arrencar.
   *[no] Tria marxa, en secret, o prem **El meu torn** per veure abans el cotxe.
} Termini: { $when }
race-button-my-turn = El meu torn

## En privat

race-early = { $state ->
    [again] ✋ **La pista ha canviat.** Torna a triar:
    [picked] ✅ Ja has triat. Toca una lletra només si canvies d'idea:
   *[early] -# No s'hi veuen els cotxes del davant que encara han de moure.
}
race-ready-pick = ✅ { $words }
race-ready = -# { $state ->
    [picked] Es farà quan hagin mogut els del davant. Si et fan nosa, t'ho tornaré a preguntar.
    [sidesteps] Es farà quan hagin mogut els del davant. Si algun para en aquest espai o al costat, agafaré l'equivalent més proper: els mateixos espais i el mateix cost. Si no n'hi ha cap, t'ho tornaré a preguntar.
   *[none] Agafaré la millor destinació quan hagin mogut els del davant.
}
race-button-change = Torna-ho a mirar
