## `ajuda`. Una línia que comença per ">" és una ordre, i surt en lletra petita si l'armada que pregunta no la pot donar.

order-guide-blank-nation = ‹nació›
order-guide-blank-ships = ‹vaixells›
order-guide-blank-ship = ‹vaixell›
order-guide-blank-name = ‹nom›
order-guide-blank-code = ‹codi›
order-guide-not-now = Les ordres en lletra petita ara mateix no fan al cas per a la teva armada.
order-guide-common =
    {""}**Les ordres**: escriu-les com les diries. Els missatges se sumen, i una ordre nova substitueix l'anterior sobre el mateix.
    > defensa: { $home }
    > atacar { $rival }: la resta
    > descoberta: { $scout }
    > reparar { $damaged }: tot
    > construir { $name }: { $code }
    > reclutar 500
    > espiar { $other } 0,2
    > contraespionatge 0,1
    Un atac se suspèn si els defensors el doblen en vaixells. **anul·lar espiar** retira aquella ordre; **llest** deixa que el torn es tanqui abans.
    Més: **ajuda flotes**, **ajuda arsenal**, **ajuda tropes**, **ajuda consell**, **ajuda comunicat**, **regles**.
order-guide-fleets =
    {""}**Flotes**. Els vaixells sense flota es queden sans i estalvis a la metròpoli.
    > defensa: { $home }
    > atacar { $rival }: la resta
    > descoberta: { $scout }
    > divisió Avantguarda: { $division }
    Sota la línia d'una flota, digues-ne l'actitud (acostar-se, mantenir o allunyar-se), i si salpa encara que hi falti un vaixell:
    > sobrevent: acostar-se
    > sotavent: allunyar-se
    > salpar incompleta: no
    Si tens la base bloquejada:
    > socors: { $home }
    > trencar bloqueig
order-guide-dockyard =
    {""}**Arsenal**: 3 reparacions serioses per torn i 5 entre lleus i mitjanes. Els codis són a /shipyard.
    > construir { $name }: { $code }
    > reparar { $damaged }: tot
    > carenar { $fouled }
    > folrar { $uncoppered }
    > donar de baixa { $useless }
    «enfonsar» no ocupa plaça, però es perden els homes i els canons.
    Homes i artilleria; l'origen o la destinació d'un traspàs pot ser «port»:
    > enrolar { $short }: 25
    > traspassar 25 homes del vaixell { $manned } al vaixell { $short }
    > comprar 10 canons de 24
    > rearmar ‹vaixell›: primera bateria 36
    > muntar ‹vaixell›: alcàsser 6x32 carronades
order-guide-troops =
    {""}**Les tropes** poden embarcar a partir del torn següent al de la lleva.
    > reclutar 500
    > embarcar (atac): tots
    > embarcar (defensa): tots
    > soldada ‹lloc›: 50%
    > llicenciar ‹lloc›: 200
    A terra, davant d'una base enemiga; cada xifra són els homes de refresc d'un assalt:
    > assaltar { $invaded }: tots
    > campament { $invaded }: 200
    > reembarcar { $invaded }: tots
    > rendir exèrcit ‹nació›
    Si assetgen la teva:
    > sortida: ‹nombre› assalts
order-guide-council =
    {""}**Consell de guerra**: prem-ne els botons quan es reuneixi, o respon abans a les ordres, sota la línia de la flota.
    ordre de marxa: ‹vaixells, per ordre›
    separació: ‹metres, de 50 a 1.000›
    rumb: ‹acostar-se, mantenir o allunyar-se›
    tempesta: ‹vaixell› ‹mastelerets perduts›
    desembarcar tropes: ‹sí o no›
    desembarcar marineria: ‹homes›
    assaltar: ‹nombre› assalts
    A la teva base: **combatre**, **quedar-se**, **fugir**, **obrir-se pas**, **girar cua**, **unir-se**, **rendir base**.
    Si la batalla es juga a fora:
    jugador ‹vaixell›: ‹membre›
    quan: ‹les hores que et van bé›
order-guide-report =
    {""}**Comunicat de batalla**: /battle report ja hi posa els vaixells. Escriu només el que ha canviat; el buc i la tripulació són el que en queda.
    vencedor ‹nació›
    ‹vaixell›: enfonsat
    ‹vaixell›: capturat, buc 900, destrossat, pals 2, tripulació 310
    ‹vaixell›: buc 3100, en vermell, aparell, canons perduts 4, medalles 2
    També **volat**, **vencedor cap** i **escaramussa**.

## El que ofereix un rebuig, per mostrar la forma d'una ordre.

order-example-turn = torn 1
order-example-nation = nació Espanya
order-example-ready = llest
order-example-not-ready = no llest
order-example-cancel = anul·lar espiar Anglaterra
order-example-attack = atacar França: Montañés, Monarca, Diana
order-example-target = objectiu França
order-example-defence = defensa: la resta
order-example-relief = socors: Bahama, Neptuno
order-example-scouts = descoberta: Diana
order-example-divisions = divisió Avantguarda: Montañés, Monarca, Bahama, Neptuno
order-example-windward = sobrevent: acostar-se
order-example-leeward = sotavent: allunyar-se
order-example-carry = embarcar Montañés: 200
order-example-sail-short = salpar incompleta: no
order-example-sortie = trencar bloqueig
order-example-players = jugador Montañés: Ana
order-example-build = construir Rayo: 74e/1
order-example-repair = reparar Bahama: buc, aparell, +50
order-example-enlist = enrolar Bahama: 50
order-example-careen = carenar Bahama
order-example-copper = folrar Bahama
order-example-transfer = traspassar 50 homes del Bahama al Monarca
order-example-buy = comprar 10 canons de 24
order-example-rearm = rearmar Bahama: primera bateria 36
order-example-fit = muntar Bahama: alcàsser 6x32 carronades
order-example-pay-off = donar de baixa Bahama
order-example-scuttle = enfonsar Bahama
order-example-scuttle-prizes = enfonsar preses
order-example-spies = espiar Anglaterra 0,2
order-example-counterspy = contraespionatge 0,3
order-example-recruit = reclutar 1.000
order-example-disband = llicenciar metròpoli: 200
order-example-convert = convertir marineria guarnició
order-example-wages = soldada guarnició: 50%
order-example-assault = assaltar França: 2.000, 500 fins a 2.200, tots
order-example-sally = sortida: 2 assalts
order-example-camp = campament França: 200
order-example-reembark = reembarcar França: tots
order-example-recall-sailors = reembarcar marineria França
order-example-surrender-army = rendir exèrcit França
order-example-disband-after-conquest = llicenciar després de la conquesta
order-example-fight = combatre
order-example-stay = quedar-se
order-example-run = fugir
order-example-surrender = rendir base
order-example-fight-through = obrir-se pas
order-example-turn-back = girar cua
order-example-join = unir-se: no
order-example-line = ordre de marxa: Monarca, Montañés
order-example-gap = separació: 150
order-example-heading = rumb: allunyar-se
order-example-land = desembarcar tropes: no
order-example-sailors = desembarcar marineria (atac): 300
order-example-storm = tempesta: Montañés 1, Monarca 1 pal
order-example-when = quan: dissabte a partir de les 18:00
