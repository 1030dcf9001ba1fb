## Cartas

command-tell = Escribe a tu equipo, a otra nación o al máster
command-tell--to = Tu equipo, una nación o el máster
command-tell--words = Lo que quieres decir (omítelo para escribirlo en un formulario)
letter-to-team = Mi equipo
letter-to-gm = El máster
letter-from-team = 💬 { $user }, al equipo de { $nation }:
letter-from-nation = ✉️ { $user } escribe por { $nation }:
letter-from-game-master = 📣 { $user }, el máster, escribe:
letter-sent = Enviado a { $readers }:
letter-confirm = ¿Envío todo esto a { $readers }? Nada de ello se lee como órdenes.
letter-offer = ¿Era para { $readers }?
letter-not-an-order = Las órdenes las dan tus capitanes, así que no he hecho nada con eso. Con `di al equipo: …` les escribes.
letter-not-a-report = No lo he tomado por un parte de batalla, que empieza con `vencedor` y una nación. `cuándo: viernes 20:00` propone una hora para jugar, y `/tell` lleva un mensaje.
letter-muted = { $muted ->
        [yes] 🔇 No recibirás más cartas ni ofertas de { $nation }, que no lo sabrá. Si le escribes, vuelven a llegarte.
       *[no] Volverás a tener noticias de { $nation }.
    }
letter-form = Una carta
letter-form-label = Tu mensaje
letter-button-reply = Responder
letter-button-mute = Silenciarlos
letter-button-unmute = Dejar de silenciar
letter-button-send = Enviarlo
letter-button-to-gm = Enviarlo al máster
letter-button-to-team = Enviarlo al equipo

refusal-letter-to-whom = No sé quién es «{ $typed }», así que no he enviado nada. Escribe `di al equipo:`, `di al máster:` o una sola nación: { $nations }.
refusal-letter-empty = No hay nada que enviar. Ponlo tras los dos puntos: `di al equipo: cuando queráis`.
refusal-letter-too-many = En un mensaje caben { $limit } cartas u ofertas, así que no he enviado ninguna. Repártelas en varios.
refusal-letter-nobody = Ahí no hay nadie más que tú, así que no he enviado nada. `/team roster` muestra un equipo, y `/tell`, a quién puedes escribir.
refusal-letter-only-captains = Solo los capitanes escriben a otras naciones. Con `di al equipo: …` escribes a la tuya.
refusal-letter-to-the-computer = A { $nation } la lleva el ordenador, que ni lee cartas ni comercia.
refusal-letter-gone = Eso ya se envió, o has escrito algo después. Para enviarlo ahora, usa `/tell`.

## Lo que ha cambiado un compañero

changes-by = ✏️ { $user } ha cambiado { $phase ->
        [setup] nuestra flota inicial
        [orders] nuestras órdenes
       *[council] las respuestas del consejo
    }:
changes-none = ✏️ { $user } lo ha dejado todo como estaba.
changes-ready = listos
changes-more = …y { $count } más.
changes-button-all = Verlo todo

## Una batalla que se juega aparte

fixture-contact = Para quedar con { $enemy }, habla con { $people }, o usa `/tell`.
fixture-ours = 🗓️ Hemos propuesto jugar contra { $enemy } el { $at }.
fixture-theirs = 🗓️ { $enemy } propone jugar el { $at }.
fixture-agreed = 🤝 Acordado: jugamos contra { $enemy } el { $at }. Avisaré a todos una hora antes.
fixture-reminder = 🔔 Tu batalla contra { $enemy } es el { $at }. `/battle sheet` tiene el despliegue.
fixture-form-label = ¿Cuándo? ({ $zone })
fixture-form-hint = viernes 20:00
fixture-button-propose = Proponer una hora
fixture-button-another = Otra hora
fixture-button-accept = Aceptar la hora
fixture-button-set-up = Las dos flotas al detalle
dispute-form = Impugnar el parte
dispute-form-label = ¿Qué está mal?
dispute-reason = Motivo alegado: «{ $reason }»

refusal-fixture-which = Tienes dos batallas por jugar. Toca **Proponer una hora** bajo la que quieras; `/battle sheet` muestra las dos.
refusal-fixture-changed = Esa hora ya se aceptó o ha cambiado. `/battle sheet` muestra cómo está.
refusal-fixture-past = Esa hora ya ha pasado. Propón otra.
refusal-fixture-too-late = El parte tiene que estar antes del { $deadline }. Propón una hora anterior, o pide al máster que amplíe el plazo.
refusal-fixture-with-the-computer = Con el ordenador no hace falta quedar. Juégala cuando quieras, o deja que la libre el bot.

## Comercio

command-trade = Ofrece un trato a otra nación, o mira tus tratos y prisioneros
command-trade--nation = Para quién es la oferta
command-trade--give = Lo que das, como «Bahama, 2 puntos, 4x24, 300 prisioneros»
command-trade--ask = Lo que pides a cambio
command-campaign-new--trade = Regla de la casa: comerciar con barcos, cañones, puntos y prisioneros (por defecto, no)
command-gm-settings--trade = Regla de la casa: comerciar con barcos, cañones, puntos y prisioneros
notice-trade = { $allowed ->
        [yes] Comercio (regla de la casa): las naciones pueden cambiar barcos, cañones, puntos y prisioneros
       *[no] Sin comercio entre naciones
    }
report-trade = 🤝 Comercio
ledger-trade = comercio con { $nation }
trade-made = 📜 **Nuestra oferta a { $nation }**
trade-received = 📜 **Una oferta de { $nation }**
trade-agreed = 🤝 **Trato cerrado con { $nation }**
trade-by = -# De { $user }
trade-when = Un trato se cumple al cerrarse las órdenes de este turno, si ambos tienen aún lo prometido. Hasta entonces puede anularlo cualquiera de los dos.
trade-called-off = { $ours ->
        [yes] ✖️ Hemos anulado el trato con { $nation }.
       *[no] ✖️ { $nation } ha anulado el trato.
    }
trade-done = Se ha cumplido el trato con { $nation }.
trade-fell-through = El trato con { $nation } se ha roto, y nada ha cambiado de manos: { $ours ->
        [yes] no pudimos
       *[no] no pudieron
    } entregar lo prometido.
trade-we-give = Damos
trade-we-get = Recibimos
trade-nothing = nada
trade-none = ninguno
trade-all-prisoners = todos los prisioneros
trade-prisoners-held = ⛓️ Prisioneros en nuestro poder
trade-how = Para ofrecer un trato, escribe `ofrecer a Francia: Bahama, 2 puntos por 300 prisioneros`, o usa `/trade`. Los barcos van con su tripulación, los cañones salen del almacén y los prisioneros vuelven a casa como marineros de reserva.
trade-button-accept = Aceptar
trade-button-undo-received = Rechazar
trade-button-undo-made = Retirar
trade-button-undo-agreed = Anularlo

refusal-trade-off = En esta campaña no hay comercio, como dice el reglamento. Su máster puede permitirlo con `/gm settings`.
refusal-trade-with-whom = Di para qué nación es la oferta.
refusal-trade-with-itself = Esa es tu propia nación. Nombra otra.
refusal-trade-nothing = Di qué das, qué pides o las dos cosas: `ofrecer a Francia: Bahama por 5 puntos`.
refusal-trade-unreadable = No entiendo «{ $typed }». Enumera barcos, «2 puntos», «300 prisioneros» o cañones como «4x24», con un solo «por» antes de lo que pides.
refusal-trade-ship-or-remark = No entiendo «{ $typed }». Si es un barco, escribe su nombre con mayúscula; si no, quítalo.
refusal-trade-too-many-items = Un trato admite { $limit } cosas por cada parte. Deja el resto para otro turno.
refusal-trade-already-agreed = { $nation } ya ha aceptado tu oferta de este turno. Anúlala antes: `/trade` la muestra.
refusal-trade-gone = Esa oferta ya se respondió, se cambió o se retiró. `/trade` muestra las que siguen en pie.
refusal-trade-ship-unknown = { $count ->
        [0] No tienes ningún barco llamado { $ship }. Haz tú una oferta, con su nombre entero.
       *[other] Tienes { $count } barcos llamados { $ship }. El máster puede cambiarle el nombre a uno, para que un trato los distinga.
    }
refusal-trade-ship-at-blockade = El barco { $ship } está en un bloqueo, y no puede cambiar de manos hasta que vuelva.
refusal-trade-too-few-guns = En tu almacén hay { $held } de esas piezas de a { $calibre }. Solo se comercia con las del almacén.
refusal-trade-too-few-prisoners = Tienes { $held } prisioneros de { $nation }. `/trade` muestra a quiénes retienes.
refusal-warning-deal-comes-first = Tu trato con { $nation } se cumple antes que estas órdenes, y se lleva barcos o puntos con los que cuentan.
