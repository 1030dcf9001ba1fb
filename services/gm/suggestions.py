"""Autocomplete for `/gm`, which shows a nation's ships only to those who may see them."""

from presentation.campaign import names
from presentation.campaign.prompts.suggestions import matching, matching_nations
from presentation.campaign.ships import armament
from presentation.messages import Option
from rules.campaign.language.names import Roster
from rules.campaign.nations import Nation
from rules.campaign.ships import Ship
from services.callers import Caller
from services.campaign.loading import campaign_here, started_campaign_to_run
from services.gm import access, typed
from services.transaction import Transaction


async def nations(tx: Transaction, caller: Caller, text: str) -> list[Option]:
    return matching_nations(caller.t, sorted((await campaign_here(tx, caller)).state.nations), text)


async def codes(tx: Transaction, caller: Caller, nation: str, text: str) -> list[Option]:
    campaign, t = await started_campaign_to_run(tx, caller), caller.t.plain
    designs = campaign.catalogue.of(access.nation_named(campaign, nation))
    labels = {d.code: t("gm-design", code=d.code, guns=d.guns, points=names.points(t, d.price)) for d in designs}
    return matching(text, (Option(label=label, value=code) for code, label in labels.items()))


async def places(tx: Transaction, caller: Caller, nation: str, text: str) -> list[Option]:
    campaign = await started_campaign_to_run(tx, caller)
    labels = typed.places(caller.t, access.nation_named(campaign, nation), campaign.state)
    return matching(text, (Option(label=label, value=place) for place, label in labels.items()))


async def ships(tx: Transaction, caller: Caller, nation: str, text: str) -> list[Option]:
    own = await _in_sight(tx, caller, nation)
    return matching(text, (_naming(caller, [ship]) for ship in own.navy.ships.values())) if own else []


async def several_ships(tx: Transaction, caller: Caller, nation: str, text: str) -> list[Option]:
    """Completes the last of a list."""
    if not (own := await _in_sight(tx, caller, nation)):
        return []
    listed, _, last = text.rpartition(",")
    chosen = own.ships(Roster(own.navy.ships).find_all(listed))
    others = [ship for ship in own.navy.ships.values() if ship not in chosen]
    lists = [[*chosen, ship] for ship in others if matching(last, [_naming(caller, [ship])])]
    # A label that had to be cut would come back as a different list.
    return [option for ships in lists if not (option := _naming(caller, ships)).label.endswith("…")]


async def batteries(tx: Transaction, caller: Caller, nation: str, which: str, text: str) -> list[Option]:
    """As they stand, to be changed."""
    if not (own := await _in_sight(tx, caller, nation)):
        return []
    ship = own.navy.ships[Roster(own.navy.ships).find(which)]
    lines = [f"{caller.t.plain(f'deck-{guns.deck}')}: {armament([guns])}" for guns in ship.batteries if guns.count]
    return matching(text, (Option(label=line, value=line) for line in lines))


async def _in_sight(tx: Transaction, caller: Caller, nation: str) -> Nation | None:
    campaign = await started_campaign_to_run(tx, caller)
    name = access.nation_named(campaign, nation)
    return campaign.state.nations[name] if access.sees(campaign, caller.id, name) else None


def _naming(caller: Caller, ships: list[Ship]) -> Option:
    label = ", ".join(names.numbered(caller.t.plain, ship) for ship in ships)
    return Option(label=label, value=", ".join(f"#{ship.id}" for ship in ships))
