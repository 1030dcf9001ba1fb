land-army = { $men }, qualitat { $quality }, moral { $morale } %
land-landed = Hem desembarcat { $men } { $place }.
land-reembarked = Hem reembarcat { $men } que teníem { $place }.
land-enemy-landed = **Ha desembarcat tropa { $enemy } davant la nostra base.**
land-we-surrendered = **La nostra tropa davant la base { $base } s'ha rendit.** Presoners: { $men }.
land-they-surrendered = **La tropa { $enemy } davant la nostra base s'ha rendit.** Presoners: { $men }.
land-assault-too-weak = No hi ha hagut assalt a la base { $base }: la nostra tropa és més feble que la guarnició, o el pla no hi enviava ningú.
land-sally-too-weak = No hi ha hagut sortida: la nostra guarnició no té força ni per a un assalt.
land-too-few = Ningú no defensa la base { $base }, però calen { $needed } homes per ocupar-la i tenim { word-men } a terra.
land-harried = La guarnició { $base } domina el camp i la moral de la nostra tropa baixa al { $morale } %.

land-battle = 🏰 { $ground ->
        [walls] Assalt a
       *[other] Sortida de la guarnició de
    } { $invading ->
        [yes] la base { $base }
       *[no] la nostra base
    }
land-outcome-no-battle = No s'ha pogut fer cap assalt.
land-outcome-base-taken = **La tropa { $invader } ha pres la plaça.**
land-outcome-base-held = **La guarnició { $base } ha resistit.**
land-outcome-garrison-driven-back = **La guarnició { $base } ha hagut de tornar darrere les muralles.**
land-outcome-undecided = **Cap bàndol no ha cedit.**
land-outcome-invaders-fled-to-camp = **La tropa { $invader } ha fugit al campament.**
land-outcome-camp-overrun = **Ha caigut el campament de la tropa { $invader }.**
land-outcome-invaders-surrendered = **La tropa { $invader }, derrotada, s'ha rendit.**
land-ground = { $ground ->
        [neutral] L'invasor, sorprès en marxa, ha lluitat amb ½ de la força.
       *[defensive] L'invasor, atrinxerat, ha lluitat amb ¾ de la força.
    }
land-unsupported = Sense flota de suport, hem atacat amb ¾ de la força.
land-assault = Assalt { $index }, de la tropa { $attacker }{ $on_camp ->
        [yes] , al campament
       *[no] { "" }
    }: { $attackers } contra { $defenders }. Treu { $roll } i necessitava { $threshold }: { $carried ->
        [yes] venç
       *[no] rebutjat
    }. Baixes: { $attackers_lost } a l'assalt i { $defenders_lost } a la defensa.
land-our-losses = Les nostres pèrdues: { $losses }.
land-their-losses = Les seves: { $losses }.
land-killed = { $count ->
        [one] 1 mort
       *[other] { $count } morts
    }
land-prisoners = { $count ->
        [one] 1 presoner
       *[other] { $count } presoners
    }
land-no-losses = cap
land-left = Conservem { $army }.

land-base-lost = 🏳️ La nostra base ha caigut davant la tropa { $enemy }
land-base-conquered = 🚩 Hem conquerit la base { $base }
land-fell = { $how ->
        [undefended] No hi havia ningú per defensar-la.
        [surrender] La plaça s'ha rendit.
        [morale] La guarnició, desmoralitzada, l'ha lliurada.
       *[assault] Ha estat presa a l'assalt.
    }
land-taken-in-port = Ens han capturat a port
land-men-taken = Amb la base perdem { word-men }, dotacions incloses.
land-reserve-spent = La substitueix una base de reserva. La capacitat mercant és del { $capacity } %.
land-new-base = Passem a una base nova.{ $capacity ->
        [100] { "" }
       *[other] { " " }La capacitat mercant es queda al { $capacity } % fins que en conquerim una altra.
    }
land-new-garrison = { $count ->
        [0] No té guarnició.
       *[other] Té { word-soldiers } de guarnició.
    }
land-escaped = Fora de port, i ja a recer a la metròpoli
land-capacity-restored = En lloc de comptar com a base extra, ens torna la capacitat mercant perduda.
land-base-gained = Ja tenim { word-bases }; cadascuna de més dona 2 punts per torn.

land-came-home = De tornada de la base { $base }: { $men }.
land-enlisted = Hem enrolat { word-soldiers } al vaixell { $ship }, per { $cost }.
land-converted = Hem convertit en tropa de terra { word-sailors } { $place }.
land-disbanded = Hem llicenciat { word-men } { $place }.
land-recruited = Hem reclutat { word-soldiers } a la metròpoli.
land-cut-off = La tropa està aïllada i no pot cobrar.
land-arrears = Cobra { $paid } d'una soldada que puja a { $due }.
land-deserted = { $count ->
        [one] En deserta 1.
       *[other] En deserten { $count }.
    }
land-morale-test = Treu { $roll } contra una moral del { $morale } %: { $fate ->
        [mutinied] **s'amotina** i la perdem sencera ({ $men })
        [surrendered] **es rendeix** i la perdem sencera ({ $men })
       *[stands] aguanta
    }.
