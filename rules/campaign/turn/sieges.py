"""Step 5: a base's turn ashore. Surrender, landings, the one land battle, and what a blockade does to crews."""

from fractions import Fraction
from typing import Literal

from rules.campaign.encounters import Encounter, Question
from rules.campaign.land import LandBattle, Outcome, Siege, fight, harried
from rules.campaign.land.battles import FEWEST_TO_OCCUPY
from rules.campaign.nations import Nation, ShipName
from rules.campaign.news import ashore, record, sea
from rules.campaign.news.bulletin import LandNews
from rules.campaign.orders import GARRISON, Answers, Invasion
from rules.campaign.turn import council, landings
from rules.campaign.turn.conquest import Fall, besieger, conquer
from rules.campaign.turn.context import TurnContext

BLOCKADE_EXPERIENCE = Fraction(1, 10)


def fight_ashore(turn: TurnContext) -> None:
    conquer(turn, [fall for defender in turn.nations.values() if (fall := _base_turn(turn, defender))])


def _base_turn(turn: TurnContext, defender: Nation) -> Fall | None:
    base, met = defender.name, turn.state.encounter_at(defender.name)
    answers = met.defender.answers if met else defender.acting.home
    blockader = turn.state.blockader(base)
    if turn.state.under_truce:
        if blockader:
            _season_crews(turn, turn.nations[blockader], defender)
        return None
    if answers.surrender and (victor := blockader if met else besieger(turn, base)):
        return Fall(base, victor, "surrender")

    if met:
        _land(turn, met, blockading=blockader is not None)
    if blockader:
        _season_crews(turn, turn.nations[blockader], defender)
    if not turn.state.invaders(base):
        return None
    # A free fleet keeps its crews, unless its council showed them landing or the base has nobody else.
    shown = met and Question.SAILORS in met.defender.questions
    needed = shown or defender.blockaded or not defender.army(GARRISON).strength
    landings.man_the_walls(turn, defender, ("all" if needed else 0) if answers.sailors is None else answers.sailors)

    fall = _land_battle(turn, defender, met, answers)
    if not fall:
        _harry(turn, defender)
    return fall


def _land(turn: TurnContext, met: Encounter, *, blockading: bool) -> None:
    attacker, base, landed = turn.nations[met.attacker.nation], met.defender.nation, met.landed
    if blockading:
        answers = met.attacker.answers
        unasked = [ship for ship in council.landing_in_silence(attacker, met) if ship in attacker.on_blockade]
        carrying = {True: attacker.on_blockade, None: unasked, False: []}[answers.land]
        landed |= landings.invade(turn, attacker, base, carrying, answers.sailors or 0)
    if landed:
        turn.gazette.land.append(LandNews(base=base, invader=attacker.name, outcome=None))


def _season_crews(turn: TurnContext, blockader: Nation, defender: Nation) -> None:
    if defender.name not in blockader.invaded:
        _change_experience(turn, blockader, blockader.on_blockade, +BLOCKADE_EXPERIENCE)
    _change_experience(turn, defender, defender.port, -BLOCKADE_EXPERIENCE)


def _change_experience(turn: TurnContext, nation: Nation, ships: list[int], change: Fraction) -> None:
    regraded = []
    for ship in nation.ships(ships):
        quality = ship.quality
        ship.gain_experience(change)
        if ship.quality is not quality:
            regraded.append(ShipName.of(ship))
    if ships:
        turn.tell(nation.name, sea.CrewsChanged, gained=change > 0, ships=nation.names(ships), regraded=regraded)


def _land_battle(turn: TurnContext, defender: Nation, met: Encounter | None, answers: Answers) -> Fall | None:
    """Armies never combine, and only one fights: those that attack come first, and among them the blockader's."""
    base = defender.name
    sieges = {name: _siege(turn.nations[name], defender, met, answers) for name in turn.state.invaders(base)}

    def precedence(name: str) -> tuple[object, ...]:
        return not sieges[name].assault, not turn.nations[name].blockades(base), turn.state.receipt(name)

    too_weak_to_sally = False
    for name in sorted(sieges, key=precedence):
        if not (battle := fight(sieges[name], turn.dice, turn.number, base, name)):
            continue
        if battle.assault_too_weak and not battle.garrison.strength:
            turn.tell(name, ashore.TooFewToOccupy, base=base, men=battle.invader.men, needed=FEWEST_TO_OCCUPY)
            continue
        if battle.outcome is Outcome.BASE_TAKEN and not battle.assaults:
            return Fall(base, name, "undefended")
        if battle.assault_too_weak:
            turn.tell(name, ashore.AttackTooWeak, base=base)
        if battle.sally_too_weak and not too_weak_to_sally:
            too_weak_to_sally = True
            turn.tell(base, ashore.AttackTooWeak, base=base)
        if battle.outcome is not Outcome.NO_BATTLE:
            _apply(turn, turn.nations[name], defender, battle, supported=sieges[name].supported)
            return Fall(base, name, "assault") if battle.outcome is Outcome.BASE_TAKEN else None
    return None


def _siege(invader: Nation, defender: Nation, met: Encounter | None, answers: Answers) -> Siege:
    base = defender.name
    ordered, sally = invader.acting.invasions.get(base, Invasion()), defender.acting.sally
    at_council = Answers()
    if met and met.attacker.nation == invader.name:
        at_council = council.decided(invader, met, met.attacker)
    earlier: Literal["assault", "sally"] | None = None
    if bool(ordered.assault) != bool(sally):
        earlier = "assault" if ordered.assault else "sally"
    return Siege(
        garrison=defender.army(GARRISON),
        invader=invader.army(base),
        assault=ordered.assault or at_council.plan,
        sally=sally or answers.plan,
        camp=ordered.camp if at_council.camp is None else at_council.camp,
        supported=invader.blockades(base) and not (met and met.skirmish),
        earlier=earlier,
    )


def _apply(turn: TurnContext, invader: Nation, defender: Nation, battle: LandBattle, *, supported: bool) -> None:
    base = defender.name
    if not battle.garrison_holds_field:
        for nation in turn.nations.values():
            nation.harried = [other for other in nation.harried if other != base]
    elif base not in invader.harried:
        invader.harried = [*invader.harried, base]
    invader.station(base, battle.invader)
    defender.station(GARRISON, battle.garrison)
    invaders = battle.invader_killed, battle.invader_captured
    garrison = battle.garrison_killed, battle.garrison_captured
    for nation, left, own, theirs in (
        (invader, battle.invader, invaders, garrison),
        (defender, battle.garrison, garrison, invaders),
    ):
        turn.tell(
            nation.name,
            ashore.LandBattleFought,
            base=base,
            invader=invader.name,
            ground=battle.ground,
            outcome=battle.outcome,
            assaults=battle.assaults,
            supported=supported if nation is invader else None,
            killed=own[0],
            captured=own[1],
            enemy_killed=theirs[0],
            enemy_captured=theirs[1],
            left=left,
        )
    turn.record(record.LandBattleRecorded, base=base, invader=invader.name, battle=battle)
    landing = LandNews(base=base, invader=invader.name, outcome=None)
    turn.gazette.land = [news for news in turn.gazette.land if news != landing]
    turn.gazette.land.append(LandNews(base=base, invader=invader.name, outcome=battle.outcome))


def _harry(turn: TurnContext, defender: Nation) -> None:
    """A garrison that holds the field wears down the invaders, turn after turn."""
    base = defender.name
    for invader in turn.nations.values():
        if base in invader.harried and GARRISON in defender.armies:
            invader.station(base, army := harried(invader.army(base)))
            turn.tell(invader.name, ashore.ArmyHarried, base=base, morale=army.as_one.morale)
