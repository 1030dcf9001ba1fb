## Cartes

command-tell = Escriu al teu equip, a una altra nació o al màster
command-tell--to = El teu equip, una nació o el màster
command-tell--words = El que vols dir (omet-ho per escriure-ho en un formulari)
letter-to-team = El meu equip
letter-to-gm = El màster
letter-from-team = 💬 { $user }, a l'equip ({ $nation }):
letter-from-nation = ✉️ { $user } escriu per { $nation }:
letter-from-game-master = 📣 { $user }, el màster, escriu:
letter-sent = Enviat a { $readers }:
letter-confirm = Envio tot això a { $readers }? No se'n llegeix res com a ordres.
letter-offer = Era per a { $readers }?
letter-not-an-order = Les ordres les donen els teus capitans, així que no n'he fet res. Amb `digues a l'equip: …` els escrius.
letter-not-a-report = No ho he pres per un comunicat de batalla, que comença amb `vencedor` i una nació. `quan: divendres 20:00` proposa una hora per jugar, i `/tell` porta un missatge.
letter-muted = { $muted ->
        [yes] 🔇 Ja no rebràs les cartes ni les ofertes que enviï { $nation }, que no ho sabrà. Si li escrius, et tornen a arribar.
       *[no] Tornaràs a rebre el que enviï { $nation }.
    }
letter-form = Una carta
letter-form-label = El teu missatge
letter-button-reply = Respon
letter-button-mute = Silencia'ls
letter-button-unmute = Deixa de silenciar
letter-button-send = Envia-ho
letter-button-to-gm = Envia-ho al màster
letter-button-to-team = Envia-ho a l'equip

refusal-letter-to-whom = No sé qui és «{ $typed }», així que no he enviat res. Escriu `digues a l'equip:`, `digues al màster:` o una sola nació: { $nations }.
refusal-letter-empty = No hi ha res per enviar. Posa-ho darrere dels dos punts: `digues a l'equip: quan vulgueu`.
refusal-letter-too-many = En un missatge hi caben { $limit } cartes o ofertes, així que no n'he enviat cap. Reparteix-les en uns quants.
refusal-letter-nobody = No hi ha ningú més que tu, així que no he enviat res. `/team roster` mostra un equip, i `/tell`, a qui pots escriure.
refusal-letter-only-captains = Només els capitans escriuen a altres nacions. Amb `digues a l'equip: …` escrius a la teva.
refusal-letter-to-the-computer = { $nation } la porta l'ordinador, que ni llegeix cartes ni comercia.
refusal-letter-gone = Això ja s'ha enviat, o has escrit alguna cosa després. Per enviar-ho ara, fes servir `/tell`.

## El que ha canviat un company

changes-by = ✏️ { $user } ha canviat { $phase ->
        [setup] la nostra flota inicial
        [orders] les nostres ordres
       *[council] les respostes del consell
    }:
changes-none = ✏️ { $user } ho ha deixat tot com estava.
changes-ready = llestos
changes-more = …i { $count } més.
changes-button-all = Mostra-ho tot

## Una batalla que es juga a part

fixture-contact = Per quedar amb { $enemy }, parla amb { $people }, o fes servir `/tell`.
fixture-ours = 🗓️ Hem proposat una hora per jugar contra { $enemy }: { $at }.
fixture-theirs = 🗓️ { $enemy } proposa una hora per jugar: { $at }.
fixture-agreed = 🤝 Hora acordada per jugar contra { $enemy }: { $at }. Avisaré tothom una hora abans.
fixture-reminder = 🔔 S'acosta la teva batalla contra { $enemy }: { $at }. `/battle sheet` en té el desplegament.
fixture-form-label = Quan? ({ $zone })
fixture-form-hint = divendres 20:00
fixture-button-propose = Proposa una hora
fixture-button-another = Una altra hora
fixture-button-accept = Accepta l'hora
fixture-button-set-up = Les dues flotes en detall
dispute-form = Impugna el comunicat
dispute-form-label = Què està malament?
dispute-reason = Motiu al·legat: «{ $reason }»

refusal-fixture-which = Tens dues batalles per jugar. Toca **Proposa una hora** sota la que vulguis; `/battle sheet` les mostra totes dues.
refusal-fixture-changed = Aquesta hora ja s'ha acceptat o ha canviat. `/battle sheet` mostra com està.
refusal-fixture-past = Aquesta hora ja ha passat. Proposa'n una altra.
refusal-fixture-too-late = El comunicat té aquest termini: { $deadline }. Proposa una hora anterior, o demana al màster que l'ampliï.
refusal-fixture-with-the-computer = Amb l'ordinador no cal quedar. Juga-la quan vulguis, o deixa que la resolgui el bot.

## Comerç

command-trade = Ofereix un tracte a una altra nació, o mira els teus tractes i presoners
command-trade--nation = Per a qui és l'oferta
command-trade--give = El que dones, com ara «Bahama, 2 punts, 4x24, 300 presoners»
command-trade--ask = El que demanes a canvi
command-campaign-new--trade = Regla de la casa: comerciar amb vaixells, canons, punts i presoners (per defecte, no)
command-gm-settings--trade = Regla de la casa: comerciar amb vaixells, canons, punts i presoners
notice-trade = { $allowed ->
        [yes] Comerç (regla de la casa): les nacions poden intercanviar vaixells, canons, punts i presoners
       *[no] Sense comerç entre nacions
    }
report-trade = 🤝 Comerç
ledger-trade = comerç amb { $nation }
trade-made = 📜 **La nostra oferta a { $nation }**
trade-received = 📜 **{ $nation } ens fa una oferta**
trade-agreed = 🤝 **Tracte tancat amb { $nation }**
trade-by = -# Signa { $user }
trade-when = Un tracte es compleix quan es tanquen les ordres d'aquest torn, si tots dos encara tenen el que han promès. Fins aleshores el pot anul·lar qualsevol dels dos.
trade-called-off = { $ours ->
        [yes] ✖️ Hem anul·lat el tracte amb { $nation }.
       *[no] ✖️ { $nation } ha anul·lat el tracte.
    }
trade-done = S'ha complert el tracte amb { $nation }.
trade-fell-through = El tracte amb { $nation } s'ha trencat, i no ha canviat res de mans: { $ours ->
        [yes] no hem pogut
       *[no] no han pogut
    } lliurar el que s'havia promès.
trade-we-give = Donem
trade-we-get = Rebem
trade-nothing = res
trade-none = cap
trade-all-prisoners = tots els presoners
trade-prisoners-held = ⛓️ Presoners en poder nostre
trade-how = Per oferir un tracte, escriu `oferir a França: Bahama, 2 punts per 300 presoners`, o fes servir `/trade`. Els vaixells van amb la tripulació, els canons surten del magatzem i els presoners tornen a casa com a mariners de reserva.
trade-button-accept = Accepta
trade-button-undo-received = Rebutja
trade-button-undo-made = Retira
trade-button-undo-agreed = Anul·la'l

refusal-trade-off = En aquesta campanya no hi ha comerç, com diu el reglament. El màster el pot permetre amb `/gm settings`.
refusal-trade-with-whom = Digues per a quina nació és l'oferta.
refusal-trade-with-itself = Aquesta és la teva nació. Anomena'n una altra.
refusal-trade-nothing = Digues què dones, què demanes o totes dues coses: `oferir a França: Bahama per 5 punts`.
refusal-trade-unreadable = No entenc «{ $typed }». Enumera vaixells, «2 punts», «300 presoners» o canons com «4x24», amb un sol «per» davant del que demanes.
refusal-trade-ship-or-remark = No entenc «{ $typed }». Si és un vaixell, escriu-ne el nom amb majúscula; si no, treu-ho.
refusal-trade-too-many-items = Un tracte admet { $limit } coses per cada part. Deixa la resta per a un altre torn.
refusal-trade-already-agreed = { $nation } ja ha acceptat la teva oferta d'aquest torn. Anul·la-la abans: `/trade` la mostra.
refusal-trade-gone = Aquesta oferta ja s'ha respost, s'ha canviat o s'ha retirat. `/trade` mostra les que continuen vigents.
refusal-trade-ship-unknown = { $count ->
        [0] No tens cap vaixell que es digui { $ship }. Fes tu una oferta, amb el nom sencer.
       *[other] Tens { $count } vaixells que es diuen { $ship }. El màster pot canviar el nom d'un, perquè un tracte els distingeixi.
    }
refusal-trade-ship-at-blockade = El vaixell { $ship } és en un bloqueig, i no pot canviar de mans fins que torni.
refusal-trade-too-few-guns = Al teu magatzem hi ha { $held } d'aquestes peces de { $calibre } lliures. Només es comercia amb les del magatzem.
refusal-trade-too-few-prisoners = Tens { $held } presoners d'aquesta nació ({ $nation }). `/trade` mostra qui retens.
refusal-warning-deal-comes-first = El teu tracte amb { $nation } es compleix abans que aquestes ordres, i s'endú vaixells o punts amb què compten.
