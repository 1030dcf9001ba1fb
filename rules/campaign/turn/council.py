"""The council of war: what each side is asked, what it may answer, and what silence means."""

from collections.abc import Iterator, Sequence

from rules.campaign.battle import MAX_GAP, MIN_GAP, Attitude
from rules.campaign.encounters import Action, Encounter, Question, Side
from rules.campaign.nations import Nation
from rules.campaign.orders import GARRISON, Answers, Fleet, Invasion
from rules.campaign.ships import Ship
from rules.campaign.state import Campaign
from rules.campaign.turn import storms
from rules.campaign.turn.fleets import LONGEST_NOTE, outnumbered
from rules.refusals import Refusal

_ASHORE = (Question.SURRENDER, Question.LAND, Question.SAILORS, Question.PLAN, Question.CAMP)


def questions(state: Campaign, met: Encounter, side: Side) -> tuple[Question, ...]:
    """Only those that have more than one possible answer."""
    nation = state.nations[side.nation]
    if met.action is Action.STORM:
        return (Question.STORM,) if len(side.ships) > 1 else ()
    if met.action is Action.WITHDRAWAL:
        return ()
    may_fight = not met.base or not outnumbered(met.defender.ships, met.attacker.ships)
    in_line = len(side.ships) - len(side.escaped)
    by_hand = may_fight and state.settings.battles == "reported"
    asked = {
        Question.LINE: may_fight and in_line > 1,
        Question.GAP: may_fight and in_line > 1,
        Question.HEADING: may_fight and side.surprise,
        Question.PLAYERS: by_hand,
        Question.WHEN: by_hand,
    }
    if met.base:
        asked |= _of_the_defender(nation, met, may_fight) if side.home else _of_the_attacker(nation, met)
    barred = _ASHORE if state.under_truce else ()
    return tuple(question for question in Question if asked.get(question) and question not in barred)


def _of_the_defender(nation: Nation, met: Encounter, may_fight: bool) -> dict[Question, bool]:
    side = met.defender
    choosing = bool(side.in_port) and not met.sortie
    weak = outnumbered(side.in_port, met.attacker.ships)
    sailors = any(ship.spare_crew for ship in nation.ships(nation.port)) and not (met.sortie and weak)
    men = sailors or GARRISON in nation.armies or any(ship in nation.aboard for ship in side.ships)
    return {
        Question.FIGHT_THROUGH: bool(side.outside) and may_fight,
        Question.JOIN: bool(side.outside) and may_fight and choosing,
        Question.FIGHT: choosing and not weak,
        Question.RUN: choosing and weak,
        Question.SURRENDER: not met.sortie,
        Question.SAILORS: sailors,
        Question.PLAN: men and not nation.acting.sally,
    }


def _of_the_attacker(nation: Nation, met: Encounter) -> dict[Question, bool]:
    troops = nation.carried(met.attacker.ships + latecomers(nation, met, met.attacker)) > 0
    sailors = any(ship.spare_crew for ship in nation.ships(met.attacker.ships))
    men = troops or sailors or met.base in nation.armies
    invasion = nation.acting.invasions.get(met.defender.nation, Invasion())
    return {
        Question.LAND: troops,
        Question.SAILORS: sailors,
        Question.PLAN: men and not invasion.assault,
        Question.CAMP: men,
    }


def coming_out(met: Encounter, answers: Answers) -> tuple[Action, list[int]]:
    """What the defender's answers make of the meeting, and which of its ships take part: the first case that fits."""
    side, enemy = met.defender, met.attacker.ships
    port, weak = side.in_port, outnumbered(side.in_port, enemy)
    relief = side.ships if answers.join else side.outside
    if answers.surrender:
        return Action.RUN if port else Action.UNOPPOSED, port
    if met.sortie:
        return Action.RUN if weak else Action.BATTLE, port
    if side.outside and answers.fight_through and not outnumbered(relief, enemy):
        return Action.BATTLE, relief
    if port and weak and answers.run:
        return Action.RUN, port
    if port and not weak and answers.fight:
        return Action.BATTLE, port
    return Action.UNOPPOSED, []


def moot(nation: Nation, met: Encounter, side: Side, *, invaded: bool) -> tuple[Question, ...]:
    """The questions whose answers will come to nothing, as the others stand. `invaded`: an enemy is already ashore."""
    if not side.home:
        return ()
    answers = decided(nation, met, side)
    if answers.surrender and Question.SURRENDER in side.questions:
        return tuple(question for question in side.questions if question is not Question.SURRENDER)
    action, out = coming_out(met, answers)
    # If they lose they flee, and otherwise nobody lands against them.
    all_or_nothing = action is Action.BATTLE and set(nation.port) <= set(out) and not (met.standing or invaded)
    return (Question.SAILORS,) if action is Action.RUN or all_or_nothing else ()


def latecomers(nation: Nation, met: Encounter, side: Side) -> list[int]:
    """The reinforcements or the relief fleet, when a sortie is fought before they arrive."""
    if not met.sortie:
        return []
    if side.home:
        return [ship for ship in nation.acting.relief.ships if ship not in nation.port]
    return [ship for ship in nation.acting.attack.ships if ship in nation.navy.ships and ship not in side.ships]


def landing_in_silence(nation: Nation, met: Encounter) -> Sequence[int]:
    """The ships whose troops land unasked. Those kept aboard wait for more or for an assault; those taken off stay."""
    attack, invasion = nation.acting.attack, nation.acting.invasions.get(met.base or "", Invasion())
    return attack.ships if (attack.troops or invasion.assault) and not invasion.reembark else tuple(attack.troops)


def decided(nation: Nation, met: Encounter, side: Side) -> Answers:
    """The side's answers, with the default wherever it gave none."""
    orders = nation.acting
    defaults = {
        "fight": True,
        "run": True,
        "surrender": False,
        "fight_through": True,
        "join": True,
        "gap": nation.gap,
        "heading": attitude(nation, met, side),
        "land": bool(landing_in_silence(nation, met)),
        "sailors": "all" if side.home else 0,
        "camp": orders.invasions.get(met.base or "", Invasion()).camp,
    }
    given = side.answers
    answers = {name: default for name, default in defaults.items() if getattr(given, name) is None}
    if not side.surprise:
        answers["heading"] = defaults["heading"]
    listed = dict.fromkeys((*(given.line or ()), *side.ships))
    answers["line"] = tuple(ship for ship in listed if ship in side.ships and ship not in side.escaped)
    if met.action is Action.STORM and (
        given.storm is None or any(storms.faults(given.storm, nation.ships(side.ships)))
    ):
        answers["storm"] = storms.usual_shares(nation.ships(side.ships))
    return given.model_copy(update=answers)


def attitude(nation: Nation, met: Encounter, side: Side) -> Attitude:
    """In a neutral wind nobody is to leeward."""
    fleet = _leading_fleet(nation, side)
    return fleet.windward if met.windward in (None, side.nation) else fleet.leeward


def _leading_fleet(nation: Nation, side: Side) -> Fleet:
    orders = nation.acting
    if not side.home:
        return orders.attack
    return orders.relief if any(ship in side.ships for ship in orders.relief.ships) else orders.defence


def answered(nation: Nation, met: Encounter, side: Side, answers: Answers) -> Answers:
    """The side's answers once these are added. One to a question that was not asked is harmless, and is kept."""
    for _, fault in faults(answers, nation.ships(side.ships)):
        raise fault
    if answers.heading not in (None, attitude(nation, met, side)) and not side.surprise:
        raise Refusal("council-no-surprise")
    return side.answers.updated(answers)


def faults(answers: Answers, ships: Sequence[Ship]) -> Iterator[tuple[str, Refusal]]:
    """What is wrong with answers about a fleet of `ships`, each with the answer at fault."""
    if answers.gap is not None and not MIN_GAP <= answers.gap <= MAX_GAP:
        yield "gap", Refusal("council-gap", least=MIN_GAP, most=MAX_GAP)
    for name, listed in (("line", answers.line), ("players", answers.players)):
        if not set(listed or ()) <= {ship.id for ship in ships}:
            yield name, Refusal("council-ship-absent")
    if answers.line and len(set(answers.line)) < len(answers.line):
        yield "line", Refusal("council-ship-twice")
    if answers.storm is not None:
        yield from (("storm", fault) for fault in storms.faults(answers.storm, ships))
    for name, notes in (("when", [answers.when or ""]), ("players", list((answers.players or {}).values()))):
        if any(len(note) > LONGEST_NOTE for note in notes):
            yield name, Refusal("orders-note-too-long", limit=LONGEST_NOTE)
