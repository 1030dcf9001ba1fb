simulation-played = Jugada en { $seconds } s, con la semilla { $seed }.
simulation-written = Los informes, las gacetas y las imágenes están en { $folder }.
refusal-simulation-nations = Una campaña necesita de 2 a { $most } naciones. Indica un número, o nombres separados por comas, como España,Inglaterra.
