## La sala d'espera

play-title = ⚓ **{ $name }**
play-lobby-host = Campanya naval. Màster: { $host }{ $blind ->
        [yes] , que no veu cap secret
       *[no] {""}
    }
play-lobby-schedule = Les ordres es tanquen { $schedule } ({ $zone }).
play-lobby-free = { $setup ->
        [yes] lliure
       *[no] l'ordinador
    }
play-lobby-fleet-chosen = ✅
play-lobby-hint = { $setup ->
        [yes] **Prem una nació per unir-t'hi.** T'enviaré una flota per privat; ✅ indica que ja està triada. Les nacions que quedin lliures les porta l'ordinador.
       *[no] Campanya en curs. Prem una nació per demanar d'unir-t'hi.
    }
play-founded = La campanya és oberta i tu n'ets el màster. Quan s'hi hagin unit els capitans, prem **Comença** o escriu `/campaign start`.
play-started = El primer torn és obert.
play-catalogue-faulty = No he obert la campanya, perquè el catàleg té aquests errors:
play-and-more = …i { $count } més.
play-called-off = La campanya s'ha cancel·lat abans de començar.

play-joined = Comandes **{ $nation }**. Mira els teus missatges privats.
play-applied = He demanat al canal que t'admetin a { $nation }. Si ho aproven, t'escriuré per privat.
play-application = { $user } demana d'unir-se a **{ $nation }**, i en veuria els secrets. Ho decideix { $judges }.
play-application-judged = { $verdict ->
        [yes] ⚓ { $user } passa a comandar **{ $nation }**; { $judge } hi ha donat el vistiplau.
       *[no] { $judge } ha rebutjat que { $user } s'uneixi a { $nation }.
    }
play-assigned = { $user } ja comanda { $nation }; li escric per privat.
play-captain-joined = ⚓ { $user } passa a comandar **{ $nation }**.
play-captain-left = { $user } deixa de comandar **{ $nation }**.{ $last ->
        [yes] {" "}Se n'encarrega l'ordinador.
       *[no] {""}
    }
play-now-blind = 🙈 { $host } també juga, així que a partir d'ara el màster no veu els secrets de les altres nacions.
play-welcome = { $under_way ->
        [yes] Comandes **{ $nation }**. `/fleet` mostra la teva armada, i `/inbox`, els informes.
       *[no] Portes **{ $nation }**. Pregunta'm per les regles: «com funciona un bloqueig?»
    }
play-computer-plays = L'ordinador porta { $nation }.
play-confirm-hand-over = Vols deixar { $nation } a l'ordinador? Això relleva { $captains }. Si el que vols és afegir-hi un capità, anomena'l a la comanda.
play-confirm-leave = Vols deixar { $nation }? Perdràs a l'instant l'accés a la flota i als informes.{ $last ->
        [yes] {" "}No té més capitans, així que jugarà l'ordinador fins que hi entri algú.
       *[no] {""}
    }
play-you-left = Has deixat { $nation }.
play-you-were-removed = El màster t'ha rellevat: ja no comandes { $nation }.

## El rellotge

play-stage = { $stage ->
        [setup] Els capitans s'hi estan unint i trien flota.
        [orders] 📜 **Torn { $turn }: ordres**
        [resolving] ⏳ **Torn { $turn }: s'està resolent**
       *[ended] La campanya s'ha acabat. Les gasetes són a `/campaign history`.
    }
play-last-turn = · últim torn
play-stage-resolving = La gaseta sortirà després dels consells de guerra i de les batalles que hi hagi.
play-stage-deadline = Termini: { $deadline }
play-stage-paused = ⏸️ El rellotge està aturat.
play-clock = { $ready ->
        [yes] ✅ Llest. Continuem quan ho estigui tothom o, si no, al termini: { $deadline }.
       *[no] ⏰ Termini: { $deadline }
    }
play-clock-paused = ⏸️ La campanya està en pausa. El que enviïs es desa; digues «llest» quan es reprengui.
play-reminder = 🔔 { $phase ->
        [orders] No has enviat ordres per al torn { $turn }. Si no n'hi ha, mantens el bloqueig si en tens, es fan les reparacions que toquen i tots els altres vaixells útils defensen.
        [council] El teu consell de guerra continua reunit. Quan venci el termini valdran les respostes tal com estiguin.
       *[battles] A la teva batalla li falta el comunicat, o la teva resposta al de l'enemic.
    }
play-nudge = 🔔 { $captains }: si us queda res per enviar, és el moment.
play-nudged = He fet un toc a tots els capitans.
play-paused = ⏸️ { $user } ha posat la campanya en pausa. Es poden continuar enviant ordres.
play-paused-by-silence = ⏸️ Ningú no ha enviat ordres, així que les flotes s'han quedat al seu lloc i he posat la campanya en pausa. Qualsevol capità la pot reprendre amb `/campaign resume`.
play-silence-for-game-master = ⏸️ Cap capità de la teva campanya de { $channel } no ha enviat ordres aquest torn, i l'he posada en pausa abans que es podreixin les flotes. Allà, `/campaign resume` la reprèn i `/campaign end` aixeca la boira.
play-resumed = ▶️ { $user } ha reprès la campanya. Termini: { $deadline }
play-extended = ⏰ { $user } ha ampliat el termini: { $deadline }.
play-time-given-back = ⏰ He estat una estona fora de servei, així que us torno aquest temps. Termini: { $deadline }
play-closed-early = ⏩ { $user } ha tancat el termini abans d'hora.
play-confirm-close = { $stage ->
        [orders] Vols tancar ara les ordres del torn { $turn }? Valen les desades, i la nació que no en tingui es queda al seu lloc.
       *[resolving] Vols deixar d'esperar al torn { $turn }? Els consells es queden amb les respostes actuals, i el bot resol les batalles no jugades o impugnades.
    }
play-confirm-end = Vols acabar **{ $name }** definitivament? Es publicaran les ordres de totes les nacions i la llavor dels daus.

## Flotes i ordres

play-fleet-offer = Aquí tens una flota a punt per salpar:
play-fleet-own-list = Queda-te-la, canvia-la amb els botons o amb les teves paraules, o envia la teva llista, amb un vaixell per línia.
play-fleet-chosen = ✅ Aquesta és la teva flota. La pots canviar fins que el màster comenci la campanya.
play-fleet-small = ⚠️ Et queden per gastar més de la meitat dels punts. Les llistes no se sumen: cadascuna és la flota sencera. Per afegir-hi un vaixell, prem **Desfés** i comença la línia amb «afegeix».
play-fleet-not-saved = ❌ No he desat res. Torna a enviar la llista sencera, corregida.
play-fleet-form = { $nation }: flota inicial
play-fleet-form-label = Un vaixell per línia, fins a 100 punts
play-orders-call =
    📜 **Les teves ordres per al torn { $turn }**
    Copia el missatge següent, canvia'l i envia-me'l, o prem **Menús**. Escriu `ajuda` per veure totes les ordres.
play-orders-blockaded = ⚓ La nostra base està bloquejada. `socors: la resta` hi envia vaixells per alliberar-la (no els que carenis aquest torn){ $locked_in ->
        [yes] ; `trencar bloqueig` fa sortir els del port
       *[no] { "" }
    }.
play-orders-besieged = 🏰 La nostra base està assetjada. `sortida: tots` ataca els invasors.
play-orders-ashore = ⛺ Tenim un exèrcit a terra. `assaltar { $nation }: tots` ataca la plaça.
play-orders-form = { $nation }: ordres del torn { $turn }
play-orders-form-label = Substitueixen totes les ordres del torn
play-form-continued = Continuació
play-offers = 👇 { $count ->
        [one] Si volies dir això, prem-ho.
       *[other] Prem la que volies dir.
    }
play-undone = ↩️ Desfet. Queda així:
play-just-changed = ✏️ Canviat: { $orders }
play-not-ready = He retirat el teu «llest».
play-proposal-added = Ja havies enviat ordres. Es mantenen, i la proposta s'hi afegeix en allò que no toquen.
play-ready-twice = ✋ El teu «llest» ja havia comptat, i la partida ha avançat des d'aleshores. Si també dones això per bo tal com està, repeteix-lo.
refusal-play-undo-overtaken = Hi ha hagut canvis des d'aquest rebut. Escriu `desfés` per retirar l'últim.
refusal-play-undo-nothing = No hi ha res anterior on tornar. Envia el canvi que vulguis.
refusal-play-offer-gone = Ja no conservo aquest suggeriment. Torna a enviar l'ordre.
play-inbox-empty = Encara no hi ha notícies del torn { $turn }.
play-which-campaign = Ets en més d'una campanya. Per a quina és això?
play-forwarded = Enviat a { $nation } · { $campaign }.
refusal-play-backlog-unread = ⚠️ He estat desconnectat i Discord no em deixa llegir el que has enviat mentrestant. Si algun missatge teu s'ha quedat sense resposta, torna'l a enviar.

## Consells

play-council-hint = -# També pots escriure les respostes: envia `ajuda consell`.
play-council-form = Consell de guerra
play-council-form-label = Una resposta per línia; canvia el que calgui
play-answer-fight-yes = Combatre
play-answer-fight-no = Quedar-se a port
play-answer-run-yes = Fugir
play-answer-run-no = Quedar-se a port
play-answer-fight-through-yes = Obrir-se pas
play-answer-fight-through-no = Girar cua
play-answer-join-yes = Sortir a ajudar
play-answer-join-no = No sortir
play-answer-land-yes = Tropes a terra
play-answer-land-no = Tropes a bord
play-answer-surrender-yes = Rendir la plaça
play-answer-surrender-no = Resistir
play-answer-sailors-yes = Marineria a terra
play-answer-sailors-no = Marineria a bord
play-answer-plan-no = Sense atac a terra
play-answer-plan-assault = Assaltar
play-answer-plan-sally = Fer una sortida
play-answer-heading-close = Acostar-se
play-answer-heading-hold = Mantenir la línia
play-answer-heading-away = Allunyar-se
play-answer-gap = { $gap } m entre vaixells

## Batalles jugades a fora

play-battle-title = { $one } contra { $other }
play-battle-status = { $status ->
        [awaited] Quan l'hàgiu jugada, qualsevol dels dos bàndols en dona el comunicat.
        [unconfirmed] { $own ->
                [yes] El teu comunicat espera la resposta de l'enemic.
               *[no] El comunicat de l'enemic espera la teva resposta.
            }
        [disputed] El comunicat està impugnat. Es resol si tots dos bàndols donen el mateix, o si el dona el màster.
       *[settled] El comunicat és ferm.
    }
play-which-battle = Quina batalla?
play-report-form-label = Afegeix-hi només el que hagi canviat
play-report-faulty = ❌ El comunicat encara no està lliurat. **Corregeix** l'obre tal com l'has deixat.
play-report-proof = **{ $battle }**, tal com ho he entès. Els altres vaixells queden com estaven.
play-report-sent = Comunicat lliurat.
play-report-held = Comunicat lliurat, i ja el tenen tots dos bàndols. Per si hi veuen cap error, la gaseta no sortirà abans d'aquesta hora: { $until }.
play-report-confirmed = Has confirmat el comunicat.
play-report-disputed = Has impugnat el comunicat. Dona el teu amb `/battle report`: si l'enemic no l'accepta, decideix el màster.
play-report-for-gm = **{ $battle }**, segons { $nation }. Si ningú no l'impugna ni tu el corregeixes, serà ferm d'aquí a 24 hores.
play-battle-left = Aquesta batalla la resol el bot.
play-overdue-blind = ⏳ Hi ha una batalla no jugada o impugnada, i el torn l'espera. Amb `/campaign close` la resol el bot.

## Botons

play-button-start = Comença
play-button-leave = Deixa el comandament
play-button-approve = Aprova
play-button-decline = Rebutja
play-button-hand-over = Deixa-la a l'ordinador
play-button-show-here = No t'arriba? Mira-ho aquí
play-button-close = Tanca ara
play-button-end = Acaba la campanya
play-button-earlier = ◀ Torn { $turn }
play-button-later = Torn { $turn } ▶
play-button-use-fleet = Vull aquesta flota
play-button-use-orders = Envia-ho tal qual
play-button-edit = Edita
play-button-menus = Menús
play-button-fleet = La meva flota
play-button-shipyard = Drassana
play-button-open = Mostra-ho
play-button-ready = Llest
play-button-undo = Desfés
play-button-not-ready = Encara no
play-button-councils = Consells
play-button-more-answers = Més respostes…
play-button-report = Dona el comunicat
play-button-send-report = Lliura aquest comunicat
play-button-correct = Corregeix
play-button-confirm = Confirma
play-button-no-wait = No esperis
play-button-dispute = Impugna
play-button-built-in = Que la resolgui el bot

## Negatives

refusal-play-no-campaign = Aquí no hi ha cap campanya. `/campaign new` n'obre una en un canal del servidor.
refusal-play-several-campaigns = Això es pot referir a més d'una campanya. Escriu-ho al canal de la que sigui: { $channels }.
refusal-play-channel-taken = Aquest canal ja té una campanya. Fes-ne servir un altre, o demana al màster que l'acabi amb `/campaign end`.
refusal-play-too-few-nations = Una campanya necessita almenys dues nacions. L'ordinador pot portar les que quedin lliures.
refusal-play-no-captains = Encara no s'hi ha unit ningú. Almenys una nació necessita capità: prem-ne el botó o fes servir `/campaign nation`.
refusal-play-only-game-master = Això només ho pot fer el màster, { $host }.
refusal-play-not-started = La campanya no ha començat. El màster la comença amb `/campaign start`.
refusal-play-already-started = La campanya ja ha començat. `/campaign status` mostra el torn.
refusal-play-ended = Aquesta campanya s'ha acabat. Les gasetes continuen a `/campaign history`.
refusal-play-paused = La campanya està en pausa, així que això haurà d'esperar `/campaign resume`.
refusal-play-already-paused = La campanya ja està en pausa. `/campaign resume` la reprèn.
refusal-play-not-paused = La campanya no està en pausa. `/campaign status` mostra el termini.
refusal-play-not-later = El termini ja és aquest: { $deadline }. Dona una data posterior, o tanca'l ara amb `/campaign close`.
refusal-play-nudged-lately = Fa menys d'una hora que s'ha fet un toc als capitans. El pròxim: { $again }.
refusal-play-stale = Això era d'un pas anterior, i la campanya ja ha avançat. No ha canviat res; `/inbox` mostra a cada capità el que té pendent.
refusal-play-not-captain = Aquí no tens comandament en cap campanya. Prem una nació al canal d'una campanya, o obre'n una amb `/campaign new`.
refusal-play-dm-from-game-master = Com a màster no dones ordres, així que això no ha arribat a ningú. Per contestar una carta, prem-hi **Respon** o fes servir `/tell`. `/gm status` mostra el torn.
refusal-play-not-captain-here = No tens comandament en aquesta campanya. Per unir-t'hi, prem una nació al primer missatge.
refusal-play-already-captain = { $user } ja comanda { $nation }. Per canviar de nació, abans cal `/campaign leave`.
refusal-play-captain-is-a-bot = Un bot no pot ser capità. Perquè l'ordinador porti una nació, deixa el capità buit.
refusal-play-nation-full = { $nation } ja té els seus { $limit } capitans. Tria una altra nació.
refusal-play-not-yours-to-approve = Això només ho decideix el primer capità d'aquesta nació ({ $nation }) o el màster.
refusal-play-application-gone = Aquesta petició ja s'ha respost, o s'ha canviat per una altra.
refusal-play-name-a-nation = Afegeix-hi la nació de la qual vols veure els vaixells: { $nations }.
refusal-play-no-bulletin-yet = No hi ha gaseta fins que es jugui el primer torn.
refusal-play-no-such-turn = L'últim torn és el número { $last }. Tria aquest o un d'anterior.
refusal-play-resolving = Les ordres del torn { $turn } estan tancades i no tens res pendent, així que no he desat res. T'escriuré quan s'obri el següent.
refusal-play-too-long-for-a-form = Això no cap en un formulari. Envia-m'ho per privat en un fitxer de text.
refusal-play-dm-empty = No hi veig cap text. Escriu les ordres o adjunta-les en un fitxer de text.
refusal-play-dm-edited = Editar un missatge no canvia res. Envia la línia corregida en un missatge nou.
refusal-play-dm-too-late = Estava desconnectat quan has enviat això, i quan ho he llegit la campanya ja havia avançat, així que no he desat res. `/inbox` mostra el que tens pendent.
refusal-play-dm-too-long = Això supera el límit de { $limit } caràcters. Escurça-ho i torna-ho a enviar.
refusal-play-dm-gone = Aquest missatge ja s'ha lliurat, o la campanya ha avançat des d'aleshores. Si s'ha quedat sense resposta, torna'l a enviar.
refusal-play-no-battle = No tens cap batalla pendent de jugar o de comunicat.
refusal-play-report-changed = Aquest comunicat ja s'ha lliurat o ha canviat des d'aquest missatge. `/battle sheet` mostra com està.
refusal-play-battle-must-be-played = Només el màster pot deixar aquesta batalla al bot.
