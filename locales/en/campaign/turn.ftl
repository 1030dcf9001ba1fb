## The campaign and its waits

refusal-campaign-nation-absent = { $nation } isn't in this campaign. /campaign status lists the nations that are.
refusal-campaign-nation-entered = { $nation } is already in this campaign. Pick another nation.
refusal-campaign-too-few-nations = A campaign needs at least { $least } nations. Add another before you start.
refusal-campaign-started = The campaign has started, so its nations and starting fleets are fixed. New ships are built with orders such as “build Rayo: 74e/1”.
refusal-campaign-not-started = The campaign hasn't started yet. The game master starts it with /campaign start.
refusal-campaign-ended = This campaign is over. /campaign history tells its story.
refusal-campaign-decision-stale = That moment has passed and the turn has moved on. /inbox shows what is waiting for you now.
refusal-campaign-wrong-turn = Those orders are for turn { $given }, and this is turn { $turn }. Start from the latest template, or use /orders.
refusal-campaign-orders-closed = Orders for turn { $turn } have closed. Send the next ones once the bulletin is out.
refusal-campaign-turn-limit-past = This is already turn { $turn }. Set a last turn of { $turn } or later.

## Orders

refusal-orders-ship-gone = Ship { $ship } isn't in your navy, or these orders pay it off. /fleet shows your ships.
refusal-orders-too-dear = That costs { $cost } and you have { $left } left. Spend less, or cancel something else.
refusal-orders-note-too-long = That is too long. Keep it to { $limit } characters.
refusal-points-too-fine = Points go down to thousandths. Use at most three decimals.
refusal-spies-self = You can't spy on yourself. To catch other nations' spies, use “counterspy 0.3”.
refusal-spies-too-little = Spies and counter-espionage cost at least { $least }. Give that much, or cancel the order.

## Fleets

refusal-fleet-target-self = You can't attack your own base. If it is blockaded, send a relief fleet.
refusal-fleet-no-target = The attack fleet has no target. Name one, as in “attack France: …”.
refusal-fleet-no-relief = Your base isn't blockaded, so it needs no relief fleet. Put those ships in the defence.
refusal-fleet-no-sortie = A sortie needs fit ships blockaded in your base, and you have none. Drop the order.
refusal-fleet-empty = The { $role } fleet has no ship that can sail. Give it a fit one, or free one from the dockyard with “cancel” and its name.
refusal-fleet-kept-home = The { $role } fleet stays at home: one of its ships can't sail, and its orders are not to sail short.
refusal-fleet-escorts = The fleet needs { $needed } { $needed ->
        [one] ship
       *[other] ships
    } of class 3 or 4 and has { $escorts }: three for each first rate and one for each second rate. Add escorts, or leave a great ship behind.
refusal-fleet-auxiliaries = Frigates and brigs ({ $auxiliaries }) can't outnumber ships of the line ({ $line }). Add ships of the line, or leave some of the small ones behind.
refusal-fleet-ship-twice = { $ship } is in two fleets. Take it out of one.
refusal-fleet-ship-unfit = { $ship } can't sail in the { $role } fleet: it is { $why }. Leave it out this turn.
refusal-fleet-ship-elsewhere = { $ship } isn't in the { $role } fleet. Add it to that fleet, or name another ship.
refusal-fleet-locked-in = { $ship } is blockaded in your base. It gets out only by a sortie, or when the blockade ends.
refusal-fleet-frozen = Your base is blockaded, so { $ship } can't join its defence. Send it in a relief fleet.
refusal-fleet-too-many-scouts = One ship in three may scout, so a fleet of { $ships } has { $most ->
        [0] none. Add ships, or drop the scouts.
       *[other] at most { $most }. Name fewer.
    }
refusal-fleet-division-small = The division “{ $name }” needs at least { $least } ships. Add some, or drop the division.
refusal-fleet-division-twice = { $ship } is in two divisions. Take it out of one.

## Troops

refusal-troops-too-few = You have { $men ->
        [0] no soldiers
       *[other] only { $men } soldiers
    } { $place ->
        [metropolis] in the metropolis. Recruits can be used the turn after you order them.
        [garrison] in your garrison. Troops get there aboard the defence fleet or a relief fleet.
        [afloat] aboard ship. /fleet shows where your troops are.
       *[abroad] at the { $base } base. /fleet shows where your troops are.
    }
refusal-troops-no-invasion = You have no army at the { $base } base, and no fleet going there. Attack it first, or drop the order.
refusal-troops-abandoned = You aren't blockading the { $base } base, so no ship can take your men off. Blockade it again, or order them to surrender.
refusal-troops-no-sailors = You have no sailors ashore { $place ->
        [metropolis] in the metropolis
        [garrison] in your garrison
        [afloat] there
       *[abroad] at the { $base } base
    }. Drop the order.
refusal-troops-no-sailors-to-recall = No sailors ashore there have their own ship at hand with room for them. Drop the order.
refusal-troops-blockaded = Your defence fleet is blockaded and can't fetch troops. Send them in a relief fleet.
refusal-troops-ship-blockading = { $ship } is keeping the blockade and can't fetch troops. Put them in a ship that joins the fleet this turn.
refusal-troops-no-reinforcements = The whole attack fleet is keeping the blockade. Add a ship from the metropolis to carry the troops.
refusal-troops-no-fleet = There is no { $role } fleet to carry those troops. Form it first.

## Councils of war

refusal-council-none = No council of war is waiting for you there. /inbox shows any that is.
refusal-council-gap = The gap between ships goes from { $least } to { $most } metres. Pick a distance in that range.
refusal-council-ship-absent = One of those ships isn't with this fleet. Name only those that are.
refusal-council-ship-twice = A ship is listed twice in the line. Give each one place.
refusal-council-no-surprise = Only a fleet that has the surprise may change its heading, and the enemy has it. Your fleet keeps the attitude in its orders.
refusal-council-storm-too-much = A ship can lose at most { $most } topgallants, and a mast counts as two. Spread the damage over more ships.
refusal-council-storm-already-lost = { $ship } has { $standing ->
        [0] no topgallant
        [one] only one topgallant
       *[other] only { $standing } topgallants
    } still standing. Give the rest of the damage to another ship, or a mast for two.
refusal-council-storm-total = The storm takes { $due } topgallants, one for each ship, and you have shared out { $given }. Make them add up; a mast counts as two.

## Battle reports

refusal-report-no-battle = No such battle is waiting for your report. /inbox shows any that is.
refusal-report-none-yet = Nobody has reported this battle yet. Do it with /battle report.
refusal-report-own = This is your own report, so it is for the other side to answer. To change it, use /battle report.
refusal-report-already-settled = That report is already agreed. To correct it before the bulletin, use /battle report.
refusal-report-already-disputed = That report is already with the game master. Wait for the ruling, or confirm the report after all.
refusal-report-final = The game master has settled this battle. Ask them if it needs correcting.

## The game master's edits

refusal-edit-reason = Give a reason, in up to { $limit } characters. The nation will read it.
refusal-edit-changes-nothing = That would change nothing. Give at least one new value.
refusal-edit-while-resolving = That can't be done while a turn is being resolved. Wait for the bulletin, or roll the turn back.
refusal-edit-ship-unknown = { $nation } has no ship { $ship }. Check its number.
refusal-edit-ship-at-blockade = { $ship } is blockaded or keeping a blockade, so it can't change hands. Wait until it is back in the metropolis.
refusal-edit-field-unknown = A ship has no “{ $field }” to edit. You can edit { $fields }.
refusal-edit-value-unreadable = “{ $value }” won't do for { $field }. Give a number within its range, or true or false for a yes-or-no field.
refusal-edit-out-of-range = Here “{ $field }” goes from 0 to { $most }. Give a number in that range.
refusal-edit-calibre-unknown = There are no { $calibre }-pounders. The calibres are { $calibres }.
refusal-edit-place-unknown = Troops can't be at “{ $place }”. Name the metropolis, the garrison or another nation's base.
refusal-edit-transfer-to-itself = A transfer needs two different nations. Name the one that receives it.

## Warnings on a receipt

refusal-warning-base-empty = No ship defends your base: any attacker will blockade it. “defend: rest” sends every free ship.
refusal-warning-no-garrison = Your base has no garrison: { $blockaded ->
        [yes] a landing of 100 men takes it. Soldiers can get there only in a relief fleet.
       *[no] if your fleet is driven off, a landing of 100 men takes it. { $soldiers ->
            [waiting] “embark (defence): all” carries your soldiers there.
            [coming] Next turn, “embark (defence): all” carries your recruits there.
           *[none] Recruit, and a turn later say “embark (defence): all”.
        }
    }
refusal-warning-defence-at-sea = Your defence fleet carries troops, so it starts at sea. If an attacker is faster, it must win a battle to get in.
refusal-warning-surrender = Your base will surrender with its garrison if it is attacked or besieged. The ships in port won't fight: at least half will be taken.
refusal-truce = There is a truce ashore until turn { $turns } ends: nobody lands at an enemy's base, and none is assaulted or surrendered. Fleets may still fight and blockade.
refusal-warning-sally-without-men = You have ordered a sally, but have no men in your base to make it.
refusal-warning-sailors-left = Some of the crew of { $ships } will be left ashore { $place ->
        [garrison] in your garrison
       *[abroad] at the { $base } base
    }. Recall the sailors to take them along.
refusal-warning-too-few-berths = There are berths for { $berths } of the { $men } soldiers, so { $left } stay behind.
refusal-warning-blockade-lapses = Your blockade of the { $base } base will lapse, since none of its ships stays there{ $men ->
        [0] .
       *[other] , and { $men } men ashore will be abandoned.
    }
refusal-warning-assault-without-men = You have ordered an assault on the { $base } base, but have no troops there or aboard. Carry some, or land sailors.
refusal-warning-regunned = Guns are being moved in { $ships }, so that fleet arrives last in any race for a base.
refusal-warning-cut-off = No pay can reach your men { $place ->
        [garrison] in the garrison
       *[abroad] at the { $base } base
    } while they are cut off: a tenth will desert, and the rest may surrender.
refusal-warning-unpaid = Your troops are due { $due } and will get { $paid }. Some will desert, and the rest may mutiny.
refusal-warning-will-be-useless = { $ships } will be useless from wear next turn, unless careened or coppered now.
refusal-warning-will-be-destroyed = { $ships } will be lost to wear at the end of this turn, unless careened or coppered now.
