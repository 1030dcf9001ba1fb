board-key = = stops required
board-gear-key = = gear
board-stops = { $stops ->
    [one] 1 stop
   *[other] { $stops } stops
}
board-chart-title = Lap chart
board-chart-rounds = Round
board-replay-caption = { $circuit } · { $round ->
    [0] The grid
   *[other] Round { $round }
}{ $rain ->
    [yes] {" "}· Rain
   *[no] {""}
}
