board-key = = parades obligatòries
board-gear-key = = marxa
board-stops = { $stops ->
    [one] 1 parada
   *[other] { $stops } parades
}
board-chart-title = Posicions ronda a ronda
board-chart-rounds = Ronda
board-replay-caption = { $circuit } · { $round ->
    [0] La graella
   *[other] Ronda { $round }
}{ $rain ->
    [yes] {" "}· Pluja
   *[no] {""}
}
