"""How an army means to attack: its waves, and the men who stay in camp."""

from typing import Annotated, Self

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt

MOST_WAVES = 10


class Wave(BaseModel, frozen=True, extra="forbid"):
    """Fresh men, who join the survivors of earlier waves. `Wave()` is everyone available."""

    men: NonNegativeInt | None = None
    cap: PositiveInt | None = None
    """The most who attack; any others rest."""


class Plan(BaseModel, frozen=True, extra="forbid"):
    """An assault on a base, or a sally from it."""

    waves: Annotated[tuple[Wave, ...], Field(min_length=1, max_length=MOST_WAVES)] = (Wave(),)

    @classmethod
    def all_out(cls, waves: int) -> Self:
        """So many waves, each with everyone available."""
        return cls(waves=(Wave(),) * waves)

    def within(self, allowed: int) -> tuple[Wave, ...]:
        """The waves when only `allowed` can be made: the forces of the surplus are added to that of the last."""
        if not allowed or allowed >= len(self.waves):
            return self.waves[:allowed]
        fresh = [wave.men for wave in self.waves]
        most = [wave.cap or _total(fresh[: index + 1]) for index, wave in enumerate(self.waves)]
        last = allowed - 1
        return (*self.waves[:last], Wave(men=_total(fresh[last:]), cap=_total(most[last:]) or None))


def _total(counts: list[int | None]) -> int | None:
    """None stands for everyone."""
    return None if None in counts else sum(filter(None, counts))
