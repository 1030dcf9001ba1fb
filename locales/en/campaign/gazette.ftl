# $phrase picks one of several turns of phrase, which must all tell the same facts.
gazette-title = 📰 The Naval Gazette, No. { $turn }
gazette-none = none
gazette-ships = Ships: { $sides }
gazette-losses = sunk or blown up: { $sunk } · captured: { $captured }
gazette-quiet = { $phrase ->
        [0] The packets bring no news of any action, by sea or by land.
        [1] Not a gun has been heard since our last. The merchants are much obliged.
       *[2] All is quiet upon the seas, and our correspondents have nothing to relate.
    }

gazette-headline-conquest = 🚩 Fall of the { $base } base
gazette-headline-battle = ⚔️ Battle off the { $base } base
gazette-headline-skirmish = 💨 Skirmish off the { $base } base
gazette-headline-automatic = ⛵ Descent upon the { $base } base
gazette-headline-land = ⛺ From the lines at the { $base } base
gazette-blockades = ⚓ Blockades
gazette-headline-sea-battle = ⚔️ Battle on the high seas
gazette-headline-sea-skirmish = 💨 Skirmish on the high seas
gazette-in-brief = 🗞️ In brief

gazette-base-attacker = { $phrase ->
        [0] The { $attacker } fleet brought the defenders to a general action, and carried the day.
        [1] We learn by express that the { $attacker } squadron attacked, and has won a pitched battle.
        [2] After a long cannonade, the defenders gave way before the { $attacker } attack.
        [3] The { $attacker } squadron bore down with the wind, and broke the defenders' line.
        [4] The townsfolk watched from the walls as the { $attacker } fleet defeated their own.
       *[5] Letters from the port confirm the worst: the { $attacker } fleet came, fought and won.
    }
gazette-base-defender = { $phrase ->
        [0] The { $attacker } fleet attacked, and was beaten off after a general action.
        [1] Bells are ringing in the port: its ships have defeated the { $attacker } squadron.
        [2] The defenders met the { $attacker } attack in line of battle, and had the victory.
        [3] The { $attacker } squadron came looking for a battle, found one, and lost it.
        [4] The town is illuminated for the defeat of the { $attacker } attack.
       *[5] After some hours of warm work, the defenders put the { $attacker } fleet to flight.
    }
gazette-standing-attacker = { $phrase ->
        [0] An attempt to drive off the { $attacker } fleet has ended in defeat.
        [1] The { $attacker } blockaders were offered battle, and won it.
       *[2] The defenders tried their fortune against the { $attacker } blockade, and were beaten.
    }
gazette-standing-defender = { $phrase ->
        [0] The defenders fell upon the { $attacker } blockaders, and defeated them.
        [1] Deliverance at last: the { $attacker } fleet has been fought and beaten.
       *[2] The { $attacker } blockaders were offered battle, and lost it.
    }
gazette-base-drawn = { $phrase ->
        [0] The { $attacker } fleet attacked, and a general action ended with no victor.
        [1] Night parted the defenders from the { $attacker } squadron with the battle undecided.
       *[2] The { $attacker } attack cost both sides much powder, and decided nothing.
    }
gazette-base-skirmish = { $phrase ->
        [0] The { $attacker } fleet stood in and traded distant broadsides with the defenders.
        [1] There was some firing between the defenders and the { $attacker } squadron, but no general action.
       *[2] The { $attacker } attack came to more smoke than harm.
    }
gazette-advantage = The advantage lay with the { $winner } ships.
gazette-base-automatic = { $phrase ->
        [0] The { $attacker } fleet came in such force that it won without firing a gun.
        [1] Too few to give battle, the defenders left the victory to the { $attacker } squadron.
       *[2] The mere sight of the { $attacker } fleet won it the day.
    }

gazette-sea-battle = { $phrase ->
        [0] The { $one } and { $other } fleets have fought a general action. Accounts differ as to who had the better of it.
        [1] A merchantman reports a great battle between the { $one } and { $other } squadrons, but did not stay to see the end.
       *[2] The { $one } and { $other } fleets met in pitched battle. Neither admiralty will say how it went.
    }
gazette-sea-skirmish = { $phrase ->
        [0] The { $one } and { $other } fleets exchanged a few broadsides and parted.
        [1] Fishermen heard the guns of the { $one } and { $other } squadrons, but not for long.
       *[2] The { $one } and { $other } fleets had a brush, and no more.
    }

gazette-blockade = { $change ->
        [set] The { $by } fleet has laid the { $base } base under blockade, and no ship opposed it.
        [kept] The { $by } fleet still blockades the { $base } base.
       *[ended] The { $by } blockade of the { $base } base is at an end.
    }
gazette-blockade-set = { $phrase ->
        [0] The port is now under { $by } blockade.
        [1] A blockade by the { $by } navy has begun.
       *[2] Trade is stopped, for { $by } ships now blockade the port.
    }
gazette-blockade-kept = { $phrase ->
        [0] The { $by } blockade continues.
        [1] The { $by } fleet keeps up its blockade, and trade is at a stand.
       *[2] The port still lies under { $by } blockade.
    }
gazette-blockade-ended = { $phrase ->
        [0] The { $by } blockade is at an end.
        [1] The { $by } blockade is raised.
       *[2] The { $by } ships no longer blockade the port.
    }

gazette-land-landing = { $phrase ->
        [0] { $invader } troops have been seen ashore.
        [1] { $invader } boats have put men on the beaches.
       *[2] Word came of { $invader } tents before the walls.
    }
gazette-land-base-taken = The { $invader } army stormed the walls.
gazette-land-base-held = { $phrase ->
        [0] The { $invader } army assaulted the walls, and was thrown back.
        [1] The garrison has withstood the { $invader } assault.
       *[2] The walls have held against the { $invader } army.
    }
gazette-land-garrison-driven-back = The garrison sallied against the { $invader } army, and was driven back.
gazette-land-undecided = The garrison sallied against the { $invader } army, and neither gave way.
gazette-land-invaders-fled-to-camp = A sally sent the { $invader } army flying to its camp.
gazette-land-camp-overrun = The garrison sallied, and overran the { $invader } camp.
gazette-land-invaders-surrendered = The { $invader } army has laid down its arms.
gazette-conquest = { $phrase ->
        [0] **The { $by } flag now flies over the place.**
        [1] **The keys of the town are in { $by } hands.**
       *[2] **The base has passed to the { $by } crown.**
    }

gazette-storm = { $phrase ->
        [0] A storm has fallen upon the ships of { $nations }, far from any enemy.
        [1] The ships of { $nations } found no enemy but the weather, and a storm has cost them spars.
       *[2] The ships of { $nations } have come home much mauled by a storm, without having fought.
    }
gazette-scouts = { $phrase ->
        [0] It is whispered that not every scout sent out by { $nations } has returned.
        [1] Some mishap is said to have befallen the scouts of { $nations }.
       *[2] There is anxiety in { $nations } for an overdue scout.
    }
gazette-unrest = { $phrase ->
        [0] Troops of { $nations } are said to have abandoned their colours.
        [1] There is talk of grave disorders among the troops of { $nations }.
       *[2] Travellers speak of soldiers of { $nations } who will fight no more.
    }
