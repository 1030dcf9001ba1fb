"""Random legal orders and council answers, which between them use every order in the game."""

from decimal import Decimal

from rules.campaign import Orders, options, review
from rules.campaign.battle import MAX_GAP, MIN_GAP, Attitude
from rules.campaign.dockyard import (
    Build,
    BuyGuns,
    Clean,
    FitCarronades,
    MoveGuns,
    MoveMen,
    PayOff,
    Rearm,
    Repair,
)
from rules.campaign.land import Plan, Wave
from rules.campaign.orders import METROPOLIS, Answers, Fleet, Invasion, Spars
from rules.campaign.ships import Deck, Piece, fresh_name
from rules.campaign.ships.guns import LEVEL


def random_orders(view, catalogue, luck):
    return review(view, wild_orders(view, catalogue, luck), catalogue).accepted


def wild_orders(view, catalogue, luck):
    """Plausible enough for much of it to be legal, but not checked."""
    nation, offered = view.nation, options(view, catalogue)
    keeps = nation.blockade and luck.random() < 0.75
    target = nation.blockade.base if keeps else luck.choice([*view.rivals, *view.rivals, None])
    sailing = some(offered.can_attack, luck, luck.uniform(0.2, 0.9))
    attack = list(dict.fromkeys([*some(offered.blockading if keeps else (), luck, 0.8), *sailing])) if target else []
    relief = [ship for ship in some(offered.can_attack, luck, 0.8) if ship not in attack] if nation.blockaded else []
    defence = [ship for ship in some(offered.can_defend, luck, luck.choice((0, 0.7, 1, 1))) if ship not in attack]
    ships, places = list(nation.navy.ships), list(nation.troops)
    soldiers = nation.army(METROPOLIS).soldiers.men
    return Orders(
        target=target,
        attack=_fleet(attack, soldiers, luck),
        relief=_fleet(relief, soldiers, luck),
        defence=_fleet(defence, soldiers, luck),
        sortie=nation.blockaded and bool(offered.can_defend) and luck.random() < 0.3,
        players={ship: f"Player {ship}" for ship in some(ships, luck, 0.05)},
        works=[*some(offered.suggested_works, luck, 0.85), *_works(view, catalogue, luck)],
        scuttle_prizes=luck.random() < 0.15,
        spies={rival: _funds(luck) for rival in some(view.rivals, luck, 0.25)},
        counterspy=_funds(luck) if luck.random() < 0.3 else 0,
        recruit=luck.choice((0, 0, 0, luck.randint(1, 300), luck.randint(300, 1500))),
        enlist={ship: luck.randint(1, 60) for ship in some(ships, luck, 0.02)},
        disband={place: _men(luck) for place in some(places, luck, 0.08)},
        convert=some(places, luck, 0.15),
        wages={place: luck.choice((0, luck.randint(0, 100))) for place in some(places, luck, 0.15)},
        invasions={base: _invasion(luck) for base in some([*nation.invaded, *[target] * bool(target)], luck, 0.6)},
        sally=_plan(luck) if luck.random() < 0.3 else None,
        recall_sailors=luck.random() < 0.1,
        disband_after_conquest=luck.random() < 0.3,
        abroad=_answers(attack, luck, 0.1),
        home=_answers(defence + relief, luck, 0.1),
    )


def random_answers(view, council, luck):
    ships = list(council.ships)
    answers = dict(_answers(ships, luck, 0.6)) | {"storm": _storm(council.answers.storm or {}, luck)}
    return Answers(**{str(question): answers[question] for question in council.questions})


def some(things, luck, chance):
    return [thing for thing in things if luck.random() < chance]


def _funds(luck):
    return Decimal(luck.choice((100, 100, 200, luck.randint(100, 500)))).scaleb(-3)


def _men(luck):
    return luck.choice(("all", luck.randint(1, 100), luck.randint(100, 1500)))


def _fleet(ships, soldiers, luck):
    ships = luck.sample(ships, len(ships))
    attitudes = [*Attitude, Attitude.CLOSE, Attitude.HOLD]
    return Fleet(
        ships=ships,
        rest=bool(ships) and luck.random() < 0.1,
        scouts=luck.sample(ships, luck.randint(0, len(ships) // 3)),
        divisions={"Van": ships[:4], "Rear": ships[4:]} if luck.random() < 0.2 else {},
        windward=luck.choice(attitudes),
        leeward=luck.choice(attitudes),
        troops={ship: luck.randint(1, 80) for ship in some(ships, luck, 0.05)} if soldiers else {},
        carry=luck.choice((0, "all", luck.randint(0, soldiers))) if soldiers and ships else 0,
        sail_short=luck.random() < 0.9,
    )


def _plan(luck):
    def wave():
        return Wave(men=luck.choice((None, None, luck.randint(0, 1500))), cap=luck.choice((None, None, 800)))

    return Plan(waves=[wave() for _ in range(luck.randint(1, 4))])


def _invasion(luck):
    return Invasion(
        assault=_plan(luck) if luck.random() < 0.6 else None,
        camp=luck.choice((0, luck.randint(0, 600))),
        reembark=_men(luck) if luck.random() < 0.15 else 0,
        recall_sailors=luck.random() < 0.15,
        surrender=luck.random() < 0.05,
    )


def _answers(ships, luck, chance):
    answers = {name: luck.random() < 0.55 for name in ("fight", "run", "fight_through", "join", "land")} | {
        "surrender": luck.random() < 0.03,
        "line": luck.sample(ships, luck.randint(0, len(ships))),
        "gap": luck.randint(MIN_GAP, luck.choice((300, MAX_GAP))),
        "heading": luck.choice(list(Attitude)),
        "sailors": luck.choice((0, _men(luck))),
        "plan": _plan(luck),
        "camp": luck.randint(0, 500),
        "players": dict.fromkeys(ships[:1], "The admiral"),
        "when": "Sunday",
    }
    return Answers(**{name: answers[name] for name in some(answers, luck, chance)})


def _storm(usual, luck):
    """Of two ships that would lose a topgallant apiece, one may lose a mast instead."""
    shares, ships = dict(usual), [ship for ship, spars in usual.items() if spars == Spars(topgallants=1)]
    for one, other in some(zip(ships[::2], ships[1::2], strict=False), luck, 0.3):
        shares[one], shares[other] = Spars(masts=1), Spars()
    return shares


def _works(view, catalogue, luck):
    navy = view.nation.navy
    design, calibre = luck.choice(catalogue.of(navy.nation)), luck.choice(list(LEVEL))
    works = [
        Build(name=fresh_name(catalogue, design, [ship.name for ship in navy.ships.values()]), code=design.code),
        BuyGuns(count=luck.randint(1, 30), calibre=calibre, piece=luck.choice(list(Piece))),
    ]
    if navy.ships:
        ship, other = luck.choices(list(navy.ships.values()), k=2)
        guns = luck.choice(ship.batteries)
        source, target = luck.choice(((ship.id, other.id), (ship.id, None), (None, ship.id)))
        works += [
            Repair(ship=ship.id, enlist=luck.choice((25, 50, 75, 100)), guns=bool(ship.guns_lost)),
            Clean(ship=other.id, copper=luck.random() < 0.5),
            MoveMen(men=luck.randint(1, 200), source=source, target=target),
            MoveGuns(count=luck.randint(1, 4), calibre=guns.calibre, piece=guns.piece, source=source, target=target),
            Rearm(ship=ship.id, deck=guns.deck, calibre=calibre),
            FitCarronades(ship=ship.id, deck=luck.choice(list(Deck)[3:]), count=luck.randint(0, 6), calibre=calibre),
            *some([PayOff(ship=other.id)], luck, 0.15),
        ]
    return some(works, luck, 0.25)
