"""The built-in battle: two lines exchange broadsides, round by round, until one gives way or night falls."""

from itertools import accumulate
from random import Random
from statistics import fmean

from rules.campaign.battle.combatant import LONG_GUN_RANGE, MASKED_WITHIN, Combatant
from rules.campaign.battle.deployment import DISTANCE, Attitude, Battle, Line
from rules.campaign.battle.report import BattleReport, Fate
from rules.dice import Dice

ROUNDS = 16
PISTOL_SHOT = 100
STRIKING_DISTANCE = 500
"""No ship surrenders to an enemy further off."""
COMING_UP = 500
"""Metres that the rear gains on the action in a round."""

APPROACH = {Attitude.CLOSE: 170, Attitude.HOLD: 50, Attitude.AWAY: -105}
"""Metres a round by which a line shortens the range."""
WIND_APPROACH = 30
"""Gained by a windward line that closes, and by a leeward line that runs."""
SPEED_APPROACH = 25
"""For each point by which a line that closes or runs is the faster."""
HANDLING = (0.7, 1.3)
"""How well a line is handled on the day: it multiplies those metres."""
BEARING = {Attitude.CLOSE: 0.8, Attitude.HOLD: 1.0, Attitude.AWAY: 0.7}
"""The share of its guns that a line can bring to bear until the enemy is alongside."""
POINT_BLANK = {Attitude.CLOSE: 1.05, Attitude.HOLD: 1.0, Attitude.AWAY: 0.85}
"""And once it is."""
WIND_FIRE = 1.08
FORTUNE = 0.35
"""How far a whole line's shooting may be above or below par on the day."""
EXPOSURE = (0.4, 1.6)
"""Some ships are in the thick of it and some are not. It shares out a line's harm, and adds none."""

GIVES_WAY = 0.5
"""A line breaks off when it has this share left of the hull that it brought."""
CLEAR_LEAD = 0.1
"""At nightfall, the lead in that share which wins."""
OVERTAKEN = {0: 1.0, 1: 0.5, 2: 0.1, 3: 0.0}
"""The chance that a ship of a line that gives way is taken, by the masts that it has standing."""


class _Side:
    def __init__(self, line: Line, windward: str | None, luck: Random) -> None:
        self.nation, self.attitude = line.nation, line.attitude
        self.windward = windward == line.nation
        self.leeward = windward not in (None, line.nation)
        self.form = luck.uniform(1 - FORTUNE, 1 + FORTUNE) * (WIND_FIRE if self.windward else 1)
        stations = list(zip(line.ships, accumulate(line.gaps), line.gaps, strict=True))
        stations += [(ship, DISTANCE, 0) for ship in line.detached]
        exposures = [luck.uniform(*EXPOSURE) for _ in stations]
        usual = fmean(exposures)
        self.ships = [
            Combatant(ship, astern, gap or MASKED_WITHIN, exposure / usual)
            for (ship, astern, gap), exposure in zip(stations, exposures, strict=True)
        ]
        self.speed = min(ship.modified_speed for ship in line.present)
        self._hull = max(1, sum(ship.hull for ship in line.present))

    @property
    def fighting(self) -> list[Combatant]:
        return [ship for ship in self.ships if ship.fate is Fate.KEPT]

    @property
    def strength(self) -> float:
        return sum(ship.hull for ship in self.fighting) / self._hull

    def approach(self, enemy: "_Side") -> float:
        edge = SPEED_APPROACH * max(0, self.speed - enemy.speed)
        match self.attitude:
            case Attitude.CLOSE:
                return APPROACH[self.attitude] + edge + WIND_APPROACH * self.windward
            case Attitude.AWAY:
                return APPROACH[self.attitude] - edge - WIND_APPROACH * self.leeward
            case Attitude.HOLD:
                return APPROACH[self.attitude]


def fight(battle: Battle, dice: Dice, *key: str | int) -> BattleReport:
    """`key` names the turn; the battle adds its nations and the wind, since two may each attack the other."""
    lines = sorted(battle.lines, key=lambda line: line.nation)
    if not all(line.present for line in lines):
        return BattleReport(skirmish=True)
    luck = dice.stream(*key, *(line.nation for line in lines), battle.windward or "neutral", "battle")
    one, other = (_Side(line, battle.windward, luck) for line in lines)
    distance = _exchange_fire(one, other, luck)
    for ship in one.fighting + other.fighting:
        ship.founder(luck)
    winner = _decide(one, other, distance, luck)
    ships = tuple(ship.report(side.nation) for side in (one, other) for ship in side.ships)
    skirmish = not any(ship.in_the_red for ship in ships)
    return BattleReport(winner=winner.nation if winner and not skirmish else None, skirmish=skirmish, ships=ships)


def _exchange_fire(one: _Side, other: _Side, luck: Random) -> float:
    """Returns the range at which the firing stopped."""
    distance: float = DISTANCE
    approach = one.approach(other) * luck.uniform(*HANDLING) + other.approach(one) * luck.uniform(*HANDLING)
    for _ in range(ROUNDS):
        # Both lines fire before either is hit.
        ours, theirs = _come_up(one, distance), _come_up(other, distance)
        for firer, target, shot in _aim(one, ours, theirs, distance, luck) + _aim(other, theirs, ours, distance, luck):
            target.take(shot, firer, luck)
        for ship in one.fighting + other.fighting:
            if distance + ship.astern <= STRIKING_DISTANCE:
                ship.waver(luck)
            ship.astern = max(0, ship.astern - COMING_UP)
        if min(one.strength, other.strength) <= GIVES_WAY or distance >= LONG_GUN_RANGE:
            break
        distance = max(PISTOL_SHOT, distance - approach)
    return distance


def _aim(
    side: _Side, firers: list[Combatant], targets: list[Combatant], distance: float, luck: Random
) -> list[tuple[Combatant, Combatant, float]]:
    """Each ship that has come up fires at its opposite number; the longer line doubles on the shorter."""
    bearing = (POINT_BLANK if distance <= PISTOL_SHOT else BEARING)[side.attitude]
    shots = []
    for place, firer in enumerate(firers if targets else ()):
        target = targets[place % len(targets)]
        shot = firer.broadside(distance + firer.astern) * bearing * side.form * luck.uniform(0.5, 1.5)
        shots.append((firer, target, shot))
    return shots


def _come_up(side: _Side, distance: float) -> list[Combatant]:
    return [ship for ship in side.fighting if distance + ship.astern < LONG_GUN_RANGE]


def _decide(one: _Side, other: _Side, distance: float, luck: Random) -> _Side | None:
    loser, winner = sorted((one, other), key=lambda side: side.strength)
    gave_way = loser.strength <= GIVES_WAY and loser.strength < winner.strength
    if not gave_way and winner.strength - loser.strength < CLEAR_LEAD:
        return _holds_the_sea(one, other)
    if gave_way and distance <= STRIKING_DISTANCE:
        for ship in loser.fighting:
            if luck.random() < OVERTAKEN[ship.masts]:
                ship.lose(Fate.CAPTURED)
    return winner


def _holds_the_sea(one: _Side, other: _Side) -> _Side | None:
    """With little to choose between them, a line that kept away has left the day to one that did not."""
    stood = [side for side in (one, other) if side.attitude is not Attitude.AWAY]
    return stood[0] if len(stood) == 1 and stood[0].fighting else None
