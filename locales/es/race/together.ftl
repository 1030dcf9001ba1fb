## El mensaje de la ronda

race-round = 🚦 **Ronda { $round }** · { $weather }{ $last ->
    [yes] {" "}· 🔔 la última
   *[no] {""}
}
race-round-over = **Ronda { $round }**
race-round-late = -# ⏱️ Se acabó el tiempo y el piloto automático condujo por { $drivers }.
race-round-cut = Los primeros movimientos están en `/race log`.
race-round-ready = ✅ { $driver }
race-round-awaited = ⏳ { $facts }
race-round-again = ✋ { $driver } · { $what ->
    [box] en tu box
    [pit-exit] sal del box
    [slipstream] 💨 rebufo
   *[other] elige otra vez
}: pulsa **Mi turno**
race-round-clock = { $first ->
    [yes] Pulsa **Mi turno** para arrancar.
   *[no] Elige marcha, en secreto, o pulsa **Mi turno** para ver antes tu coche.
} Fin del plazo: { $when }
race-button-my-turn = Mi turno

## En privado

race-early = { $state ->
    [again] ✋ **La pista ha cambiado.** Elige otra vez:
    [picked] ✅ Ya has elegido. Toca una letra solo si cambias de idea:
   *[early] -# No se ven los coches que aún tienen que mover delante de ti.
}
race-ready-pick = ✅ { $words }
race-ready = -# { $state ->
    [picked] Se hará cuando hayan movido los de delante. Si te estorban, te volveré a preguntar.
    [sidesteps] Se hará cuando hayan movido los de delante. Si alguno para en ese espacio o al lado, tomaré el equivalente más cercano: mismos espacios, mismo coste. Si no lo hay, te volveré a preguntar.
   *[none] Tomaré el mejor destino cuando hayan movido los de delante.
}
race-button-change = Volver a mirar
