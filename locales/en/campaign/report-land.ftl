land-army = { $men }, quality { $quality }, morale { $morale }%
land-landed = Now ashore { $place }: { $men }.
land-reembarked = Back aboard, of those { $place }: { $men }.
land-enemy-landed = **{ $enemy } troops have landed at our base.**
land-we-surrendered = **Our army at the { $base } base surrendered**, { $men } strong.
land-they-surrendered = **The { $enemy } army at our base surrendered**, { $men } strong.
land-assault-too-weak = The assault on the { $base } base was not made: our army is weaker than its garrison, or the plan sent nobody to the walls.
land-sally-too-weak = The sally was not made: our garrison is too weak for a single assault.
land-too-few = Nobody defends the { $base } base, but it takes { $needed } men to hold it, and we have { word-men } ashore.
land-harried = The { $base } garrison holds the field, and our army's morale falls to { $morale }%.

land-battle = 🏰 { $ground ->
        [walls] Assault on
       *[other] Sally from
    } { $invading ->
        [yes] the { $base } base
       *[no] our base
    }
land-outcome-no-battle = No assault could be made.
land-outcome-base-taken = **The { $invader } army carried the walls.**
land-outcome-base-held = **The { $base } garrison held the walls.**
land-outcome-garrison-driven-back = **The { $base } garrison was driven back behind its walls.**
land-outcome-undecided = **Neither army gave way.**
land-outcome-invaders-fled-to-camp = **The { $invader } army fled to its camp.**
land-outcome-camp-overrun = **The camp of the { $invader } army was overrun.**
land-outcome-invaders-surrendered = **The { $invader } army was beaten, and surrendered.**
land-ground = { $ground ->
        [neutral] The invaders were caught on the march, at ½ strength.
       *[defensive] The invaders had dug in, at ¾ strength.
    }
land-unsupported = With no fleet behind them, our men attacked at ¾ strength.
land-assault = Assault { $index }, { $attacker }{ $on_camp ->
        [yes] , on the camp
       *[no] { "" }
    }: { $attackers } against { $defenders }. Rolled { $roll }, needing { $threshold }: { $carried ->
        [yes] carried
       *[no] repulsed
    }. Losses: { $attackers_lost } attacking, { $defenders_lost } defending.
land-our-losses = Our losses: { $losses }.
land-their-losses = Theirs: { $losses }.
land-killed = { $count } dead
land-prisoners = { $count ->
        [one] 1 prisoner
       *[other] { $count } prisoners
    }
land-no-losses = none
land-left = We have left { $army }.

land-base-lost = 🏳️ Our base has fallen to the { $enemy } army
land-base-conquered = 🚩 We have conquered the { $base } base
land-fell = { $how ->
        [undefended] There was nobody to defend it.
        [surrender] It surrendered.
        [morale] Its garrison lost heart and gave it up.
       *[assault] It was taken by storm.
    }
land-taken-in-port = Captured in port
land-men-taken = Taken with the base: { word-men }, counting any crews.
land-reserve-spent = A reserve base takes its place. Merchant capacity is { $capacity }%.
land-new-base = We move to a new base.{ $capacity ->
        [100] { "" }
       *[other] { " " }Merchant capacity stays at { $capacity }% until we conquer another.
    }
land-new-garrison = { $count ->
        [0] It has no garrison.
       *[other] It has a garrison of { word-soldiers }.
    }
land-escaped = Out of port, and safe in the metropolis
land-capacity-restored = It makes good our lost merchant capacity, instead of counting as an extra base.
land-base-gained = We now hold { word-bases }; each extra one brings 2 points a turn.

land-came-home = Back from the { $base } base: { $men }.
land-enlisted = { word-soldiers } enlisted in { $ship }, for { $cost }.
land-converted = { word-sailors } { $place } turned soldier for good.
land-disbanded = { word-men } { $place } disbanded.
land-recruited = { word-soldiers } recruited in the metropolis.
land-cut-off = Cut off, they can't be paid.
land-arrears = Paid { $paid } of the { $due } due.
land-deserted = { $count } deserted.
land-morale-test = Rolled { $roll } against a morale of { $morale }%: { $fate ->
        [mutinied] **they mutinied**, and we lose all { $men }
        [surrendered] **they surrendered**, and we lose all { $men }
       *[stands] they stand firm
    }.
