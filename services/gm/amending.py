"""Changing a campaign's rules and schedule between turns."""

from dataclasses import dataclass
from decimal import Decimal

from presentation.campaign.gm import log, overview
from presentation.messages import Message
from rules.calendar import read_duration, read_schedule
from rules.campaign import Phase, Settings
from rules.campaign.commands import ChangeSettings
from rules.campaign.edits import check_between_turns
from rules.campaign.interventions import Act, Rearrangement
from rules.campaign.money import points
from rules.campaign.news.bulletin import SettingsChanged
from rules.refusals import Refusal
from services.callers import Caller
from services.campaign import announcing, saving
from services.campaign.loading import LoadedCampaign, campaign_to_run
from services.gm import typed
from services.transaction import Transaction

NO_LIMIT = 0


@dataclass(frozen=True)
class Amendments:
    """What was typed after `/gm settings`. Whatever is None stays as it is."""

    schedule: str | None = None
    battles: str | None = None
    name: str | None = None
    blind: bool | None = None
    turns: int | None = None
    council_time: str | None = None
    battle_time: str | None = None
    wait_for_battles: bool | None = None
    income: float | None = None
    wear: str | None = None
    garrison: int | None = None
    truce: int | None = None
    trade: bool | None = None


async def amend(tx: Transaction, caller: Caller, wanted: Amendments) -> Message:
    """With nothing wanted, it only shows the settings."""
    campaign = await campaign_to_run(tx, caller)
    changed = wanted != Amendments()
    if changed:
        await _change(tx, caller, campaign, wanted)
    plan = Rearrangement(**campaign.arrangements.model_dump(include=set(Rearrangement.model_fields)))
    return overview.settings(caller.t, plan, campaign.state.settings, campaign.deadline, changed=changed)


async def _change(tx: Transaction, caller: Caller, campaign: LoadedCampaign, wanted: Amendments) -> None:
    check_between_turns(campaign.state)
    if wanted.blind is False and campaign.blind:
        raise Refusal("gm-blind-for-good")
    if wanted.garrison is not None and campaign.state.phase is not Phase.SETUP:
        raise Refusal("gm-garrison-too-late")
    rearranged = await _rearrangement(tx, campaign, wanted)
    campaign.arrangements = campaign.arrangements.model_copy(update=rearranged)
    campaign.step(ChangeSettings(_settings(campaign.state.settings, wanted)))
    rules = next((event for event in campaign.news if isinstance(event, SettingsChanged)), None)
    if not rearranged and not rules:
        raise Refusal("edit-changes-nothing")
    entry = await saving.log_intervention(tx, campaign, caller.id, Act.SETTINGS, rearranged=rearranged, settings=rules)
    if rearranged:  # a change of the rules is news, and announces itself
        await announcing.tell_everyone(
            tx, campaign, lambda t: log.announcement(t, entry.model_copy(update={"settings": None}))
        )
    await saving.save_changes(tx, campaign)
    await announcing.show_lobby(tx, campaign)


async def _rearrangement(tx: Transaction, campaign: LoadedCampaign, wanted: Amendments) -> dict[str, object]:
    read = {
        "name": typed.line(wanted.name or "") or None,
        "schedule": wanted.schedule and read_schedule(wanted.schedule, await tx.zone(campaign.game.server_id)),
        "council_time": wanted.council_time and read_duration(wanted.council_time),
        "battle_time": wanted.battle_time and read_duration(wanted.battle_time),
        "blind": wanted.blind,
    }
    return {field: value for field, value in read.items() if value not in (None, getattr(campaign.arrangements, field))}


def _settings(present: Settings, wanted: Amendments) -> Settings:
    chosen = {field: value for field, value in vars(wanted).items() if field in dict(present) and value is not None}
    if wanted.income is not None:
        chosen["income"] = points(Decimal(str(wanted.income)))
    if wanted.turns is not None:
        chosen["turn_limit"] = None if wanted.turns == NO_LIMIT else wanted.turns
    return Settings.model_validate(dict(present) | chosen)
