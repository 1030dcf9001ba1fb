championship-amended = 📝 L'organització ha fet canvis. La temporada queda així:
championship-zone-changed = 🕒 El fus horari del servidor passa a ser **{ $zone }**. Les pròximes curses hi conserven l'hora: reviseu el calendari.
championship-handed-over = 📋 Ara organitza la temporada { $organiser }.
championship-entered = ✍️ { $driver } s'afegeix al campionat.
championship-left = { $driver } causa baixa al campionat.
championship-joined-team = 🤝 { $driver } corre amb **{ $team }**.
championship-sign-up-closed = ✍️ Es tanca la inscripció amb **{ $drivers } { $drivers ->
        [one] pilot
       *[other] pilots
    }**.
championship-sign-up-closed-unpaired = Encara sense parella d'escuderia: { $unpaired }. { $organiser }, fes les parelles amb `/championship enter`.

championship-race-announced = 📅 **{ $race }**
championship-race-when =
    { $date }, { $wait }
    { $format }
championship-race-prepare = Estudieu el circuit i prepareu el cotxe. Es passa llista des { $slow ->
        [yes] d'un dia
       *[no] de mitja hora
    } abans de la sortida.
championship-race-announced-warned = ⚠️ Faltar-hi desqualificaria { $warned }.
championship-track-taken = ⚠️ Hi ha una altra cursa en aquest canal, i el Gran Premi no pot començar fins que s'acabi. { $steward } la pot aturar amb `/race end`. { $organiser }
championship-race-started = 🟢 Arrenca el **{ $race }**!
championship-race-started-missing = Sortim sense { $missing }.
championship-race-postponed =
    ⏸️ S'ajorna el **{ $race }**: { $cause ->
        [too_few] calen dos pilots
        [too_late] ha passat l'hora mentre jo no hi era
        [unfinished] la cursa s'ha acabat sense resultat
       *[not_opened] hi ha una altra cursa en aquest canal, o el circuit ja no existeix o té pocs llocs a la graella
    }. Ningú no suma cap absència.
    { championship-what-next }
championship-what-next = { $organiser }, proposa una data amb `/championship move`, anul·la'l amb `/championship void` o posa falta a qui no ha vingut amb `/championship absences`.
championship-result-awaited = 🎲 El **{ $race }** es corre al tauler. { $organiser }, anota'n el resultat quan el tinguis.
championship-closing-soon = 🔔 Tanquem a les { $closes }. La ronda que estigui en joc serà l'última del **{ $race }**.
championship-closing-time = 🔔 **Hora de tancar.** El { $race } s'acaba amb aquesta ronda i puntua per posició.

championship-race-scored = { $corrected ->
        [yes] ✏️ **{ $race }**: resultat corregit
       *[no] 🏁 **{ $race }**: resultat
    }
championship-placed = { $place } { $name }{ $points ->
        [0] {""}
       *[other] {" "}· **{ $points }**
    }
championship-were-out = Sense acabar: { $drivers }
championship-heat-abandoned = **{ $heat }** no té resultat. Els seus pilots no puntuen ni compten com a absents.
championship-were-absent = Absències: { $drivers }
championship-were-disqualified = Desqualificació: { $drivers }
championship-sheet-read = 📥 L'organització ha pujat el full de resultats.
championship-sheet-read-scored = Resultats nous: { $scored }.
championship-sheet-read-corrected = Correccions: { $corrected }.
championship-sheet-read-entered = Pilots nous: { $entered }.
championship-sheet-read-crowded = ⚠️ Més de dos pilots puntuen per a { $crowded }.
championship-race-voided = 🚫 S'anul·la el **{ $race }**, sense punts ni absències. Motiu: { $reason }

championship-excused = 📝 { $driver } té justificada l'absència al { $race }. Motiu: { $reason }
championship-warned = ⚠️ { $driver }, ja tens { championship-absences }. **Si faltes a la pròxima cursa, quedes fora del campionat.**
championship-disqualified = ⛔ **Es desqualifica** { $driver } per { $cause ->
        [first_races] faltar a l'inici de la temporada
       *[too_many] { championship-absences }
    }.
championship-requalified = ↩️ Es retira la desqualificació a { $driver }.
championship-expelled = ⛔ **S'expulsa** { $driver }. Motiu: { $reason }
championship-reinstated = ↩️ **Es readmet** { $driver }, amb tots els seus resultats. Motiu: { $reason }

championship-vote-rejected = 🗳️ Algú ha dit que no, així que el **{ $race }** no canvia de data.
championship-vote-lapsed = 🗳️ No han arribat tots els sís a temps, així que el **{ $race }** no canvia de data.
championship-date-moved = 📅 Per unanimitat, el **{ $race }** canvia de data: { $starts }.
championship-date-recorded = 📅 El **{ $race }** es va jugar en aquesta data: { $starts }.

championship-season-ended = ## 🏆 { $name }: final de temporada
championship-season-ended-champions = { $champions_count ->
        [one] **{ $names }** guanya el campionat amb { $points } { $points ->
            [one] punt
           *[other] punts
        }!
       *[other] **{ $names }** comparteixen el títol amb { $points } { $points ->
            [one] punt
           *[other] punts
        }!
    }
championship-season-ended-teams = El títol d'escuderies és per a **{ $teams }**.

## Mànegues, suplents i sancions

championship-linked = 🔗 { $driver } és qui consta com a **{ $entry }**.
championship-team-backdated = 🤝 { $driver } puntua per a **{ $team }** des del { $race }.
championship-heats = No cabeu en una sola graella, així que es corre en **{ $count } mànegues**, i cadascuna puntua sencera.
championship-heat-call = 🏎️ **{ $name }**: al fil de sota.
championship-no-threads = ⚠️ Aquí no puc obrir fils, així que les mànegues es corren en aquest canal, una rere l'altra. Per a la pròxima, doneu-me el permís de **crear fils públics**.
championship-table = { $board ->
        [yes] Taula
       *[no] Mànega
    } { $letter }
championship-guest = { $name } (convidat)
championship-in-place-of = { $name } (per { $driver })
championship-taken-back = ↩️ El **{ $race }** queda com estava{ $scored ->
        [yes] :
       *[no] , sense resultat ni absències.
    }
championship-declined = 🙁 { $driver } no pot venir al { $race }.
championship-coming = 🙂 Al final { $driver } sí que ve al { $race }.
championship-substituted = 🔁 { $substitute } substitueix { $driver } al **{ $race }**, i no compta com a absència. { $scores ->
        [driver] El resultat compta com si fos del titular.
        [team] Els punts són només per a l'escuderia.
       *[nobody] El resultat no puntua per a ningú, tret que l'organització hi afegeixi `for_driver:True`.
    }
championship-substitute-cancelled = 🔁 { $driver } ja no té suplent al **{ $race }**.
championship-penalty = { $points ->
        [0] { $places ->
            [0] desqualificació
            [one] −1 posició
           *[other] −{ $places } posicions
        }
        [one] −1 punt
       *[other] −{ $points } punts
    }
championship-penalty-where = { $races_count ->
        [0] {""}
       *[other] {" "}al { $races }
    }
championship-penalised = 🟥 Sanció a { $driver }{ championship-penalty-where }: **{ championship-penalty }**. Motiu: { $reason }
championship-penalty-lifted = ↩️ Es **retira** la sanció a { $driver }{ championship-penalty-where } ({ championship-penalty }). Motiu: { $reason }
championship-penalty-note = { $name }: sanció de { championship-penalty }{ $round ->
        [0] {""}
       *[other] {" "}al GP { $round }
    }.
championship-title-withdrawn = 🏆 { $reopened ->
        [yes] **La temporada continua**, així que es retira el títol a { $champions }.
       *[no] **Això canvia el títol**, que es retira a { $champions }.
    }
