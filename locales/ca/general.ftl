# Davant d'un nom variable no hi va cap «de», «el» ni «la» que s'hagi d'apostrofar: la frase es gira.

done = Fet.
game-race = cursa
game-championship = competició
game-campaign = campanya

refusal-only-in-a-server = Això funciona en un canal del servidor, no per privat.
refusal-only-admins = Només ho pot fer qui tingui el permís de gestionar el servidor.
refusal-game-gone = Aquest botó és d'una partida que ja no existeix. `/help` explica com començar-ne una altra.
refusal-too-fast = Són més de { $limit } peticions en un minut (una de pesada compta per unes quantes). Espera el minut següent i torna-ho a provar.
refusal-bot-lacks-permissions = No puc portar una partida en aquest canal sense aquests permisos: **{ $missing }**. Demana a un administrador que me'ls doni i torna-ho a provar.
refusal-bot-not-in-thread = No soc en aquest fil privat, i per això no hi puc escriure. Menciona-m'hi amb @ i torna-ho a provar.
permission-view-channel = Veure el canal
permission-send-messages = Enviar missatges
permission-send-messages-in-threads = Enviar missatges als fils
permission-attach-files = Adjuntar fitxers

form-too-late = No he tingut temps d'obrir el formulari. Torna-ho a provar.
saved-after-all = Discord t'ha dit que l'última cosa que has fet havia fallat, però m'ha arribat i compta. No la repeteixis.
no-pictures = -# Discord no em deixa pujar fitxers aquí, així que aquest missatge va sense els seus.
dms-closed = 📪 No t'he pogut escriure per privat. Permet els missatges directes a la configuració de privadesa d'aquest servidor. Sigui com sigui, `/inbox` mostra els teus informes de campanya.

## Quan alguna cosa falla

incident = He tingut un error i no ha canviat res. Si es repeteix, dona aquest codi a qui allotja el bot: `{ $incident }`
incident-disk = Ara mateix no puc desar res, així que no ha canviat res. Demana a qui allotja el bot que revisi el disc i el registre (`{ $incident }`) i torna-ho a provar.
incident-reply = No he pogut mostrar la resposta, però el que has fet està desat. Codi per a qui allotja el bot: `{ $incident }`
incident-undeliverable = ⚠️ Discord ha rebutjat un dels meus missatges. La partida està desada. Codi per a qui allotja el bot: `{ $incident }`
halted-by-crash = ⚠️ He tingut un error i he aturat el rellotge d'aquesta { $game }. No s'ha perdut res. { $host }, amb `/recover` ho torno a provar. Codi per a qui allotja el bot: `{ $incident }`
halted-by-channel = ⚠️ Ja no puc escriure a { $channel }, així que he aturat el rellotge de la teva { $game }. No s'ha perdut res. Torna'm l'accés, o tria un altre canal d'aquell servidor, i escriu-hi `/recover`. En un fil privat, menciona'm abans amb @.
resumed = ▶️ { $user } ha reprès la { $game }, aquí.
resumed-reply = El rellotge torna a córrer.
refusal-nothing-halted = No tens cap partida aturada per un error o per un canal perdut. Si està en pausa, fes servir el seu `resume`.
refusal-channel-taken = En aquest canal ja hi ha una { $game }. Escriu `/recover` en un altre.
halted-by-restore = ⚠️ Qui allotja el bot ha restaurat una còpia de seguretat, i aquesta { $game } torna a estar com estava ({ $made }). Les jugades i les ordres posteriors s'han perdut i s'han de tornar a enviar. Espera, amb el rellotge aturat, que { $host } escrigui `/recover` aquí.
refusal-game-restored = Aquesta { $game } s'ha restaurat d'una còpia de seguretat i no admet jugades ni ordres fins que { $host } escrigui `/recover` al seu canal. Torna-ho a enviar després.
refusal-left-the-server = Ja no ets membre del servidor d'aquesta partida, així que no puc acceptar les teves ordres ni mostrar-te'n els secrets.
refusal-membership-unknown = Ara mateix Discord no em diu si encara ets al servidor d'aquesta partida. Torna-ho a provar, o fes-ho al servidor.
refusal-too-many-games = Aquest servidor ja té { $limit } partides en curs, que és el màxim. Acaba'n una, o demana a qui allotja el bot que apugi `games_per_server`.
refusal-too-many-games-hosted = Ja dirigeixes { $limit } partides en aquest servidor, el màxim per membre. Acaba'n una abans.
refusal-too-many-games-today = Has obert { $limit } partides aquí en 24 hores, que és el màxim. Torna-ho a provar demà.
lobby-idle = Fa { $days } dies que aquí no passa res, així que tanco la inscripció.
command-recover = Reprèn una partida aturada per un error o per un canal perdut

## Els daus

dice-promise = -# Empremta dels daus: `{ $fingerprint }`
dice-proof = -# Llavor dels daus: `{ $seed }` · comprova cada tirada amb `comisario verify { $file }`

## La configuració

command-settings = Consulta o canvia l'idioma, el fus horari i les hores de descans del servidor
command-settings--language = L'idioma dels missatges públics
command-settings--timezone = El fus en què s'escriuen les dates, com ara Europe/Madrid
settings =
    Missatges públics: **{ $language }**
    Fus horari: **{ $zone }**, on són les { $clock }
command-settings--quiet = Hores en què s'aturen els rellotges lents i els avisos, com ara 23:00-08:00, o «no»
settings-quiet = Hores de descans: **{ $hours }**{ $changed ->
    [yes] . Les curses lentes i els consells de guerra ho apliquen a partir de la pròxima espera.
   *[no] {""}
}
settings-quiet-none = cap
refusal-quiet-unreadable = No entenc «{ $text }» com a hores de descans. Escriu quan comencen i quan acaben, com ara `23:00-08:00`, o `no`.
refusal-quiet-too-long = De les { $start } a les { $end } no és una nit: el descans dura com a màxim { $most } hores. Escriu primer l'hora del vespre, com ara `23:00-08:00`.
settings-private = -# Les respostes privades segueixen el Discord de cadascú, o el que triï amb `/language`.
settings-offset = ⚠️ { $zone } no canvia amb l'horari d'estiu. Si els teus rellotges sí, tria la teva ciutat.
settings-season-moved = 🏆 **{ $name }**: les pròximes curses conserven l'hora, normalment les { $start }, en el nou fus. He avisat els pilots.
settings-season-halted = 🏆 **{ $name }** està aturat, així que les curses no s'han mogut i la seva hora local ha canviat. Revisa-les després de `/recover`.
settings-campaign-moved = ⚓ La campanya de { $channel }: les ordres es tanquen { $schedule }, en el nou fus.
settings-deadline-stands = El termini ja anunciat es manté: { $due }.
refusal-unknown-zone = No conec el fus horari «{ $typed }». Comença a escriure una ciutat i tria de la llista, per exemple { $example }.

command-language = Tria l'idioma en què t'escric
command-language--language = Per a les respostes privades i els missatges directes
language-auto = El mateix que el meu Discord
language-in-use = T'escric en **{ $language }**{ $chosen ->
        [yes] , sigui quin sigui l'idioma del teu Discord
       *[no] , mentre no en triïs un altre amb `/language`
    }.

command-forget = Esborra tot el que el bot desa d'aquest servidor
forget-question = Això esborra **totes les curses, els campionats, les campanyes, els circuits i la configuració** d'aquest servidor, incloses les partides en curs. No es pot desfer.
forget-button = Esborra-ho tot
forget-done = S'han esborrat totes les dades d'aquest servidor. El que en quedi a les còpies de seguretat desapareixerà a mesura que es renovin.

command-privacy = Consulta què desa el bot sobre tu, o esborra-ho
privacy = **Què deso**
    - El teu id de Discord, el teu idioma, quins consells de cursa has vist i si vols els torns per missatge directe.
    - De cada partida: el teu nom visible, les teves jugades, ordres i resultats, i els formularis que deixis a mitges.
    - Dels teus missatges directes, les ordres que porten, cada carta fins que la lliuro, el text pel qual t'hagi preguntat i quin és l'últim que he llegit. No puc llegir els missatges de cap canal.
    Tot és en un sol fitxer, a la màquina de qui m'allotja, que el pot llegir. { $backups ->
        [0] No faig còpies de seguretat.
       *[other] Les còpies diàries es guarden { $backups } dies.
    } No ho comparteixo amb ningú més.
    -# Un administrador pot esborrar les dades de tot un servidor amb `/forget`.
privacy-button = Esborra'm…
privacy-question = A tots els servidors, el teu id i el teu nom es canviaran per un número i s'esborraran les teves preferències. Els resultats queden amb aquest número. Es conserven els textos que ha escrit la gent, com el nom d'una escuderia, i els missatges que ja són a Discord. No es pot desfer.
privacy-sure-button = Esborra'm per sempre
privacy-erased = T'he esborrat. El que hi hagi a les còpies de seguretat desapareixerà quan es renovin. Si em tornes a fer servir, començo de zero.
refusal-privacy-still-playing = Encara ets en una partida a { $channels }. Surt-ne, acaba-la o demana a qui la dirigeix que te'n tregui, i torna-ho a provar.
