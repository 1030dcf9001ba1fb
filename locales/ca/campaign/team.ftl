## Comandes

command-team = Els capitans i els oficials de la teva nació
command-team-join = Demana ser oficial: portes vaixells, però no veus ni dones ordres
command-team-roster = Qui serveix la teva nació; aquí els capitans reparteixen els vaixells
command-team-give = Capitans: dona a un membre vaixells, una divisió o una flota
command-team-give--member = Qui els rep. Si no és de cap nació, passa a ser oficial teu
command-team-give--command = Vaixells, divisions o flotes, entre comes
command-team-record = Els teus vaixells, batalles i medalles

## Oficials

team-which-nation = Un **oficial** porta els vaixells que li donen els capitans i en guanya les medalles, però no veu ni dona les ordres de la nació. A quina nació?
team-application = { $user } demana servir **{ $nation }** com a oficial: portaria vaixells, sense veure les ordres. Ho pot decidir { $judges }.
team-officer-joined = 🎖️ { $user } ja serveix **{ $nation }** com a oficial{ $approved ->
        [yes] ; { $judge } hi ha donat el vistiplau
       *[no] {""}
    }.
team-officer-left = { $user } deixa de servir **{ $nation }** com a oficial.
team-welcome =
    🎖️ Serveixes **{ $nation }** com a oficial.
    Els teus capitans donen les ordres i t'assignen vaixells. T'escriuré quan els teus entrin en combat, i t'explicaré com els ha anat.
    -# `/team record` mostra els teus vaixells i medalles, i `digues a l'equip: …` escriu als altres. Amb `/campaign leave` ho deixes.
team-dismissed = Ja no serveixes { $nation } com a oficial.
team-confirm-resign = Vols deixar de servir { $nation } com a oficial? Els teus vaixells tornen als capitans; les medalles continuen sent teves.
team-confirm-dismiss = Vols llicenciar { $user }? Els seus vaixells tornen als capitans, i s'anuncia al canal.
team-lobby-officers = { $count ->
        [one] i 1 oficial
       *[other] i { $count } oficials
    }

## L'equip

team-title = { $nation }: l'equip
team-rank = { $captain ->
        [yes] capità
       *[no] oficial
    }
team-unnamed = Membre { $number } de la llista
team-hint = Per afegir un oficial, fes servir `/team give` al servidor, o que faci `/team join`.
team-posts-hint = Marca el que comanda. Un vaixell sense assignar va amb la seva divisió; si no, amb la seva flota, i si no, amb el primer capità. En una batalla jugada aquí només dona ordres qui comanda una divisió o una flota.
team-no-post = Encara res.
team-division = divisió { $name }
team-held-by = Ara amb { $name }
team-you-command = ⚓ Sota el teu comandament: { $command }.
team-you-command-nothing = ⚓ De moment no tens cap vaixell ni divisió propis.
team-given-by = Ho ha ordenat { $user }.
team-menu-people = Dona vaixells a…
team-menu-ships = Vaixells
team-menu-commands = Flotes i divisions
team-button-enlist = Entra com a oficial
team-button-as-officer = Només com a oficial
team-button-open = Reparteix vaixells
team-button-back = ◀ L'equip
team-button-dismiss = Llicencia

## Fulls de servei i honors

honours-record-title = El teu full de servei amb { $nation }
honours-none = Encara sense batalles.
honours-title = 🎖️ Quadre d'honor
honours-medals = { $count ->
        [0] sense medalles
        [one] 🎖️ 1 medalla
       *[other] 🎖️ { $count } medalles
    }
honours-battles = { $count ->
        [one] 1 batalla
       *[other] { $count } batalles
    }, { $won ->
        [one] 1 de guanyada
       *[other] { $won } de guanyades
    }
honours-ships-lost = { $count ->
        [one] 1 vaixell perdut
       *[other] { $count } vaixells perduts
    }
honours-battle = Torn { $turn }, { $result ->
        [victory] victòria sobre
        [defeat] derrota contra
        [draw] empat amb
       *[skirmish] escaramussa amb
    } { $enemy } { $where }
honours-ship-gone = 🏳️ El teu vaixell **{ $ship }** { $fate ->
        [captured] ha estat capturat
        [sunk] ha encallat i s'ha perdut
       *[other] ha causat baixa a l'armada
    }.

## Negatives

refusal-team-not-member = No ets capità ni oficial en aquesta campanya. Per entrar-hi, toca una nació al primer missatge, o fes servir `/team join`.
refusal-team-only-captains = Això és cosa dels capitans de la teva nació. Com a oficial, `/team record` et mostra els teus vaixells.
refusal-team-already-officer = { $user } ja serveix { $nation } com a oficial. Per canviar de nació, primer cal `/campaign leave`.
refusal-team-no-captain = Només admet oficials una nació que tingui capità. Toca una nació al primer missatge de la campanya per comandar-la tu.
refusal-team-is-a-bot = Un bot no pot ser oficial. Nomena una persona.
refusal-team-full = { $nation } ja té els seus { $limit } oficials. Abans n'ha de marxar algun.
refusal-team-only-in-its-server = { $user } encara no és al teu equip. Perquè sigui oficial, fes servir aquesta comanda al servidor de la campanya.
refusal-team-is-game-master = { $user } és el màster, i hauria de renunciar a veure els secrets de tothom. Ho pot triar amb `/team join`.
refusal-team-member-gone = { $user } ja no és al teu equip. `/team roster` mostra qui hi continua.
refusal-team-menu-stale = L'armada ha canviat des que es va fer aquest menú, així que no he desat res. `/team roster` en té un de nou.
refusal-posts-battle-reported = Aquesta batalla ja té comunicat, així que els vaixells es queden amb qui els va portar. Torna'ls a repartir el torn que ve.
refusal-posts-ship-or-division = { $name } és alhora un vaixell i una divisió. Escriu «#{ $ship }» per al vaixell, o «divisió { $name }».
refusal-posts-division-unknown = A les teves ordres no hi ha «{ $name }». Forma abans la divisió a les ordres, o dona una flota sencera.
refusal-posts-nothing-named = Anomena els vaixells, les divisions o les flotes que dones, entre comes.
