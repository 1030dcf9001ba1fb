"""Step 4: the lines are formed, and what each meeting came to is applied to its ships."""

from fractions import Fraction

from rules.campaign.battle import Battle, Fate, Line, Outcome, apply_report, form_line
from rules.campaign.battle.engine import engage, fight_out, make_signal
from rules.campaign.battle.state import Engagement
from rules.campaign.battle.views import scene
from rules.campaign.encounters import Action, Encounter, ReportStatus, Side
from rules.campaign.nations import Loss, Nation, ShipName
from rules.campaign.news import record, sea
from rules.campaign.news.bulletin import Band, BaseFight, SeaFight
from rules.campaign.turn import council, prizes
from rules.campaign.turn.context import TurnContext, Victory
from rules.campaign.views import battle_sheet, divisions_in, players

Losses = dict[str, list[Loss]]


def deploy(turn: TurnContext, met: Encounter) -> None:
    one, other = (_line(turn, met, side) for side in met.sides)
    met.battle = Battle(lines=(one, other), windward=met.windward)


def _line(turn: TurnContext, met: Encounter, side: Side) -> Line:
    nation = turn.nations[side.nation]
    answers = council.decided(nation, met, side)
    assert answers.gap
    assert answers.heading
    nation.gap = answers.gap
    ships = nation.ships(answers.line or ())
    detached = nation.ships(ship for ship in side.escaped if ship in side.ships)
    line = form_line(nation.name, ships, answers.heading, answers.gap, turn.dice, turn.number, detached=detached)
    surprised = met.enemy(side).surprise and not side.surprise
    return line.model_copy(update={"divisions": divisions_in(nation, line), "surprised": surprised})


def issue_sheets(turn: TurnContext, met: Encounter) -> None:
    """For a battle that will be played elsewhere."""
    decision = turn.state.decision
    sheets = [battle_sheet(turn.nations[side.nation], met, side) for side in met.sides]
    for side, sheet in zip(met.sides, sheets, strict=True):
        turn.tell(side.nation, sea.BattleOrdered, decision=decision, sheet=sheet)
    turn.record(
        record.BattleSheetIssued, decision=decision, encounter=met.id, base=met.base, battle=met.battle, sheets=sheets
    )


def begin_signals(turn: TurnContext, met: Encounter) -> None:
    """For a battle that will be played here."""
    assert met.battle
    met.engagement = engage(met.battle)
    advance_battle(turn, met, met.engagement)


def fight_built_in(turn: TurnContext, met: Encounter) -> None:
    """A played battle goes on from where it is, with the orders that have been given."""
    assert met.battle
    engagement, key = met.engagement or engage(met.battle), (turn.number, met.id)
    if met.engagement and met.engagement.report:
        return
    if met.engagement:
        engagement = make_signal(engagement, turn.dice, *key)
    advance_battle(turn, met, fight_out(engagement, turn.dice, *key))


def advance_battle(turn: TurnContext, met: Encounter, engagement: Engagement) -> None:
    """Keep a played battle as it now stands, and settle any that is over."""
    if met.engagement:
        met.engagement = engagement
        if engagement.account:
            turn.record(record.BattlePlayed, encounter=met.id, base=met.base, scene=scene(engagement))
    if engagement.report:
        met.report, met.account, met.built_in = engagement.report, engagement.account, True
        met.reported_by, met.rival_report, met.status = None, None, ReportStatus.SETTLED


def apply_results(turn: TurnContext) -> None:
    # All of a turn's battles are simultaneous, so navies are counted before any of them.
    navies = {name: len(nation.navy.ships) for name, nation in turn.nations.items()}
    for met in turn.state.encounters:
        ships = {side.nation: turn.nations[side.nation].names(side.ships) for side in met.sides}
        losses: Losses = {side.nation: [] for side in met.sides}
        if met.action is Action.STORM:
            _weather_the_storm(turn, met)
        elif met.action in (Action.BATTLE, Action.RUN):
            losses |= _apply_battle(turn, met) if met.action is Action.BATTLE else _run(turn, met)
            _award_victory(turn, met, navies)
            _gazette(turn, met, losses)
        facts = {"action": met.action, "winner": met.winner, "skirmish": met.skirmish}
        turn.record(record.EncounterRecorded, encounter=met.id, base=met.base, ships=ships, losses=losses, **facts)


def _weather_the_storm(turn: TurnContext, met: Encounter) -> None:
    (side,) = met.sides
    nation, damage = turn.nations[side.nation], []
    shares = council.decided(nation, met, side).storm or {}
    for ship in nation.ships(side.ships):
        if (spars := shares.get(ship.id)) and (spars.topgallants or spars.masts):
            ship.lose_spars(spars.topgallants, spars.masts)
            damage.append(sea.StormSuffered.Damage(ship=ShipName.of(ship), **dict(spars)))
    turn.tell(nation.name, sea.StormSuffered, damage=damage)


def _run(turn: TurnContext, met: Encounter) -> Losses:
    """The automatic victory: the less weatherly half is taken, and the rest get away."""
    attacker, defender = (turn.nations[side.nation] for side in met.sides)
    fleet = defender.ships(met.defender.ships)
    caught = prizes.caught_running(fleet)
    taken = [ship.id for ship in caught]
    facts = {
        "base": met.base,
        "attacker": attacker.name,
        "attackers": len(met.attacker.ships),
        "captured": defender.names(taken),
        "escaped": defender.names(ship.id for ship in fleet if ship.id not in taken),
    }
    men = sum(ship.crew for ship in caught) + defender.carried(taken)
    turn.tell(attacker.name, sea.PortFleetRan, men_lost=0, **facts)
    turn.tell(defender.name, sea.PortFleetRan, men_lost=men, **facts)
    prizes.seize(turn, attacker, defender, caught)
    return {defender.name: [Loss(ship=ShipName.of(ship), fate=Fate.CAPTURED) for ship in caught]}


def _apply_battle(turn: TurnContext, met: Encounter) -> Losses:
    assert met.battle
    assert met.report
    navies = {side.nation: turn.nations[side.nation].navy for side in met.sides}
    outcomes = apply_report(met.battle, met.report, navies, turn.state.settings.wear)
    losses = {}
    for side in met.sides:
        nation, enemy = turn.nations[side.nation], met.enemy(side).nation
        own = [outcome for outcome in outcomes if outcome.nation == side.nation]
        theirs = [outcome for outcome in outcomes if outcome.nation == enemy]
        turn.tell(
            side.nation,
            sea.BattleFought,
            encounter=met.id,
            base=met.base,
            enemy=enemy,
            windward=met.windward,
            winner=met.winner,
            skirmish=met.skirmish,
            players=players(nation, side),
            ships=own,
            enemy_ships=[sea.EnemyShip(ship=ShipName.of(o.before), fate=o.fate, damaged=o.damaged) for o in theirs],
            troops_lost=sum(_suffer(nation, outcome) for outcome in own),
            account=met.account,
        )
        for outcome in theirs:
            if outcome.prize_id:
                nation.hold_prisoners(enemy, outcome.after.crew, outcome.after.experience)
                prizes.keep_or_scuttle(turn, nation, nation.navy.ships[outcome.prize_id], enemy)
        losses[side.nation] = [Loss(ship=ShipName.of(o.before), fate=o.fate) for o in own if o.fate is not Fate.KEPT]
    return losses


def _suffer(nation: Nation, outcome: Outcome) -> int:
    """Enter what befell a ship in the logbook. Returns the soldiers who were lost aboard it."""
    ship = outcome.before
    if outcome.fate is not Fate.KEPT:
        return prizes.lose(nation, ship, outcome.fate)
    if outcome.damaged:
        nation.logbook.damaged.append(ShipName.of(ship))
    if not (troops := nation.aboard.pop(ship.id, None)):
        return 0
    if (left := troops.after_sea_battle(ship.crew, outcome.after.crew)).men:
        nation.aboard[ship.id] = left
    return troops.men - left.men


def _award_victory(turn: TurnContext, met: Encounter, navies: dict[str, int]) -> None:
    if not (met.winner and (winner := met.side(met.winner))):
        return
    loser = met.enemy(winner)
    points = Fraction(len(loser.ships))
    if loser.home:
        points *= Fraction(navies[loser.nation], len(winner.ships))
    turn.victories.append(Victory(winner.nation, loser.nation, points))


def _gazette(turn: TurnContext, met: Encounter, losses: Losses) -> None:
    fates = [loss.fate for lost in losses.values() for loss in lost]
    taken = fates.count(Fate.CAPTURED)
    sunk, captured = Band.of(len(fates) - taken), Band.of(taken)
    ships = {side.nation: Band.of(len(side.ships)) for side in met.sides}
    if not met.base:
        turn.gazette.sea_fights.append(SeaFight(ships=ships, skirmish=met.skirmish, sunk=sunk, captured=captured))
        return
    turn.gazette.base_fights.append(
        BaseFight(
            base=met.base,
            attacker=met.attacker.nation,
            kind="automatic" if met.action is Action.RUN else "skirmish" if met.skirmish else "battle",
            winner=met.winner,
            attackers=ships[met.attacker.nation],
            defenders=ships[met.base],
            sunk=sunk,
            captured=captured,
        )
    )
