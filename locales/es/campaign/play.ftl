## The lobby

play-title = ⚓ **{ $name }**
play-lobby-host = Campaña naval. Máster: { $host }{ $blind ->
        [yes] , que no ve ningún secreto
       *[no] {""}
    }
play-lobby-schedule = Las órdenes se cierran { $schedule } ({ $zone }).
play-lobby-free = { $setup ->
        [yes] libre
       *[no] el ordenador
    }
play-lobby-fleet-chosen = ✅
play-lobby-hint = { $setup ->
        [yes] **Pulsa una nación para unirte.** Te mandaré una flota por privado; ✅ indica que ya está elegida. Las naciones que queden libres las lleva el ordenador.
       *[no] Campaña en curso. Pulsa una nación para pedir unirte a ella.
    }
play-founded = La campaña está abierta y tú eres el máster. Cuando se hayan unido los capitanes, pulsa **Empezar** o escribe `/campaign start`.
play-started = El primer turno está abierto.
play-catalogue-faulty = No he abierto la campaña, porque el catálogo tiene estos fallos:
play-and-more = …y { $count } más.
play-called-off = La campaña se ha cancelado antes de empezar.

play-joined = Tienes el mando de **{ $nation }**. Mira tus mensajes privados.
play-applied = He pedido en el canal que te admitan en { $nation }. Si lo aprueban, te escribiré por privado.
play-application = { $user } pide unirse a **{ $nation }**, y vería sus secretos. Decide { $judges }.
play-application-judged = { $verdict ->
        [yes] ⚓ { $user } se une al mando de **{ $nation }**, con el visto bueno de { $judge }.
       *[no] { $judge } ha rechazado que { $user } se una a { $nation }.
    }
play-assigned = { $user } ya tiene el mando de { $nation }; le escribo por privado.
play-captain-joined = ⚓ { $user } se une al mando de **{ $nation }**.
play-captain-left = { $user } deja el mando de **{ $nation }**.{ $last ->
        [yes] {" "}Lo asume el ordenador.
       *[no] {""}
    }
play-now-blind = 🙈 { $host } también juega, así que desde ahora el máster no ve los secretos de las demás naciones.
play-welcome = { $under_way ->
        [yes] Estás al mando de **{ $nation }**. `/fleet` muestra tu armada, e `/inbox`, sus informes.
       *[no] Estás al mando de **{ $nation }**. Pregúntame por las reglas: «¿cómo funciona un bloqueo?»
    }
play-computer-plays = El ordenador lleva { $nation }.
play-confirm-hand-over = ¿Dejar { $nation } al ordenador? Eso releva a { $captains }. Si lo que quieres es añadir un capitán, nómbralo en el comando.
play-confirm-leave = ¿Dejas { $nation }? Perderás al momento el acceso a su flota y sus informes.{ $last ->
        [yes] {" "}No tiene más capitanes, así que jugará el ordenador hasta que entre alguien.
       *[no] {""}
    }
play-you-left = Has dejado { $nation }.
play-you-were-removed = El máster te ha relevado del mando de { $nation }.

## The clock

play-stage = { $stage ->
        [setup] Los capitanes se están uniendo y eligiendo flota.
        [orders] 📜 **Turno { $turn }: órdenes**
        [resolving] ⏳ **Turno { $turn }: resolviéndose**
       *[ended] La campaña ha terminado. Sus gacetas están en `/campaign history`.
    }
play-last-turn = · último turno
play-stage-resolving = La gaceta saldrá tras los consejos de guerra y las batallas que haya.
play-stage-deadline = Plazo: { $deadline }
play-stage-paused = ⏸️ El reloj está parado.
play-clock = { $ready ->
        [yes] ✅ Listo. Seguimos en cuanto lo estén todos, o si no, el { $deadline }.
       *[no] ⏰ Plazo: { $deadline }
    }
play-clock-paused = ⏸️ La campaña está en pausa. Lo que envíes se guarda; di «listo» cuando se reanude.
play-reminder = 🔔 { $phase ->
        [orders] No has enviado órdenes para el turno { $turn }. Sin ellas, mantienes el bloqueo si lo tienes, se hacen las reparaciones que tocan y defienden todos los demás barcos útiles.
        [council] Tu consejo de guerra sigue reunido. Al vencer el plazo valdrán las respuestas tal como estén.
       *[battles] A tu batalla le falta el parte, o tu respuesta al del enemigo.
    }
play-nudge = 🔔 { $captains }: si os queda algo por enviar, es el momento.
play-nudged = He dado un toque a todos los capitanes.
play-paused = ⏸️ { $user } ha pausado la campaña. Se pueden seguir enviando órdenes.
play-paused-by-silence = ⏸️ Nadie ha enviado órdenes, así que las flotas han seguido en sus puestos y he pausado la campaña. Cualquier capitán puede reanudarla con `/campaign resume`.
play-silence-for-game-master = ⏸️ Ningún capitán de tu campaña de { $channel } ha enviado órdenes este turno, y la he pausado antes de que se pudran las flotas. Allí, `/campaign resume` la reanuda y `/campaign end` levanta la niebla.
play-resumed = ▶️ { $user } ha reanudado la campaña. Plazo: { $deadline }
play-extended = ⏰ { $user } ha ampliado el plazo hasta el { $deadline }.
play-time-given-back = ⏰ He estado un rato fuera de servicio, así que os devuelvo ese tiempo. Plazo: { $deadline }
play-closed-early = ⏩ { $user } ha cerrado el plazo antes de tiempo.
play-confirm-close = { $stage ->
        [orders] ¿Cerrar ya las órdenes del turno { $turn }? Valen las guardadas, y la nación que no tenga se queda en sus puestos.
       *[resolving] ¿Dejar de esperar en el turno { $turn }? Los consejos se quedan con sus respuestas actuales, y el bot resuelve las batallas sin jugar o impugnadas.
    }
play-confirm-end = ¿Terminar **{ $name }** definitivamente? Se publicarán las órdenes de todas las naciones y la semilla de los dados.

## Fleets and orders

play-fleet-offer = Aquí va una flota lista para zarpar:
play-fleet-own-list = Quédatela, cámbiala con los botones o con tus palabras, o manda tu propia lista, con un barco por línea.
play-fleet-chosen = ✅ Esta es tu flota. Puedes cambiarla hasta que el máster empiece la campaña.
play-fleet-small = ⚠️ Te quedan sin gastar más de la mitad de los puntos. Las listas no se suman: cada una es tu flota entera. Para añadir un barco, pulsa **Deshacer** y empieza la línea con «añade».
play-fleet-not-saved = ❌ No he guardado nada. Vuelve a mandar la lista entera, corregida.
play-fleet-form = { $nation }: flota inicial
play-fleet-form-label = Un barco por línea, hasta 100 puntos
play-orders-call =
    📜 **Tus órdenes para el turno { $turn }**
    Copia el mensaje siguiente, cámbialo y envíamelo, o pulsa **Menús**. Escribe `ayuda` para ver todas las órdenes.
play-orders-blockaded = ⚓ Nuestra base está bloqueada. `socorro: el resto` envía buques a liberarla (no los que carenes este turno){ $locked_in ->
        [yes] ; `romper bloqueo` saca a los del puerto
       *[no] { "" }
    }.
play-orders-besieged = 🏰 Nuestra base está sitiada. `salida: todos` ataca a los invasores.
play-orders-ashore = ⛺ Tenemos un ejército en tierra. `asaltar { $nation }: todos` ataca la plaza.
play-orders-form = { $nation }: órdenes del turno { $turn }
play-orders-form-label = Sustituyen a todas tus órdenes del turno
play-form-continued = Continuación
play-offers = 👇 { $count ->
        [one] Si querías decir esto, púlsalo.
       *[other] Pulsa la que querías decir.
    }
play-undone = ↩️ Deshecho. Así queda:
play-just-changed = ✏️ Cambiado: { $orders }
play-not-ready = He retirado tu «listo».
play-proposal-added = Ya habías mandado órdenes. Se mantienen, y la propuesta se añade en lo que no tocan.
play-ready-twice = ✋ Tu «listo» ya había contado, y la partida ha avanzado desde entonces. Si también das por bueno esto tal como está, repítelo.
refusal-play-undo-overtaken = Ha habido cambios desde este recibo. Escribe `deshacer` para retirar el último.
refusal-play-undo-nothing = No hay nada anterior a lo que volver. Manda el cambio que quieras.
refusal-play-offer-gone = Ya no conservo esa sugerencia. Manda la orden otra vez.
play-inbox-empty = Aún no hay noticias del turno { $turn }.
play-which-campaign = Estás en más de una campaña. ¿Para cuál es esto?
play-forwarded = Enviado a { $nation } · { $campaign }.
refusal-play-backlog-unread = ⚠️ He estado desconectado y Discord no me deja leer lo que enviaste mientras tanto. Si algún mensaje tuyo se quedó sin respuesta, vuelve a mandarlo.

## Councils

play-council-hint = -# También puedes escribir las respuestas: manda `ayuda consejo`.
play-council-form = Consejo de guerra
play-council-form-label = Una respuesta por línea; cambia a tu gusto
play-answer-fight-yes = Combatir
play-answer-fight-no = Quedarse en puerto
play-answer-run-yes = Huir
play-answer-run-no = Quedarse en puerto
play-answer-fight-through-yes = Abrirse paso
play-answer-fight-through-no = Dar la vuelta
play-answer-join-yes = Salir a ayudar
play-answer-join-no = No salir
play-answer-land-yes = Tropas a tierra
play-answer-land-no = Tropas a bordo
play-answer-surrender-yes = Rendir la plaza
play-answer-surrender-no = Resistir
play-answer-sailors-yes = Marinería a tierra
play-answer-sailors-no = Marinería a bordo
play-answer-plan-no = Sin ataque en tierra
play-answer-plan-assault = Asaltar
play-answer-plan-sally = Hacer una salida
play-answer-heading-close = Acercarse
play-answer-heading-hold = Mantener la línea
play-answer-heading-away = Alejarse
play-answer-gap = { $gap } m entre buques

## Battles played elsewhere

play-battle-title = { $one } contra { $other }
play-battle-status = { $status ->
        [awaited] Cuando la hayáis jugado, cualquiera de los dos bandos da el parte.
        [unconfirmed] { $own ->
                [yes] Tu parte espera la respuesta del enemigo.
               *[no] El parte del enemigo espera tu respuesta.
            }
        [disputed] El parte está impugnado. Se resuelve si los dos bandos dan el mismo, o si lo da el máster.
       *[settled] El parte es firme.
    }
play-which-battle = ¿Qué batalla?
play-report-form-label = Añade solo lo que haya cambiado
play-report-faulty = ❌ El parte aún no está entregado. **Corregir** lo abre tal como lo dejaste.
play-report-proof = **{ $battle }**, según lo he entendido. Los demás barcos quedan como estaban.
play-report-sent = Parte entregado.
play-report-held = Parte entregado, y ya lo tienen los dos bandos. Por si ven algún error, la gaceta espera al menos hasta el { $until }.
play-report-confirmed = Has confirmado el parte.
play-report-disputed = Has impugnado el parte. Da el tuyo con `/battle report`: si el enemigo no lo acepta, decide el máster.
play-report-for-gm = **{ $battle }**, según { $nation }. Si nadie lo impugna ni tú lo corriges, será firme en 24 horas.
play-battle-left = Esta batalla la resuelve el bot.
play-overdue-blind = ⏳ Hay una batalla sin jugar o impugnada, y el turno la está esperando. Con `/campaign close` la resuelve el bot.

## Buttons

play-button-start = Empezar
play-button-leave = Dejar el mando
play-button-approve = Aprobar
play-button-decline = Rechazar
play-button-hand-over = Dejársela al ordenador
play-button-show-here = ¿No te llega? Verlo aquí
play-button-close = Cerrar ya
play-button-end = Terminar la campaña
play-button-earlier = ◀ Turno { $turn }
play-button-later = Turno { $turn } ▶
play-button-use-fleet = Usar esta flota
play-button-use-orders = Enviar tal cual
play-button-edit = Editar
play-button-menus = Menús
play-button-fleet = Mi flota
play-button-shipyard = Astillero
play-button-open = Verlo
play-button-ready = Listo
play-button-undo = Deshacer
play-button-not-ready = Aún no
play-button-councils = Consejos
play-button-more-answers = Más respuestas…
play-button-report = Dar el parte
play-button-send-report = Entregar este parte
play-button-correct = Corregir
play-button-confirm = Confirmar
play-button-no-wait = No esperar
play-button-dispute = Impugnar
play-button-built-in = Que la resuelva el bot

## Refusals

refusal-play-no-campaign = Aquí no hay ninguna campaña. `/campaign new` abre una en un canal del servidor.
refusal-play-several-campaigns = Eso puede referirse a más de una campaña. Escríbelo en el canal de la que sea: { $channels }.
refusal-play-channel-taken = Este canal ya tiene una campaña. Usa otro, o pide a su máster que la termine con `/campaign end`.
refusal-play-too-few-nations = Una campaña necesita al menos dos naciones. El ordenador puede llevar las que queden libres.
refusal-play-no-captains = Aún no se ha unido nadie. Al menos una nación necesita capitán: pulsa su botón o usa `/campaign nation`.
refusal-play-only-game-master = Eso solo puede hacerlo el máster, { $host }.
refusal-play-not-started = La campaña no ha empezado. El máster la empieza con `/campaign start`.
refusal-play-already-started = La campaña ya ha empezado. `/campaign status` muestra el turno.
refusal-play-ended = Esa campaña ha terminado. Sus gacetas siguen en `/campaign history`.
refusal-play-paused = La campaña está en pausa, así que eso tendrá que esperar a `/campaign resume`.
refusal-play-already-paused = La campaña ya está en pausa. `/campaign resume` la reanuda.
refusal-play-not-paused = La campaña no está en pausa. `/campaign status` muestra el plazo.
refusal-play-not-later = El plazo ya llega hasta el { $deadline }. Da una fecha posterior, o ciérralo ahora con `/campaign close`.
refusal-play-nudged-lately = Hace menos de una hora que se dio un toque a los capitanes. Podrás repetirlo el { $again }.
refusal-play-stale = Eso era de un paso anterior, y la campaña ya ha avanzado. No ha cambiado nada; `/inbox` muestra a cada capitán lo que tiene pendiente.
refusal-play-not-captain = Aquí no tienes mando en ninguna campaña. Pulsa una nación en el canal de una campaña, o abre una con `/campaign new`.
refusal-play-dm-from-game-master = Como máster no das órdenes, así que eso no le ha llegado a nadie. Para contestar una carta, pulsa **Responder** bajo ella o usa `/tell`. `/gm status` muestra el turno.
refusal-play-not-captain-here = No tienes mando en esa campaña. Para unirte, pulsa una nación en su primer mensaje.
refusal-play-already-captain = { $user } ya tiene mando en { $nation }. Para cambiar de nación hace falta antes `/campaign leave`.
refusal-play-captain-is-a-bot = Un bot no puede ser capitán. Para que el ordenador lleve una nación, deja vacío el capitán.
refusal-play-nation-full = { $nation } ya tiene sus { $limit } capitanes. Elige otra nación.
refusal-play-not-yours-to-approve = Eso solo lo decide el primer capitán de { $nation } o el máster.
refusal-play-application-gone = Esa petición ya se ha respondido, o se ha cambiado por otra.
refusal-play-name-a-nation = Añade la nación cuyos barcos quieres ver: { $nations }.
refusal-play-no-bulletin-yet = No hay gaceta hasta que se juegue el primer turno.
refusal-play-no-such-turn = El último turno es el { $last }. Elige ese o uno anterior.
refusal-play-resolving = Las órdenes del turno { $turn } están cerradas y no tienes nada pendiente, así que no he guardado nada. Te escribiré cuando se abra el siguiente.
refusal-play-too-long-for-a-form = Eso no cabe en un formulario. Mándamelo por privado en un archivo de texto.
refusal-play-dm-empty = No veo ningún texto ahí. Escribe las órdenes o adjúntalas en un archivo de texto.
refusal-play-dm-edited = Editar un mensaje no cambia nada. Manda la línea corregida en un mensaje nuevo.
refusal-play-dm-too-late = Estaba desconectado cuando enviaste eso, y al leerlo la campaña ya había avanzado, así que no he guardado nada. `/inbox` muestra lo que tienes pendiente.
refusal-play-dm-too-long = Eso pasa del límite de { $limit } caracteres. Acórtalo y vuelve a mandarlo.
refusal-play-dm-gone = Ese mensaje ya se entregó, o la campaña ha avanzado desde entonces. Si se quedó sin respuesta, vuelve a mandarlo.
refusal-play-no-battle = No tienes ninguna batalla pendiente de jugar o de parte.
refusal-play-report-changed = Ese parte ya se ha entregado o ha cambiado desde este mensaje. `/battle sheet` muestra cómo está.
refusal-play-battle-must-be-played = Solo el máster puede dejarle esa batalla al bot.
