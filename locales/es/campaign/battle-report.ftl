attitude-close = acercarse al enemigo
attitude-hold = mantener la línea
attitude-away = alejarse

fate-kept = conservado
fate-sunk = hundido
fate-exploded = volado
fate-captured = apresado

refusal-battle-winner-absent = Esta batalla es entre { $nations }. Pon como vencedor a uno de los dos, o a ninguno.
refusal-battle-ship-absent = El barco { $ship } no estuvo en esta batalla. Compruébalo en la hoja de batalla.
refusal-battle-ship-twice = { $ship } aparece dos veces. Ponlo todo en una línea.
refusal-battle-hull-rose = { $ship } empezó con { $hull } de casco y no puede acabar con más. Pon los puntos que le quedan.
refusal-battle-crew-rose = { $ship } empezó con { $crew } de tripulación y no puede acabar con más. Pon los hombres que le quedan.
refusal-battle-too-many-masts = { $ship } no puede perder más palos de los que tenía en pie ({ $masts }). Pon solo los perdidos en esta batalla.
refusal-battle-too-many-guns = { $ship } no puede perder más piezas de las que llevaba ({ $guns }). Pon solo las perdidas en esta batalla.
refusal-battle-too-many-medals = { $ship } puede ganar hasta { $limit } medallas por batalla. Revisa la cifra.
refusal-battle-skirmish-in-the-red = No fue una escaramuza si { $ship } entró en números rojos, quedó machacado o se hundió. Corrige el barco o quita «escaramuza».
refusal-battle-text-too-hurt = Sin ningún barco «en rojo» sería una escaramuza, pero las cifras de { $ships } parecen peores. Añade «escaramuza: no» si fue una batalla en regla, o «escaramuza» si no.
refusal-battle-text-hurt-in-a-skirmish = Dice que fue una escaramuza, aunque las cifras de { $ships } parecen números rojos. ¿Es así?
refusal-battle-text-not-crippled = A { $ship } le queda menos de un cuarto del casco, pero no figura como «machacado». ¿Es así?
refusal-battle-text-crippled-but-sound = { $ship } figura como «machacado», pero conserva más de medio casco. ¿Es así?
