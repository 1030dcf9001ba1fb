sheet-title = ⚔️ Batalla { $where }
sheet-wind = El barlovento es de { $nation }.
sheet-wind-neutral = El viento es neutral.
sheet-distance = Las cabezas de línea empiezan a { $metres } m una de otra.
sheet-visibility = Se juega con visibilidad reducida, no variable, para que nadie más la vea.
sheet-head = en cabeza
sheet-astern = { $metres } m a popa
sheet-detached = { $metres } m { $side ->
        [windward] a barlovento
        [leeward] a sotavento
       *[abeam] por el través
    } del almirante
sheet-player = lo lleva { $player }
sheet-division = División «{ $name }»
sheet-representative = El representante del equipo lleva { $named ->
        [0] todos los buques
       *[other] los demás
    }.
sheet-when = Puede jugar

sheet-picture-title = Batalla { $where }
sheet-picture-wind = Viento
sheet-picture-neutral = Viento neutral
sheet-picture-visibility = Visibilidad reducida, no variable
sheet-picture-detached = { $metres } m { $side ->
        [windward] a barlovento
        [leeward] a sotavento
       *[abeam] por el través
    }
sheet-picture-file = despliegue

sheet-report-title = 📋 Parte de la batalla { $where }
sheet-report-by = Lo presenta { $nation }.
sheet-report-by-gm = Lo presenta el máster.
sheet-report-settled = Se da por bueno. Si ves algún error, díselo ya al máster: se puede corregir hasta que salga la gaceta.
sheet-report-waiting = Falta que lo confirme { $nation }.
sheet-report-confirm = ¿Fue así? Confírmalo o impúgnalo: quien calla, otorga.
sheet-winner = Vence **{ $nation }**.
sheet-no-winner = Sin vencedor.
sheet-skirmish = Fue una escaramuza.
sheet-no-damage = Ningún buque sufrió daños.
sheet-sunk = **hundido**
sheet-exploded = **volado**
sheet-captured = **apresado**
sheet-crew = tripulación { $men }
sheet-red = en números rojos

gm-note-nobody-ordered = Nadie mandó órdenes para el turno { $turn }, así que se juega con las de costumbre.
gm-note-overdue = Ha vencido el plazo y el turno { $turn } sigue esperando { $count ->
        [one] una batalla
       *[other] { $count } batallas
    }.
gm-note-disputed = { $by } impugna el parte de la batalla entre { $nations } { $where }. El tuyo será definitivo: preséntalo con /battle report.
gm-note-first-report = **El parte presentado**
gm-note-rival-report = **La versión del otro bando**
