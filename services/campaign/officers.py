"""What those who hold ships and divisions are told: their battle's sheet, and the fate of their own ships."""

from collections.abc import Iterator
from functools import partial

from presentation.campaign import battle_sheet, honours
from presentation.campaign.prompts.brief import headed
from presentation.messages import Message
from presentation.text import Markup, Text, join
from rules.campaign import Campaign
from rules.campaign.battle import Fate
from rules.campaign.encounters import ReportStatus
from rules.campaign.events import CampaignEvent
from rules.campaign.honours import credit
from rules.campaign.nations import ShipName
from rules.campaign.news import ashore, sea
from rules.campaign.posts import Person, as_person, member_id
from rules.campaign.views import BattleSheet
from services.campaign.loading import LoadedCampaign
from services.transaction import Transaction


def commanders(campaign: LoadedCampaign, sheet: BattleSheet) -> dict[str, list[int]]:
    """For each division, the member who holds it or else the nation's captains. None at all means the computer."""
    nation = sheet.line.nation
    holders = {name: campaign.member(nation, sheet.commanders.get(name)) for name in sheet.groups}
    return {name: [user] if user else campaign.captains_of(nation) for name, user in holders.items()}


def with_credits(campaign: LoadedCampaign) -> Iterator[CampaignEvent]:
    """The news, with who served in each battle. A ship that nobody was given counts for the nation's first captain."""

    def holder(nation: str, person: Person | None) -> Person | None:
        if user := campaign.member(nation, person):
            return as_person(user)
        if person and member_id(person) is None:  # a guest, who has no account here
            return person
        return next(map(as_person, campaign.captains_of(nation)), None)

    for event in campaign.news:
        yield event
        if isinstance(event, sea.BattleFought):
            yield from credit(event, partial(holder, event.nation))


def sheets(campaign: LoadedCampaign, user_id: int, t: Text) -> list[Message]:
    """Of the battles that wait to be played and in which the officer has a part."""
    nation = campaign.officers[user_id]
    waiting = [battle.sheet for battle in campaign.view(nation).battles if battle.status is not ReportStatus.SETTLED]
    return [
        battle_sheet.side_sheet(t, sheet, campaign.arrangements.names)
        for sheet in waiting
        if takes_part(campaign, user_id, sheet)
    ]


def takes_part(campaign: LoadedCampaign, user_id: int, sheet: BattleSheet) -> bool:
    people = (*sheet.players.values(), *sheet.commanders.values())
    return any(campaign.member(sheet.line.nation, person) == user_id for person in people)


async def send_news(tx: Transaction, campaign: LoadedCampaign) -> None:
    for user_id, nation in campaign.officers.items():
        t = await tx.private_text(user_id, campaign.game.server_id)
        own = [event for event in campaign.news if getattr(event, "nation", None) == nation]
        fates = join([*_battles(campaign, user_id, own, t), *_ships_gone(campaign, user_id, own, t)], "\n\n")
        ordered = any(isinstance(event, sea.BattleOrdered) for event in own)
        send_to(tx, campaign, user_id, [Message(text=fates)] if fates else sheets(campaign, user_id, t) * ordered)


def send_to(tx: Transaction, campaign: LoadedCampaign, user_id: int, messages: list[Message]) -> None:
    for message in messages:
        tx.send(campaign.game, headed(campaign.arrangements.name, message), to=user_id)


def _battles(campaign: LoadedCampaign, user_id: int, news: list[CampaignEvent], t: Text) -> Iterator[Markup]:
    for event in news:
        if isinstance(event, sea.BattleFought):
            ships = [ship for ship, who in event.players.items() if campaign.member(event.nation, who) == user_id]
            if ships:
                yield honours.own_ships(t, event, ships)


def _ships_gone(campaign: LoadedCampaign, user_id: int, news: list[CampaignEvent], t: Text) -> Iterator[Markup]:
    name = campaign.officers[user_id]
    fought = {o.before.id for event in news if isinstance(event, sea.BattleFought) for o in event.ships}
    for ship, person in _lost_with_their_players(campaign.stored, campaign.state, name, fought):
        if campaign.member(name, person) == user_id:
            yield honours.ship_gone(t, ship, _fate(ship, news))


def _lost_with_their_players(
    before: Campaign, after: Campaign, name: str, fought: set[int]
) -> Iterator[tuple[ShipName, Person]]:
    if nation := before.nations.get(name):
        gone = sorted(nation.navy.ships.keys() - after.nations[name].navy.ships.keys() - fought)
        for number, person in nation.posts.players(nation.acting, gone).items():
            yield ShipName.of(nation.navy.ships[number]), person


def _fate(ship: ShipName, news: list[CampaignEvent]) -> Fate | None:
    for event in news:
        match event:
            case sea.ScoutChased() if event.scout == ship and event.end != "escaped":
                return Fate.CAPTURED if event.end == "captured" else Fate.SUNK
            case sea.PortFleetRan() if event.base == event.nation and ship in event.captured:
                return Fate.CAPTURED
            case ashore.BaseLost() if ship in event.ships:
                return Fate.CAPTURED
    return None
