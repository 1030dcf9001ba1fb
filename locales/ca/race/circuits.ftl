circuit-line = **{ $name }**: { $spaces } espais per volta, { $corners ->
    [one] 1 revolt
   *[other] { $corners } revolts
}, { $stops ->
    [one] 1 parada
   *[other] { $stops } parades
}
circuit-corners = Revolts, amb la ruta més curta i la més llarga:
circuit-corner = • **{ $name }**: { $stops ->
    [one] 1 parada
   *[other] { $stops } parades
}, { $shortest }–{ $longest } espais
circuit-facilities = { $lanes } carrils{ $pits ->
    [0] , sense carril de boxs
   *[other] {" "}i un carril de boxs amb { $pits } espais
}
circuit-weather = El temps, amb el dau negre: { $rows }
circuit-weather-row = { $faces } { $forecast ->
    [rain] pluja
    [variable] variable
   *[fine] bon temps
}
circuit-drawn = El tauler està dibuixat a { $file }.
circuit-numbered = ({ $number }) { $problem }
circuit-replaced = He substituït **{ $name }**, que ja està disponible a `/race new`. Les curses en marxa continuen amb l'anterior.
circuit-edited = He canviat **{ $name }**. Les curses en marxa continuen com estaven.
circuit-edit-hint = -# Amb `/circuit edit` poses nom als revolts i en tries la taula meteorològica i el paisatge.
circuit-scenery-meadow = Prat
circuit-scenery-forest = Bosc
circuit-scenery-autumn = Tardor
circuit-scenery-coast = Costa
circuit-scenery-desert = Desert
circuit-scenery-snow = Neu
circuit-scenery-city = Ciutat
circuit-scenery-volcano = Volcà

refusal-circuit-unknown = No hi ha cap circuit que es digui «{ $name }». Els que porta el bot són { $known }.
refusal-circuit-long-line = Aquesta línia supera el límit de { $limit } caràcters. Divideix-la.
refusal-circuit-other-file = Això no és un fitxer de circuit. Envia el fitxer .dat d'un tauler, o un de text amb name = "…" i una secció [[corner]] per revolt. Els fulls de resultats van a `/championship import`.
refusal-circuit-not-toml = Això no es pot llegir. Escriu cada clau un sol cop, així: clau = valor, amb les paraules entre cometes rectes (name = "Paella"), els decimals amb punt (2.5), tots els claudàtors tancats i [[corner]] a sobre de cada revolt.
refusal-circuit-unknown-key = «{ $key }» no vol dir res aquí. Les claus d'aquesta part del fitxer són { $known }.
refusal-circuit-missing-key = { $key ->
    [corner] No hi ha cap revolt. Afegeix una secció [[corner]] per a cadascun, en l'ordre en què es recorren.
    [name] Falta un nom. Afegeix-lo així: name = "Paella".
    [stops] A aquest revolt li falten les parades. Afegeix-hi stops = 1, 2 o 3, o 0 si es fa a fons.
    [direction] A aquest revolt li falta el sentit. Afegeix-hi direction = "left" (esquerra), "right" (dreta), "hairpin" (paella) o "S".
    [spaces] A aquest revolt li falta «spaces». Compta cada carril des de l'esquerra del pilot, així: spaces = [6, 4, 2].
    [straight] A aquest revolt li falta «straight». Compta el carril central des del revolt anterior, així: straight = 12.
   *[points] A aquest revolt li falten els punts. Afegeix-hi x, y i el radi, així: points = [[30, 0, 3]].
}
refusal-circuit-bad-value = { $key ->
    [name] Un nom porta d'1 a 24 caràcters visibles entre cometes, així: name = "Paella".
    [lanes] «lanes» ha de ser 2, 3 o 4, sense cometes.
    [scenery] «scenery» ha de ser "meadow", "forest", "autumn", "coast", "desert", "snow", "city" o "volcano".
    [line] «line» ha de ser un nombre enter de 5 a 99: els espais des de l'últim revolt fins a la meta.
    [pits] Escriu [pits] en una línia a part, amb «side» i «length» a sota.
    [side] «side» ha de ser "left" (esquerra) o "right" (dreta), tal com ho veu el pilot.
    [length] El «length» del carril de boxs ha de ser un nombre enter de 10 a 30.
    [weather] Escriu [weather] en una línia a part, amb «rain», «variable» i «fine» a sota.
    [corner] Escriu [[corner]], amb claudàtors dobles, a sobre de cada revolt. Un circuit en pot tenir fins a 30.
    [stops] «stops» ha de ser 1, 2 o 3, o 0 si el revolt es fa a fons, sense cometes.
    [points] «points» porta d'1 a 8 punts, cadascun amb x, y i el radi entre -1000 i 1000, així: points = [[30, 0, 3], [30, 6, 2.5]].
    [spaces] «spaces» porta un nombre enter d'1 a 99 per carril, així: spaces = [6, 5, 4].
    [straight] «straight» ha de ser un nombre enter d'1 a 99.
    [direction] «direction» ha de ser "left" (esquerra), "right" (dreta), "hairpin" (paella) o "S". Les dues últimes poden afegir el primer gir, així: "S left".
    [arrows] «arrows» porta els canvis de carril entre cometes, així: arrows = "A1-B1 B2-C2". A és el carril esquerre del pilot, i 1, el primer espai d'un carril dins del revolt.
    [routes] «routes» porta la ruta més curta i la més llarga, així: routes = [3, 7].
   *[forecast] «{ $key }» porta la primera i l'última cara del dau negre, d'1 a 20, així: { $key } = [1, 7].
}
refusal-circuit-weather = La taula meteorològica ha de donar un sol resultat a cada cara, de l'1 al 20. Revisa { $faces }.
refusal-circuit-no-loop = Un circuit necessita un revolt amb parades i almenys tres «points» o, per copiar un tauler comptant, almenys dos revolts amb «direction», «spaces» i «straight».
refusal-circuit-same-name = Hi ha dos revolts que es diuen { $corner }. Canvia el nom d'un dels dos.
refusal-circuit-counts-without-stops = Un revolt sense parades forma part d'una recta, així que només porta «points», o una «direction» "left" o "right". Compta'n els espais dins del «straight» del revolt següent.
refusal-circuit-count-per-lane = «spaces» necessita { $lanes } nombres, un per carril des de l'esquerra del pilot.
refusal-circuit-tight-bend = El gir del punt { $point } és massa tancat per als seus carrils. El radi ha de ser { $least } o més.
refusal-circuit-no-bend = La pista no gira al punt { $point }. Mou-lo o treu-lo.
refusal-circuit-bends-collide = Els girs dels punts { $before } i { $point } es trepitgen. Separa'ls o redueix-ne els radis.
refusal-circuit-too-wide = Els punts abasten { $side } espais i el límit és de { $limit } en cada direcció. Acosta'ls.
refusal-circuit-too-long = La volta fa uns { $length } espais i el límit és de { $limit }. Escurça-la.
refusal-circuit-no-straight = No hi cap una recta abans del revolt { $corner }. Allunya'l de l'anterior o ajunta'ls en un de sol.
refusal-circuit-count-misfit = { $count } espais no encaixen al dibuix del revolt { $corner }, on n'hi caben entre { $fewest } i { $most }. Canvia el nombre o mou els punts.
refusal-circuit-short-start = La recta anterior al primer revolt té { $spaces } espais, i la graella, la meta i els boxs en necessiten { $needed }. Allarga-la o comença el fitxer pel revolt que segueixi una recta més llarga.
refusal-circuit-overlap = La pista s'encreua o es toca prop del punt { $point }. Separa els punts d'aquesta zona i comprova que estan en l'ordre en què es recorren.
refusal-circuit-pits-overlap = Els boxs trepitgen la pista prop del punt { $point }. Canvia'n el «side» o mou aquesta part de la pista.
refusal-circuit-points-and-direction = Posa «points» o «direction», no totes dues coses. Per copiar un tauler comptant, treu els punts de tots els revolts.

refusal-circuit-hairpin-side = Els carrils no indiquen cap on gira aquesta paella. Escriu "hairpin left" o "hairpin right".
refusal-circuit-inside-longer = Aquest revolt gira a { $side ->
    [left] l'esquerra
   *[right] la dreta
}, però el carril interior és el que té més espais. Compta «spaces» des de l'esquerra del pilot o canvia'n la «direction».
refusal-circuit-short-straight = La recta anterior al revolt { $corner } necessita { $needed } espais o més; si no, un dels carrils es queda sense cap. Torna a comptar el carril central o ajunta els dos revolts en un.
refusal-circuit-will-not-close = Amb aquests comptes no surt cap traçat que es tanqui sense encreuar-se; el dibuix és el que més s'hi assembla. Revisa cada «direction» i cada «straight», i afegeix-hi els revolts que es fan a fons, amb stops = 0.
refusal-circuit-arrow-off-corner = La fletxa { $arrow } anomena un espai que aquest revolt no té. A és el carril esquerre del pilot; numera'n els espais des de l'1 i continua fins a dos més enllà del revolt.
refusal-circuit-arrow-not-ahead = La fletxa { $arrow } no es pot dibuixar amb les altres. Una fletxa porta a un espai una mica més avançat del carril del costat.
refusal-circuit-routes-against-lanes = Sense canviar de carril es recorren entre { $fewest } i { $most } espais, així que «routes» ha de començar en { $fewest } o menys i acabar en { $most } o més. Torna a comptar els carrils.
refusal-circuit-routes-out-of-reach = No trobo fletxes que donin aquestes rutes; aquests carrils en permeten d'entre { $shortest } i { $longest } espais, aproximadament. Torna a comptar els carrils o escriu les fletxes a «arrows».
refusal-circuit-routes-against-arrows = Les fletxes donen rutes d'entre { $shortest } i { $longest } espais, no les de «routes». Busca una fletxa que falti o que estigui malament.

refusal-circuit-not-among-many = No hi ha cap circuit que es digui «{ $name }». { $near ->
    [yes] Volies dir { $likely }?
   *[no] `/circuit show` en dona la llista.
}
refusal-circuit-nothing-to-edit = Indica què vols canviar: `corners`, `rain`, `variable`, `fine` o `scenery`.
refusal-circuit-corner-names = Dona un nom a cada revolt, { $corners } en total, separats per comes. O només a alguns, un cop cadascun i darrere del seu número: `1=El Molí, 3=La Barca`.
refusal-circuit-bad-name = «{ $name }» no serveix com a nom. Ha de tenir d'1 a { $limit } caràcters visibles.
refusal-circuit-faces = «{ $typed }» no és un interval del dau negre. Escriu la primera i l'última cara, com ara `1-7`, o `0` si no n'hi ha cap.

refusal-dat-header = Un fitxer de tauler comença amb el nom de la imatge i un número, com ara «monaco.png 1». Torna a posar-hi aquesta línia.
refusal-dat-blocks = Un fitxer de tauler té quatre blocs separats per una línia buida: espais, fletxes, marques i graella. Aquest en té { $found }. Torna'l a baixar sencer.
refusal-dat-row = { $block ->
    [spaces] Un espai porta el número, x, y i un tipus d'1 a 7, com ara «12 340 96 1», i potser una F.
    [arrows] Una fletxa porta els números de dos espais, com ara «12 15».
    [marks] Una marca porta un espai i un número, com ara «12 0.5».
   *[grid] Un lloc de la graella porta un espai i un angle, com ara «12 180.0».
}
refusal-dat-too-many-spaces = El tauler supera el límit de { $limit } espais.
refusal-dat-too-large = El tauler és massa gran: una volta pot tenir { $lap } espais, sobre una taula de { $area } espais quadrats.
refusal-dat-same-id = L'espai { $space } hi surt dues vegades. Dona un altre número a un dels dos.
refusal-dat-unknown-space = L'espai { $unknown } no existeix. Corregeix el número o afegeix aquest espai al primer bloc.
refusal-dat-too-many-arrows = L'espai { $space } té més de { $limit } fletxes. Treu les que no surtin al tauler.
refusal-dat-arrow-not-near = L'espai { $space } té una fletxa cap a l'espai { $target }, que no és al seu costat. Corregeix la fletxa o la posició dels espais.
refusal-dat-dead-end = Un cotxe no podria sortir mai de l'espai { $space }. Posa-hi una fletxa cap a un espai obert.
refusal-dat-unreachable = Cap fletxa no porta a l'espai { $space }. Afegeix-ne una o treu l'espai.
refusal-dat-grid-place = L'espai { $space } no pot ser a la graella. Els llocs de la graella són espais oberts de la pista, darrere de la meta.
refusal-dat-finish-row = La fila de després de la línia de meta necessita un espai per carril, de 2 a 4, marcat amb F. Aquest fitxer en marca { $found }.
refusal-dat-crooked-finish = La línia de meta no travessa bé la pista a l'espai { $space }. Marca amb F un espai per carril, l'un al costat de l'altre.
refusal-dat-no-corners = El tauler no té revolts. Els espais d'un revolt són del tipus 3, 2 o 6, per a una, dues o tres parades.
refusal-dat-loop = Les fletxes tornen a l'espai { $space } sense travessar la meta. Busca-hi una fletxa al revés o un carril sense la F.
refusal-dat-lanes = La fila de meta té { $lanes } carrils i no els puc seguir més enllà de l'espai { $space }. Tots han de fer la volta sencera; per tancar-ne un, fes servir espais bloquejats, del tipus 4.
refusal-dat-pit-lane = El carril de boxs es talla o es bifurca a l'espai { $space }. Ha de ser una sola fila, amb l'entrada abans dels boxs i la sortida després.
refusal-dat-few-boxes = El carril de boxs que comença a l'espai { $space } té { $boxes } boxs per a { $cars } cotxes. Posa una marca a més espais.
