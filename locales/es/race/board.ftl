board-key = = paradas obligatorias
board-gear-key = = marcha
board-stops = { $stops ->
    [one] 1 parada
   *[other] { $stops } paradas
}
board-chart-title = Posiciones ronda a ronda
board-chart-rounds = Ronda
board-replay-caption = { $circuit } · { $round ->
    [0] La parrilla
   *[other] Ronda { $round }
}{ $rain ->
    [yes] {" "}· Lluvia
   *[no] {""}
}
