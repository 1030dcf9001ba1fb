## Què espera el torn

gm-standing = { $how ->
        [computer] 🤖 { $nation }: l'ordinador
        [fleet] ✅ { $nation }: flota triada
        [no-fleet] ⏳ { $nation }: encara sense flota
        [ready] ✅ { $nation }: llest
        [sent] ✏️ { $nation }: amb ordres, falta el «llest»
       *[silent] ⏳ { $nation }: no ha enviat res
    }
gm-encounter = { $storm ->
        [yes] ⛈️ Tempesta { $where }
       *[no] ⚔️ Encontre { $where }
    }
gm-council = { $ready ->
        [yes] ✅ ha decidit
       *[no] ⏳ en consell
    }
gm-battle = { $status ->
        [awaited] ⏳ Encara no hi ha comunicat
        [unconfirmed] ⏳ Hi ha comunicat; falta que el confirmi { $nations }
        [disputed] ⚠️ Comunicat impugnat: decideixes tu
       *[settled] ✅ Resolt
    }
gm-status-key = { $phase ->
        [setup] Prem una nació per veure'n la flota. `/campaign start` obre el primer torn.
        [battles] A `/battle sheet` tens cada batalla i els botons per resoldre-la.
       *[other] Prem una nació per veure el que veuen els seus capitans. `/campaign close` deixa d'esperar.
    }
gm-status-blind = 🙈 Dirigeixes a cegues, així que veus el mateix que tothom. `/campaign nudge` avisa tots els capitans.
gm-no-orders = Encara no hi ha ordres per al torn { $turn }.
gm-orders-under-way = Ordres en curs
gm-preview-title = 🔮 El torn { $turn }, si es tanqués ara
gm-preview-caveat = No es desa res. Són els daus de debò del torn; el que falta per respondre va per defecte{ $reported ->
        [yes] , i el bot resol les batalles que no tenen comunicat
       *[no] {""}
    }.

## Canvis

gm-design = { $code } · { $guns } canons · { $points } pts.
gm-edit-told = { $announced ->
        [yes] Queda al registre i s'anuncia, sense les xifres.
       *[no] Queda al registre. Només s'avisen els capitans afectats.
    }
gm-edit-sent-blind = 🙈 Registrat i anunciat. Dirigeixes a cegues, així que només els capitans d'aquesta nació sabran com ha quedat.
gm-edit-failed = El màster ha intentat canviar alguna cosa teva («{ $reason }»), però tot continua igual: { $fault }
gm-orders-spoilt = ⚠️ Després d'aquest canvi, una part de les teves ordres ja no es pot complir. Queden així:

## La configuració

gm-settings = { $changed ->
        [yes] ✅ **Canviat i anunciat**
       *[no] ⚙️ **Configuració**
    }
gm-settings-hint = Per canviar una opció, afegeix-la a la comanda; per exemple, `/gm settings schedule:diumenge 22:00`.
gm-deadline-stands = El termini d'aquest torn no canvia: { $deadline }. Es mou amb `/campaign extend` o `/campaign close`.
gm-setting-name = Nom: { $name }
gm-setting-schedule = Les ordres es tanquen { $schedule } ({ $zone })
gm-setting-council-time = Termini del consell de guerra: { $length }
gm-setting-battle-time = Termini per jugar les batalles: { $length }
gm-setting-blind = { $blind ->
        [yes] El màster dirigeix a cegues: no veu els secrets dels altres
       *[no] El màster veu els secrets de totes les nacions
    }

## Tornar enrere, capitans i màsters

gm-confirm-rollback =
    ⏪ **Vols tornar a l'inici del torn { $turn }?**
    Es desfà per sempre tot el que ha passat des d'aleshores, també els teus canvis{ $bulletins ->
        [0] {""}
        [one] , i se n'anul·la la gaseta
       *[other] , i s'anul·len { $bulletins } gasetes
    }. Els daus seran els mateixos, i els capitans recordaran el que han vist.
gm-rollback-means = S'anul·la tot el que ha passat des d'aleshores. Els daus seran els mateixos. { $kept ->
        [yes] Els capitans conserven les ordres d'aquell torn, i les poden canviar.
       *[no] Els capitans han de tornar a enviar les ordres.
    }
gm-rolled-back = ⏪ El torn { $turn } torna a estar obert.
gm-confirm-replace = { $alone ->
        [yes] Vols que { $successor } comandi { $nation } i substitueixi { $user }? Les ordres desades es mantenen.
       *[no] { $nation }: quin capità deixa el lloc a { $successor }?
    }
gm-confirm-remove = { $alone ->
        [yes] Vols rellevar { $user }, l'únic capità que té { $nation }? La nació passarà a l'ordinador.
       *[no] { $nation }: quin capità relleves? Deixarà de veure'n els secrets a l'instant.
    }
gm-appointed = Ara el màster és { $user }, i ja ho sap tothom.
gm-welcome = ⚓ Ara ets el màster de la campanya de { $channel }. Funciona sola; a `/gm status` veus com va, i a `/gm log`, què s'hi ha fet abans que hi arribessis.
gm-absent =
    💤 Fa { $missed } torns que { $nation } ({ $captains }) no envia ordres. Els seus vaixells es mantenen i defensen, però no fa res més.
    El màster vol rellevar-ne el capità, amb `/gm replace-captain`, o donar la nació a l'ordinador? Per esperar, no cal fer res.
gm-button-promote = Ascendeix { $name }

## El registre. Cada fet va darrere del nom de qui l'ha fet.

gm-log-title = { $count ->
        [0] 📒 El màster encara no ha intervingut.
        [one] 📒 **1 intervenció**
       *[other] 📒 **{ $count } intervencions**, començant per l'última
    }
gm-log-date = { $turn ->
        [0] Abans de començar
       *[other] Torn { $turn }
    } · { $at }{ $announced ->
        [yes] {""}
       *[no] {" "}· 🔒 sense anunciar
    }
gm-log-failed = No s'ha pogut fer, i no ha canviat res
gm-reason = Motiu: «{ $reason }»
gm-did-start = ha començat la campanya.
gm-did-pause = ha posat la campanya en pausa.
gm-did-resume = ha reprès la campanya.
gm-did-extend = ha ampliat el termini: { $until }.
gm-did-close = ha tancat abans del termini.
gm-did-end = ha acabat la campanya.
gm-did-settings = ha canviat la configuració:
gm-did-rollback = ha tornat la campanya a l'inici del **torn { $turn }**.
gm-did-commission = ha nomenat { $user } per comandar { $nation }.
gm-did-discharge = ha rellevat { $user }, que comandava { $nation }.
gm-did-appoint = ha nomenat màster { $user }.
gm-did-ship = ha ordenat un canvi en un vaixell ({ $nation }).
gm-did-add-ship = ha ordenat donar d'alta un vaixell ({ $nation }).
gm-did-remove-ship = ha ordenat donar de baixa un vaixell ({ $nation }).
gm-did-troops = ha ordenat un canvi a la tropa ({ $nation }).
gm-did-treasury = ha ordenat un canvi al tresor, la capacitat mercant o les bases ({ $nation }).
gm-did-transfer = ha ordenat que { $nation } faci un traspàs a { $other }.
gm-did-report = ha donat el comunicat de la batalla entre { $nation } i { $other }.
gm-did-confirm = ha confirmat el comunicat de la batalla entre { $nation } i { $other }.
gm-did-built-in = ha deixat al bot la batalla entre { $nation } i { $other }.

## L'exportació. Un full és el títol i després les columnes.

gm-exported = 📦 Tota la campanya, en full de càlcul i en JSON. { $ended ->
        [yes] El JSON inclou la llavor dels daus.
       *[no] Porten els secrets de totes les nacions: no els comparteixis. La llavor dels daus no hi va fins al final.
    }
gm-sheet-nations =
    Nacions | Nació | Tresor | Vaixells | Soldats | Capacitat mercant % | Bases | Bloquejada per | Bloqueja |
    Mariners a port | Artilleria a port | Artilleria encarregada | Capitans | Llest | Ordres d'aquest torn
gm-sheet-ships =
    Vaixells | Nació | Núm. | Nom | Codi | Canons | Classe | Estat | Buc | Buc original | Danys | Tripulació |
    Qualitat | Experiència | Tropa a bord | Velocitat | Gir | Velocitat perduda | Gir perdut | Torns sense netejar |
    Folre de coure | Presa | Potència de foc | Artilleria
gm-sheet-troops = Tropes | Nació | On | Tipus | Homes | Qualitat | Moral % | Desembarcats de
gm-sheet-orders =
    Ordres | Torn | Nació | Enviades | Objectiu | Flota d'atac | Flota de socors | Flota de defensa | Reclutes |
    Contraespionatge
gm-sheet-senders = Qui ha enviat què | Torn | Nació | Capità | Nom | Ha ordenat | Ha retirat o substituït
gm-sheet-battles = Batalles | Torn | On | Acció | Nació | Venç | Vaixells | Flota | Enfonsats | Capturats
gm-sheet-land =
    Batalles terrestres | Torn | Base | Invasor | Resultat | Invasors morts | Invasors presoners |
    Defensors morts | Defensors presoners
gm-sheet-spies = Espies | Torn | Els envia | Objectiu | Fons | Capturats
gm-sheet-ledger = Comptes | Torn | Nació | Concepte | Punts | Saldo
gm-sheet-strength =
    Forces | Després del torn | Nació | Vaixells | Potència de foc | Mariners | Soldats | Tresor |
    Capacitat mercant % | Bases
gm-sheet-log = Registre | Quan | Torn | Qui | Què | Detalls | Motiu | Anunciat
gm-ship-fit = apte
gm-ship-blockading = bloquejant
gm-ship-locked-in = bloquejat
gm-action-battle = batalla
gm-action-skirmish = escaramussa
gm-action-run = victòria automàtica
gm-action-unopposed = sense oposició
gm-action-withdrawal = retirada
gm-action-storm = tempesta

## Botons

gm-button-preview = Simula el torn
gm-button-log = Registre
gm-button-newer = ◀ Més recents
gm-button-older = Anteriors ▶
gm-button-keep = Torna-hi, amb les ordres
gm-button-afresh = Torna-hi, sense les ordres
gm-button-relieve = { $replacing ->
        [yes] Substitueix
       *[no] Relleva
    }{ $number ->
        [0] {""}
       *[other] {" "}el núm. { $number }
    }

## Negatives

refusal-gm-blind = 🙈 Dirigeixes a cegues, així que això queda amagat fins que s'acabi la campanya. Si jugues, `/fleet` i `/inbox` et mostren la teva nació.
refusal-gm-blind-for-good = El màster no pot deixar de dirigir a cegues. Un administrador del servidor sí que en pot nomenar un altre que no jugui: `/gm appoint` amb `blind:False`.
refusal-gm-garrison-too-late = Les guarnicions inicials ja són a les bases. Es canvien amb `/gm troops`.
refusal-gm-nothing-given = Afegeix-hi el que vols canviar: la comanda té una opció per a cada cosa, després del motiu.
refusal-gm-not-a-figure = «{ $typed }» ha de ser un nombre amb tres decimals com a màxim, com ara 1,5.
refusal-gm-guns-unreadable = No entenc «{ $typed }» com a artilleria. Digues quantes peces i de quin calibre, com ara `4x24, 2x32 carronades`.
refusal-gm-battery-unreadable = No entenc «{ $typed }» com a bateria. Digues la coberta, quantes peces i de quin calibre, com ara `primera bateria: 26x24` o `toldilla: 6x18 carronades`.
refusal-gm-ship-unknown = { $nation } no té cap vaixell «{ $typed }». Tria'n un de la llista, o mira `/gm look`.
refusal-gm-ship-misspelt = { $nation } no té cap vaixell «{ $typed }». Volies dir { $suggestion }?
refusal-gm-ship-name-taken = { $nation } ja té un vaixell que es diu { $name }. Posa-hi un altre nom.
refusal-gm-no-soldiers = { $nation } no hi té soldats. Amb `men` els poses on vulguis, excepte a bord: per a això cal una ordre d'embarcament.
refusal-gm-treasury-short = Al tresor només hi ha { $treasury }, i no pot baixar de 0. Treu-ne menys, o dona el nou total.
refusal-gm-no-captain = { $nation } no té capità: la porta l'ordinador. Dona-n'hi un amb `/campaign nation`.
refusal-gm-captain-gone = { $user } ja no comanda { $nation }. A `/gm status` veus qui ho fa.
refusal-gm-only-master-or-admin = Només el màster, { $host }, o algú amb el permís de gestionar el servidor en pot nomenar un altre.
refusal-gm-is-a-bot = Un bot no pot ser màster. Tria una persona.
refusal-gm-already = { $user } ja és el màster. Tria una altra persona.
refusal-gm-captain-must-be-blind = { $user } és capità, així que només pot dirigir a cegues. Treu l'opció `blind`.
