## Trobar la temporada

refusal-championship-none = Aquest servidor encara no té cap campionat. Se'n crea un amb `/championship new`.
refusal-championship-which = Hi ha més d'un campionat en marxa, a { $channels }. Escriu-ho al canal del que t'interessi.
refusal-championship-only-organiser = Això només ho pot fer { $organiser }, que organitza el campionat.
refusal-championship-halted = Aquest campionat està aturat per un error o per un canal perdut. L'organització el pot reprendre amb `/recover`.
refusal-championship-over = Aquesta temporada ja s'ha acabat. La següent es crea amb `/championship new`.
refusal-championship-channel-taken = En aquest canal ja hi ha un campionat. Fes servir un altre canal, o demana a l'organització que l'acabi amb `/championship finish`.
refusal-championship-nothing-to-clone = No hi ha cap temporada anterior per copiar. Tria una altra opció a `preset`.
refusal-championship-nothing-to-fix = Aquest formulari ja està resolt. Torna a fer servir la comanda per obrir-ne un de nou.

## El calendari

refusal-championship-calendar-length = Una temporada té de 2 a { $limit } curses, una per línia.
refusal-championship-unknown-circuit = No tinc el circuit «{ $text }»; tinc { $circuits }. Si la cursa es juga en una taula, afegeix «, tauler» a la seva línia.
refusal-championship-circuit-misspelt = No tinc el circuit «{ $text }». Volies dir { $meant }? Al darrere hi va una coma. Si la cursa es juga en una taula, afegeix «, tauler» a la seva línia.
refusal-championship-no-date = Una cursa a Discord necessita data, com ara «Valdeluz, 14 de març».
refusal-championship-laps = Una cursa té d'1 a { $most } voltes. Si això era una data, afegeix-hi el mes.
refusal-championship-date-taken = Ja hi ha una altra cursa a la mateixa hora. Tria'n una altra.
refusal-championship-date-needs-vote = Ja hi ha pilots inscrits, així que el GP { $round } manté la data. `/championship move` la sotmet a votació, o anota el dia en què es va jugar. `/championship void` anul·la la cursa.
refusal-championship-closes-too-soon = El GP { $round } arribaria a l'hora de tancament abans que s'acabés la cortesia. Avança'l o tanca més tard.
refusal-championship-no-such-race = No sé quina cursa és «{ $text }». Tria'n una de la llista o escriu-ne el número: el calendari en té { $races }.
refusal-championship-race-gone = Aquesta cursa ja no és al calendari. Mira `/championship calendar`.

## Les inscripcions

refusal-championship-bad-name = Cal un nom, de { $limit } caràcters com a màxim.
refusal-championship-already-entered = { $name } ja és a la llista d'inscrits.
refusal-championship-not-entered = No ets en aquest campionat. Inscriu-t'hi amb `/championship join` o parla amb l'organització.
refusal-championship-sign-up-closed = La inscripció està tancada. Ara només l'organització et pot inscriure o canviar d'escuderia.
refusal-championship-full = En una temporada hi caben { $limit } pilots. L'organització pot alliberar una plaça amb `/championship remove`.
refusal-championship-has-results = { $name } ja té resultats o una sanció, així que continua a la llista. L'organització pot justificar-ne les pròximes absències o decidir-ne l'expulsió.
refusal-championship-driver-racing = { $name } està corrent ara mateix. Torna-ho a provar quan s'acabi la cursa.
refusal-championship-no-teams = En aquesta temporada no hi ha escuderies. L'organització les pot permetre amb `/championship rules`.
refusal-championship-team-full = { $team } ja té els dos pilots, { $drivers }. Tria una altra escuderia.
refusal-championship-no-such-driver = Cap pilot no es diu «{ $name }». L'organització el pot inscriure amb `/championship enter`.
refusal-championship-no-such-season = { $count ->
        [0] Aquí no hi ha cap temporada que es digui «{ $text }».
       *[other] «{ $text }» encaixa amb { $count } temporades.
    } Tria'n una de la llista.
refusal-championship-no-such-finisher = Cap pilot no es diu «{ $name }». Posa «convidat» al costat del nom de qui només va ocupar un lloc, o inscriu-lo amb `/championship enter`.
refusal-championship-driver-misspelt = Cap pilot no es diu «{ $name }». Volies dir { $meant }?
refusal-championship-driver-ambiguous = «{ $name }» encaixa amb { $drivers }. Escriu el nom més complet.

## El dia de la cursa i les votacions

refusal-championship-check-in-closed = Ara no es passa llista: es fa des de mitja hora abans de cada cursa fins a la sortida. Mira `/championship calendar`.
refusal-championship-disqualified = Ets fora d'aquest campionat. Només l'organització et pot readmetre.
refusal-championship-cannot-start-again = El GP { $round } ja no es pot començar des d'aquí. Mira `/championship calendar`.
refusal-championship-no-vote = Les dates només les decideixen els pilots que continuen al campionat.
refusal-championship-too-late-to-move = El GP { $round } ja ha començat o s'ha acabat, així que no canvia de data.
refusal-championship-vote-open = La votació sobre el GP { $round } encara és oberta. Espera que s'acabi.
refusal-championship-vote-over = Aquesta votació ja s'ha acabat. Les dates vigents són a `/championship calendar`.

## Resultats i sancions

refusal-championship-race-running = El GP { $round } s'està corrent ara mateix. El resultat es podrà corregir quan s'acabi.
refusal-championship-race-started = El GP { $round } ja no està pendent de començar. Si hi vas faltar, l'organització encara ho pot justificar.
refusal-championship-too-few-starters = Una cursa, i cadascuna de les seves taules, necessita dos pilots a la sortida per puntuar. Anota'ls tots dos, o fes servir `/championship void`. Per treure un resultat, fes servir `/championship result` amb `undo`.
refusal-championship-already-void = El GP { $round } ja està anul·lat. Es recupera anotant-ne el resultat.
refusal-championship-not-postponed = El GP { $round } no està ajornat. A les altres curses, les absències surten del resultat.
refusal-championship-was-not-absent = { $name } no té cap absència per justificar al GP { $round }.
refusal-championship-already-expelled = { $name } ja és fora per expulsió.
refusal-championship-not-disqualified = { $name } continua al campionat.
refusal-championship-driver-twice = { $name } hi surt dues vegades. Deixa-n'hi només una.
refusal-championship-driver-out = { $name } és fora del campionat. `/championship reinstate` readmet un pilot.
refusal-championship-position-twice = La posició { $position } està repetida: també la té { $name }. Corregeix-ne una de les dues. Si van jugar en taules diferents, encapçala-les amb «Taula A» i «Taula B» o, en un full, escriu A{ $position } i B{ $position }.
refusal-championship-unknown-position = «{ $text }» no és una posició. Posa-hi un número d'1 a { $last }, DNF per a un cotxe eliminat, DSQ per a una desqualificació, res per a una absència o - si està justificada.
refusal-championship-unknown-points = Aquest full dona punts, i «{ $text }» no és a la taula: { $table }. Corregeix la cel·la, o canvia la taula amb l'opció `points`.

## El full de resultats

refusal-championship-sheet-no-driver-column = No trobo la taula. Necessita una columna titulada «pilot» (o «driver») i una altra per a cada cursa.
refusal-championship-sheet-no-race = El full no diu de quina cursa és. Encapçala la columna de cada cursa amb el circuit o el número, com ara «Pilot, Monza» o «Pilot, GP 2». O anota el resultat amb `/championship result`.
refusal-championship-sheet-empty = El full té les capçaleres, però cap pilot a sota. Afegeix una fila per a cadascun.
refusal-championship-sheet-too-large = Una temporada té com a màxim { $drivers } pilots i { $races } curses. Treu les altres files o columnes.
refusal-championship-column-twice = Ja hi ha una altra columna amb aquest títol. Deixa-n'hi només una.
refusal-championship-no-heading = Aquesta columna no té títol. Posa-hi el de la seva cursa o buida la cel·la.
refusal-championship-no-result = El GP { $round } encara no té resultat.
refusal-championship-no-race-to-come = No queda cap cursa per començar. Mira `/championship calendar`.
refusal-championship-sheet-lacks-drivers = Al full no hi ha cap fila per a { $drivers }. Afegeix-la, o fes coincidir els noms amb `/championship enter`. No ha canviat res.

## Reglament, suplents i sancions

refusal-championship-question-over = Això ja està resolt, o ha canviat des que ho he preguntat. Torna a fer servir la comanda.
refusal-championship-entry-gone = Aquest pilot ja no està inscrit. Mira `/championship drivers`.
refusal-championship-name-is-a-mention = Una taula no pot mostrar una menció, així que escriu el nom com a text. Si és una persona, tria'n el compte a `member`.
refusal-championship-two-people = { $name } i { $other } van córrer tots dos al GP { $round }, així que no poden ser el mateix pilot. Corregeix abans aquell resultat.
refusal-championship-needs-circuit = Encara s'hi ha de córrer el GP { $round } del campionat { $name }. L'organització pot triar un altre circuit amb `/championship edit`.
refusal-championship-needs-commas = «{ $text }» sembla alguna cosa més que el nom d'un circuit. Separa'n les parts amb comes, com ara «Spa, 19 de desembre, 3 voltes, tauler».
refusal-championship-bots = Una cursa admet com a màxim { $most } cotxes de l'ordinador.
refusal-championship-seconds = Un torn necessita almenys { $least } segons. Amb 0 torna el temps habitual.
refusal-championship-points-table = No entenc «{ $text }» com a taula de punts. Posa-hi fins a { $most } nombres enters inferiors a 1000, de més a menys, com ara 25, 18, 15.
refusal-championship-points-for-places = Aquests números baixen, com si fossin punts. Posa els pilots per ordre d'arribada, sense números, i jo en calculo els punts.
refusal-championship-penalty-which = Indica un sol tipus de sanció: `points:3`, o `places:2 race:1`, o `disqualify:True race:1`. `lift:True` retira l'última.
refusal-championship-penalty-needs-race = Les posicions i la desqualificació són d'una cursa. Afegeix-hi `race`. Per fer fora un pilot de la temporada, fes servir `/championship expel`.
refusal-championship-penalty-twice = { $name } ja té aquesta mateixa sanció. Si n'és una altra, posa-hi un motiu diferent.
refusal-championship-too-many-penalties = Una temporada admet com a màxim { $limit } sancions. Retira'n alguna abans.
refusal-championship-not-classified = { $name } no té cap posició per perdre al GP { $round }. Li pots treure punts amb `points`.
refusal-championship-no-penalty = { $name } no té cap sanció per retirar{ $round ->
        [0] {""}
       *[other] {" "}al GP { $round }
    }.
refusal-championship-substitute-who = Indica qui fa de suplent: tria algú a `member`, o posa un nom a `name` si es juga al tauler.
refusal-championship-substitute-needs-account = Aquesta cursa es fa a Discord, així que tria el suplent a `member`.
refusal-championship-substitute-has-a-car = { $name } ja té cotxe en aquesta cursa. Tria algú de fora del campionat.
refusal-championship-no-substitute = { $name } no té suplent al GP { $round }.
refusal-championship-substituted = { $name } et substitueix al GP { $round }. L'organització ho pot desfer amb `/championship substitute`.
refusal-championship-is-a-substitute = { $name } és suplent al GP { $round }, i no hi pot portar dos cotxes. L'organització ho pot desfer amb `/championship substitute`.
refusal-championship-finished-or-not = No sé si «{ $name }» va acabar. Posa un pilot per línia, o escriu «DNF:» davant de tots els eliminats.
refusal-championship-words-beside-name = A «{ $text }» hi veig { $name }, però no entenc la resta. Deixa el nom sol a la seva línia, amb DNF si no va acabar, o «convidat» si és una altra persona.
refusal-championship-one-guest-a-line = Posa cada convidat en una línia, al lloc on va arribar.

## Dubtes sobre un full

refusal-warning-sheet-holds = { $holds ->
        [points] He llegit les cel·les com a punts, no com a posicions.
       *[positions] He llegit les cel·les com a posicions d'arribada, però podrien ser punts. Per a una altra taula de punts, fes servir l'opció `points`.
    } Una columna de totals ho aclariria.
refusal-warning-sheet-total = Segons el full, { $name } suma { $total }, però els resultats d'aquella fila fan { $points }. Em quedo amb els resultats.
refusal-warning-sheet-no-points = He llegit el 0 com una cursa sense punts. Per a una absència, deixa la cel·la buida.
refusal-warning-sheet-heats = Hi ha posicions repetides, així que he llegit aquesta cursa com a diverses mànegues, i cadascuna puntua sencera.
refusal-warning-sheet-footer = He pres «{ $name }» per una fila de totals. Si és un pilot, puja la fila.
refusal-warning-sheet-tab = La pestanya oberta no té resultats, així que he llegit la pestanya «{ $tab }».
refusal-warning-sheet-lone-row = Cap altra fila no és de la cursa «{ $title }». Revisa com està escrita.
refusal-warning-sheet-two-drivers = He llegit { $names } com a dos pilots. Si són el mateix, escriu-los igual.
refusal-warning-sheet-penalty = El full posa { $sheet } de sanció a { $name }, en lloc de la que hi tinc ({ $now }).
refusal-warning-sheet-penalty-unread = No entenc «{ $text }» com un nombre de punts, així que he deixat fora aquesta sanció.
