## No se muestra: lo que se puede escribir, entre comas. En una batalla vale también el texto de cada botón.

typed-close = acercar, acércate, acercaos, nos acercamos, acercarnos, avanzar, avanza, avanzamos
typed-hold = aguanta, aguantad, aguantamos, mantener la línea, mantén la línea, mantenemos la línea
typed-away = alejar, aléjate, alejaos, nos alejamos, alejarnos
typed-break = cortar la línea, corta la línea, cortad la línea, cortamos la línea, romper la línea, rompe la línea
typed-hull = cascos
typed-rigging = aparejos, palos, velas, jarcia, arboladura
typed-concentrate = concentra, concentrad, concentramos
typed-board = aborda, abordad, abordamos, abordaje
typed-again = repite, otra vez, lo mismo, igual
typed-ask-to-withdraw = retirada, retírate, nos retiramos, huir, huimos
typed-ask-computer = automático
typed-little-words = y, luego, a, al, el, la, los, las, su, sus, fuego, disparar, dispara, disparad, disparamos, tirar, tira, apunta, enemigo, por favor, ahora

typed-give = da, dale, dar, doy, asigna, asignar, asigno
typed-to = a, para

typed-treasury = dinero, tesoro, cuánto dinero tengo, cuánto dinero tenemos, cuánto dinero me queda, cuántos puntos tengo, cuántos puntos tenemos, cuántos puntos me quedan, cuántos barcos tengo, cuántos barcos tenemos
typed-status = plazo, cuál es el plazo, cuándo es el plazo, cuándo acaba el plazo, cuándo acaba el turno, cuándo termina el turno, cuándo se cierra el turno, cuánto tiempo queda, en qué turno estamos, quién va ganando
