attitude-close = acostar-se a l'enemic
attitude-hold = mantenir la línia
attitude-away = allunyar-se

fate-kept = conservat
fate-sunk = enfonsat
fate-exploded = volat
fate-captured = capturat

refusal-battle-winner-absent = Aquesta batalla és entre { $nations }. Posa-hi com a vencedor un dels dos, o cap.
refusal-battle-ship-absent = El vaixell { $ship } no era en aquesta batalla. Comprova-ho al full de batalla.
refusal-battle-ship-twice = El vaixell { $ship } hi surt dues vegades. Posa-ho tot en una línia.
refusal-battle-hull-rose = El vaixell { $ship } ha començat amb { $hull } de buc i no pot acabar amb més. Posa-hi els punts que li queden.
refusal-battle-crew-rose = El vaixell { $ship } ha començat amb { $crew } de tripulació i no pot acabar amb més. Posa-hi els homes que li queden.
refusal-battle-too-many-masts = El vaixell { $ship } no pot perdre més pals dels que tenia drets ({ $masts }). Posa-hi només els perduts en aquesta batalla.
refusal-battle-too-many-guns = El vaixell { $ship } no pot perdre més peces de les que portava ({ $guns }). Posa-hi només les perdudes en aquesta batalla.
refusal-battle-too-many-medals = El vaixell { $ship } pot guanyar fins a { $limit } medalles per batalla. Revisa la xifra.
refusal-battle-skirmish-in-the-red = No ha estat una escaramussa si el vaixell { $ship } ha entrat en números vermells, ha quedat destrossat o s'ha enfonsat. Corregeix el vaixell o treu «escaramussa».
refusal-battle-text-too-hurt = Sense cap vaixell «en vermell» seria una escaramussa, però hi ha xifres que semblen pitjors ({ $ships }). Afegeix «escaramussa: no» si ha estat una batalla en regla, o «escaramussa» si no.
refusal-battle-text-hurt-in-a-skirmish = Diu que ha estat una escaramussa, tot i que hi ha xifres que semblen números vermells ({ $ships }). És així?
refusal-battle-text-not-crippled = Al vaixell { $ship } li queda menys d'un quart del buc, però no consta com a «destrossat». És així?
refusal-battle-text-crippled-but-sound = El vaixell { $ship } consta com a «destrossat», però conserva més de mig buc. És així?
