## El calendari i el reglament

championship-title =
    ## 🏆 { $name }
    Organitza { $organiser }
championship-race = GP { $round } · { $circuit }
championship-race-title = { $name } · GP { $round }
championship-no-date = sense data
championship-format = { championship-laps } · { $qualifying ->
        [yes] volta de classificació
       *[no] graella ràpida
    }{ $board ->
        [yes] {" "}· al tauler
       *[no] {""}
    }
championship-format-slow = lenta
championship-format-together = marxes alhora
championship-format-bots = { $count } { $count ->
        [one] cotxe
       *[other] cotxes
    } de l'ordinador
championship-laps = { $laps } { $laps ->
        [one] volta
       *[other] voltes
    }
championship-state-won = 🏁 guanya { $winner }
championship-state-held = 🏁 { $finished ->
        [yes] victòria d'un cotxe de fora del campionat
       *[no] sense guanyador
    }
championship-state-racing = 🏎️ en marxa
championship-state-postponed = ⏸️ ajornat
championship-state-void = 🚫 anul·lat
championship-state-on-the-board = 🎲 pendent del resultat

championship-rule-best = { $best ->
        [0] Puntuen tots els resultats
        [one] Només puntua el **millor resultat**
       *[other] Puntuen els **{ $best } millors** resultats
    }
championship-rule-start = Sortida habitual: **{ $start }** ({ $zone })
championship-rule-closing = Hora de tancament: **{ $closing }**. Si la cursa continua, s'acaba amb la ronda en joc
championship-rule-first-absences = Faltar a { $races ->
        [one] la primera cursa
       *[other] les { $races } primeres curses
    } desqualifica
championship-rule-total-absences = Faltar a { $races ->
        [one] una cursa
       *[other] { $races } curses en total
    } desqualifica
championship-rule-teams = Escuderies de dos pilots
championship-rule-fee = Quota, sense devolució: { $fee }
championship-rule-prizes = Premis: { $prizes }
championship-rule-grace = Qui fa tard té { $grace } de cortesia
championship-rule-points = Punts: { $points }
championship-rule-seconds = **{ $length }** per torn a les curses { $slow ->
        [yes] lentes
       *[no] en directe
    }
championship-rule-no-hints = Sense probabilitats ni consells

## La inscripció

championship-sign-up = ✍️ **Inscripció oberta** fins a la primera cursa.
championship-sign-up-until = ✍️ **Inscripció oberta.** Termini: { $until }.
championship-sign-up-entered = { $count ->
        [0] Encara no hi ha pilots.
        [one] **1 pilot:** { $drivers }
       *[other] **{ $count } pilots:** { $drivers }
    }
championship-joined-reply = Ja ets al campionat **{ $name }**. T'avisaré abans de cada cursa.
championship-left-reply = T'has donat de baixa del campionat { $name }.
championship-entry-list = **{ $name }** · { $count } { $count ->
        [one] pilot
       *[other] pilots
    }
championship-entry-name = **{ $name }**
championship-entry-not-on-discord = sense Discord
championship-entry-paid = { $paid ->
        [yes] ✅ quota pagada
       *[no] quota pendent
    }
championship-entry-warned = ⚠️ últim avís
championship-absences = { $absences } { $absences ->
        [one] absència
       *[other] absències
    }
championship-status-disqualified = desqualificació
championship-status-expelled = expulsió
championship-status-reinstated = readmissió

## El dia de la cursa

championship-setup-saved =
    🔧 { $setup }
    -# És secret fins a la sortida, i val per a totes les curses mentre no el canviïs.
championship-check-in = 🚦 **{ $race }**: { $late ->
        [yes] última crida
       *[no] passem llista
    }
championship-check-in-start = Sortida: { $late ->
        [yes] quan hi sigueu tots o, a tot estirar, { $starts }
       *[no] { $starts }
    }
championship-checked-in = ✅ Comptem amb tu per al { $race }.
championship-ballot =
    🗳️ **Canviem la data del { $race }?**
    Actual: { $old }
    Proposta: **{ $new }**
    -# Cal el sí de tots els pilots. La votació s'acaba { $lapses }, i no votar és un no.
championship-ballot-proxy = -# { $organiser } respon pels qui no són a Discord.
championship-proposed = { $voting ->
        [yes] Has proposat aquesta data: { $date }. La votació és oberta.
       *[no] Nova data: { $date }.
    }

## Botons i formularis

championship-button-join = M'hi inscric
championship-button-leave = Em dono de baixa
championship-button-setup = Prepara el cotxe
championship-button-check-in = Present
championship-button-yes = D'acord
championship-button-no = Mantenim la data
championship-button-result = Anota el resultat
championship-button-start = Comença ara
championship-button-fix = Corregeix-ho
championship-button-finish = Acaba la temporada
championship-button-decline = No puc venir
championship-button-coming = Al final sí que vinc
championship-button-confirm = Confirma
championship-button-cancel = Cancel·la
championship-button-holds = Són { $holds ->
        [points] punts
       *[positions] posicions
    }
championship-button-take-back = Retira-ho
championship-button-end-teams = Esborra les escuderies
championship-button-new-driver = Afegeix «{ $name }» com a pilot nou
championship-button-claim = Soc { $name }
championship-button-someone-else = Soc una altra persona
championship-button-link = Confirma-ho

championship-form-season = Temporada · fus { $zone }
championship-blank-name = Nom
championship-blank-name-hint = Copa d'Hivern
championship-blank-calendar = Per línia: circuit, data, voltes, graella
championship-blank-calendar-hint = Valdeluz, 14 de març, 2 voltes, classificació. També: tauler, lenta, alhora, pluja, 3 bots.
championship-blank-deadline = Termini d'inscripció
championship-blank-deadline-hint = En blanc: fins a la primera cursa
championship-blank-fee = Quota
championship-blank-fee-hint = 10 €, a pagar al local
championship-blank-prizes = Premis
championship-blank-prizes-hint = De la temporada o de cada Gran Premi
championship-blank-order = Un pilot per línia, per ordre d'arribada
championship-blank-order-hint = DNF o «convidat» al costat del nom. «Taula 2» comença una altra taula. Qui no hi surti és absent.
championship-blank-team = La teva escuderia
championship-blank-team-hint = Escriu la mateixa que l'altre pilot, o deixa-ho per a després
championship-calendar-cells = { championship-laps }, { $qualifying ->
        [yes] classificació
       *[no] ràpida
    }{ $board ->
        [yes] , tauler
       *[no] {""}
    }

championship-nothing-changed = **No ha canviat res.**
championship-more-problems = …i { $count } més.
championship-saved = Desat.
championship-founded-reply = La temporada ja està publicada, i a partir d'aquí va sola. Si vols córrer, prem també **M'hi inscric**.
championship-finish-question = Vols acabar ara el campionat **{ $name }**? { $races ->
        [0] No té curses.
        [one] S'anul·la la cursa que queda i el títol és per a qui va al capdavant.
       *[other] S'anul·len les { $races } curses que queden i el títol és per a qui va al capdavant.
    }
championship-sheet-reply = Full llegit. Pilots: { $drivers }. Curses disputades: { $held }/{ $races }.
championship-exported = La classificació, amb cada posició d'arribada. L'organització pot editar aquest fitxer i pujar-lo amb `/championship import`.

## La classificació

championship-standings =
    📊 **{ $name }**
    -# { $progress }
championship-progress = { $held } { $races ->
        [1] d'1 cursa
        [11] d'11 curses
       *[other] de { $races } curses
    } · { $best ->
        [0] puntuen totes
        [one] puntua la millor
       *[other] puntuen les { $best } millors
    }
championship-no-results = Encara no ha puntuat cap cursa.
championship-teams = **Escuderies**
championship-round-letter = C
championship-legend-dropped = ( ) descartat
championship-legend-out = X: eliminat
championship-legend-absent = A: absent
championship-legend-excused = - falta justificada o encara sense inscriure
championship-legend-disqualified = D: desqualificat
championship-tie-shared = { $ahead } i { $behind } comparteixen posició: empaten en tot.
championship-tie-broken = { $ahead } supera { $behind } per { $place ->
        [1] victòries
        [2] segons llocs
        [3] tercers llocs
       *[other] arribades en la posició { $place }
    }: { $more } a { $fewer }.
championship-excluded = { $name }: { $cause ->
        [expelled] expulsió
        [first_races] desqualificació per faltar a { $first ->
            [one] la primera cursa
           *[other] les { $first } primeres curses
        }
       *[too_many] desqualificació per { championship-absences }
    }.
championship-key-first = 1r
championship-key-second = 2n
championship-key-third = 3r
championship-key-other = altres punts
championship-key-dropped = descartat
championship-sheet-headings = Pos, Pilot, Escuderia, Sanció, Total, Estat
championship-sheet-skipped = No llegides com a curses: { $columns }.
championship-seconds = { $count } segons

## Preguntes i respostes

championship-import-check = 📥 **És correcte?** No canvia res fins que ho confirmis.
championship-import-column = columna «{ $title }»
championship-import-added = **nova al calendari**
championship-import-replaces = **en substitueix el resultat**{ $penalised ->
        [yes] , i en retira les sancions de posicions i de desqualificació
       *[no] {""}
    }
championship-import-ends = 🏆 Totes les curses tindrien resultat, així que **la temporada s'acaba**.
championship-import-transfer = 🤝 { $name } passa a l'escuderia **{ $new }**. Els punts anteriors es queden a l'escuderia { $old }, si no els mous amb `since` a `/championship enter`.
championship-take-back-question = Vols retirar { $void ->
        [yes] l'anul·lació
       *[no] el resultat
    } del **{ $race }**? { $then ->
        [held] Torna el resultat anterior.
        [void] Tornarà a estar anul·lat.
       *[other] Quedarà sense resultat.
    }
championship-take-back-reopens = ⚠️ Això reobre la temporada i retira el títol.
championship-taken-back-reply = Retirat.
championship-end-teams-question = Córrer sense escuderies esborra **{ $teams }** i la seva classificació, i no es pot desfer. Els pilots conserven els punts.
championship-which-driver = Cap pilot no es diu exactament «{ $name }». Qui vols dir?
championship-namesake-question = L'organització ja ha inscrit alguns pilots pel nom. Ets **{ $names }**?
championship-link-asked = Aquesta fitxa té resultats, així que he demanat a l'organització que confirmi que és teva.
championship-link-request = 🔗 { $member } demana la fitxa **{ $name }** i els seus resultats. { $organiser }, és la mateixa persona?
championship-points-stay = -# Els punts ja aconseguits es queden on eren. Per moure'ls també, afegeix `since` amb la primera cursa.
championship-points-heading = Pts
championship-declined-reply = Anotat: no t'esperarà ningú al { $race }.
championship-declined-absence = Compta com a absència{ $last ->
        [yes] , **i et desqualificaria**,
       *[no] {""}
    } llevat que { $organiser } la justifiqui o et posi un suplent.
championship-coming-reply = Molt bé: tornem a comptar amb tu per al { $race }.

## L'historial d'un membre

championship-career = 🏎️ { $member }
championship-career-titles = 🏆 Títol de pilots: **{ $seasons }**
championship-career-team-titles = 🤝 Títol d'escuderies: **{ $seasons }**
championship-career-grands-prix = **Grans Premis:** { $tally }
championship-career-races = **Altres curses:** { $tally }
championship-career-tally = { $starts } { $starts ->
        [one] sortida
       *[other] sortides
    } · { $wins } { $wins ->
        [one] victòria
       *[other] victòries
    } · { $podiums } { $podiums ->
        [one] podi
       *[other] podis
    }
championship-career-laps = **Millors voltes**, en torns
championship-career-empty = Encara no ha corregut en aquest servidor. `/race new` obre una cursa.
championship-career-standing = 📊 **{ $name }**: posició { $place }, amb { $points } { $points ->
        [one] punt
       *[other] punts
    }
championship-rules-always =
    - Quedar eliminat o faltar no dona punts
    - Desempaten les victòries, després els segons llocs, i així successivament
    - Una data només canvia si tots els pilots hi estan d'acord
    -# `/rules` explica les absències, les mànegues i les sancions.
