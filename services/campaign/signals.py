"""A campaign's played battles: who has a message for each, its clock, and the replays."""

from collections.abc import Iterator

from presentation.campaign.battle import messages
from presentation.campaign.battle.chart import BattleReplay
from presentation.campaign.prompts.brief import key
from presentation.messages import Message
from presentation.text import Text
from rules.campaign import Campaign
from rules.campaign.battle.signals import SIGNALS
from rules.campaign.battle.state import Choice, Engagement
from rules.campaign.commands import CommandDivisions
from rules.campaign.encounters import Encounter
from rules.campaign.news.record import BattlePlayed
from rules.campaign.views import battle_sheet
from services.battle import commanding
from services.battle.commanding import PlayedBattle
from services.campaign import clock, officers
from services.campaign.loading import LoadedCampaign
from services.transaction import Transaction
from storage.campaigns import SignalWait


def under_way(state: Campaign) -> Iterator[tuple[Encounter, Engagement]]:
    return ((met, met.engagement) for met in state.encounters if met.engagement and not met.report)


def as_shown(campaign: LoadedCampaign, state: Campaign) -> dict[str, PlayedBattle]:
    """By encounter, with the people and the deadline that its messages last had."""
    plan = campaign.arrangements
    return {
        met.id: PlayedBattle(
            campaign.game,
            engagement,
            wait.commanders,
            wait.sides,
            wait.shown_due,
            key=f"{state.turn}-{key(met.id)}",
            campaign=plan.name,
            base=met.base,
        )
        for met, engagement in under_way(state)
        if (wait := plan.signals.get(met.id))
    }


def battles_of(campaign: LoadedCampaign, user_id: int) -> dict[str, PlayedBattle]:
    shown = as_shown(campaign, campaign.state).items()
    return {
        encounter: battle
        for encounter, battle in shown
        if user_id in battle.sides
        and campaign.nation_of(user_id) == battle.engagement.line(battle.sides[user_id]).nation
    }


def commanded_by(campaign: LoadedCampaign, user_id: int) -> dict[str, PlayedBattle]:
    return {met: battle for met, battle in battles_of(campaign, user_id).items() if battle.divisions_of(user_id)}


async def asked_of(tx: Transaction, campaign: LoadedCampaign, user_id: int, t: Text) -> list[Message]:
    """A line for each battle in which they command, with a button that brings it."""
    return [await commanding.nudge_message(tx, one, user_id, t) for one in commanded_by(campaign, user_id).values()]


def leave_unmanned_to_the_computer(campaign: LoadedCampaign) -> None:
    decision = campaign.state.decision
    for met, engagement in list(under_way(campaign.state)):
        for side, line in enumerate(engagement.battle.lines):
            # The other side's computer may just have moved the battle on.
            for now, latest in [one for one in under_way(campaign.state) if one[0].id == met.id]:
                commanders, _ = _people(campaign, now, latest)
                unmanned = [n for n in latest.in_action(side) if not commanders[n] and n not in latest.delegated]
                if unmanned:
                    campaign.step(
                        CommandDivisions(line.nation, decision, met.id, latest.signal, dict.fromkeys(unmanned))
                    )


def wait_for_new_commanders(campaign: LoadedCampaign) -> None:
    """A division that was left to the computer is taken back from it for someone who has just been given it."""
    for met, engagement in list(under_way(campaign.state)):
        if last := campaign.arrangements.signals.get(met.id):
            commanders, _ = _people(campaign, met, engagement)
            for side, line in enumerate(engagement.battle.lines):
                left = [number for number in engagement.in_action(side) if number in engagement.delegated]
                if given := [n for n in left if set(commanders[n]) - set(last.commanders.get(n, ()))]:
                    blank: dict[int, Choice | None] = dict.fromkeys(given, Choice())
                    campaign.step(
                        CommandDivisions(line.nation, campaign.state.decision, met.id, engagement.signal, blank)
                    )


async def follow(tx: Transaction, campaign: LoadedCampaign, by: int | None = None) -> None:
    """Bring each battle's clock and messages up to date. `by` gave the order that changed it."""
    before, waits = as_shown(campaign, campaign.stored), campaign.arrangements.signals
    asked = {encounter: wait.asked_at for encounter, wait in waits.items()}
    campaign.arrangements.signals = {
        met.id: await _wait(tx, campaign, met, engagement, waits.get(met.id) if met.id in before else None)
        for met, engagement in under_way(campaign.state)
    }
    now = as_shown(campaign, campaign.state)
    for encounter, battle in now.items():
        if encounter not in before:
            await commanding.show(tx, battle, battle.users(), anew=True)
            continue
        await commanding.show_changes(tx, battle, before[encounter])
        if battle.engagement.signal != before[encounter].engagement.signal:
            await commanding.nudge(tx, battle, asked[encounter], but=by)
    for encounter in sorted(before.keys() - now.keys()):
        await tx.clear_deadlines(campaign.game, clock.SIGNAL, encounter)
        await _end(tx, campaign, encounter, before[encounter])


async def _wait(
    tx: Transaction, campaign: LoadedCampaign, met: Encounter, engagement: Engagement, last: SignalWait | None
) -> SignalWait:
    if last and last.signal == engagement.signal:
        asked_at, due = last.asked_at, last.due
    else:
        plan, quiet = campaign.arrangements, (await tx.settings(campaign.game.server_id)).quiet_hours
        assert plan.due
        asked_at, due = tx.now, min(plan.due, quiet.after(plan.paused_at or tx.now, plan.battle_time / SIGNALS))
        if not campaign.paused:
            await tx.set_deadline(campaign.game, clock.SIGNAL, due, met.id)
    commanders, sides = _people(campaign, met, engagement)
    shown = None if campaign.paused else due
    return SignalWait(
        signal=engagement.signal, asked_at=asked_at, due=due, shown_due=shown, commanders=commanders, sides=sides
    )


def _people(
    campaign: LoadedCampaign, met: Encounter, engagement: Engagement
) -> tuple[dict[int, list[int]], dict[int, int]]:
    """Each division's commanders, and the side of all who follow the battle: captains, and those who sail in it."""
    commanders, sides = dict[int, list[int]](), dict[int, int]()
    for party in met.sides:
        side, sheet = engagement.side_of(party.nation), battle_sheet(campaign.state.nations[party.nation], met, party)
        by_name = officers.commanders(campaign, sheet)
        commanders |= {n: by_name.get(one.name, []) for n, one in enumerate(engagement.divisions) if one.side == side}
        sailing = [user for user in campaign.officers if officers.takes_part(campaign, user, sheet)]
        sides |= dict.fromkeys([*campaign.captains_of(party.nation), *sailing], side)
    return commanders, sides


async def _end(tx: Transaction, campaign: LoadedCampaign, encounter: str, battle: PlayedBattle) -> None:
    """With no result if a rollback, the game master's report or the end of the war has cut it short."""
    fought = next((one for one in campaign.news if isinstance(one, BattlePlayed) and one.encounter == encounter), None)
    if fought is None:
        for user_id in battle.users():
            await commanding.retire(tx, battle, user_id, battle.slot, battle.nudge_slot)
        return
    await commanding.show_end(tx, battle, fought.scene)
    for user_id in battle.users():
        t = await tx.private_text(user_id, campaign.game.server_id)
        # The replay takes a while to draw, so it follows the result into the same message.
        replayed = messages.final_message(t, battle.title(t), fought.scene, *battle.seen_by(user_id), BattleReplay)
        tx.edit(campaign.game, battle.headed(replayed), slot=battle.slot, to=user_id)
