refusal-text-too-long = Eso pasa del límite de { $characters } caracteres o { $lines } líneas, y no se ha leído nada. Mándalo por partes.
refusal-text-line-too-long = Esta línea pasa de { $characters } caracteres, y no se ha leído nada. Pon una orden, o un barco, por línea.
refusal-text-other-nation = Esto va a nombre de { $typed }, pero tu nación es { $nation }. No se ha guardado nada: corrige esa línea y vuelve a mandarlo.
refusal-text-not-whole = «{ $typed }» debe ser un número entero hasta { $most }, como 250 o 1.000.
refusal-text-not-points = «{ $typed }» debe ser una cantidad de puntos, con tres decimales como mucho, como 0,2.
refusal-text-yes-or-no = «{ $typed }» debe ser sí o no.
refusal-text-ship-unknown = No tienes ningún barco «{ $typed }». En /fleet están los tuyos.
refusal-text-ship-misspelt = No tienes ningún barco «{ $typed }». ¿Querías decir { $suggestion }?
refusal-text-ship-ambiguous = «{ $typed }» vale para { $ships }. Escribe entero el que quieras.

refusal-order-unknown = «{ $typed }» no es una orden que conozca. Empieza por atacar, defensa, reparar, construir, reclutar, espiar…
refusal-order-to-do-what = { $about ->
        [home] ¿Los barcos de «{ $typed }» defienden o se quedan fuera de toda flota? Escribe «añade la Diana a la defensa» o «quita la Diana del ataque».
        [both] No sé si «{ $typed }» es un ataque. Si lo es, escríbelo como «atacar Francia: Montañés, Monarca».
        [nation] No sé qué me pide «{ $typed }» sobre esa nación. Usa una palabra como atacar, espiar o anular.
       *[ships] No sé qué deben hacer los barcos de «{ $typed }». Usa una palabra como atacar, defender, explorar, reparar, carenar o forrar.
    }
refusal-order-misspelt = «{ $typed }» no es una orden que conozca. ¿Querías una como «{ $example }»?
refusal-order-misshapen = No entiendo esta orden. Escríbela como «{ $example }».
refusal-order-about-a-nation = «{ $typed }» cuenta lo que hace otra nación, así que no he cambiado nada. Para dar una orden, pon antes el verbo: «atacar Francia».
refusal-order-left-over = No sé qué cambia aquí «{ $typed }», así que no he guardado esta orden. Dila más llana, como «{ $example }».
refusal-order-conditional = Con ese «{ $typed }» no sé si lo estás ordenando ya. Solo guardo lo que ordenas sin reservas.
refusal-order-question = Eso es una pregunta, y solo guardo lo que ordenas sin rodeos.
refusal-order-one-or-other = Esta orden dice «{ $one }» y también «{ $other }». Deja solo uno.
refusal-order-total-or-change = ¿Esa cifra es el nuevo total o la diferencia? Escribe «a» delante de un total, o «más» o «menos» tras una diferencia.
refusal-order-ships-missing = Indica qué barcos van, como en «{ $example }».
refusal-order-ships-by-name = «{ $typed }» no dice qué barcos. Nómbralos, o escribe el número de un barco con su signo, como #4.
refusal-order-add-or-replace = ¿Estos barcos se suman a la flota o son toda la flota? Escribe «añade» o «solo».
refusal-order-everything-or-rest = Hay barcos en otra flota. ¿Vienen también? «El resto» los deja donde están.
refusal-order-which-fleet = Indica de qué flota hablas, como en «añade la Diana al ataque».
refusal-order-swap-sides = Para cambiar barcos, nombra uno que vaya en la flota de { $role ->
        [relief] socorro
        [defence] defensa
       *[attack] ataque
    } y otro que no.
refusal-order-not-in-fleet = El barco { $ship } no va en la flota de { $role ->
        [relief] socorro
        [defence] defensa
       *[attack] ataque
    }, así que no se puede quitar. En /orders ves quién va.
refusal-order-build-what = { $named ->
        [yes] Indica el modelo
       *[no] Indica el nombre y el modelo del barco
    }, como en «construir Rayo: 74e/1». En /shipyard están los códigos.
refusal-order-ship-name = ¿El barco se llama «{ $name }»? Si no, escríbelo como «construir Rayo: 74e/1».
refusal-order-spy-funds = Indica cuántos puntos le dedicas, desde 0,1.
refusal-order-recruit-how-many = Indica cuántos soldados, como en «reclutar 1.000».
refusal-order-nothing-damaged = El barco { $ship } no tiene daños que reparar. Para darle hombres, escribe «enrolar { $ship }: 50».
refusal-order-repair-sailing = { $count ->
        [one] El barco { $ships } necesita pasar por el arsenal, pero faltaría a su flota, así que no se repara
       *[other] Los barcos { $ships } necesitan pasar por el arsenal, pero faltarían a su flota, así que no se reparan
    }.
refusal-order-repair-left = Quedan daños en { $ships }: son menores, o no alcanzan las reparaciones del turno o el tesoro. Para repararlos, nombra el buque: «reparar Bahama: todo».
refusal-order-cancel-differs = Esa no es exactamente la orden guardada. ¿La retiras entera o solo esa parte?
refusal-order-cancel-what = Indica qué orden retiras, como en «anular espiar Inglaterra». **Deshacer**, bajo el último recibo, retira tu último cambio.
refusal-order-leave-or-cancel = Indica qué retiras de ese barco: su puesto en una flota, como en «quita la Diana del ataque», o un trabajo, como en «anular reparar Bahama».
refusal-order-list-left-out = Las líneas { $first } a { $last } son una sola orden, así que han quedado todas fuera.
refusal-order-line-left-out = Lo que acompaña a esa orden en su línea también ha quedado fuera, para no hacer nada a medias.
refusal-order-other-turn = Esto es del turno { $typed }, pero estamos en el { $turn }. No se ha guardado nada: usa la plantilla de este turno, o /orders.
refusal-order-target-missing = Indica a quién atacas, como en «atacar Francia: Montañés, Monarca».
refusal-order-spy-whom = Indica a quién espías, como en «espiar Inglaterra 0,2».
refusal-order-ship-twice = El barco { $ship } aparece dos veces. Nombra cada barco una sola vez.
refusal-order-attitude = «{ $typed }» no es una actitud. Elige acercarse, mantener o alejarse.
refusal-order-which-transport = Indica qué flota los lleva: «embarcar (ataque): 1.000», o lo mismo con (defensa) o (socorro).
refusal-order-which-sailors = Indica de qué flota: «desembarcar marinería (ataque): todos», o lo mismo con (defensa).
refusal-order-repair-unknown = «{ $typed }» no es una reparación. Elige entre casco, aparejo, cañones y hombres, como +50.
refusal-order-nothing-to-repair = Ningún barco necesita pasar por el arsenal, o no sobra dinero para ello. Si aun así quieres reparar uno, nómbralo: «reparar Bahama: casco».
refusal-order-repair-sound = El barco { $ship } no necesita reparar { $parts }, así que eso no se hace.
refusal-order-buy-ship = Tras la flota inicial, los barcos se construyen: «construir Rayo: 74e/1».
refusal-order-deck-missing = Indica dónde: primera, segunda o tercera batería, alcázar, castillo o toldilla.
refusal-order-place-unknown = «{ $typed }» no es un lugar de tropas. Escribe metrópoli, guarnición, a bordo o la nación que han invadido.
refusal-order-no-troops = No tienes esos hombres en tierra. En /fleet ves dónde están tus tropas.
refusal-order-no-front = No tienes ejército ante una base enemiga ni has ordenado un ataque. Ordena antes el ataque.
refusal-order-too-many-waves = Un plan admite hasta { $most } asaltos. Junta algunos.
refusal-order-too-many-works = Un turno admite hasta { $most } trabajos de arsenal. Deja algunos para el siguiente.
refusal-order-nothing-to-cancel = No hay ninguna orden así que anular. En /orders ves las guardadas.
refusal-order-cancel-whole-fleet = ¿Te refieres a esos barcos o a toda la flota? «Quita la Diana del ataque» saca un barco, y «anular ataque» lo quita entero.
refusal-order-replaces = Sustituye a la línea { $line }.
refusal-order-needs-refused-fleet = { $count ->
        [one] La línea { $lines } depende de esta flota y ha quedado fuera con ella. Vuelve a enviarla también.
       *[other] Las líneas { $lines } dependen de esta flota y han quedado fuera con ella. Vuelve a enviarlas también.
    }
refusal-order-made-way = Se han ajustado órdenes anteriores: cada barco va en una sola flota, y se quita lo ordenado para su antigua flota o tu antiguo objetivo.
refusal-order-read-as = He leído «{ $typed }» como { $meant }.
refusal-order-read-as-ship = «{ $ship }» se ha leído como tu barco. Si empieza una orden, ponle dos puntos detrás.

refusal-answer-orders-closed = Las órdenes de este turno están cerradas. Ahora solo se responde a las preguntas del consejo.
refusal-answer-not-asked = Ningún consejo tuyo tiene esa pregunta. En /inbox están las que hay.
refusal-answer-unknown = «{ $typed }» no es una respuesta que conozca. Pulsa una, o escribe lo que dice su botón.
refusal-answer-which-council = Dos consejos tienen esa pregunta. Empieza la línea con «ataque» o «defensa».

refusal-fleet-list-misshapen = «{ $typed }» necesita el nombre del barco y su código, como «comprar Montañés: 74e/1».
refusal-fleet-list-not-yet = «{ $typed }» tiene que esperar al turno 1. Por ahora, manda tus barcos, como «comprar Montañés: 74e/1».
refusal-fleet-list-crew = Una tripulación inicial es normal o veterana. Escribe «veterana», o nada.
refusal-fleet-list-swap = Indica qué barco sale y cuál entra, como en «cambia la Diana por Vivo: 16e/1».
refusal-fleet-list-left-over = No sé qué cambia aquí «{ $typed }». Escribe un barco como «comprar Montañés: 74e/1», o un cambio como «quita la Diana».
refusal-fleet-list-none-left = Así te quedarías sin barcos. Manda mejor una lista nueva entera.
refusal-fleet-list-too-many = Una lista admite hasta { $most } barcos. Quita algunos.
refusal-fleet-list-whose = Indica de quién es la flota con una primera línea como «nación España».

refusal-battle-text-ship-unknown = Ningún barco «{ $typed }» estuvo en esta batalla. Compruébalo en la hoja de batalla.
refusal-battle-text-ship-misspelt = Ningún barco «{ $typed }» estuvo en esta batalla. ¿Querías decir { $suggestion }?
refusal-battle-text-fact-unknown = No entiendo «{ $typed }». Escribe hundido, volado, apresado, en rojo, machacado o aparejo, o cifras como casco 900, tripulación 310, palos 2, cañones perdidos 4, medallas 1.
refusal-battle-text-contradiction = Aquí se dicen dos cosas distintas de lo mismo. Deja la correcta.
refusal-battle-text-no-winner = Indica quién venció con una línea como «vencedor España» o «vencedor ninguno».
refusal-battle-text-was-it-a-skirmish = Hay vencedor, pero ningún barco entró en números rojos. Marca con «en rojo» los que entraron, o añade la línea «escaramuza».
