refusal-text-too-long = Això supera el límit de { $characters } caràcters o { $lines } línies, i no se n'ha llegit res. Envia-ho per parts.
refusal-text-line-too-long = Aquesta línia passa de { $characters } caràcters, i no s'ha llegit res. Posa una ordre, o un vaixell, per línia.
refusal-text-other-nation = Aquí diu { $typed }, però la teva nació és { $nation }. No s'ha desat res: corregeix aquesta línia i torna-ho a enviar.
refusal-text-not-whole = «{ $typed }» ha de ser un nombre enter fins a { $most }, com ara 250 o 1.000.
refusal-text-not-points = «{ $typed }» ha de ser una quantitat de punts, amb tres decimals com a màxim, com ara 0,2.
refusal-text-yes-or-no = «{ $typed }» ha de ser sí o no.
refusal-text-ship-unknown = No tens cap vaixell «{ $typed }». Els teus són a /fleet.
refusal-text-ship-misspelt = No tens cap vaixell «{ $typed }». Volies dir { $suggestion }?
refusal-text-ship-ambiguous = «{ $typed }» val per a { $ships }. Escriu sencer el que vulguis.

refusal-order-unknown = «{ $typed }» no és cap ordre que conegui. Comença per atacar, defensa, reparar, construir, reclutar, espiar…
refusal-order-to-do-what = { $about ->
        [home] Els vaixells de «{ $typed }» defensen o es queden fora de tota flota? Escriu «afegeix la Diana a la defensa» o «treu la Diana de l'atac».
        [both] No sé si «{ $typed }» és un atac. Si ho és, escriu-lo així: «atacar França: Montañés, Monarca».
        [nation] No sé què em demana «{ $typed }» sobre aquesta nació. Fes servir una paraula com atacar, espiar o anul·lar.
       *[ships] No sé què han de fer els vaixells de «{ $typed }». Fes servir una paraula com atacar, defensar, explorar, reparar, carenar o folrar.
    }
refusal-order-misspelt = «{ $typed }» no és cap ordre que conegui. En volies una com «{ $example }»?
refusal-order-misshapen = No entenc aquesta ordre. Escriu-la així: «{ $example }».
refusal-order-about-a-nation = «{ $typed }» explica què fa una altra nació, així que no he canviat res. Per donar una ordre, posa el verb al davant: «atacar França».
refusal-order-left-over = No sé què hi canvia «{ $typed }», així que no he desat aquesta ordre. Digues-la més planera, com ara «{ $example }».
refusal-order-conditional = Amb aquest «{ $typed }» no sé si ja ho estàs ordenant. Només deso el que ordenes sense reserves.
refusal-order-question = Això és una pregunta, i només deso el que ordenes sense embuts.
refusal-order-one-or-other = Aquesta ordre diu «{ $one }» i també «{ $other }». Deixa-n'hi només un.
refusal-order-total-or-change = Aquesta xifra és el nou total o la diferència? Escriu «a» davant d'un total, o «més» o «menys» darrere d'una diferència.
refusal-order-ships-missing = Indica quins vaixells hi van, com ara «{ $example }».
refusal-order-ships-by-name = «{ $typed }» no diu quins vaixells. Anomena'ls, o escriu el número d'un vaixell amb el seu signe, com ara #4.
refusal-order-add-or-replace = Aquests vaixells s'afegeixen a la flota o són tota la flota? Escriu «afegeix» o «només».
refusal-order-everything-or-rest = Hi ha vaixells en una altra flota. També hi van? «La resta» els deixa on són.
refusal-order-which-fleet = Indica de quina flota parles, com ara «afegeix la Diana a l'atac».
refusal-order-swap-sides = Per canviar vaixells, anomena'n un que vagi a la flota { $role ->
        [relief] de socors
        [defence] de defensa
       *[attack] d'atac
    } i un altre que no.
refusal-order-not-in-fleet = El vaixell { $ship } no va a la flota { $role ->
        [relief] de socors
        [defence] de defensa
       *[attack] d'atac
    }, així que no se'n pot treure. A /orders veus qui hi va.
refusal-order-build-what = { $named ->
        [yes] Indica'n el model
       *[no] Indica el nom i el model del vaixell
    }, com ara «construir Rayo: 74e/1». Els codis són a /shipyard.
refusal-order-ship-name = El vaixell es diu «{ $name }»? Si no, escriu-ho així: «construir Rayo: 74e/1».
refusal-order-spy-funds = Indica quants punts hi dediques, a partir de 0,1.
refusal-order-recruit-how-many = Indica quants soldats, com ara «reclutar 1.000».
refusal-order-nothing-damaged = El vaixell { $ship } no té danys per reparar. Per donar-li homes, escriu «enrolar { $ship }: 50».
refusal-order-repair-sailing = { $count ->
        [one] El vaixell { $ships } ha de passar per l'arsenal, però faltaria a la seva flota, així que no es repara
       *[other] Els vaixells { $ships } han de passar per l'arsenal, però faltarien a la seva flota, així que no es reparen
    }.
refusal-order-repair-left = Queden danys a { $ships }: són menors, o no hi arriben les reparacions del torn o el tresor. Per reparar-los, anomena el vaixell: «reparar Bahama: tot».
refusal-order-cancel-differs = Aquesta no és exactament l'ordre desada. La retires sencera o només aquesta part?
refusal-order-cancel-what = Indica quina ordre retires, com ara «anul·lar espiar Anglaterra». **Desfés**, sota l'últim rebut, retira el teu últim canvi.
refusal-order-leave-or-cancel = Indica què retires d'aquest vaixell: el lloc en una flota, com ara «treu la Diana de l'atac», o una feina, com ara «anul·lar reparar Bahama».
refusal-order-list-left-out = Les línies { $first } a { $last } són una sola ordre, així que han quedat totes fora.
refusal-order-line-left-out = El que acompanya aquesta ordre a la mateixa línia també ha quedat fora, per no fer res a mitges.
refusal-order-other-turn = Això és del torn { $typed }, però som al torn { $turn }. No s'ha desat res: fes servir la plantilla d'aquest torn, o /orders.
refusal-order-target-missing = Indica qui ataques, com ara «atacar França: Montañés, Monarca».
refusal-order-spy-whom = Indica qui espies, com ara «espiar Anglaterra 0,2».
refusal-order-ship-twice = El vaixell { $ship } hi surt dues vegades. Anomena cada vaixell un sol cop.
refusal-order-attitude = «{ $typed }» no és una actitud. Tria acostar-se, mantenir o allunyar-se.
refusal-order-which-transport = Indica quina flota els porta: «embarcar (atac): 1.000», o el mateix amb (defensa) o (socors).
refusal-order-which-sailors = Indica de quina flota: «desembarcar marineria (atac): tots», o el mateix amb (defensa).
refusal-order-repair-unknown = «{ $typed }» no és una reparació. Tria entre buc, aparell, canons i homes, com ara +50.
refusal-order-nothing-to-repair = Cap vaixell no ha de passar per l'arsenal, o no sobren diners per fer-ho. Si tot i així en vols reparar un, anomena'l: «reparar Bahama: buc».
refusal-order-repair-sound = El vaixell { $ship } no necessita reparar { $parts }, així que això no es fa.
refusal-order-buy-ship = Després de la flota inicial, els vaixells es construeixen: «construir Rayo: 74e/1».
refusal-order-deck-missing = Indica on: primera, segona o tercera bateria, alcàsser, castell o toldilla.
refusal-order-place-unknown = «{ $typed }» no és un lloc de tropes. Escriu metròpoli, guarnició, a bord o la nació que han envaït.
refusal-order-no-troops = No tens aquests homes a terra. A /fleet veus on són les teves tropes.
refusal-order-no-front = No tens cap exèrcit davant d'una base enemiga ni has ordenat cap atac. Ordena abans l'atac.
refusal-order-too-many-waves = Un pla admet fins a { $most } assalts. Ajunta'n alguns.
refusal-order-too-many-works = Un torn admet fins a { $most } feines d'arsenal. Deixa'n algunes per al següent.
refusal-order-nothing-to-cancel = No hi ha cap ordre així per anul·lar. A /orders veus les desades.
refusal-order-cancel-whole-fleet = Vols dir aquests vaixells o tota la flota? «Treu la Diana de l'atac» en treu un vaixell, i «anul·lar atac» el retira sencer.
refusal-order-replaces = Substitueix la línia { $line }.
refusal-order-needs-refused-fleet = { $count ->
        [one] La línia { $lines } depèn d'aquesta flota i ha quedat fora amb ella. Torna-la a enviar també.
       *[other] Les línies { $lines } depenen d'aquesta flota i han quedat fora amb ella. Torna-les a enviar també.
    }
refusal-order-made-way = S'han ajustat ordres anteriors: cada vaixell va en una sola flota, i es retira el que havies ordenat per a la seva antiga flota o per al teu antic objectiu.
refusal-order-read-as = He llegit «{ $typed }» com a { $meant }.
refusal-order-read-as-ship = «{ $ship }» s'ha llegit com el teu vaixell. Si comença una ordre, posa-hi dos punts al darrere.

refusal-answer-orders-closed = Les ordres d'aquest torn estan tancades. Ara només es responen les preguntes del consell.
refusal-answer-not-asked = Cap consell teu no té aquesta pregunta. Les que hi ha són a /inbox.
refusal-answer-unknown = «{ $typed }» no és cap resposta que conegui. Prem-ne una, o escriu el que diu el botó.
refusal-answer-which-council = Dos consells tenen aquesta pregunta. Comença la línia amb «atac» o «defensa».

refusal-fleet-list-misshapen = «{ $typed }» necessita el nom del vaixell i el codi, com ara «comprar Montañés: 74e/1».
refusal-fleet-list-not-yet = «{ $typed }» ha d'esperar el torn 1. De moment, envia els teus vaixells, com ara «comprar Montañés: 74e/1».
refusal-fleet-list-crew = Una tripulació inicial és normal o veterana. Escriu «veterana», o res.
refusal-fleet-list-swap = Indica quin vaixell surt i quin entra, com ara «canvia la Diana per Vivo: 16e/1».
refusal-fleet-list-left-over = No sé què hi canvia «{ $typed }». Escriu un vaixell, com ara «comprar Montañés: 74e/1», o un canvi, com ara «treu la Diana».
refusal-fleet-list-none-left = Així et quedaries sense vaixells. Val més que enviïs una llista nova sencera.
refusal-fleet-list-too-many = Una llista admet fins a { $most } vaixells. Treu-ne alguns.
refusal-fleet-list-whose = Indica de qui és la flota amb una primera línia com «nació Espanya».

refusal-battle-text-ship-unknown = No hi havia cap vaixell «{ $typed }» en aquesta batalla. Comprova-ho al full de batalla.
refusal-battle-text-ship-misspelt = No hi havia cap vaixell «{ $typed }» en aquesta batalla. Volies dir { $suggestion }?
refusal-battle-text-fact-unknown = No entenc «{ $typed }». Escriu enfonsat, volat, capturat, en vermell, destrossat o aparell, o xifres com buc 900, tripulació 310, pals 2, canons perduts 4, medalles 1.
refusal-battle-text-contradiction = Aquí es diuen dues coses diferents del mateix. Deixa-hi la correcta.
refusal-battle-text-no-winner = Indica qui ha vençut amb una línia com «vencedor Espanya» o «vencedor cap».
refusal-battle-text-was-it-a-skirmish = Hi ha vencedor, però cap vaixell no ha entrat en números vermells. Marca amb «en vermell» els que hi han entrat, o afegeix la línia «escaramussa».
