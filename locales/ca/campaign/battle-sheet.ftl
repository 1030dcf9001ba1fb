sheet-title = ⚔️ Batalla { $where }
sheet-wind = { $nation } té el sobrevent.
sheet-wind-neutral = El vent és neutral.
sheet-distance = Els caps de línia comencen a { $metres } m l'un de l'altre.
sheet-visibility = Es juga amb visibilitat reduïda, no variable, perquè no la vegi ningú més.
sheet-head = al capdavant
sheet-astern = { $metres } m a popa
sheet-detached = { $metres } m { $side ->
        [windward] a sobrevent
        [leeward] a sotavent
       *[abeam] pel través
    } de l'almirall
sheet-player = el porta { $player }
sheet-division = Divisió «{ $name }»
sheet-representative = El representant de l'equip porta { $named ->
        [0] tots els vaixells
       *[other] els altres
    }.
sheet-when = Pot jugar

sheet-picture-title = Batalla { $where }
sheet-picture-wind = Vent
sheet-picture-neutral = Vent neutral
sheet-picture-visibility = Visibilitat reduïda, no variable
sheet-picture-detached = { $metres } m { $side ->
        [windward] a sobrevent
        [leeward] a sotavent
       *[abeam] pel través
    }
sheet-picture-file = desplegament

sheet-report-title = 📋 Comunicat de la batalla { $where }
sheet-report-by = El presenta { $nation }.
sheet-report-by-gm = El presenta el màster.
sheet-report-settled = Es dona per bo. Si hi veus cap error, digues-ho ara al màster: es pot corregir fins que surti la gaseta.
sheet-report-waiting = Falta que el confirmi { $nation }.
sheet-report-confirm = Ha anat així? Confirma'l o impugna'l: qui calla, hi consent.
sheet-winner = Venç **{ $nation }**.
sheet-no-winner = Sense vencedor.
sheet-skirmish = Ha estat una escaramussa.
sheet-no-damage = Cap vaixell no ha patit danys.
sheet-sunk = **enfonsat**
sheet-exploded = **volat**
sheet-captured = **capturat**
sheet-crew = tripulació { $men }
sheet-red = en números vermells

gm-note-nobody-ordered = Ningú no ha enviat ordres per al torn { $turn }, així que es juga amb les de costum.
gm-note-overdue = Ha vençut el termini i el torn { $turn } encara espera { $count ->
        [one] una batalla
       *[other] { $count } batalles
    }.
gm-note-disputed = { $by } impugna el comunicat de la batalla entre { $nations } { $where }. El teu serà definitiu: presenta'l amb /battle report.
gm-note-first-report = **El comunicat presentat**
gm-note-rival-report = **La versió de l'altre bàndol**
