slot-light = light
slot-medium = medium
slot-serious = serious

refusal-dockyard-no-serious-slot = All { $limit } serious repairs of this turn are taken. Cancel one, or leave this for next turn.
refusal-dockyard-no-minor-slot = All { $limit } light and medium repairs of this turn are taken. Cancel one, or leave this for next turn.
refusal-dockyard-too-dear = That costs { $cost } and you have { $left } left. Cancel something, or leave it for next turn.
refusal-dockyard-ship-gone = Ship { $ship } isn't in your navy, or these orders pay it off. /fleet shows your ships.
refusal-dockyard-still-building = { $ship } is still being built. Wait until it is launched.
refusal-dockyard-blockading = { $ship } is keeping your blockade, far from the dockyard. Take it out of the attack fleet to bring it home.
refusal-dockyard-blockaded = { $ship } is blockaded and can't reach the dockyard. Until it gets out, it can only pass men and guns to or from ships in the same port.
refusal-dockyard-twice = That work is already ordered. Say it all in one order.
refusal-dockyard-same-place = A transfer needs two different places: two ships, or a ship and the port.
refusal-dockyard-none-asked = Say how many, from 1 up.

refusal-dockyard-repair-what = Say what { $ship } needs: hull, rigging, guns, or men such as +50.
refusal-dockyard-hull-sound = The hull of { $ship } is undamaged. Leave “hull” out.
refusal-dockyard-rigging-sound = The rigging of { $ship } is undamaged. Leave “rigging” out.
refusal-dockyard-clean-first = { $ship } is useless from wear, and a new hull alone won't cure that. Careen or copper it as well.
refusal-dockyard-enlist-size = A ship enlists 25, 50, 75 or 100 men in a turn, not { $men }. Pick one of those.
refusal-dockyard-no-recruits = Your merchant capacity is too low to find any recruits. Transfer men, or enlist troops as crew.
refusal-dockyard-no-berths = { $ship } has room for { $berths } more, not { $men }. Send fewer men.
refusal-dockyard-pool-short = The port has only { $men } to spare. Take fewer men, or land some from another ship.
refusal-dockyard-crew-short = { $ship } has a crew of only { $men }. Take fewer men.

refusal-dockyard-calibre-unknown = The dockyard doesn't handle a calibre of { $calibre }. The calibres are { $calibres }.
refusal-dockyard-calibre-too-heavy = That battery of { $ship } was built for { $original }-pounders and may go up one level only. The heaviest it takes is { $heaviest }.
refusal-dockyard-gun-order = Buy from 1 to { $limit } pieces at a time.
refusal-dockyard-guns-complete = { $ship } has lost no guns. Leave “guns” out.
refusal-dockyard-guns-unchanged = { $ship } already carries just that. Change the order or drop it.
refusal-dockyard-no-battery = { $ship } has no battery of long guns on its { $deck }. Name another deck.
refusal-dockyard-guns-short = { $ship } has too few { $calibre }-pounder { $piece }: { $count }. Move no more than that.
refusal-dockyard-stores-short = The stores have too few { $calibre }-pounder { $piece }: { $count }. Guns bought arrive next turn; to buy and fit them at once, repair the ship's guns.
refusal-dockyard-no-ports = { $ship } has too few empty ports for { $calibre }-pounder { $piece }: { $count }. Move fewer, or rearm the whole battery.
refusal-dockyard-carronade-deck = Carronades and howitzers go on the forecastle, the quarterdeck or the poop. Name one of those.
refusal-dockyard-carronade-phase = For now { $ship } may carry { $most } on its { $deck }. More are allowed once half your ships have filled all their places for carronades.
refusal-dockyard-carronade-places = { $most ->
        [0] { $ship } has no place for { $calibre }-pounders on its { $deck }. Try another deck or, on the poop of a ship of the line, a lighter calibre.
       *[other] { $ship } may carry { $most } { $calibre }-pounders on its { $deck }. Fit no more than that.
    }
