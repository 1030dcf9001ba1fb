"""The rulebook's ten steps, in order. They run in three stretches, between which the turn may wait for people."""

from rules.campaign.choices import default_orders
from rules.campaign.encounters import Action, ReportStatus
from rules.campaign.nations import Logbook
from rules.campaign.news import sea
from rules.campaign.news.bulletin import CampaignEnded, OrdersClosed, Standing, TurnOpened
from rules.campaign.state import Phase
from rules.campaign.turn import (
    appointments,
    bases,
    battles,
    bulletin,
    council,
    meetings,
    sailing,
    scouting,
    sieges,
    spies,
    trade,
    treasury,
    upkeep,
    wages,
)
from rules.campaign.turn.context import TurnContext
from rules.campaign.views import council as council_view
from rules.campaign.views import nation_view


def advance(turn: TurnContext) -> None:
    """Go on for as long as nobody is being waited for."""
    state = turn.state
    if state.phase is Phase.ORDERS and not state.awaited:
        close_orders(turn)
    if state.phase is Phase.COUNCIL and not state.awaited:
        close_councils(turn)
    fought = [met for met in state.encounters if met.battle]
    if state.phase is Phase.BATTLES and all(met.status is ReportStatus.SETTLED and not met.held for met in fought):
        _finish_turn(turn)


def close_orders(turn: TurnContext) -> None:
    trade.carry_out_deals(turn)
    silent = [name for name, nation in turn.nations.items() if nation.orders is None]
    defaults = {name: default_orders(nation_view(turn.state, name), turn.catalogue) for name in silent}
    turn.publish(OrdersClosed)
    turn.state.phase = Phase.COUNCIL
    # 1. Orders
    sailing.carry_out_orders(turn, defaults)
    meetings.match_fleets(turn)
    # 2. Sightings
    for met in turn.state.encounters:
        scouting.scout(turn, met)
        if met.base:
            bases.weigh_the_odds(turn, met)
    # 3. Councils of war
    for met in turn.state.encounters:
        for side in met.sides:
            side.questions = council.questions(turn.state, met, side)
            side.ready = not side.questions
            if side.questions:
                view = council_view(turn.state, met, side)
                turn.tell(side.nation, sea.CouncilCalled, decision=turn.state.decision, council=view)


def close_councils(turn: TurnContext) -> None:
    turn.state.phase = Phase.BATTLES
    # 4. Battles
    for met in turn.state.encounters:
        if met.base and not met.action:
            bases.decide(turn, met)
        met.action = met.action or Action.BATTLE
        if met.action is Action.BATTLE:
            battles.deploy(turn, met)
            if turn.state.settings.battles == "auto":
                battles.fight_built_in(turn, met)
            elif turn.state.settings.battles == "played":
                battles.begin_signals(turn, met)
            else:
                battles.issue_sheets(turn, met)


def _finish_turn(turn: TurnContext) -> None:
    # Reports are applied only now, which is what keeps them correctable until the bulletin.
    battles.apply_results(turn)
    bases.settle_bases(turn)
    # 5. Land battles
    sieges.fight_ashore(turn)
    # 6. Wages and recruits
    wages.pay_troops(turn)
    wages.drill_and_recruit(turn)
    # 7. Points for victories and rank
    treasury.pay_income(turn)
    # 8. Building and repairs
    upkeep.finish_dockyard_works(turn)
    # 9. Spies
    spies.spy(turn)
    # 10. The bulletin, and the next turn
    upkeep.wear_ships(turn)
    bulletin.record_strengths(turn)
    bulletin.publish_bulletin(turn)
    if turn.number == turn.state.settings.turn_limit:
        end_campaign(turn, by_turn_limit=True)
    else:
        open_turn(turn)


def open_turn(turn: TurnContext) -> None:
    state = turn.state
    _forget_the_turn(turn)
    state.count_ships_abroad()
    state.turn, state.phase = state.turn + 1, Phase.ORDERS
    turn.publish(TurnOpened, last=state.turn == state.settings.turn_limit)


def end_campaign(turn: TurnContext, *, by_turn_limit: bool) -> None:
    """The final order is by bases, then ships, then treasury."""
    _forget_the_turn(turn)
    turn.state.phase = Phase.ENDED
    scores = {name: (nation.bases, len(nation.navy.ships), nation.treasury) for name, nation in turn.nations.items()}
    places = treasury.ranking(scores)
    standings = [
        Standing(place=places[name], nation=name, bases=held, ships=ships, treasury=points)
        for name, (held, ships, points) in sorted(scores.items(), key=lambda item: places[item[0]])
    ]
    turn.publish(CampaignEnded, standings=standings, by_turn_limit=by_turn_limit)


def _forget_the_turn(turn: TurnContext) -> None:
    for nation in turn.nations.values():
        appointments.keep_typed(turn.state, nation)
        nation.previous, nation.orders, nation.ready = nation.orders, None, False
        nation.ledger, nation.moored, nation.logbook = [], [], Logbook()
    turn.state.received, turn.state.encounters = {}, []
