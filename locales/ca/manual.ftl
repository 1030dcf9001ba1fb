command-help = Com començar una cursa, un campionat o una campanya naval
help-race-button = 🏎️ Cursa
help-championship-button = 🏆 Campionat
help-campaign-button = ⚓ Campanya
help-start =
    Arbitro partides de **Formula D** i dirigeixo una **campanya naval**.

    🏎️ **Per córrer ara:** `/race new`, prem **M'hi apunto** i després **Comença**. Al teu torn, toca una marxa i després una lletra.
    🏆 **Per organitzar un campionat:** `/championship new`, i omple el calendari.
    ⚓ **Per anar a la guerra:** `/campaign new`, tria nació, prem **Vull aquesta flota** al meu missatge privat i després `/campaign start`.
    💥 **Per lliurar una batalla naval:** `/battle new`. El primer missatge en porta les regles.

    -# L'ordinador juga per qui falti. `/rules` explica qualsevol regla; `/settings` canvia l'idioma.
help-race =
    🏎️ **Curses**
    1. `/race new` obre la inscripció. Prem **M'hi apunto**; qui l'ha oberta prem **Comença**.
    2. Al teu torn, toca una marxa o escriu `/gear 4`. El seu dau diu quant avances.
    3. Toca la lletra on vulguis acabar. Jo t'aconsello la **A**.

    Fer una **parada** en un revolt és acabar-hi el moviment. Cada revolt en demana 1, 2 o 3: si te'n falta una, gastes pneumàtics; si te'n falten dues, quedes fora.
    Cada marxa porta les seves probabilitats: 🎯 poder parar al revolt · ⚠️ perdre punts de desgast (PD) · 💥 quedar fora.

    `/race board`, `status`, `log` · com va la cursa
    `/race setup`, `tyres` · el teu cotxe, abans de sortir
    `/race queue`, `autopilot`, `dm` · menys tocs
    `/race retire`, `dispute` · si alguna cosa va malament
    `/race pause`, `resume`, `undo`, `replace`, `remove`, `lastround`, `end` · per al comissari
    `/circuit show`, `add` · els circuits, i els vostres
help-championship =
    🏆 **Campionats**
    1. Qui organitza escriu `/championship new` i omple el calendari.
    2. Els pilots s'hi inscriuen amb el botó.
    3. Jo aviso, passo llista, dirigeixo cada Gran Premi i porto la classificació.

    Les curses al tauler també compten.

    `/championship standings`, `calendar`, `rules` · la temporada
    `/championship setup`, `checkin` · el teu cotxe, el dia de la cursa o «no puc venir»
    `/championship move` · proposar una altra data
    `/championship result`, `import`, `edit`, `excuse`, `penalty`, `substitute` · per a l'organització
    `/driver` · l'historial d'algú
help-campaign =
    ⚓ **La campanya naval**
    1. El màster escriu `/campaign new` al canal on sortirà la gaseta.
    2. Tria nació. Et proposo una flota per privat: prem **Vull aquesta flota** o **Edita**.
    3. Després de `/campaign start`, envia'm cada torn les teves ordres secretes per privat:
    ```
    atacar França: la resta
    reclutar 500
    espiar Anglaterra 0,2
    llest
    ```
    Et responc amb un rebut. Escriu-me `ajuda` per veure totes les ordres.

    `/orders` · el mateix, amb formulari o menús
    `/fleet`, `/shipyard` · la teva armada d'un cop d'ull, i els preus
    `/inbox` · els teus informes complets, encara que tinguis els privats tancats
    `/campaign status`, `history` · el termini, les bases preses i les gasetes
    `/gm status`, `look`, `preview` · per al màster; escriu `/gm` per veure'n la resta

command-rules = Explica una regla de qualsevol dels dos jocs
command-rules--topic = Per exemple rebuf, boxs, espies o bloquejos
rules-index = Tria una regla, o escriu `/rules` i una paraula.
rules-menu-race = 🏎️ Formula D
rules-menu-sea = ⚓ Campanya: a la mar
rules-menu-home = 🏰 Campanya: a port i a terra
rules-menu-season = 🏆 Regles del campionat
rules-see-also = -# Mira també: { $topics }
rules-unknown = No hi ha cap regla sobre «{ $typed }». Tria'n una d'aquestes.

## Les pàgines d'ajuda, que `/rules` també troba.

topic-help-start = Primers passos: comandes, configuració, idioma, fus horari
topic-help-race = Curses: córrer, conduir, circuits
topic-help-championship = Campionats: Gran Premi, calendari, organitzador, inscripció
topic-help-campaign = Comandes de la campanya: màster, capitans, menús

## Cada regla té un tema (el títol i altres paraules per buscar-la) i un text.

topic-wear = Punts de desgast: PD, reglatge, cotxe
rule-wear =
    Abans de cada cursa reparteix 20 punts justos: d'1 a 14 als pneumàtics, i d'1 a 7 als frens, la caixa, el xassís, el motor i la suspensió. El cotxe recomanat és 6/3/3/3/3/2.
    Si perds l'últim de xassís, motor o suspensió, quedes fora. Sense frens o sense caixa continues corrent, però no els pots fer servir.
topic-gears = Marxes: reduir, caixa de canvis, daus
rule-gears =
    La 1a mou 1–2; la 2a, 2–4; la 3a, 4–8; la 4a, 7–12; la 5a, 11–20; la 6a, 21–30. Els daus de 2a i 3a treuen més sovint els números alts.
    En pots pujar una per torn o baixar-ne fins a quatre. Baixar-ne dues costa 1 de caixa; tres, a més, 1 de frens; quatre, a més, 1 de motor, i deixa peces soltes. Cal poder-ho pagar, i mai amb l'últim de motor.
topic-order = Ordre de joc: rondes, posició, qui mou
rule-order =
    A cada ronda es mou segons la posició que hi havia en començar-la. Si dos van igualats, primer el de la marxa més alta, i després el que va per dins del revolt actual o del següent.
    Qui és al carril de boxs espera els que li passen pel costat per la pista.
    Amb la regla de la casa `turns:together` tothom tria alhora, i els moviments es fan en aquest ordre.
topic-lanes = Carrils: codi de conducció, rectes, avançar, ziga-zaga, marxa enrere
rule-lanes =
    Es mou tota la tirada, endavant i sense travessar cotxes.
    En recta pots creuar fins a dos carrils, cap a un sol costat. Només se surt d'un carril i s'hi torna per esquivar cotxes o peces soltes, pel camí més curt.
    Als revolts, i just abans, manen les fletxes.
topic-corners = Revolts: corbes, parades, fletxes
rule-corners =
    El número d'un revolt diu quants torns hi has d'acabar a dins. Després ja en pots sortir.
    Si et falta una parada, el sobrepasses i pagues amb pneumàtics. Si te'n falten dues o més, quedes fora.
topic-overshoot = Sobrepassar un revolt: virolla, baldufa, passar-se, em passo el revolt, massa ràpid
rule-overshoot =
    Sortir d'un revolt amb una parada de menys costa 1 de pneumàtics per espai, el doble o el triple amb algunes gomes. No pots canviar de carril, i acabar al revolt següent no compta com a parada.
    Si gastes l'últim punt fas una virolla i surts en 1a. Si en deus més dels que tens, quedes fora. Quan ja no en tens, un espai és una altra virolla i dos, el final.
topic-braking = Frenar: frens, frenada
rule-braking = Després de tirar, cada punt de frens que gastis treu un espai al moviment, fins a deixar-lo a zero. El torn en què frenes no hi ha rebuf.
topic-blocking = Cotxe bloquejat: trànsit, embús
rule-blocking =
    Si altres cotxes no et deixen completar el moviment, avances tant com puguis i pagues la resta: 1 de frens per cadascun dels tres primers espais i 1 de pneumàtics per cadascun dels tres següents.
    Amb set o més, o si no pots pagar, quedes fora, i els cotxes del costat i del davant tiren per col·lisió.
    Pots frenar abans: amb 4 PD de frens i 3 de pneumàtics, frenar un espai converteix un set fatal en un sis que pots pagar.
topic-collisions = Col·lisions: xassís, xoc
rule-collisions =
    Si acabes al costat d'un cotxe o just al darrere, tots dos tireu el dau negre; tu, un cop per cada cotxe.
    Un 1 (1–2 amb pluja) costa un punt de xassís i deixa peces soltes.
topic-engine = Motor: avaria
rule-engine =
    Amb un 20 en 5a o un 30 en 6a, tots els cotxes en 5a o 6a tiren el dau negre, excepte a boxs.
    D'1 a 4 (1–3 amb pluja) costa un punt de motor i deixa peces soltes.
topic-debris = Peces soltes: suspensió, restes, marcadors
rule-debris =
    Els danys de xassís i de motor i els cotxes eliminats deixen peces soltes per a tota la cursa. S'esquiven igual que un cotxe.
    Per cada espai marcat que trepitgis tires el dau negre: d'1 a 4 (1–5 amb pluja) costa un punt de suspensió.
topic-slipstream = Rebuf: estela
rule-slipstream =
    Si acabes just darrere d'un cotxe sense frenar, tots dos en 4a o més i tu en una marxa igual o més alta, el pots voltar amb 3 espais més. Es poden escurçar frenant.
    Si així quedes darrere d'un altre, pots repetir. Entrar en un revolt amb el rebuf costa 1 de frens.
topic-pits = Boxs: parada tècnica, PD de boxs, escuderies
rule-pits =
    Al final de cada volta, menys l'última, hi pots entrar; només cal que la tirada arribi al teu box. Muntes el joc que vulguis i recuperes tots els punts de pneumàtics.
    En una parada tècnica, a més, canvies PD de boxs per punts de desgast: 2 per cursa, o 4 per escuderia. El torn següent no passes de 4a.
    Després, el dau negre: d'1 a 10 surts de seguida en 4a i en mous la meitat, arrodonida cap amunt; d'11 a 20 surts el torn següent en 4a o menys.
    Pel carril es va en fila, sense col·lisions ni desgast.
topic-weather = El temps: pluja, variable, meteorologia, clima
rule-weather =
    El dau negre i la taula del circuit donen bon temps, variable o pluja, per separat a la classificació i a la cursa.
    El variable comença sec. Cada 20 en 5a o 30 en 6a es torna a tirar i es fa un pas en l'escala bon temps, variable, ruixats, pluja; els extrems són definitius.
    Amb pluja els cotxes patinen als revolts, les col·lisions i les peces fan més mal, i el motor pateix menys.
topic-tyres = Pneumàtics: gomes, durs, tous, de pluja, patinar, lliscar, rodes
rule-tyres =
    • **Durs:** amb pluja, 3 espais més en tot moviment que toqui un revolt.
    • **Tous:** en sec, un espai opcional durant la primera volta que fan, i sobrepassar costa ×2. Amb pluja patinen 3 durant dues voltes.
    • **De pluja:** amb pluja només patinen 1. En sec, sobrepassar costa ×2.
    A la tercera volta d'un joc costa ×3 amb tous, i amb els de pluja en sec.
topic-grid = La graella: volta de classificació, pole, cronometrada
rule-grid =
    • **Ràpida:** surt primer qui tregui més amb el dau negre; els empats es repeteixen.
    • **Amb classificació:** cadascú fa una volta tot sol, sense frens ni desgast. Compten les tirades, més una per espai sobrepassat (per la penalització de la goma) i una altra per minut sencer de rumiar. Guanya qui en sumi menys, i després el més ràpid. Saltar-se dues parades d'un revolt acaba la volta i t'envia a la cua.
topic-start = La sortida: calar, sortida magnífica
rule-start = Abans del teu primer moviment tiro el dau negre. Amb un 1 cales el motor i surts el torn següent. Amb un 20 mous 4 espais, encara en 1a. Amb la resta, surts en 1a amb normalitat.
topic-finish = La meta: punts, bandera, puntuació, guanyar, guanya, guanyo
rule-finish =
    Els cotxes es classifiquen a mesura que travessen la línia, i hi han d'arribar vius.
    Els vuit primers sumen 10, 8, 6, 5, 4, 3, 2 i 1. Un cotxe eliminat no puntua.
topic-standings = Classificació del campionat: temporada, millors resultats, desempat
rule-standings =
    Amb el reglament del club compten els 5 millors resultats de 8. Desempaten les victòries, després els segons llocs, i així successivament. Una escuderia suma els dels seus dos pilots, i conserva els punts del que se'n va.
    A l'hora de tancament s'acaba la ronda i es puntua per posició.
topic-absences = Absències al campionat: faltar a una cursa, desqualificació, retard, cortesia, dates, votació, faltar, falto
rule-absences =
    Hi ha 15 minuts de cortesia. Faltar dona 0 punts. Faltar a les tres primeres, o a quatre en total, desqualifica, llevat que l'organització ho justifiqui.
    Una data només canvia si tots els pilots hi voten a favor. Són els valors del club; qui organitza en pot posar uns altres.
topic-heats = Mànegues: taules, convidats, onze, fils
rule-heats =
    Amb més de deu a la sortida es corre en mànegues igualades, repartides segons la classificació, cadascuna al seu fil. Totes puntuen senceres, igual que cada taula d'una cursa al tauler.
    Els convidats i els cotxes de l'ordinador ocupen posicions, però no puntuen.
topic-penalties = Sancions i suplents del campionat: penalització, expulsió, substitut
rule-penalties =
    L'organització pot treure punts del total, o posicions en una cursa, o anul·lar aquell resultat; els del darrere pugen. Qualsevol sanció es pot retirar.
    Un suplent de fora corre una cursa per un pilot, que no consta com a absent. Els punts són només per a l'escuderia, llevat que l'organització decideixi una altra cosa.
topic-fairness = Daus nets: llavor, empremta, verificar, atzar, trampes
rule-fairness =
    Totes les tirades surten d'una llavor secreta. En publico l'empremta en començar i la llavor en acabar, amb un fitxer que es comprova amb `comisario verify`.
    Ni desfer, ni un reinici, ni un doble toc donen una altra tirada, i l'ordinador no les coneix mai per endavant.
topic-autopilot = El pilot automàtic: límit de temps, ritme, absent, un toc
rule-autopilot =
    Si se t'acaba el temps, el pilot automàtic acaba el teu torn sense arriscar. Després de dos torns perduts seguits juga els teus a l'instant, fins que premis **He tornat**.
    Amb `/race autopilot` li cedeixes el volant: amb *un toc* només tries la marxa, i amb *complet* condueix per tu.
topic-steward = El comissari: desfer, error, pausa, reprendre, reclamar, retirar-se, abandonar
rule-steward =
    Qui obre la cursa n'és el comissari, i un administrador el pot substituir. `/race undo` torna a l'última vegada que algú ha triat destinació (si es juga alhora, al principi d'aquella ronda), amb els mateixos daus. `/race pause`, `resume` i `end` l'aturen, la reprenen i l'acaben; `replace` canvia un pilot, `remove` treu un cotxe i `lastround` marca l'última ronda.
    Qualsevol pilot pot aturar el rellotge amb `/race dispute`, un cop per ronda, o abandonar amb `/race retire`.

topic-campaign = La campanya naval: campanya, guerra, armada, joc
rule-campaign =
    ⚓ Dirigeixes l'armada d'una nació en una guerra d'ordres secretes.
    📜 Cada torn, envia vaixells contra la base d'un rival i deixa'n d'altres per defensar la teva.
    ⚔️ Venç la seva flota per bloquejar la base, i desembarca-hi tropes per conquerir-la.
    🛠️ Amb els teus punts pagues reparacions, vaixells nous, soldats i espies.
    🏆 Guanya qui acabi amb més bases; desempaten els vaixells i després el tresor.
topic-winning = Com es guanya: guanyar, guanyo, guanyem, vèncer, victòria, objectiu, guanya la campanya, guanyar la campanya, guanya la guerra, guanyar la guerra, guanya la cursa, final de la partida
rule-winning =
    ⚓ **La campanya** és de la nació amb més bases; si hi ha empat, de la que tingui més vaixells, i després més tresor. S'acaba a l'últim torn, o quan ho decideixi el màster.
    Per prendre una base, venç-ne la flota i desembarca prou soldats o mariners per assaltar-la. Sense defensors, cau amb 100 homes.
    🏎️ **Una cursa** és del primer cotxe que travessa la meta després de l'última volta.
topic-turn = El torn de campanya: seqüència, passos, termini, llest, ordres
rule-turn =
    Ordres → albiraments → consell de guerra → batalles navals → batalles terrestres → soldades → ingressos → arsenal → espies → gaseta.
    Cada espera s'acaba quan en venç el termini o quan tothom està llest. Les ordres desades valen encara que no diguis `llest`. Si no n'hi ha, els teus vaixells útils defensen i es mantenen els bloquejos; es paga el manteniment que toca.
    Alguns empats els guanya qui ha deixat abans les ordres definitives.
topic-purchase = La flota inicial: comprar, preu, 100 punts, codis
rule-purchase =
    Tens 100 punts; el que sobri va al tresor. Un vaixell costa (buc + potència de foc) ÷ 1.000.
    Com a màxim tres per codi, fins a omplir tots els de 1a a 4a classe. Les variants angleses amb carronades són un sol codi i el 100i/3 no s'admet; només hi ha un Santísima Trinidad.
    Una tripulació de cada cinc pot ser veterana; les altres són normals.
topic-fleets = Flotes: atacar, defensar, composició, atac, defensa, divisions, classes
rule-fleets =
    Una flota d'atac o de socors necessita tres navilis de 3a o 4a per cadascun de 1a i un per cadascun de 2a, i no pot dur més fragates i bergantins que navilis. Per defensar val qualsevol barreja.
    Un vaixell a qui falta un pal només pot defensar. Amb buc 0 o 1, o sense la tripulació mínima, ni això.
    Els que no van en cap flota es queden a la metròpoli, que és inatacable. Una divisió té quatre vaixells o més.
topic-priority = Qui es troba amb qui: dos a un, prioritat, atac suspès, alta mar, zona neutral
rule-priority =
    Cada base l'ataca una sola flota: la que la bloqueja; si no, la més petita; si no, la que ho ha ordenat abans. L'atac se suspèn si porta la meitat de vaixells que el defensor, o menys.
    Les flotes rebutjades es troben a alta mar de dues en dues, començant per les més petites. A la que sobra li toca tempesta.
topic-automatic = Victòria automàtica: doble, meitat, preses, vaixells capturats
rule-automatic =
    Un defensor amb la meitat de vaixells o menys no pot combatre. Es queda a port, bloquejat, o fuig i en perd la meitat, arrodonint cap avall i començant pels que naveguen pitjor.
    Les preses van a la metròpoli del captor amb els seus danys i sense tripulació.
topic-storms = Tempestes: mastelerets, temporal
rule-storms = Una tempesta trenca tants mastelerets com vaixells tingui la flota. Els reparteixes tu, fins a tres per vaixell; un pal sencer val per dos. Sense un pal no es pot atacar fins que es repari.
topic-scouts = Descoberta: albiraments, exploradors, exploració
rule-scouts =
    Pot anar de descoberta un vaixell de cada tres. Cadascun informa del rumb de l'enemic i de quants són, amb un error que va de 2 de més a 4 de menys.
    Una de cada deu vegades li donen caça i no informa.
topic-chases = Persecucions: caça, fugida, encallar
rule-chases =
    El perill per a un explorador perseguit és 3 per cada explorador enemic que navegui millor, 2 per cadascun d'igual i 1 per cadascun d'un punt pitjor.
    Amb un dau de deu, el 0 el fa encallar. Si iguala el perill, encalla amb parell i és capturat amb senar. Si el supera, s'escapa. Si no hi arriba, és capturat, llevat que els perseguidors siguin massa febles.
    Els captors s'enduen la presa i es perden la batalla.
topic-surprise = Sorpresa i vent: sobrevent, sotavent, avantatge de maniobra, actitud
rule-surprise =
    Se suma la navegabilitat dels exploradors que quedin a cada bàndol, amb −1 a +2 per la tripulació. Qui en sumi més té la sorpresa i pot canviar d'actitud; si empaten, tots dos.
    En una base, el sobrevent és de l'atacant. A alta mar, de qui tingui la sorpresa; després, de qui porti menys navilis de tres ponts; si no, de ningú.
topic-council = El consell de guerra: ordre de marxa, separació, línia
rule-council =
    Després dels albiraments pregunto només el que calgui decidir: sortir o no, ordre de marxa, separació, desembarcament. Tot té una resposta per defecte i es pot deixar dit a les ordres. Si hi ha dos consells, cadascun necessita el seu **Llest**.
    La separació va de 50 a 1.000 m. Cada vaixell la manté segons la tripulació: de −10 % a +20 % la d'elit, de −40 % a +80 % la novella.
topic-battles = Batalles: escaramussa, punts de victòria, vencedor, Velmad, comunicat
rule-battles =
    Decideix la meva pròpia batalla de sis senyals, comandada per l'ordinador o per vosaltres, llevat que la campanya les jugui a fora i me'n passi el comunicat. Assaja amb `/battle new`.
    Vèncer en una base enemiga dona tots els vaixells que tingui aquella nació × els seus a la batalla ÷ els teus. Vèncer defensant o a alta mar dona un punt per vaixell enemic present.
    Si cap buc ni aparell no entra en números vermells, és una escaramussa i no dona res.
topic-bulletin = La gaseta: boira de guerra, intervals, butlletí, secrets
rule-bulletin =
    Tothom sap qui s'ha enfrontat i on, si ha estat una escaramussa i qui ha vençut en una base, però mai qui ha vençut a alta mar. Les tempestes, els bloquejos i les conquestes són públics.
    Els vaixells presents, enfonsats i capturats es donen de tres en tres: 1–3, 4–6, 7–9…
    Cada capità rep un resum del seu torn, amb l'**Informe complet** i la **Gaseta** a un toc.
topic-blockades = Bloquejos: bloqueig, bloquejar, saqueig, base bloquejada
rule-blockades =
    Una base queda bloquejada si la seva flota perd, fuig o no surt. Per mantenir el bloqueig, torna-la a atacar amb almenys un dels mateixos vaixells.
    Qui bloqueja guanya 1 punt per torn, i les seves tripulacions, 0,1 d'experiència si no envaeix. El bloquejat perd un 20 % de capacitat mercant (un 10 % si ha combatut i ha perdut), i les tripulacions tancades, 0,1.
topic-relief = Trencar un bloqueig: socors, flota de socors, burlar, aixecar, reforços, velocitat
rule-relief =
    Els vaixells que són a port poden sortir a combatre, o fugir si són la meitat o menys. Una escaramussa no aixeca res, però deixa els invasors a ¾ de força.
    Una flota de socors entra sense combatre si és més ràpida que els reforços del bloquejador; si no, ha de guanyar una batalla.
    Una flota va al pas del seu vaixell més lent, amb −1 a +2 per la tripulació. A cada base hi ha una sola batalla naval per torn.
topic-building = Construcció: construir, vaixells nous, drassana, vaixell
rule-building = El preu del catàleg es paga de seguida; els preus són a `/shipyard`. Un vaixell encarregat al torn 1 navega al 3, amb la tripulació completa de novells. No ocupa plaça de reparació, i segueix el límit de tres per codi.
topic-repairs = Reparacions: reparar, reparo, arsenal, buc, aparell, pals, enrolament, traspàs
rule-repairs =
    Cada torn hi caben 3 reparacions serioses i 5 entre lleus i mitjanes. Cada vaixell n'ocupa una, la de la feina més llarga, i les paga totes; el rebut dona cada preu.
    • **Lleu**, pot atacar aquest torn: aparell sense pals perduts, 25 homes, traspassos.
    • **Mitjana**, pot defensar aquest torn: buc, un pal, 50 homes, carena.
    • **Seriosa**, a punt el torn següent: buc 0 o 1, dos o tres pals, 75 o 100 homes, coure.
topic-guns = Artilleria: canons, calibres, bateries
rule-guns =
    Cada peça costa el seu calibre ÷ 1.000 i arriba el torn següent. Una bateria porta un sol calibre.
    Pot pujar un nivell sobre l'original, amb −1 de navegabilitat, o baixar tant com vulguis. Alleugerir la principal, o unes altres dues, dona +1.
    Nivells: 3–4, 6, 8–9, 12, 18, 24, 30–36, 42–48.
topic-carronades = Carronades: obusos, toldilla, castell, alcàsser
rule-carronades =
    Primer substitueixen tots els canons menys 2 al castell i 6 a l'alcàsser, i els navilis n'afegeixen unes quantes a la toldilla.
    Quan mitja flota en tingui, poden substituir la resta. Quan mitja flota també hi arribi, n'hi cap un parell més a cada lloc.
topic-navigability = Navegabilitat: desgast dels vaixells, coure, carenar, netejar, inservible
rule-navigability =
    Dos torns després de construir-se o netejar-se, un vaixell perd 1 punt, i després 1 per torn. Un torn amarrat o bloquejat compta doble, i acabar una batalla destrossat costa 1.
    Amb −2 de velocitat i −2 de gir queda inservible; amb −3 i −3, es perd.
    Carenar en torna 1 de cada. El coure treu tot el desgast i, la primera vegada, dona 1 de velocitat. El màster pot alentir el desgast o treure'l.
topic-crews = Tripulacions: experiència, medalles, qualitat, novella, veterana, elit
rule-crews =
    Experiència 0 és novella; 1, normal; 2, veterana; 3, elit. Cada medalla suma 1, ½, ⅓ o ¼, segons el nivell d'aquell moment.
    Els acabats d'enrolar són novells, i en barrejar-los es fa la mitjana ponderada. Per navegar calen tants homes com el 5 % del buc.
topic-spies = Espies: espionatge, espiar, contraespionatge
rule-spies =
    A partir de 0,1 punts, una xarxa informa de les flotes, els vaixells, les pèrdues, les obres, el tresor, la capacitat mercant i les bases d'una nació.
    El contraespionatge desarticula xarxes, de la més barata a la més cara, mentre en cobreixi tot el pressupost; s'avisa tots dos bàndols. Tots aquests diners es gasten cada torn.
topic-income = Ingressos: tresor, diners, capacitat mercant, comerç, punts
rule-income =
    Les armades s'ordenen per nombre de vaixells i cadascuna cobra el seu lloc: la més gran, 1 punt; la quarta, 4. Cada base extra en dona 2 més.
    La capacitat mercant comença al 100 % i multiplica tots els ingressos i els homes que s'enrolen. Les ordres es paguen amb el que ja hi ha al tresor.
topic-troops = Tropes: soldats, reclutar, soldades, deserció, moral, motí
rule-troops =
    100 homes costen 0,1 punts, i el mateix cada torn següent. La qualitat comença a 1 i puja 0,1 per torn i per batalla.
    Una unitat que no cobra perd el 10 % dels homes i 10 de moral; si en cobra una part, en proporció. No cobren les abandonades, ni les bloquejades i assetjades alhora.
    Cada torn, una unitat s'amotina o es rendeix si un dau de deu × 10 en supera la moral.
topic-transport = Transport de tropes: embarcar, cabuda, marineria a terra, desembarcament
rule-transport =
    Entre tripulació i tropa hi cap el 25 % del buc amb tres ponts, el 23 % amb dos i el 20 % amb un. La tropa pateix les mateixes baixes que la tripulació.
    Una flota de defensa amb tropes és a la mar, i l'enemic pot arribar abans.
    La marineria que passi del mínim pot desembarcar, amb qualitat 1 + experiència ÷ 10. Els soldats s'enrolen a 0,1 punts cada 25, amb una experiència igual a la seva qualitat − 1.
topic-assaults = Assalts: envair, invasió, onades, setge, batalla terrestre
rule-assaults =
    La força és homes × moral × qualitat, a ¾ si l'invasor no té flota. Tens un assalt per cada vegada sencera que continguis la força de la guarnició.
    Un assalt pren la plaça si un dau de cent arriba a 100 × la força defensora ÷ la seva. La mateixa tirada fixa les baixes de tots dos, i qui perd es resta 5 de moral.
topic-sallies = Sortides de la guarnició: contraatac, campament, batalla campal
rule-sallies =
    La guarnició es pot avançar i atacar a camp obert. L'invasor defensa a ½ de força si anava a l'assalt, o a ¾ si esperava atrinxerat. Quan un atac fracassa, l'altre contraataca.
    La guarnició vençuda pateix el doble de baixes i torna a la plaça. L'invasor vençut es replega al campament, o es rendeix si només s'ha defensat.
topic-conquest = Conquesta: conquerir, bases, bases de reserva, rendició, final de la campanya, ningú no defensa, base buida
rule-conquest =
    Una base buida cau davant de 100 homes, fins i tot al torn 1. Se'n capturen la guarnició i els vaixells que són a port.
    Qui la perd gasta una base de reserva o es queda amb la minva de capacitat mercant, i comença una altra base. Qui la guanya torna al 100 % o, si ja hi era, en suma una de reserva.
    Ningú no queda eliminat. Al final compten les bases, després els vaixells i després el tresor.
