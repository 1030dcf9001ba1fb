## Com s'ha acabat una batalla, i per què

battle-ended = { $ending ->
        [withdrawal] { $won ->
            [no] Les flotes s'han separat al senyal { $signals }.
           *[yes] { $loser } s'ha retirat al senyal { $signals }.
        }
        [destruction] { $won ->
            [no] Tot s'ha acabat al senyal { $signals }.
           *[yes] { $loser } s'ha quedat sense vaixells al senyal { $signals }.
        }
        [out-of-range] Les flotes han quedat fora d'abast al senyal { $signals }.
       *[nightfall] La nit ha posat fi al combat.
    }
battle-why = { $winner } ha vençut { $reasons }.
battle-reason-weight = pel pes dels seus vaixells i canons
battle-reason-crews = perquè tenia millors tripulacions
battle-reason-rakes = perquè ha enfilat més vegades l'enemic
battle-reason-boarding = a l'abordatge
battle-reason-masts = abatent pals
battle-reason-straggling = perquè la rereguarda enemiga ha arribat tard
battle-reason-crowding = perquè els vaixells enemics es tapaven el tret
battle-reason-surprise = per sorpresa
battle-reason-wind = perquè tenia el sobrevent
battle-reason-kept-away = perquè l'enemic ha defugit el combat
battle-reason-gunnery = perquè ha tingut més punteria

## Negatives

refusal-battle-over = Aquesta batalla ja s'ha acabat.
refusal-battle-signal-past = Aquest senyal ja ha passat. Ara les ordres són per al senyal { $signal }.
refusal-battle-order-unavailable = Aquesta ordre no es pot donar en aquest senyal.
refusal-battle-too-soon-to-withdraw = Una flota només es pot retirar quan té un vaixell molt malmès. Fins aleshores, **Allunyar-se** guanya distància.
refusal-battle-division-gone = No comandes cap vaixell que continuï en aquesta batalla.
refusal-battle-not-yours = Aquesta batalla ja s'ha acabat, o no hi prens part.

## Ordres

battle-order-close = Acostar-se
battle-order-hold = Aguantar
battle-order-away = Allunyar-se
battle-order-break = Tallar la línia
battle-order-withdraw = Retirada
battle-order-hull = buc
battle-order-rigging = aparell
battle-order-concentrate = concentrar
battle-order-board = abordar
battle-button-close = Acostar-se
battle-button-hold = Aguantar
battle-button-away = Allunyar-se
battle-button-break = Tallar
battle-button-hull = Buc
battle-button-rigging = Aparell
battle-button-concentrate = Concentrar
battle-button-board = Abordar
battle-button-again = Repetir
battle-button-show = Porta la batalla aquí
battle-button-ask-to-withdraw = Retirar-se…
battle-button-withdraw = Sí, ens retirem
battle-button-back = Continuem lluitant
battle-button-ask-computer = Ordinador…
battle-button-computer = Sí, cedeixo el comandament
battle-which-divisions = Divisions
battle-all-divisions = Ordres per a totes les meves divisions
battle-one-division = Ordres només per a { $name }

## El missatge d'un comandant

battle-signal = senyal { $signal } de { $signals }
battle-last-signal = Senyal anterior
battle-opening = Lluites per { $nation } contra { $enemy }. { $wind ->
        [ours] Tens el sobrevent.
        [theirs] Ells tenen el sobrevent.
       *[neutral] El vent és neutral.
    } A cada senyal, tots dos bàndols premen en secret **una ordre de timó i una de foc**. Per vèncer, fes-los fugir o acaba amb { $lead } més de força, el número de sota cada bandera.
battle-own-rules = Aquestes regles són pròpies del bot, no del reglament.
battle-surprised = **T'han sorprès:** aquesta vegada mantens el rumb i fas la meitat de foc.
battle-enemy-surprised = **Els has sorprès:** aquesta vegada mantenen el rumb de la carta i fan la meitat de foc.
battle-helm = **Timó.** Endevina el seu: a { $metres } m o menys, qui enfila fa el doble de mal.
battle-hint-close = **Acostar-se**: avança { $metres } m. Enfila { $raked }.
battle-hint-hold = **Aguantar**: disparen tots els canons. Enfila { $raked }.
battle-hint-away = **Allunyar-se**: s'aparta { $metres } m, amb menys canons. Enfila { $raked }.
battle-hint-break = **Tallar la línia**: avança { $metres } m, amb menys canons. Enfila { $raked }.
battle-fire = **Foc**
battle-hint-hull = **Buc**: el que fa més mal, de prop.
battle-hint-rigging = **Aparell**: el millor de lluny. Sense pals no es pot fugir.
battle-hint-concentrate = **Concentrar**: fa rendir els vaixells malmesos.
battle-hint-board = **Abordar**: a 100 m, captura vaixells malmesos. Poc foc.
battle-hints-helm = A { $metres } m o menys, **Aguantar** enfila **Acostar-se**, que enfila **Allunyar-se**, que enfila **Tallar la línia**, que enfila Aguantar.
battle-hints-fire = **Buc** de prop, **Aparell** de lluny. Vaixells malmesos: **Concentrar**, o **Abordar** a 100 m.
battle-watching = No comandes cap divisió que continuï en combat, així que mires.
battle-hollow = Els vaixells sense color encara no han arribat.
battle-your-orders = Les teves ordres
battle-our-orders = Les nostres ordres
battle-delegated = mana l'ordinador
battle-missing = { $missing ->
        [helm] falta l'ordre de timó
        [fire] falta l'ordre de foc
       *[both] encara cap
    }
battle-clock = Termini: { $deadline }. Sense ordres, { $computer ->
        [yes] mana l'ordinador.
       *[no] continuen les últimes.
    }
battle-clock-waiting = Esperem els altres; encara pots canviar. Termini: { $deadline }.
battle-clock-paused = La campanya està en pausa.
battle-withdraw-question = **Et vols retirar?** Aquests vaixells no tornen, i si no queda ningú la batalla es perd. Els que hagin perdut pals poden ser atrapats.
battle-computer-question = **Vols cedir el comandament a l'ordinador?** Qualsevol ordre te'l torna, però si no s'espera ningú més, la batalla es resol a l'instant.
battle-nudge = ⚓ { $battle }: { $given ->
        [yes] ja has donat les ordres per al senyal { $signal }.
       *[no] el senyal { $signal } espera les teves ordres.
    }
battle-out-of-date = ⚓ { $battle }: aquest missatge ja no està al dia.
battle-not-read = { $count ->
        [one] No hi veig cap ordre. Prem les teves ordres, o escriu-les així: `aguantar, buc`.
       *[other] Tens dues batalles, així que no ho he pres per una ordre. Prem les ordres a cadascuna.
    }
battle-signal-missed = **Has premut quan el senyal ja havia passat.** Aquestes són les ordres per al següent.

## Què ha passat

battle-division = Divisió { $number }
battle-range = A { $metres } m
battle-rakes = { $count ->
        [0] ningú no ha enfilat
        [one] 💥 **{ $nations } ha enfilat l'enemic**
       *[other] 💥 **tots dos bàndols han enfilat**
    }
battle-strength = força { $changed ->
        [yes] { $before } → { $after }
       *[no] { $after }
    }
battle-masts-fell = { $count ->
        [one] ha caigut un pal
       *[other] han caigut { $count } pals
    }
battle-rigging-torn = { $count ->
        [one] un pal trontolla
       *[other] { $count } pals trontollen
    }
battle-ships = { $count } vaixells
battle-lost = **{ $ships } { $count ->
        [one] { $how ->
            [boarded] ha caigut a l'abordatge
            [captured] ha arriat la bandera
            [exploded] ha volat
           *[sunk] s'ha enfonsat
        }
       *[other] { $how ->
            [boarded] han caigut a l'abordatge
            [captured] han arriat la bandera
            [exploded] han volat
           *[sunk] s'han enfonsat
        }
    }**
battle-won = Victòria per a { $nation }
battle-drawn = Empat
battle-skirmish = Només una escaramussa
battle-replay = 🎞️ { $battle }: la repetició
battle-chart-title = { $signal ->
        [0] Es formen les línies
       *[other] Després del senyal { $signal } de { $signals }
    }
battle-chart-wind = vent
battle-chart-file = batalla
battle-replay-file = repeticio

## En una campanya

battle-title = Batalla { $where }
battle-sent-again = Aquí tornes a tenir la teva batalla. Dona les ordres al missatge nou.
battle-awaited = ⏳ Senyal { $signal }; esperem { $nations }
battle-watch = Torna a veure les batalles:
battle-watch-menu = { $one ->
        [yes] Batalles del torn { $first }
       *[no] Batalles dels torns { $first } a { $last }
    }
battle-watch-option = Torn { $turn }: { $one } contra { $other }

## Pràctica

game-battle = batalla de pràctica
command-battle-new = Lliura aquí una batalla naval de pràctica, amb flotes ja fetes
command-battle-new--against = L'ordinador (per defecte), o membres, que trien bàndol
command-battle-new--fleets = Quants vaixells (per defecte, esquadres)
command-battle-new--pace = Temps per a cada senyal (per defecte, en directe)
practice-against-computer = L'ordinador
practice-against-members = Membres, sols o per equips
practice-fleets-frigates = Fragates: 2 per bàndol
practice-fleets-squadrons = Esquadres: 5 vaixells per bàndol
practice-fleets-fleets = Flotes: 12 vaixells per bàndol, en 3 divisions
practice-pace-live = En directe: 2 minuts per senyal
practice-pace-slow = Per correu: 12 hores per senyal
practice-title = Batalla de pràctica
practice-divisions = Avantguarda, Centre, Rereguarda
practice-computer = l'ordinador
practice-lobby = Prem una bandera per unir-te a aquell bàndol, i un altre cop per deixar-lo. { $host } comença la batalla.
practice-orders-by-dm = Els comandants donen les ordres per missatge directe. Termini: { $deadline }.
practice-called-off = Aquesta batalla de pràctica no ha arribat a començar. `/battle new` n'obre una altra.
practice-opened = La teva batalla és en aquest canal.
practice-button-begin = Comença
practice-button-own-orders = Dono les ordres aquí
practice-button-rematch = Una altra batalla
practice-simulated = Llavor { $seed }.
refusal-practice-begun = Aquesta batalla ja ha començat, o s'ha anul·lat. `/battle new` n'obre una altra.
refusal-practice-only-host = Només { $host } pot començar aquesta batalla.
refusal-practice-side-full = En un bàndol hi caben { $limit } membres com a màxim.
refusal-practice-nobody = Abans algú ha de triar bàndol: prem una bandera.
