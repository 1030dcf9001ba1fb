"""Captains coming and going. Every change is public, so nobody sees a nation's secrets unnoticed."""

from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import lobby
from presentation.campaign.prompts.suggestions import matching_nations
from presentation.messages import Message, Option, Reply, Update
from presentation.text import mention
from rules.campaign import Phase
from rules.campaign.commands import EnterNation, WithdrawNation
from rules.campaign.interventions import Act
from rules.campaign.ships import find_nation
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import interventions, post, turns
from services.campaign.finding import tapped_war, war_here, war_to_run
from services.campaign.war import War
from services.transaction import Transaction
from storage import captains

MOST_CAPTAINS = 10
"""Of one nation."""


async def join(tx: Transaction, caller: Caller, tap: Tap) -> Message:
    """A free nation is anyone's until the start. After it, even the computer's has secrets to keep."""
    war = await tapped_war(tx, caller, tap)
    nation = war.catalogue.nations[int(tap.arguments[1])]
    _check_room(war, caller.id, nation)
    if caller.id == war.game.host_id or (war.is_computer(nation) and war.state.phase is Phase.SETUP):
        await commission(tx, war, caller.id, nation, by=caller.id)
        return lobby.joined(caller.t, war.game.id, nation)
    if (earlier := await captains.application(tx.sql, war.game.id, caller.id)) != nation:
        await captains.keep_application(tx.sql, war.game.id, caller.id, nation)
        t = await tx.public_text(war.game.server_id)
        judges = list(dict.fromkeys([*war.captains_of(nation)[:1], war.game.host_id]))
        request = lobby.application(t, war.game.id, caller.id, nation, int(tap.arguments[1]), judges)
        deliver = tx.edit if earlier else tx.send  # so that tapping every nation does not flood the channel
        deliver(war.game, request, slot=f"applicant-{caller.id}")
    return Message(text=caller.t("play-applied", nation=nation_term(nation)))


async def judge(tx: Transaction, caller: Caller, tap: Tap) -> None:
    war = await tapped_war(tx, caller, tap)
    _, index, applicant, verdict = tap.arguments
    nation, user_id = war.catalogue.nations[int(index)], int(applicant)
    if caller.id not in (*war.captains_of(nation)[:1], war.game.host_id):
        raise Refusal("play-not-yours-to-approve", nation=nation_term(nation))
    if await captains.application(tx.sql, war.game.id, user_id) != nation:
        raise Refusal("play-application-gone")
    t = await tx.public_text(war.game.server_id)
    facts = {"user": mention(user_id), "judge": mention(caller.id)}
    text = t("play-application-judged", verdict=verdict, nation=nation_term(nation), **facts)
    tx.edit(war.game, Message(text=text), slot=f"applicant-{user_id}")
    await captains.drop_application(tx.sql, war.game.id, user_id)
    if verdict == "yes":
        await commission(tx, war, user_id, nation, by=caller.id, announce=False)


async def assign(tx: Transaction, caller: Caller, typed: str, user_id: int | None, is_bot: bool = False) -> Message:
    """With no captain named, the nation is the computer's."""
    war = await war_to_run(tx, caller)
    if is_bot:
        raise Refusal("play-captain-is-a-bot")
    nation = find_nation(typed, _assignable(war))
    if nation not in war.state.nations:
        war.step(EnterNation(nation))
    if user_id is not None:
        await commission(tx, war, user_id, nation, by=caller.id)
        return Message(text=caller.t("play-assigned", user=mention(user_id), nation=nation_term(nation)))
    if serving := war.captains_of(nation):
        return lobby.confirm_hand_over(caller.t, war.game.id, nation, war.catalogue.nations.index(nation), serving)
    await turns.settle(tx, war)
    await post.show_lobby(tx, war)
    return Message(text=caller.t("play-computer-plays", nation=nation_term(nation)))


async def hand_over(tx: Transaction, caller: Caller, tap: Tap) -> Update:
    war = await war_to_run(tx, caller, tap)
    nation = war.catalogue.nations[int(tap.arguments[1])]
    for user_id in war.captains_of(nation):
        await discharge(tx, war, user_id, by=caller.id)
    return Update(Message(text=caller.t("play-computer-plays", nation=nation_term(nation))))


async def suggest_nations(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return matching_nations(caller.t, _assignable(await war_here(tx, caller)), typed)


async def ask_to_leave(tx: Transaction, caller: Caller) -> Message:
    return _confirm_leaving(caller, await war_here(tx, caller))


async def leave(tx: Transaction, caller: Caller, tap: Tap) -> Reply:
    war = await tapped_war(tx, caller, tap)
    question = _confirm_leaving(caller, war)
    if tap.arguments[1:] != ("sure",):
        return question
    nation = war.captains[caller.id]
    await discharge(tx, war, caller.id, by=caller.id)
    return Update(Message(text=caller.t("play-you-left", nation=nation_term(nation))))


async def commission(tx: Transaction, war: War, user_id: int, nation: str, *, by: int, announce: bool = True) -> None:
    """Make someone a captain, and send them whatever their nation is being asked."""
    _check_room(war, user_id, nation)
    t = await tx.public_text(war.game.server_id)
    await _log(tx, war, by, Act.COMMISSION, user_id, nation)
    if announce and (_is_news(war, by) or not war.is_computer(nation)):
        tx.send(war.game, Message(text=t("play-captain-joined", user=mention(user_id), nation=nation_term(nation))))
    if user_id == war.game.host_id and not war.arrangements.blind:
        war.arrangements.blind = True
        tx.send(war.game, Message(text=t("play-now-blind", host=mention(user_id))))
    await captains.add(tx.sql, war.game.id, user_id, nation, tx.now)
    war.captains[user_id] = nation
    await turns.settle(tx, war)
    await post.show_lobby(tx, war)
    seat = war.seat(user_id, await tx.private_text(user_id, war.game.server_id))
    welcome = [] if war.state.phase is Phase.SETUP else [Message(text=seat.t("play-welcome-aboard"))]
    post.send_to(tx, seat, [*welcome, *await post.asked_of(tx, seat)])


async def discharge(tx: Transaction, war: War, user_id: int, *, by: int) -> None:
    """A nation left with no captain passes to the computer, which may be all that the turn was waiting for."""
    seat = war.seat(user_id, await tx.private_text(user_id, war.game.server_id))
    await _log(tx, war, by, Act.DISCHARGE, user_id, seat.nation)
    await captains.remove(tx.sql, war.game.id, user_id)
    del war.captains[user_id]
    abandoned, nation = war.is_computer(seat.nation), nation_term(seat.nation)
    if by != user_id:
        post.send_to(tx, seat, [Message(text=seat.t("play-you-were-removed", nation=nation))])
    if _is_news(war, by):
        t = await tx.public_text(war.game.server_id)
        tx.send(war.game, Message(text=t("play-captain-left", user=mention(user_id), nation=nation, last=abandoned)))
    if abandoned and war.state.phase is Phase.SETUP:  # or its next captain would sail a fleet that a rival has seen
        war.step(WithdrawNation(seat.nation))
        war.step(EnterNation(seat.nation))
    await turns.settle(tx, war)
    await post.show_lobby(tx, war)


def _is_news(war: War, by: int) -> bool:
    """Before the start the lobby tells it, except that whatever a blind game master does is announced."""
    return war.state.phase is not Phase.SETUP or (war.blind and by == war.game.host_id)


async def _log(tx: Transaction, war: War, by: int, act: Act, user_id: int, nation: str) -> None:
    if by == war.game.host_id:
        await interventions.log(tx, war, by, act, user=user_id, nations=[nation])


def _check_room(war: War, user_id: int, nation: str) -> None:
    war.require_unfinished()
    war.state.nation(nation)
    war.require_no_command(user_id)
    if len(war.captains_of(nation)) >= MOST_CAPTAINS:
        raise Refusal("play-nation-full", nation=nation_term(nation), limit=MOST_CAPTAINS)


def _assignable(war: War) -> list[str]:
    return [nation for nation in war.catalogue.nations if war.state.phase is Phase.SETUP or nation in war.state.nations]


def _confirm_leaving(caller: Caller, war: War) -> Message:
    nation = war.seat(caller.id, caller.t).nation
    war.require_unfinished()
    return lobby.confirm_leaving(caller.t, war.game.id, nation, last=len(war.captains_of(nation)) == 1)
