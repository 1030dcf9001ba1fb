## La terminal

demo-open =
    Abre esto en tu navegador (Ctrl+C aquí termina la demo):
    { $url }
refusal-demo-port-taken = No se puede usar el puerto { $port }. Elige otro con --port, o no lo indiques y se usará uno libre.

## Los juegos que se ofrecen

demo-channel-race = carrera
demo-channel-championship = temporada
demo-channel-campaign = gaceta
demo-channel-battle = batalla
demo-offer-race = Carrera
demo-offer-championship = Campeonato
demo-offer-campaign = Campaña
demo-offer-battle = Batalla
demo-championship-name = Copa del Club
demo-campaign-name = Guerra de 1805
demo-fixture = { $circuit }, { $date }, 1 vuelta, rápida
demo-welcome-race = Eres Ana y corres contra el ordenador.
demo-welcome-championship = Eres Ana. Confirma que estás y salta hasta la salida. También puedes pilotar por Ben y Cleo; Marta organiza.
demo-welcome-campaign = Eres Ana y mandas España. Ben lleva Gran Bretaña y Marta es la máster: juega también por ellos, o salta al plazo.
demo-welcome-battle = Eres Ana, en una batalla naval contra el ordenador. Para luchar con Ben, escribe /battle new against:members.

## La página

page-channels = Canales
page-chat = Chat
page-be-someone-else = Ser otra persona
page-skip = Saltar al siguiente plazo
page-new-thread = Nuevo hilo
page-thread-name = Nombre
page-message = Mensaje
page-send = Enviar
page-attach = Adjuntar un archivo
page-remove-file = Quitar el archivo
page-suggestions = Sugerencias
page-only-you = Solo tú puedes verlo
page-dismiss = Descartar
page-thinking = Pensando…
page-unread = sin leer
page-new = Nuevo
page-more-below = Hay más abajo
page-empty = Aún no hay nada. Escribe /help para empezar.
page-done = Hecho
page-submit = Enviar
page-cancel = Cancelar
page-close = Cerrar
page-picture = Ampliar la imagen
page-too-large = Ese archivo es demasiado grande. El límite es de 10 MB.
page-ended = La demo ha terminado. Vuelve a iniciarla en la terminal.
demo-dms = Privados
demo-placeholder = { $private ->
    [yes] Escribe a Comisario
   *[no] Escribe / para los comandos
}
demo-member = { $name }{ $admin ->
    [yes] {" "}(admin, máster)
   *[no] {""}
}{ $unread ->
    [0] {""}
   *[other] {" "}· ✉ { $unread }
}
demo-called = El bot espera a { $name }.
demo-be = Ser { $name }
demo-skipped = El reloj ha avanzado { $time }.
demo-only-commands = En un canal el bot solo atiende comandos, como /gear 4 o /move A. Las órdenes de campaña van por privado.
refusal-demo-no-deadline = Ninguna partida espera un plazo.
refusal-demo-gone = Ese mensaje ha cambiado. Usa lo que muestra ahora.
refusal-demo-no-answer = El bot no ha respondido. Prueba otra vez.
refusal-demo-message-too-long = En un mensaje caben { $most } caracteres. Envíalo por partes, o como archivo.

## Un comando mal escrito

demo-yes = Sí
demo-no = No
refusal-demo-command-unknown = No existe /{ $typed }. Prueba /{ $meant }.
refusal-demo-subcommand-missing = /{ $group } sigue con uno de estos: { $subcommands }.
refusal-demo-option-unknown = /{ $command } no tiene la opción «{ $typed }». { $count ->
    [0] No lleva ninguna.
    [one] Prueba { $options }:
   *[other] Tiene { $options }.
}
refusal-demo-left-over = En /{ $command } sobra «{ $typed }». { $count ->
    [0] No lleva opciones.
    [one] Su única opción es { $options }.
   *[other] Nombra cada opción, como nombre:valor. Tiene { $options }.
}
refusal-demo-option-twice = «{ $option }» aparece dos veces. Deja una.
refusal-demo-option-missing = { $file ->
    [yes] Adjunta un archivo para «{ $option }»
   *[no] Falta el valor de «{ $option }»
}: { $description }
refusal-demo-takes-no-file = { $most ->
    [0] /{ $command } no lleva archivo. Quítalo.
   *[other] Hay más archivos de los que admite /{ $command } ({ $most }).
}
refusal-demo-choice-missing = Falta el valor de «{ $option }». Las opciones son { $choices }.
refusal-demo-not-a-choice = «{ $option }» no puede ser «{ $typed }». Las opciones son { $choices }.
refusal-demo-not-a-number = «{ $option }» lleva { $whole ->
    [yes] un número entero
   *[no] un número
}, no «{ $typed }».
refusal-demo-too-small = «{ $option }» vale como mínimo { $least }.
refusal-demo-too-large = «{ $option }» vale como máximo { $most }.
refusal-demo-too-long = En «{ $option }» caben { $most } caracteres.
