# $phrase tria una de diverses redaccions, que han d'explicar els mateixos fets.
gazette-title = 📰 Gaseta de la Mar, núm. { $turn }
gazette-none = cap
gazette-ships = Vaixells: { $sides }
gazette-losses = enfonsats o volats: { $sunk } · capturats: { $captured }
gazette-quiet = { $phrase ->
        [0] Els correus no porten notícia de cap acció, ni per mar ni per terra.
        [1] No s'ha sentit ni una canonada des del nostre darrer número. El comerç ho agraeix.
       *[2] Regna la calma a les mars, i els nostres corresponsals no tenen res a contar.
    }

gazette-headline-conquest = 🚩 Cau la base { $base }
gazette-headline-battle = ⚔️ Batalla davant la base { $base }
gazette-headline-skirmish = 💨 Escaramussa davant la base { $base }
gazette-headline-automatic = ⛵ Alarma a la base { $base }
gazette-headline-land = ⛺ Del setge de la base { $base }
gazette-blockades = ⚓ Bloquejos
gazette-headline-sea-battle = ⚔️ Batalla a alta mar
gazette-headline-sea-skirmish = 💨 Escaramussa a alta mar
gazette-in-brief = 🗞️ Notícies breus

gazette-base-attacker = { $phrase ->
        [0] L'esquadra { $attacker } atacà, i vencé després d'una batalla en tota regla.
        [1] Hom sap per correu extraordinari que la flota { $attacker } atacà i s'endugué la victòria.
        [2] Després d'un llarg canoneig, els defensors cediren davant l'esquadra { $attacker }.
        [3] La flota { $attacker } arribà de sobrevent i trencà la línia dels defensors.
        [4] Des de les muralles, els veïns veieren com l'esquadra { $attacker } derrotava la seva.
       *[5] Les cartes del port confirmen el pitjor: la flota { $attacker } arribà, combaté i vencé.
    }
gazette-base-defender = { $phrase ->
        [0] Atacà l'esquadra { $attacker }, i fou rebutjada després d'un combat aferrissat.
        [1] Repiquen les campanes del port: els seus vaixells han derrotat la flota { $attacker }.
        [2] Els defensors reberen en línia de batalla l'esquadra { $attacker }, i la victòria fou seva.
        [3] La flota { $attacker } anà per llana i tornà esquilada: venceren els defensors.
        [4] Hi ha lluminàries a la plaça per la derrota de l'esquadra { $attacker }.
       *[5] Després d'hores de foc viu, els defensors feren fugir la flota { $attacker }.
    }
gazette-standing-attacker = { $phrase ->
        [0] Acabà en derrota l'intent d'allunyar l'esquadra { $attacker }.
        [1] Hom presentà batalla a la flota { $attacker }, que la guanyà.
       *[2] Els defensors provaren fortuna contra l'esquadra { $attacker }, i foren vençuts.
    }
gazette-standing-defender = { $phrase ->
        [0] Els defensors caigueren sobre l'esquadra { $attacker } i la derrotaren.
        [1] Per fi respira el port: la flota { $attacker } ha estat batuda.
       *[2] Hom presentà batalla a l'esquadra { $attacker }, que la perdé.
    }
gazette-base-drawn = { $phrase ->
        [0] Atacà l'esquadra { $attacker }, i la batalla acabà sense vencedor.
        [1] La nit separà els defensors de la flota { $attacker } amb la batalla indecisa.
       *[2] L'atac de l'esquadra { $attacker } costà molta pólvora i no decidí res.
    }
gazette-base-skirmish = { $phrase ->
        [0] L'esquadra { $attacker } s'acostà i bescanvià de lluny unes andanades amb els defensors.
        [1] Hi hagué una mica de foc entre els defensors i la flota { $attacker }, i la cosa no passà d'aquí.
       *[2] L'atac de l'esquadra { $attacker } feu més fum que mal.
    }
gazette-advantage = Se n'endugué la millor part l'esquadra { $winner }.
gazette-base-automatic = { $phrase ->
        [0] L'esquadra { $attacker } arribà amb tantes forces que vencé sense disparar ni un tret.
        [1] Massa pocs per presentar batalla, els defensors deixaren la victòria a la flota { $attacker }.
       *[2] L'esquadra { $attacker } en tingué prou de deixar-se veure per guanyar la jornada.
    }

gazette-sea-battle = { $phrase ->
        [0] La flota { $one } i la flota { $other } han lliurat una batalla en tota regla. No hi ha acord sobre qui se n'endugué la millor part.
        [1] Un mercant dona compte d'una gran batalla entre la flota { $one } i l'esquadra { $other }, però no es quedà a veure'n el final.
       *[2] S'han batut amb coratge l'esquadra { $one } i la flota { $other }. Cap almirallat no en diu ni piu.
    }
gazette-sea-skirmish = { $phrase ->
        [0] L'esquadra { $one } i la flota { $other } bescanviaren unes andanades i seguiren el seu camí.
        [1] Uns pescadors sentiren com es canonejaven la flota { $one } i l'esquadra { $other }, bé que no gaire estona.
       *[2] L'esquadra { $one } i la flota { $other } tingueren una topada, i res més.
    }

gazette-blockade = { $change ->
        [set] L'armada { $by } ha posat bloqueig a la base { $base }, sense que ningú li plantés cara.
        [kept] L'armada { $by } continua bloquejant la base { $base }.
       *[ended] L'armada { $by } ja no bloqueja la base { $base }.
    }
gazette-blockade-set = { $phrase ->
        [0] El port queda bloquejat per l'armada { $by }.
        [1] L'armada { $by } ha posat bloqueig al port.
       *[2] No hi entra ni en surt res: l'armada { $by } bloqueja el port.
    }
gazette-blockade-kept = { $phrase ->
        [0] Prossegueix el bloqueig de l'armada { $by }.
        [1] L'armada { $by } manté el bloqueig, i el comerç llangueix.
       *[2] El port continua bloquejat per l'armada { $by }.
    }
gazette-blockade-ended = { $phrase ->
        [0] S'ha acabat el bloqueig de l'armada { $by }.
        [1] Queda aixecat el bloqueig de l'armada { $by }.
       *[2] L'armada { $by } ja no bloqueja el port.
    }

gazette-land-landing = { $phrase ->
        [0] S'ha vist tropa { $invader } a terra.
        [1] Ha desembarcat tropa { $invader } a les platges.
       *[2] Hom sabé que acampava tropa { $invader } davant les muralles.
    }
gazette-land-base-taken = La tropa { $invader } prengué les muralles a l'assalt.
gazette-land-base-held = { $phrase ->
        [0] La tropa { $invader } assaltà les muralles i fou rebutjada.
        [1] La guarnició ha resistit l'assalt de la tropa { $invader }.
       *[2] Les muralles han aguantat davant la tropa { $invader }.
    }
gazette-land-garrison-driven-back = La guarnició feu una sortida contra la tropa { $invader }, i hagué de tornar a la plaça.
gazette-land-undecided = La guarnició feu una sortida contra la tropa { $invader }, sense que ningú cedís.
gazette-land-invaders-fled-to-camp = Una sortida feu fugir la tropa { $invader } fins al seu campament.
gazette-land-camp-overrun = La guarnició feu una sortida i arrasà el campament de la tropa { $invader }.
gazette-land-invaders-surrendered = La tropa { $invader } ha rendit les armes.
gazette-conquest = { $phrase ->
        [0] **Ja oneja a la plaça la bandera { $by }.**
        [1] **Les claus de la plaça són en poder de l'armada { $by }.**
       *[2] **La base passa a la corona { $by }.**
    }

gazette-storm = { $phrase ->
        [0] Una tempesta ha sorprès, lluny de tot enemic, els vaixells enviats per { $nations }.
        [1] Els vaixells enviats per { $nations } no trobaren més enemic que una tempesta, que els ha castigat l'aparell.
       *[2] Tornen a { $nations } vaixells malmesos per una tempesta, sense haver combatut.
    }
gazette-scouts = { $phrase ->
        [0] Es murmura que no ha tornat tota la descoberta enviada per { $nations }.
        [1] Diuen que la descoberta enviada per { $nations } ha tingut algun contratemps.
       *[2] Hi ha neguit a { $nations } per algun explorador que no torna.
    }
gazette-unrest = { $phrase ->
        [0] Conten que tropes que servien { $nations } han abandonat les banderes.
        [1] Es parla de greus desordres entre les tropes que serveixen { $nations }.
       *[2] Els viatgers parlen de soldats que ja no volen lluitar per { $nations }.
    }
