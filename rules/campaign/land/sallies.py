"""The garrison comes out: a battle in the open, with counter-attacks, reserves and the invaders' camp."""

from collections.abc import Callable
from fractions import Fraction

from rules.campaign.land.assaults import Assault, Clash, Force, Side, settle
from rules.campaign.land.plans import MOST_WAVES, Plan
from rules.campaign.land.results import Ground, LandBattle, Outcome
from rules.campaign.land.units import Army

FIELD_FACTOR: dict[Ground, Fraction] = {"neutral": Fraction(1, 2), "defensive": Fraction(3, 4)}
"""What is left of the strength of whoever defends in the open."""
SMALLEST_CAMP = Fraction(1, 10)
MORALE_WHEN_HARRIED = 5


def harried(invader: Army) -> Army:
    """The invaders after a turn in which the garrison holds the field."""
    return invader.disheartened(MORALE_WHEN_HARRIED)


class Sally:
    def __init__(
        self,
        garrison: Army,
        plan: Plan,
        invader: Army,
        invader_plan: Plan,
        camp: int,
        ground: Ground,
        roll: Callable[[int], int],
    ) -> None:
        self._roll = roll
        self._ground = ground
        self._factor = FIELD_FACTOR[ground]
        opposed = invader.strength * self._factor
        self._garrison = Side(
            "garrison", garrison, plan.within(garrison.strength // opposed if opposed else MOST_WAVES)
        )
        self._invader = Side("invader", invader, invader_plan.waves, camp)
        self._first_camp = self._invader.camp
        self._assaults: list[Assault] = []

    def fight(self) -> LandBattle | None:
        """None if the garrison is too weak to come out."""
        if not self._garrison.next_wave():
            return None
        outcome = self._attack_and_counter_attack()
        captured = self._captured(outcome)
        return LandBattle(
            ground=self._ground,
            outcome=outcome,
            garrison=self._garrison.army.trained(),
            invader=self._invader.army.less_soldiers_first(captured).trained(),
            assaults=tuple(self._assaults),
            garrison_killed=self._garrison.killed,
            invader_killed=self._invader.killed,
            invader_captured=captured,
        )

    def _attack_and_counter_attack(self) -> Outcome:
        garrison, invader = self._garrison, self._invader
        counter_attacked = False
        while wave := garrison.next_wave():
            last_wave = len(garrison.waves) == 1
            clash = self._clash(wave, invader.defence(self._factor, with_camp=counter_attacked))
            if clash.carried:
                return self._beat_the_invaders(clash, last_wave, counter_attacked)
            self._assaults.append(settle(clash, garrison, invader, routed=garrison if last_wave else None))
            if last_wave:
                break

            if not (wave := invader.next_wave()):
                return Outcome.UNDECIDED
            clash = self._clash(wave, garrison.defence(self._factor))
            self._assaults.append(settle(clash, invader, garrison, routed=garrison if clash.carried else None))
            if clash.carried:
                break
            counter_attacked = True
        return Outcome.GARRISON_DRIVEN_BACK

    def _beat_the_invaders(self, clash: Clash, last_wave: bool, counter_attacked: bool) -> Outcome:
        garrison, invader = self._garrison, self._invader
        if self._ground == "defensive" and not counter_attacked:
            self._assaults.append(settle(clash, garrison, invader))
            return Outcome.INVADERS_SURRENDERED
        self._assaults.append(settle(clash, garrison, invader, routed=invader if last_wave else None))
        if not (wave := garrison.next_wave()):
            return Outcome.INVADERS_FLED_TO_CAMP
        if invader.camp_strength < wave.strength * SMALLEST_CAMP:
            return Outcome.CAMP_OVERRUN

        clash = self._clash(wave, invader.defence(self._factor, with_camp=True))
        self._assaults.append(settle(clash, garrison, invader, routed=None if clash.carried else invader, on_camp=True))
        return Outcome.CAMP_OVERRUN if clash.carried else Outcome.INVADERS_FLED_TO_CAMP

    def _captured(self, outcome: Outcome) -> int:
        field = self._invader.field
        if outcome is Outcome.INVADERS_SURRENDERED:
            return field + self._invader.camp
        if outcome is Outcome.CAMP_OVERRUN:
            return field - min(field // 2, 2 * self._first_camp)
        return 0

    def _clash(self, attack: Force, defence: Force) -> Clash:
        return Clash(attack, defence, self._roll(len(self._assaults)))
