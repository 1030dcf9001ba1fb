attitude-close = acercarse al enemigo
attitude-hold = mantener la línea
attitude-away = alejarse

fate-kept = conservado
fate-sunk = hundido
fate-exploded = volado
fate-captured = apresado

refusal-battle-winner-absent = Esta batalla es entre { $nations }. Pon como vencedor a uno de los dos, o a ninguno.
refusal-battle-ship-absent = El barco { $ship } no estuvo en esta batalla. Compruébalo en la hoja de batalla.
refusal-battle-ship-twice = El barco { $ship } aparece dos veces. Ponlo todo en una línea.
refusal-battle-hull-rose = El barco { $ship } empezó con { $hull } de casco y no puede acabar con más. Pon los puntos que le quedan.
refusal-battle-crew-rose = El barco { $ship } empezó con { $crew } de tripulación y no puede acabar con más. Pon los hombres que le quedan.
refusal-battle-too-many-masts = El barco { $ship } no puede perder más palos de los que tenía en pie ({ $masts }). Pon solo los perdidos en esta batalla.
refusal-battle-too-many-guns = El barco { $ship } no puede perder más piezas de las que llevaba ({ $guns }). Pon solo las perdidas en esta batalla.
refusal-battle-too-many-medals = El barco { $ship } puede ganar hasta { $limit } medallas por batalla. Revisa la cifra.
refusal-battle-skirmish-in-the-red = No fue una escaramuza si el barco { $ship } entró en números rojos, quedó machacado o se hundió. Corrige el barco o quita «escaramuza».
refusal-battle-text-too-hurt = Sin ningún barco «en rojo» sería una escaramuza, pero hay cifras que parecen peores ({ $ships }). Añade «escaramuza: no» si fue una batalla en regla, o «escaramuza» si no.
refusal-battle-text-hurt-in-a-skirmish = Dice que fue una escaramuza, aunque hay cifras que parecen números rojos ({ $ships }). ¿Es así?
refusal-battle-text-not-crippled = Al barco { $ship } le queda menos de un cuarto del casco, pero no figura como «machacado». ¿Es así?
refusal-battle-text-crippled-but-sound = El barco { $ship } figura como «machacado», pero conserva más de medio casco. ¿Es así?
