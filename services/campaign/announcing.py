"""Who is told what: the channel gets the public news, and each captain a summary with their nation's own."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from presentation.campaign import battle_reports, battle_sheet, chronicle, gazette, honours, notices
from presentation.campaign.battle.messages import replay_menus
from presentation.campaign.prompts import battles, lobby, news, status, waits
from presentation.campaign.prompts.brief import headed
from presentation.campaign.strength_chart import StrengthChart
from presentation.campaign.war_chart import TURNS_SHOWN, WarChart
from presentation.messages import Message
from presentation.text import Markup, Text, join
from rules.campaign import Phase, public_view
from rules.campaign.encounters import ReportStatus
from rules.campaign.events import CampaignEvent, Dispatch
from rules.campaign.honours import service_records
from rules.campaign.news import record
from rules.campaign.news.bulletin import Bulletin, CampaignEnded, CampaignStarted, SettingsChanged
from rules.campaign.news.sea import ReportEntered
from rules.events import only
from services import fairness
from services.campaign import officers, signals
from services.campaign.loading import Captain, LoadedCampaign, all_captains
from services.transaction import Transaction
from storage import campaigns, journal

FLEET_OFFER = "fleet-offer"
"""The slot of the fleet that a new captain is offered, which can be taken only until the start."""


class _Issue(NamedTuple):
    bulletin: Bulletin
    chart: WarChart

    def printed(self, t: Text) -> Message:
        return Message(text=gazette.gazette(t, self.bulletin), attachments=[self.chart])


class _PublicNews(NamedTuple):
    notices: list[Message]
    issues: list[_Issue]
    peace: list[Message]

    def for_the_channel(self, t: Text) -> list[Message]:
        return [*self.notices, *(issue.printed(t) for issue in self.issues), *self.peace]


async def send_news(tx: Transaction, campaign: LoadedCampaign, *, new_wait: bool) -> None:
    t = await tx.public_text(campaign.game.server_id)
    public = {t.language: await _public_news(tx, campaign, t)}
    for message in public[t.language].for_the_channel(t):
        tx.send(campaign.game, message)
    if new_wait and campaign.state.phase is Phase.ENDED:
        await show_lobby(tx, campaign)
    elif new_wait:
        stage = Message(text=status.stage(t, public_view(campaign.state), campaign.deadline, opening=True))
        # To the channel, councils and battles are one stage whose deadline moves.
        same_stage = campaign.stored.resolving and campaign.state.resolving
        (tx.edit if same_stage else tx.send)(campaign.game, stage, slot="stage")
    for captain in await all_captains(tx, campaign):
        if captain.t.language not in public:
            public[captain.t.language] = await _public_news(tx, campaign, captain.t)
        if campaign.stored.phase is Phase.SETUP and new_wait:
            tx.remove_buttons(campaign.game, slot=FLEET_OFFER, to=captain.user_id)
        told = public[captain.t.language]
        send_to(tx, captain, [*told.notices, *_private_news(captain, told, new_wait=new_wait), *told.peace])
    await officers.send_news(tx, campaign)
    await _tell_the_game_master(tx, campaign)


async def asked_of(tx: Transaction, captain: Captain) -> list[Message]:
    """All that the nation is being asked, for a captain who missed it or has only just come."""
    brief, turn = captain.brief, captain.campaign.state.turn
    standing = {battle.sheet.encounter: battle.status for battle in brief.view.battles}
    told = await journal.read(tx.sql, brief.game, Dispatch, [only(captain.nation)], turn, turn) if standing else []
    latest = {event.encounter: event for event in told if isinstance(event, ReportEntered)}
    unchanged = [
        event
        for met, event in latest.items()
        if standing.get(met) is (ReportStatus.SETTLED if event.settled else ReportStatus.UNCONFIRMED)
    ]
    played = await signals.asked_of(tx, captain.campaign, captain.user_id, captain.t)
    return [*waits.prompts(brief), *played, *(battles.entered(brief, event) for event in unchanged)]


def send_to(tx: Transaction, captain: Captain, messages: Sequence[Message], slot: str | None = None) -> None:
    name = captain.campaign.arrangements.name
    for index, message in enumerate(messages):
        tx.send(captain.campaign.game, message if index else headed(name, message), to=captain.user_id, slot=slot)


def edit_for(tx: Transaction, captain: Captain, message: Message, slot: str) -> None:
    """A run of small changes keeps to one message, which rings only the first time."""
    tx.edit(captain.campaign.game, headed(captain.campaign.arrangements.name, message), to=captain.user_id, slot=slot)


async def tell_everyone(tx: Transaction, campaign: LoadedCampaign, words: Callable[[Text], Markup]) -> None:
    """A line for the channel, with a copy to each captain."""
    tx.send(campaign.game, Message(text=words(await tx.public_text(campaign.game.server_id))))
    for captain in await all_captains(tx, campaign):
        send_to(tx, captain, [Message(text=words(captain.t))])


async def show_lobby(tx: Transaction, campaign: LoadedCampaign) -> None:
    tx.edit(campaign.game, lobby_message(await tx.public_text(campaign.game.server_id), campaign), slot="lobby")


def lobby_message(t: Text, campaign: LoadedCampaign) -> Message:
    plan = campaign.arrangements
    chosen = [name for name, nation in campaign.state.nations.items() if nation.navy.ships]
    roster = lobby.Roster(
        campaign.game.id,
        plan.name,
        campaign.game.host_id,
        campaign.blind,
        campaign.captains,
        campaign.catalogue.nations,
        campaign.officers,
    )
    return lobby.lobby(t, roster, public_view(campaign.state), plan.schedule, chosen)


async def bulletin(tx: Transaction, campaign: LoadedCampaign, t: Text, turn: int) -> Message:
    return (await _issue(tx, campaign, t, turn)).printed(t)


async def _issue(tx: Transaction, campaign: LoadedCampaign, t: Text, turn: int) -> _Issue:
    charted = await campaigns.bulletins(tx.sql, campaign.game.id, turn - TURNS_SHOWN + 1, turn)
    conquests = await campaigns.conquests(tx.sql, campaign.game.id, turn)
    return _Issue(charted[-1], WarChart.of(t, public_view(campaign.state).nations, charted, conquests))


async def _public_news(tx: Transaction, campaign: LoadedCampaign, t: Text) -> _PublicNews:
    told = _PublicNews([], [], [])
    for event in campaign.news:
        match event:
            case CampaignStarted():
                told.notices.append(Message(text=join([notices.notice(t, event), fairness.promise(t, campaign.game)])))
            case SettingsChanged():
                told.notices.append(Message(text=notices.notice(t, event)))
            case Bulletin():
                told.issues.append(await _issue(tx, campaign, t, event.turn))
            case CampaignEnded():
                told.peace.extend(await _final_messages(tx, campaign, t, event))
    return told


async def _final_messages(tx: Transaction, campaign: LoadedCampaign, t: Text, ending: CampaignEnded) -> list[Message]:
    if not ending.turn:
        return [Message(text=t("play-called-off"))]
    events = await journal.read(tx.sql, campaign.game.id, CampaignEvent, None)
    seed, rolls = await fairness.proof(tx, t, campaign.game)
    files = [StrengthChart.of(t, events), chronicle.chronicle(t, events), rolls]
    decorated = honours.honours_list(t, service_records(event for event in events if isinstance(event, record.Served)))
    overruled = {(event.turn, event.encounter) for event in events if isinstance(event, ReportEntered)}
    played = [event for event in events if isinstance(event, record.BattlePlayed)]
    replays = replay_menus(t, campaign.game.id, [one for one in played if (one.turn, one.encounter) not in overruled])
    return [Message(text=join([notices.notice(t, ending), decorated, seed]), attachments=files), *replays]


def _private_news(captain: Captain, public: _PublicNews, *, new_wait: bool) -> list[Message]:
    """With whatever the nation is asked next."""
    brief, campaign = captain.brief, captain.campaign
    own = [event for event in campaign.news if isinstance(event, Dispatch) and event.audience == only(captain.nation)]
    if public.issues:
        return [news.closing(brief, own, *public.issues[-1])]
    told, asked = news.meanwhile(brief, own, new_wait=new_wait)
    entered = (event for event in own if isinstance(event, ReportEntered) and event.decision == campaign.state.decision)
    return [*told, *(battles.entered(brief, event) for event in entered), *asked]


async def _tell_the_game_master(tx: Transaction, campaign: LoadedCampaign) -> None:
    if campaign.state.phase is not Phase.BATTLES:
        return
    host = campaign.game.host_id
    t = await tx.private_text(host, campaign.game.server_id)
    for message in _game_master_news(campaign, t) if campaign.may_see_secrets(host) else _blind_news(campaign, t):
        tx.send(campaign.game, headed(campaign.arrangements.name, message), to=host)


def _game_master_news(campaign: LoadedCampaign, t: Text) -> Iterator[Message]:
    unsettled = {met.id: met for met in campaign.state.encounters if met.status is not ReportStatus.SETTLED}
    for event in campaign.news:
        match event:
            case record.BattleSheetIssued() if event.encounter in unsettled:
                rows = battles.gm_rows(t, campaign.game.id, campaign.state.decision, unsettled[event.encounter])
                yield battle_sheet.gm_sheet(t, event, campaign.arrangements.names).model_copy(update={"rows": rows})
            case ReportEntered() if event.nation == event.by and event.encounter in unsettled:
                yield battles.for_gm(t, campaign.game.id, campaign.state.decision, unsettled[event.encounter])
            case record.ReportDisputed() if event.encounter in unsettled:
                rows = battles.gm_rows(t, campaign.game.id, campaign.state.decision, unsettled[event.encounter])
                yield Message(text=battle_reports.gm_note(t, event), rows=rows)
            case record.BattlesOverdue():
                yield Message(text=battle_reports.gm_note(t, event))


def _blind_news(campaign: LoadedCampaign, t: Text) -> Iterator[Message]:
    if any(isinstance(event, record.BattlesOverdue) for event in campaign.news):
        yield Message(text=t("play-overdue-blind"))
