## El terminal

demo-open =
    Obre això al navegador (Ctrl+C aquí atura la demo):
    { $url }
refusal-demo-port-taken = No es pot fer servir el port { $port }. Tria'n un altre amb --port, o no l'indiquis i se n'agafarà un de lliure.

## Els jocs que s'ofereixen

demo-channel-race = cursa
demo-channel-championship = temporada
demo-channel-campaign = gaseta
demo-channel-battle = batalla
demo-offer-race = Cursa
demo-offer-championship = Campionat
demo-offer-campaign = Campanya
demo-offer-battle = Batalla
demo-championship-name = Copa del Club
demo-campaign-name = Guerra del 1805
demo-fixture = { $circuit }, { $date }, 1 volta, ràpida
demo-welcome-race = Ets l'Ana i corres contra l'ordinador.
demo-welcome-championship = Ets l'Ana. Confirma que hi ets i salta fins a la sortida. També pots pilotar per en Ben i la Cleo; la Marta organitza.
demo-welcome-campaign = Ets l'Ana i portes Espanya. En Ben porta la Gran Bretanya i la Marta és la màster: juga també per ells, o salta al termini.
demo-welcome-battle = Ets l'Ana, en una batalla naval contra l'ordinador. Per lluitar contra en Ben, escriu /battle new against:members.

## La pàgina

page-channels = Canals
page-chat = Xat
page-be-someone-else = Fes d'una altra persona
page-skip = Salta al termini següent
page-new-thread = Fil nou
page-thread-name = Nom
page-message = Missatge
page-send = Envia
page-attach = Adjunta un fitxer
page-remove-file = Treu el fitxer
page-suggestions = Suggeriments
page-only-you = Només ho veus tu
page-dismiss = Descarta
page-thinking = Pensant…
page-unread = per llegir
page-new = Nou
page-more-below = N'hi ha més a sota
page-empty = Encara no hi ha res. Escriu /help per començar.
page-done = Fet
page-submit = Envia
page-cancel = Cancel·la
page-close = Tanca
page-picture = Amplia la imatge
page-too-large = Aquest fitxer és massa gran. El límit és de 10 MB.
page-ended = La demo s'ha acabat. Torna-la a engegar al terminal.
demo-dms = Privats
demo-placeholder = { $private ->
    [yes] Escriu a Comisario
   *[no] Escriu / per a les comandes
}
demo-member = { $name }{ $admin ->
    [yes] {" "}(admin, màster)
   *[no] {""}
}{ $unread ->
    [0] {""}
   *[other] {" "}· ✉ { $unread }
}
demo-called = El bot espera { $name }.
demo-be = Juga com a { $name }
demo-skipped = El rellotge ha avançat { $time }.
demo-only-commands = En un canal el bot només atén comandes, com /gear 4 o /move A. Les ordres de campanya van per privat.
refusal-demo-no-deadline = Cap partida no espera un termini.
refusal-demo-gone = Aquest missatge ha canviat. Fes servir el que mostra ara.
refusal-demo-no-answer = El bot no ha respost. Torna-ho a provar.
refusal-demo-message-too-long = En un missatge hi caben { $most } caràcters. Envia'l per parts, o com a fitxer.

## Una comanda mal escrita

demo-yes = Sí
demo-no = No
refusal-demo-command-unknown = /{ $typed } no existeix. Prova /{ $meant }.
refusal-demo-subcommand-missing = /{ $group } continua amb un d'aquests: { $subcommands }.
refusal-demo-option-unknown = /{ $command } no té l'opció «{ $typed }». { $count ->
    [0] No en porta cap.
    [one] Prova { $options }:
   *[other] Té { $options }.
}
refusal-demo-left-over = A /{ $command } hi sobra «{ $typed }». { $count ->
    [0] No porta opcions.
    [one] L'única opció que té és { $options }.
   *[other] Anomena cada opció, així: nom:valor. Té { $options }.
}
refusal-demo-option-twice = «{ $option }» hi surt dues vegades. Deixa-n'hi una.
refusal-demo-option-missing = { $file ->
    [yes] Adjunta un fitxer per a «{ $option }»
   *[no] Falta un valor per a «{ $option }»
}: { $description }
refusal-demo-takes-no-file = { $most ->
    [0] /{ $command } no porta cap fitxer. Treu-lo.
   *[other] Hi ha més fitxers dels que admet /{ $command } ({ $most }).
}
refusal-demo-choice-missing = Falta un valor per a «{ $option }». Les opcions són { $choices }.
refusal-demo-not-a-choice = «{ $option }» no pot ser «{ $typed }». Les opcions són { $choices }.
refusal-demo-not-a-number = «{ $option }» porta { $whole ->
    [yes] un nombre enter
   *[no] un nombre
}, no «{ $typed }».
refusal-demo-too-small = «{ $option }» val com a mínim { $least }.
refusal-demo-too-large = «{ $option }» val com a màxim { $most }.
refusal-demo-too-long = A «{ $option }» hi caben { $most } caràcters.
