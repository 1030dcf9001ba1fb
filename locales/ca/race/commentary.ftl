## Frases a la línia de cada cotxe

race-told-round = Ronda { $round }
race-told-start = { $start ->
    [stalled] cala el motor a la sortida (🎲 { $roll })
   *[great] 🚀 sortida magnífica (🎲 { $roll })
}
race-told-roll = { $gear } 🎲 **{ $roll }**
race-told-moved = { $leg ->
    [slipstream] 💨 rebuf +{ $spaces }
    [pit-exit] surt i avança { $spaces }
   *[roll] avança { $spaces }
}{ $bonus ->
    [yes] {" "}(+1 amb tous)
   *[no] {""}
}{ $slide ->
    [0] {""}
   *[other] {" "}(patina { $slide })
}
race-told-bonus = +1 amb tous
race-told-stop = { $of ->
    [1] parada a { $corner }
   *[other] { $corner }, parada { $made } de { $of }
}
race-told-overshot = { $penalty ->
    [0] es passa a { $corner }
    [one] { $spaces } de més a { $corner }: **+1 tirada**
   *[other] { $spaces } de més a { $corner }: **+{ $penalty } tirades**
}
race-told-stops-missed = fa un recte a { $corner }, on li faltaven dues parades o més
race-told-pit-lane = entra a boxs
race-told-lap = { $last ->
    [yes] 🔔 última volta
   *[no] comença la volta { $lap }
}
race-told-spared = { $cause ->
    [collision] frec sense danys
    [engine] els motors aguanten
   *[debris] trepitja peces soltes sense danys
} (🎲 { $rolls })

## Línies a sota

race-told-charge = ↳ { $whose }**{ $loss }**: { $reason } ({ $left ->
    [one] en queda 1
   *[other] en queden { $left }
})
race-reason = { $cause ->
    [downshift] baixa { $count } marxes
    [braking] frena { $count ->
        [one] 1 espai
       *[other] { $count } espais
    }
    [blocked] bloquejat, amb { $count } per fer
    [slipstream] entra a rebuf a { $corner }
    [collision] toc amb { $other }, 🎲 { $roll }
    [engine] motors al límit, 🎲 { $roll }
    [debris] trepitja peces soltes, 🎲 { $roll }
   *[overshoot] { $count } de més a { $corner }{ $multiplier ->
        [1] {""}
       *[other] , ×{ $multiplier } amb { $tyres ->
            [wet] els de pluja
           *[soft] tous
        }
    }
}
race-told-debris = deixa peces soltes
race-told-doomed = ↳ Amb aquesta tirada no hi ha manera de salvar-se.
race-told-spun = ↳ 🌀 Virolla, sense PD de pneumàtics. Arrencarà en 1a.
race-told-out = 💥 { $driver } queda fora: { $cause }
race-told-new-tyres = munta { $tyres }{ $restored ->
    [0] {""}
   *[other] {" "}(+{ $restored })
}
race-told-repairs = { $repairs } ({ $left ->
    [one] queda 1 PD
   *[other] queden { $left } PD
} de boxs)
race-told-pit-stop = ↳ 🔧 { $work } · { $quick ->
    [yes] parada ràpida
   *[no] parada lenta
}, 🎲 { $roll }
race-told-weather = { $weather ->
    [fine] ☀️ El cel s'obre fins al final
    [rain] 🌧️ Ja no pararà de ploure
    [showers] 🌦️ { $same ->
        [yes] Continua plovent
       *[no] Comença a ploure
    }
   *[variable] ⛅ { $same ->
        [yes] Continua ennuvolat i sec
       *[no] Para de ploure
    }
} (🎲 { $roll })
race-told-finished = { $place ->
    [1] 🏆 { $driver } **guanya la cursa!**
   *[other] 🏁 { $driver } acaba en **P{ $place }**
}
race-told-last-round = 🔔 Aquesta ronda és l'última.
race-autopilot-drove = -# ⏱️ S'ha acabat el temps i ha conduït el pilot automàtic.

## Posicions

race-row = `P{ $place }` { $driver } · { $rest }
race-row-out = `--` { $driver } · { $cause }
race-standing-heading = **{ $circuit }** · ronda { $round } · { $weather }
race-board-heading = 📋 **{ $circuit }** · volta { $lap }/{ $laps } · ronda { $round } · { $weather }
race-board-key = ⚙ marxa · + espais darrere del líder
race-standing-lap = volta { $lap }
race-standing-pits = 🔧 a boxs
race-standing-finished = 🏁 a la meta
race-status-waiting = Esperem { $drivers }. El temps s'acaba { $when }.
race-status-paused = ⏸️ { $cause ->
    [silence] En pausa perquè no responia ningú. Qualsevol pilot pot fer `/race resume`.
    [dispute] En pausa per una reclamació, fins que el comissari decideixi o caduqui.
   *[steward] En pausa per ordre del comissari.
}
race-log-turn = { $forwards ->
    [yes] Ronda { $round } ▶
   *[no] ◀ Ronda { $round }
}
race-log-empty = Encara no ha mogut ningú a la ronda { $round }.
race-ended = { $ending ->
    [flag] 🏁 **Classificació final** · { $name }
    [stopped] 🚩 **Classificació final** · { $name } · aturada a la ronda { $round }
   *[void] 🚫 **Cursa anul·lada** · { $name }
}
race-score = **{ $points ->
    [one] 1 punt
   *[other] { $points } punts
}** · { $turns ->
    [one] 1 torn
   *[other] { $turns } torns
}
race-simulated = { $turns } torns de cotxe en { $seconds } s · llavor { $seed }
race-simulated-pictures = Les imatges són a { $folder }.

refusal-race-no-such-round = Tria una ronda entre 1 i { $latest }.
