## No es mostra: el que es pot escriure, entre comes. En una batalla també val el text de cada botó.

typed-close = acostar, acosta't, acosteu-vos, ens acostem, acostem-nos, apropar-se, avançar, avança, avancem
typed-hold = aguanta, aguanteu, aguantem, mantenir la línia, mantén la línia, mantenim la línia
typed-away = allunyar, allunya't, allunyeu-vos, ens allunyem, allunyem-nos
typed-break = tallar la línia, talla la línia, talleu la línia, tallem la línia, trencar la línia, trenca la línia
typed-hull = bucs, casc
typed-rigging = aparells, pals, veles, eixàrcia, arboradura
typed-concentrate = concentra, concentreu, concentrem
typed-board = aborda, abordeu, abordem, abordatge
typed-again = repeteix, un altre cop, el mateix, igual
typed-ask-to-withdraw = retirada, retira't, ens retirem, fugir, fugim
typed-ask-computer = automàtic
typed-little-words = i, després, a, al, als, el, els, l', la, les, seu, seva, foc, disparar, dispara, dispareu, disparem, tirar, tira, apunta, enemic, si us plau, ara

typed-give = dona, dona-li, donar, dono, assigna, assignar, assigno
typed-to = a, a la, a en, al, a l', per a

typed-treasury = diners, tresor, quants diners tinc, quants diners tenim, quants diners em queden, quants punts tinc, quants punts tenim, quants punts em queden, quants vaixells tinc, quants vaixells tenim
typed-status = termini, quin és el termini, quan és el termini, quan acaba el termini, quan acaba el torn, quan s'acaba el torn, quan es tanca el torn, quant temps queda, a quin torn som, qui va guanyant
