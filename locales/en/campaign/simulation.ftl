simulation-played = Played in { $seconds } s, with the seed { $seed }.
simulation-written = The reports, bulletins and pictures are in { $folder }.
refusal-simulation-nations = A campaign needs from 2 to { $most } nations. Give a number, or names with commas between them, such as Spain,Britain.
