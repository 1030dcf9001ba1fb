sheet-title = ⚔️ Battle { $where }
sheet-wind = The wind is with { $nation }.
sheet-wind-neutral = The wind is neutral.
sheet-distance = The heads of the lines start { $metres } m apart.
sheet-visibility = Play it with reduced visibility, fixed, so that nobody else can watch.
sheet-head = leads
sheet-astern = { $metres } m astern
sheet-detached = { $metres } m { $side ->
        [windward] to windward
        [leeward] to leeward
       *[abeam] abeam
    } of the admiral
sheet-player = sailed by { $player }
sheet-division = Division “{ $name }”
sheet-representative = The team's representative sails { $named ->
        [0] every ship
       *[other] the rest
    }.
sheet-when = Can play

sheet-picture-title = Battle { $where }
sheet-picture-wind = Wind
sheet-picture-neutral = Neutral wind
sheet-picture-visibility = Reduced visibility, fixed
sheet-picture-detached = { $metres } m { $side ->
        [windward] to windward
        [leeward] to leeward
       *[abeam] abeam
    }
sheet-picture-file = deployment

sheet-report-title = 📋 Report of the battle { $where }
sheet-report-by = Entered by { $nation }.
sheet-report-by-gm = Entered by the game master.
sheet-report-settled = It stands. If you spot a slip, tell the game master now: it can be corrected until the bulletin.
sheet-report-waiting = It is for { $nation } to confirm.
sheet-report-confirm = Is this what happened? Confirm it or dispute it: silence accepts it.
sheet-winner = Winner: **{ $nation }**.
sheet-no-winner = No winner.
sheet-skirmish = It was a skirmish.
sheet-no-damage = No ship was harmed.
sheet-sunk = **sunk**
sheet-exploded = **blown up**
sheet-captured = **captured**
sheet-crew = crew { $men }
sheet-red = in the red

gm-note-nobody-ordered = Nobody sent orders for turn { $turn }, so it is played on the standing orders.
gm-note-overdue = The deadline has passed, and turn { $turn } still waits for { $count ->
        [one] one battle
       *[other] { $count } battles
    }.
gm-note-disputed = The report of the battle { $where } between { $nations } is disputed by { $by }. Yours will be final: enter it with /battle report.
gm-note-first-report = **The report as entered**
gm-note-rival-report = **The other side's version**
