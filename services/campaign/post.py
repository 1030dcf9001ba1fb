"""Who is told what: the channel gets the public news, and each captain a copy of it and their own nation's."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from presentation.campaign import battle_reports, battle_sheet, chronicle, gazette, notices, reports
from presentation.campaign.prompts import battles, lobby, status, waits
from presentation.campaign.prompts.brief import headed
from presentation.campaign.strength_chart import StrengthChart
from presentation.campaign.war_chart import TURNS_SHOWN, WarChart
from presentation.messages import Message
from presentation.text import Markup, Text, join
from rules.campaign import Phase, public_view
from rules.campaign.encounters import ReportStatus
from rules.campaign.events import CampaignEvent, Dispatch
from rules.campaign.news import record
from rules.campaign.news.bulletin import Bulletin, CampaignEnded, CampaignStarted, SettingsChanged
from rules.campaign.news.sea import ReportEntered
from rules.events import only
from services import fairness
from services.campaign.war import Seat, War, seats
from services.transaction import Transaction
from storage import campaigns, journal


async def send_news(tx: Transaction, war: War, *, new_wait: bool) -> None:
    t = await tx.public_text(war.game.server_id)
    public = {t.language: await _public_news(tx, war, t)}
    for message in chain(*public[t.language]):
        tx.send(war.game, message)
    if new_wait and war.state.phase is not Phase.ENDED:
        tx.send(war.game, Message(text=status.stage(t, public_view(war.state), war.deadline, opening=True)))
    for seat in await seats(tx, war):
        if seat.t.language not in public:
            public[seat.t.language] = await _public_news(tx, war, seat.t)
        private = list(_private_news(seat))
        prompts = waits.prompts(seat.brief) if new_wait else []
        news, peace = public[seat.t.language]
        send_to(tx, seat, [*news, *private, *peace, *prompts])
    await _tell_the_game_master(tx, war)


async def asked_of(tx: Transaction, seat: Seat) -> list[Message]:
    """All that the nation is being asked, for a captain who missed it or has only just come."""
    brief, turn = seat.brief, seat.war.state.turn
    standing = {battle.sheet.encounter: battle.status for battle in brief.view.battles}
    told = await journal.read(tx.sql, brief.game, Dispatch, [only(seat.nation)], turn, turn) if standing else []
    latest = {event.encounter: event for event in told if isinstance(event, ReportEntered)}
    unchanged = [
        event
        for met, event in latest.items()
        if standing.get(met) is (ReportStatus.SETTLED if event.settled else ReportStatus.UNCONFIRMED)
    ]
    return [*waits.prompts(brief), *(battles.entered(brief, event) for event in unchanged)]


def send_to(tx: Transaction, seat: Seat, messages: Sequence[Message], slot: str | None = None) -> None:
    name = seat.war.arrangements.name
    for index, message in enumerate(messages):
        tx.send(seat.war.game, message if index else headed(name, message), to=seat.user_id, slot=slot)


def amend(tx: Transaction, seat: Seat, message: Message, slot: str) -> None:
    """A run of small changes keeps to one message, which rings only the first time."""
    tx.edit(seat.war.game, headed(seat.war.arrangements.name, message), to=seat.user_id, slot=slot)


async def proclaim(tx: Transaction, war: War, words: Callable[[Text], Markup]) -> None:
    """A line for the channel, with a copy to each captain."""
    tx.send(war.game, Message(text=words(await tx.public_text(war.game.server_id))))
    for seat in await seats(tx, war):
        send_to(tx, seat, [Message(text=words(seat.t))])


async def show_lobby(tx: Transaction, war: War) -> None:
    t, plan = await tx.public_text(war.game.server_id), war.arrangements
    chosen = [name for name, nation in war.state.nations.items() if nation.navy.ships]
    roster = lobby.Roster(war.game.id, plan.name, war.game.host_id, war.blind, war.captains, war.catalogue.nations)
    message = lobby.lobby(t, roster, public_view(war.state), plan.schedule, chosen)
    tx.edit(war.game, message, slot="lobby")


async def bulletin(tx: Transaction, war: War, t: Text, turn: int) -> Message:
    charted = await campaigns.bulletins(tx.sql, war.game.id, turn - TURNS_SHOWN + 1, turn)
    chart = WarChart.of(t, public_view(war.state).nations, charted)
    return Message(text=gazette.gazette(t, charted[-1]), attachments=[chart])


async def _public_news(tx: Transaction, war: War, t: Text) -> tuple[list[Message], list[Message]]:
    """What comes before a captain's own report, and the peace, which comes after it."""
    messages, peace = [], []
    for event in war.news:
        match event:
            case CampaignStarted():
                messages.append(Message(text=join([notices.notice(t, event), fairness.promise(t, war.game)])))
            case SettingsChanged():
                messages.append(Message(text=notices.notice(t, event)))
            case Bulletin():
                messages.append(await bulletin(tx, war, t, event.turn))
            case CampaignEnded():
                peace.append(await _lift_the_fog(tx, war, t, event))
    return messages, peace


async def _lift_the_fog(tx: Transaction, war: War, t: Text, ending: CampaignEnded) -> Message:
    if not ending.turn:
        return Message(text=t("play-called-off"))
    events = await journal.read(tx.sql, war.game.id, CampaignEvent, None)
    seed, rolls = await fairness.proof(tx, t, war.game)
    files = [StrengthChart.of(t, events), chronicle.chronicle(t, events), rolls]
    return Message(text=join([notices.notice(t, ending), seed]), attachments=files)


def _private_news(seat: Seat) -> Iterator[Message]:
    own = [event for event in seat.war.news if isinstance(event, Dispatch) and event.audience == only(seat.nation)]
    if text := reports.report(seat.t, own):
        yield Message(text=text)
    for event in own:
        if isinstance(event, ReportEntered) and event.decision == seat.war.state.decision:
            yield battles.entered(seat.brief, event)


async def _tell_the_game_master(tx: Transaction, war: War) -> None:
    if war.state.phase is not Phase.BATTLES:
        return
    host = war.game.host_id
    t = await tx.private_text(host, war.game.server_id)
    for message in _referee_news(war, t) if war.may_see_secrets(host) else _blind_news(war, t):
        tx.send(war.game, headed(war.arrangements.name, message), to=host)


def _referee_news(war: War, t: Text) -> Iterator[Message]:
    unsettled = {met.id: met for met in war.state.encounters if met.status is not ReportStatus.SETTLED}
    for event in war.news:
        match event:
            case record.BattleSheetIssued() if event.encounter in unsettled:
                rows = battles.referee_rows(t, war.game.id, war.state.decision, unsettled[event.encounter])
                yield battle_sheet.referee_sheet(t, event).model_copy(update={"rows": rows})
            case ReportEntered() if event.nation == event.by and event.encounter in unsettled:
                yield battles.for_referee(t, war.game.id, war.state.decision, unsettled[event.encounter])
            case record.ReportDisputed() if event.encounter in unsettled:
                rows = battles.referee_rows(t, war.game.id, war.state.decision, unsettled[event.encounter])
                yield Message(text=battle_reports.referee_note(t, event), rows=rows)
            case record.BattlesOverdue():
                yield Message(text=battle_reports.referee_note(t, event))


def _blind_news(war: War, t: Text) -> Iterator[Message]:
    if any(isinstance(event, record.BattlesOverdue) for event in war.news):
        yield Message(text=t("play-overdue-blind"))
