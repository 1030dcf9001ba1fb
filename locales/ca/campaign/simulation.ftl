simulation-played = Jugada en { $seconds } s, amb la llavor { $seed }.
simulation-written = Els informes, les gasetes i les imatges són a { $folder }.
refusal-simulation-nations = Una campanya necessita de 2 a { $most } nacions. Indica un nombre, o noms separats per comes, com ara Espanya,Anglaterra.
