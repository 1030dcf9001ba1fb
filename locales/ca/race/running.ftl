## La inscripció

race-format = **{ $circuit }** · { $laps ->
    [one] 1 volta
   *[other] { $laps } voltes
}{ $timed ->
    [yes] {" "}· amb classificació
   *[no] {""}
}
race-lobby = 🏎️ Nova cursa: { $format }
race-terms-time = { $count } { $unit ->
    [hours] { $count ->
        [one] hora
       *[other] hores
    }
    [minutes] { $count ->
        [one] minut
       *[other] minuts
    }
   *[seconds] segons
} per torn
race-terms-together = regla de la casa: tothom tria alhora
race-terms-no-hints = sense probabilitats ni consells
race-lobby-steward = comissari: { $steward }
race-lobby-empty = Encara no hi ha pilots.
race-lobby-bots = 🤖 L'ordinador portarà { $bots ->
    [one] 1 cotxe
   *[other] { $bots } cotxes
}.
race-button-join = M'hi apunto
race-button-garage = El meu cotxe
race-button-leave = Em desapunto
race-button-start = Comença
race-opened = La inscripció és oberta i tu fas de comissari. Prem **M'hi apunto** per córrer, i **Comença** quan hi sigueu tots.
race-left = T'has desapuntat de la cursa.
race-start-question = No t'hi has apuntat, i un cop començada ja no es pot.
race-start-button = { $join ->
    [yes] M'hi apunto i comencem
   *[no] Comença sense mi
}
race-started = Cursa en marxa.

race-garage = { $driver }, aquest és el teu cotxe. No el veu ningú més fins a la sortida.
race-garage-team-of-one = L'escuderia **{ $team }** només compta si s'hi afegeix un altre pilot abans de la sortida.
race-garage-wear = -# Punts de desgast (PD): el que aguanta cada peça entre frenades, excessos i cops.
race-garage-tyres = { $final ->
    [yes] Surts amb **{ $tyres }**.
   *[no] Portaràs **{ $tyres }**, si no els canvies quan se sàpiga quin temps fa.
}
race-garage-tyres-later = Els pneumàtics es trien quan se sap quin temps fa.
race-garage-button = Reparteix els PD
race-setup-title = { $points } PD: els que sobrin, als pneumàtics
race-setup-fix = Corregeix-ho
race-setup-field = { $part } (d'1 a { $most })
race-tyres-button = { $tyres ->
    [soft] Tous
    [wet] De pluja
   *[hard] Durs
}
race-tyres-explained = { $tyres ->
    [soft] **Tous:** en sec, 1 espai més per torn durant una volta, però passar-se en un revolt costa el doble. Amb pluja, com els durs.
    [wet] **De pluja:** en mullat només patines 1 espai. En sec, passar-se costa el doble.
   *[hard] **Durs:** l'opció segura en sec. Amb pluja patines 3 espais als revolts.
}
race-tyres-question = { $weather }. { $qualifying ->
    [yes] Tria pneumàtics i començarà la teva volta de classificació. No hi ha frens ni desgast; cada espai que et passis d'un revolt suma una tirada.
   *[no] Tria pneumàtics per a la cursa. Si no, sortiràs amb { $default }.
}
race-tyres-chosen = Surts amb **{ $tyres }**. Els pots canviar fins que triï l'últim pilot.
race-tyres-on = Surts amb { $tyres ->
    [soft] tous
    [wet] els de pluja
   *[hard] durs
}. Sort!

## La sortida

race-opening = 🏎️ { $format }
race-weather-set = { $qualifying ->
    [yes] Meteorologia de la classificació
   *[no] Meteorologia de la cursa
}: **{ $weather }**{ $roll ->
    [0] {""}
   *[other] {" "}(🎲 { $roll })
}
race-grid = **La graella**
race-dice = 🎲 { $rolls }
race-lap-time = { $total } tirades{ $added ->
    [0] {""}
   *[other] {" "}({ $added } de penalització)
}{ $stopwatch ->
    [yes] , { $seconds } s
   *[no] {""}
}
race-lap-failed = { $began ->
    [yes] sense completar
   *[no] sense volta
}
race-qualifying-call = ⏱️ **Classificació.** Tots feu una volta alhora, en privat. La pole és per a qui necessiti menys tirades{ $stopwatch ->
    [yes] , i cada minut sencer de rumiar en suma una.
   *[no] .
}
race-tyres-call = 🛞 **Trieu pneumàtics**, en privat.
race-waiting-for = Esperem { $drivers }
race-step-clock = Es tanca { $when }
race-step-closed = -# { $phase ->
    [qualifying] La classificació s'ha acabat.
   *[tyres] La tria de pneumàtics està tancada.
}
race-button-open = { $qualifying ->
    [yes] Faig la meva volta
   *[no] Tria pneumàtics
}
race-lights-out = 🚦 **S'apaga el semàfor!**

## El rellotge i les ajudes

race-reminder = ⏰ { $drivers }, termini per { $phase ->
    [qualifying] fer la teva volta de classificació
    [tyres] triar pneumàtics
    [again] prendre la nova decisió del teu moviment
   *[racing] jugar el teu torn
}: { $when }.
race-away = 💤 Fa dos torns que { $drivers } no juga: condueix el pilot automàtic fins que torni.
race-all-silent = ⏸️ No respon ningú, així que la cursa queda en pausa. { $drivers }: per continuar només cal prémer el botó.
race-button-back = He tornat
race-welcome-back = Tornes a portar el volant. T'avisaré quan et toqui.
race-abandoned = { $lobby ->
    [yes] Ningú no ha donat la sortida, així que tanco la inscripció.
   *[no] Fa massa temps que aquesta cursa està en pausa, així que la tanco.
}
race-aid-set = { $aid ->
    [one-tap] Un toc: tu tries la marxa i jo, la millor destinació. Es treu amb `/race autopilot mode:off`.
    [full] A partir d'ara el teu cotxe el porta el pilot automàtic. Es treu amb `/race autopilot mode:off`.
    [flag] El pilot automàtic porta el teu cotxe fins a la meta.
   *[off] Tries tu totes les marxes i les destinacions.
}
race-autopilot-question = No condueix ningú més, així que el pilot automàtic jugaria **la resta de la cursa de cop**. No podries recuperar el volant.
race-autopilot-button = Fins a la meta
race-dm-set = { $wanted ->
    [yes] T'enviaré cada torn també per privat, amb els botons, a totes les curses. Es treu amb `/race dm on:False`.
   *[no] Els teus torns només arriben al canal de la cursa.
}
race-dm-heading = 🏎️ **{ $circuit }** · prem aquí, o escriu a { $channel }
race-button-next-gear = Pròxima marxa
race-queue-offer = Reserva la { $gear }
race-queue-empty = **La teva pròxima marxa.** Tria'n una i en tiraré el dau tan bon punt et toqui.
race-queue-set = Tens reservada la **{ $gear }**. La pots canviar fins que et toqui.
race-queue-odds = { $odds ->
    [yes] Probabilitats sense trànsit.{" "}
   *[no] {""}
}Si el trànsit fa més probable que la marxa et deixi fora, t'ho preguntaré.
race-queue-clear = Treu-la
race-retire-question = Si abandones, quedes **fora de la cursa** i no puntues.
race-retire-button = Abandono
race-retired = Has abandonat.
race-retires = 🏳️ { $driver } abandona.

## El comissari

race-paused = ⏸️ { $user } ha posat la cursa en pausa. Es reprèn amb `/race resume`.
race-resumed = ▶️ { $user } ha reprès la cursa.
race-disputed =
    ✋ { $driver } reclama i el rellotge s'atura. { $reason }
    { $steward }: `/race undo` o `/race resume`. Si no, la cursa continua quan s'acabi el termini: { $when }.
race-dispute-lapsed = ▶️ El comissari no ha resolt la reclamació, així que la cursa continua.
race-undone = ↩️ { $user } ha tornat la cursa { $together ->
    [yes] al principi de
   *[no] al moviment que va fer { $driver } a
} la ronda { $round }. Els daus són els mateixos.
race-last-round = 🔔 { $user } ha decidit que la ronda { $round } sigui l'última. Quan s'acabi, es puntua per posició.
race-replaced = 🔁 { $user } ha posat **{ $by }** al cotxe que portava { $driver }.
race-replaced-call = { $user }, t'avisaré quan et toqui.
race-remove-question = { $lobby ->
    [yes] Amb això treus { $driver } de la graella.
   *[no] Amb això { $driver } queda **fora de la cursa** i no puntua. Perquè el cotxe continuï, fes servir `/race replace`.
}
race-remove-button = Exclou
race-removed = 🚩 { $user } ha exclòs { $driver } de la cursa.
race-expelled = 🚩 { $driver } queda fora del campionat i deixa la cursa.
race-end-question = { $void ->
    [yes] Amb això **anul·les la cursa**, sense resultat.
   *[no] Amb això **la cursa s'acaba ara** i es puntua per posició. Perquè primer tothom jugui aquesta ronda, fes servir `/race lastround`.
}
race-end-button = { $void ->
    [yes] Anul·la-la
   *[no] Acaba la cursa
}
race-stopped = 🚩 { $user } ha donat la cursa per acabada.

## Circuits

race-circuits-own = Propis d'aquest servidor: { $names }
race-circuits-hint = -# Posa'n un a `/circuit show` per veure'l, o a `/race new` per córrer-hi.
race-circuit-added = **{ $name }** ja està disponible a `/race new`.
race-circuit-removed = He tret **{ $name }**. Les curses que ja s'hi corren continuen.
race-circuit-faulty = No l'he afegit. { $problems ->
    [one] Corregeix això i torna'l a enviar:
   *[other] Té { $problems } problemes. Corregeix aquests i torna'l a enviar:
}

refusal-race-none-here = En aquest canal no hi ha cap cursa. Obre'n una amb `/race new`.
refusal-race-between-grands-prix = Aquí no hi ha cap cursa en marxa. Els Grans Premis comencen sols: les dates són a `/championship calendar`, i confirmes que corres amb `/championship checkin`. Per a una d'amistosa, `/race new`.
refusal-race-channel-taken = En aquest canal ja hi ha una cursa. { $lobby ->
    [yes] Encara no ha començat: apunta-t'hi amb `/race join`. Per obrir-ne una altra, fes servir un fil o un altre canal.
   *[no] Fes servir un altre canal o un fil, o demana al comissari o a un administrador que escrigui `/race end`.
}
refusal-race-only-steward = Això només ho pot fer el comissari, { $steward }, o un administrador.
refusal-race-too-late-to-leave = La cursa ja està en marxa. Pots abandonar amb `/race retire` o deixar el cotxe al bot amb `/race autopilot`.
refusal-race-too-soon-to-retire = La cursa encara no ha començat: n'hi ha prou amb `/race leave`.
refusal-race-nothing-left-for-tyres = Així gastes { $spent } dels { $points } PD, i els pneumàtics en necessiten almenys 1. Treu-ne algun.
refusal-race-paused = La cursa està en pausa. El comissari, { $steward }, la pot reprendre amb `/race resume`.
refusal-race-already-paused = La cursa ja està en pausa.
refusal-race-not-paused = La cursa no està en pausa.
refusal-race-nothing-to-undo = No hi ha cap tria de destinació anterior on tornar.
refusal-race-disputed-already = Ja has reclamat en aquesta ronda. Parla amb el comissari, que encara pot fer `/race undo`.
refusal-race-dispute-after-the-bell = És l'hora de tancar i el rellotge no es pot aturar. Parla amb el comissari, que encara pot fer `/race undo`.
refusal-race-not-away = Ja portes tu el volant. Si has posat el pilot automàtic, es treu amb `/race autopilot mode:off`.
refusal-race-queue-too-soon = Podràs reservar una marxa quan el teu cotxe hagi sortit de la graella.
refusal-race-queue-on-turn = Et toca ara: fes servir els botons o `/gear`.
refusal-race-queue-before-moving = Podràs reservar la marxa de la pròxima ronda quan s'hagi fet el teu moviment d'aquesta.
refusal-race-no-hints = Aquesta cursa va sense probabilitats ni consells, així que no et puc triar la millor destinació.
refusal-race-last-round-already = Aquesta ronda ja és l'última.
refusal-race-which-car = Quin cotxe és «{ $typed }»? Escriu-ne el número: { $cars }.
refusal-race-replace-with-whom = Digues qui substitueix { $driver }, amb l'opció `by`.
refusal-race-unknown-circuit = No hi ha cap circuit que es digui «{ $name }». Aquest servidor té { $known }.
refusal-race-circuit-name-taken = { $name } ve amb el bot. Posa un altre nom al teu.
refusal-race-circuit-not-own = «{ $name }» no és un circuit propi d'aquest servidor. `/circuit show` en dona la llista.
refusal-race-circuit-not-yours = Només { $author }, que va afegir { $name }, o un administrador el pot canviar o treure.
refusal-race-too-many-circuits = Un servidor pot tenir { $limit } circuits propis. Fes lloc amb `/circuit remove`.
