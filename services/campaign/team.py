"""`/team`: who serves a nation, what each of them commands, and their service records."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from presentation.campaign import actions
from presentation.campaign.names import fleet_name
from presentation.campaign.prompts import team as prompts
from presentation.campaign.prompts.brief import headed, key
from presentation.campaign.prompts.team import IN_A_MENU, Command, Member
from presentation.campaign.typed import gifts
from presentation.messages import Menu, Message, Option, Reply, Update
from presentation.text import Text, mention
from rules.campaign.commands import Appoint
from rules.campaign.honours import service_records
from rules.campaign.language.posts import read_posts
from rules.campaign.news.record import Served
from rules.campaign.orders import ROLES, Orders
from rules.campaign.posts import Person, Posts, as_person, divisions_of, member_id
from rules.campaign.turn.appointments import typed_players
from rules.reading import fold
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import joining, membership, officers, saving
from services.campaign.loading import Captain, LoadedCampaign, campaign_here, tapped_campaign
from services.transaction import Transaction
from storage import journal


async def show_roster(tx: Transaction, caller: Caller) -> Message:
    campaign = await campaign_here(tx, caller)
    nation = campaign.require_member(caller.id)
    if caller.id in campaign.officers:
        return prompts.shipmates(caller.t, nation, await _members(tx, campaign, nation))
    return await _roster(tx, campaign.captain(caller.id, caller.t))


async def open_page(tx: Transaction, caller: Caller, tap: Tap[actions.Team]) -> Reply:
    """The roster, or the page of the member who was chosen in it."""
    captain = (await tapped_campaign(tx, caller, tap)).captain(caller.id, caller.t)
    if tap.chosen:
        return Update(await _page(tx, captain, int(tap.chosen[0])))
    roster = await _roster(tx, captain)
    return roster if tap.action.apart else Update(roster)


async def show_record(tx: Transaction, caller: Caller) -> Message:
    campaign = await campaign_here(tx, caller)
    nation = campaign.require_member(caller.id)
    own = next(member for member in await _members(tx, campaign, nation) if member.id == caller.id)
    return prompts.record(caller.t, nation, own)


async def give(tx: Transaction, caller: Caller, user: joining.Named, typed: str) -> Message:
    """Someone who serves no nation becomes an officer by it."""
    campaign = await campaign_here(tx, caller)
    captain = campaign.captain(caller.id, caller.t)
    campaign.require_under_way()
    offered = _offered(captain)
    ships, divisions, fleets = read_posts(typed, {ship.id: ship for ship in offered.ships}, offered.divisions)
    if campaign.nation_of(user.id) != captain.nation:
        _check_recruit(campaign, caller, user)
        await membership.add_officer(tx, campaign, user.id, captain.nation)
    campaign.arrangements.names[user.id] = user.name
    await _appoint(tx, captain, [Appoint(captain.nation, as_person(user.id), ships, divisions, fleets)])
    return await _page(tx, captain, user.id)


async def take_gift(tx: Transaction, captain: Captain, text: str) -> Message | None:
    """None unless the words give a teammate something that can be commanded: a ship may have a member's name."""
    campaign, offered = captain.campaign, _offered(captain)
    names = {user: campaign.arrangements.names.get(user, "") for user in campaign.members_of(captain.nation)}
    readings = []
    for user_id, given in gifts(text, names):
        with suppress(Refusal):
            readings.append((user_id, read_posts(given, {ship.id: ship for ship in offered.ships}, offered.divisions)))
    if len({user_id for user_id, _ in readings}) != 1:
        return None
    campaign.require_under_way()
    user_id, posts = readings[0]
    await _appoint(tx, captain, [Appoint(captain.nation, as_person(user_id), *posts)])
    return await _page(tx, captain, user_id)


async def choose(tx: Transaction, caller: Caller, tap: Tap[actions.Give]) -> Update:
    """What is ticked in one menu is theirs, and the rest of that menu is not."""
    captain = (await tapped_campaign(tx, caller, tap)).captain(caller.id, caller.t)
    captain.campaign.require_under_way()
    user_id, page = tap.action.member, await _page(tx, captain, tap.action.member)
    menu = next((row for row in page.rows if isinstance(row, Menu) and row.action == tap.action.id), None)
    if menu is None:
        raise Refusal("team-menu-stale")
    held = {option.value for option in menu.options if option.selected}
    ticked = {option.value for option in menu.options if option.value in tap.chosen}
    changes = ((as_person(user_id), ticked - held), (None, held - ticked))
    await _appoint(tx, captain, [_appointment(captain, who, values, tap.action.part) for who, values in changes])
    return Update(await _page(tx, captain, user_id))


async def suggest_posts(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    """The last item of the list is completed."""
    captain, t = (await campaign_here(tx, caller)).captain(caller.id, caller.t), caller.t.plain
    offered, (earlier, comma, last) = _offered(captain), typed.rpartition(",")
    names = [*(fleet_name(t, r) for r in offered.fleets), *offered.divisions, *(ship.name for ship in offered.ships)]
    lists = [f"{earlier}{comma} {name}".strip() for name in dict.fromkeys(names) if fold(last) in fold(name)]
    return [Option(label=each, value=each) for each in lists if len(each) <= 100][:IN_A_MENU]


def _check_recruit(campaign: LoadedCampaign, caller: Caller, user: joining.Named) -> None:
    if user.is_bot:
        raise Refusal("team-is-a-bot")
    if caller.server_id is None:
        raise Refusal("team-only-in-its-server", user=mention(user.id))
    if campaign.may_see_secrets(user.id):
        raise Refusal("team-is-game-master", user=mention(user.id))


def _appointment(captain: Captain, person: Person | None, values: set[str], part: int) -> Appoint:
    if part:
        return Appoint(captain.nation, person, ships=tuple(sorted(map(int, values))))
    divisions = tuple(name for name in _offered(captain).divisions if key(name) in values)
    return Appoint(captain.nation, person, (), divisions, tuple(role for role in ROLES if role in values))


async def _appoint(tx: Transaction, captain: Captain, appointments: Sequence[Appoint]) -> None:
    """Whoever gains or loses by it is told, and an officer who now has a part in a battle gets its sheet."""
    campaign, people = captain.campaign, captain.campaign.members_of(captain.nation)
    texts = {user: await tx.private_text(user, campaign.game.server_id) for user in people if user != captain.user_id}
    before = {user: (_command(campaign, user), _sheets(campaign, user, t)) for user, t in texts.items()}
    for appointment in appointments:
        campaign.step(appointment)
    await saving.save_changes(tx, campaign)
    for user, t in texts.items():
        held, had = before[user]
        if (now := _command(campaign, user)) != held:
            news = headed(campaign.arrangements.name, Message(text=prompts.your_command(t, now, captain.user_id)))
            tx.edit(campaign.game, news, to=user, slot=f"{campaign.state.decision}-command")
        if len(sheets := _sheets(campaign, user, t)) > len(had):
            officers.send_to(tx, campaign, user, sheets)


def _sheets(campaign: LoadedCampaign, user_id: int, t: Text) -> list[Message]:
    return officers.sheets(campaign, user_id, t) if user_id in campaign.officers else []


async def _roster(tx: Transaction, captain: Captain) -> Message:
    campaign, nation = captain.campaign, captain.nation
    posts = _posts(campaign, nation)
    typed = [who for who in dict.fromkeys(posts.ships.values()) if not (campaign.member(nation, who) or member_id(who))]
    guests = {who: _held(campaign, nation, {who}) for who in typed}
    return prompts.roster(captain.t, campaign.game.id, nation, await _members(tx, campaign, nation), guests)


async def _page(tx: Transaction, captain: Captain, user_id: int) -> Message:
    campaign = captain.campaign
    member = next((each for each in await _members(tx, campaign, captain.nation) if each.id == user_id), None)
    if member is None:
        raise Refusal("team-member-gone", user=mention(user_id))
    return prompts.posts_page(captain.t, campaign.game.id, member, _offered(captain), _holders(captain))


async def _members(tx: Transaction, campaign: LoadedCampaign, nation: str) -> list[Member]:
    records = service_records(await journal.of_kind(tx.sql, campaign.game.id, Served))
    served = {record.person: record for record in records if record.nation == nation}
    names = campaign.arrangements.names
    return [
        Member(user, names.get(user), user in campaign.captains, _command(campaign, user), served.get(as_person(user)))
        for user in campaign.members_of(nation)
    ]


def _offered(captain: Captain) -> Command:
    nation = captain.campaign.state.nations[captain.nation]
    divisions = divisions_of(nation.orders or nation.previous or Orders())
    return Command(list(nation.navy.ships.values()), list(dict.fromkeys([*divisions, *nation.posts.divisions])), ROLES)


def _posts(campaign: LoadedCampaign, name: str) -> Posts:
    """With those that this turn's orders and councils have named."""
    nation = campaign.state.nations[name]
    return nation.posts.with_ships(typed_players(campaign.state, nation))


def _command(campaign: LoadedCampaign, user_id: int) -> Command:
    nation = campaign.require_member(user_id)
    people = {person for _, held in _posts(campaign, nation) for person in held.values()}
    return _held(campaign, nation, {person for person in people if campaign.member(nation, person) == user_id})


def _held(campaign: LoadedCampaign, nation: str, spellings: set[Person]) -> Command:
    posts = _posts(campaign, nation)
    return Command(
        campaign.state.nations[nation].ships(sorted(ship for ship, who in posts.ships.items() if who in spellings)),
        [name for name, who in posts.divisions.items() if who in spellings],
        [role for role in ROLES if posts.fleets.get(role) in spellings],
    )


def _holders(captain: Captain) -> Mapping[object, str]:
    campaign, posts = captain.campaign, _posts(captain.campaign, captain.nation)
    held: list[tuple[object, Person]] = [*posts.ships.items(), *posts.fleets.items()]
    held += [((name,), who) for name, who in posts.divisions.items()]
    names = {post: campaign.arrangements.names.get(user) if (user := member_id(who)) else who for post, who in held}
    return {post: name for post, name in names.items() if name}
