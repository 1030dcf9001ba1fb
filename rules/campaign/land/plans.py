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
        """The waves when only `allowed` can be made: the surplus joins the last, under the loosest of their caps."""
        if not allowed:
            return ()
        kept, merged = self.waves[: allowed - 1], self.waves[allowed - 1 :]
        if not merged:
            return kept
        men = [wave.men for wave in merged if wave.men is not None]
        caps = [wave.cap for wave in merged if wave.cap is not None]
        last = Wave(
            men=sum(men) if len(men) == len(merged) else None, cap=max(caps) if len(caps) == len(merged) else None
        )
        return (*kept, last)

    def calls_for_more_than(self, men: int) -> bool:
        return any(wave.men is None for wave in self.waves) or sum(wave.men or 0 for wave in self.waves) > men
