"""Arranging a battle that is played elsewhere: a time that both sides accept, a reminder, and the full set-up."""

from presentation.campaign import actions
from presentation.campaign.prompts import fixtures as prompts
from presentation.campaign.prompts.brief import key
from presentation.messages import Message, Reply
from presentation.text import date_and_countdown
from rules.calendar import read_moment
from rules.campaign.encounters import Encounter, ReportStatus
from rules.campaign.fixtures import Fixture
from rules.campaign.views import BattleSheet
from rules.languages import writes_day_first
from rules.refusals import Refusal
from rules.zones import zone_name
from services.callers import Caller, Tap
from services.campaign import announcing, battles, clock, officers, saving
from services.campaign.loading import Captain, LoadedCampaign, all_captains, tapped_captain
from services.transaction import Transaction


async def propose(tx: Transaction, caller: Caller, tap: Tap[actions.ProposeTime]) -> Reply:
    """Opens the form, and takes it when it comes back."""
    captain, sheet = await _tapped(tx, caller, tap)
    if tap.filled:
        return await _propose(tx, captain, sheet, tap.filled["text"])
    zone = await tx.zone(captain.campaign.game.server_id)
    return prompts.form(caller.t, tap.action, zone_name(zone.key))


async def take(tx: Transaction, captain: Captain, typed: str) -> Message:
    sheets = _unplayed(captain.campaign, captain.nation)
    if len(sheets) != 1:
        raise Refusal("fixture-which" if sheets else "play-no-battle")
    return await _propose(tx, captain, sheets[0], typed)


async def accept(tx: Transaction, caller: Caller, tap: Tap[actions.AcceptTime]) -> Reply:
    captain, sheet = await _tapped(tx, caller, tap)
    fixture = captain.campaign.arrangements.fixtures.get(sheet.encounter)
    if not fixture or fixture.agreed or (fixture.by, int(fixture.at.timestamp())) != (sheet.enemy, tap.action.at):
        raise Refusal("fixture-changed")
    if fixture.at <= tx.now:
        raise Refusal("fixture-past")
    return await _settle(tx, captain, sheet, fixture.model_copy(update={"agreed": True}))


async def set_up_sheet(tx: Transaction, caller: Caller, tap: Tap[actions.SetUpSheet]) -> Message:
    """Both fleets in full: whoever sets the battle up must enter the enemy's ships too."""
    captain, sheet = await _tapped(tx, caller, tap)
    return battles.full_sheet(captain.campaign, _encounter(captain.campaign, sheet.encounter), caller.t)


async def remind(tx: Transaction, campaign: LoadedCampaign, encounter: str) -> None:
    fixture = campaign.arrangements.fixtures[encounter]
    for side in _encounter(campaign, encounter).sides:
        for sheet in (sheet for sheet in _unplayed(campaign, side.nation) if sheet.encounter == encounter):
            for user in [*campaign.captains_of(side.nation), *_officers_in(campaign, sheet)]:
                t = await tx.private_text(user, campaign.game.server_id)
                reminder = prompts.reminder(t, fixture.at, sheet.enemy, campaign.captains_of(sheet.enemy))
                officers.send_to(tx, campaign, user, [reminder])


async def _propose(tx: Transaction, captain: Captain, sheet: BattleSheet, typed: str) -> Message:
    campaign = captain.campaign
    if campaign.is_computer(sheet.enemy):
        raise Refusal("fixture-with-the-computer")
    zone = await tx.zone(campaign.game.server_id)
    at = read_moment(typed, zone, tx.now, day_first=writes_day_first(captain.t.language))
    if campaign.deadline and at >= campaign.deadline and not campaign.state.settings.wait_for_battles:
        raise Refusal("fixture-too-late", deadline=date_and_countdown(campaign.deadline))
    theirs = campaign.arrangements.fixtures.get(sheet.encounter)
    agreed = bool(theirs and theirs.at == at and (theirs.agreed or theirs.by == sheet.enemy))
    return await _settle(tx, captain, sheet, Fixture(at=at, by=captain.nation, agreed=agreed))


async def _settle(tx: Transaction, captain: Captain, sheet: BattleSheet, fixture: Fixture) -> Message:
    """Officers hear of a time that is agreed, and of one that was and no longer is."""
    campaign, encounter = captain.campaign, sheet.encounter
    earlier = campaign.arrangements.fixtures.get(encounter)
    campaign.arrangements.fixtures[encounter] = fixture
    await clock.remind_of_fixture(tx, campaign, encounter)
    await saving.save_changes(tx, campaign)
    for nation in (captain.nation, sheet.enemy):
        own = next(each for each in _unplayed(campaign, nation) if each.encounter == encounter)
        for other in await all_captains(tx, campaign, nation):
            if other.user_id != captain.user_id:
                announcing.send_to(tx, other, [prompts.news(other.brief, encounter, own.enemy)])
        for user in _officers_in(campaign, own) if fixture.agreed or (earlier and earlier.agreed) else ():
            t = await tx.private_text(user, campaign.game.server_id)
            officers.send_to(tx, campaign, user, [prompts.for_officer(t, fixture, nation, own.enemy)])
    return prompts.news(captain.brief, encounter, sheet.enemy)


async def _tapped(tx: Transaction, caller: Caller, tap: Tap[actions.EncounterAction]) -> tuple[Captain, BattleSheet]:
    captain = await tapped_captain(tx, caller, tap)
    for sheet in _unplayed(captain.campaign, captain.nation):
        if key(sheet.encounter) == tap.action.encounter:
            return captain, sheet
    raise Refusal("play-stale")


def _unplayed(campaign: LoadedCampaign, nation: str) -> list[BattleSheet]:
    if campaign.state.settings.battles != "reported":
        return []
    return [battle.sheet for battle in campaign.view(nation).battles if battle.status is ReportStatus.AWAITED]


def _encounter(campaign: LoadedCampaign, encounter: str) -> Encounter:
    return next(met for met in campaign.state.encounters if met.id == encounter)


def _officers_in(campaign: LoadedCampaign, sheet: BattleSheet) -> list[int]:
    return [user for user in campaign.officers_of(sheet.line.nation) if officers.takes_part(campaign, user, sheet)]
