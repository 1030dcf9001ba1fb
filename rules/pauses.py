"""What every game does about time in which nobody could play: a pause, a halt or the bot's being down."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True)
class Stoppage:
    since: datetime
    until: datetime

    @property
    def length(self) -> timedelta:
        return self.until - self.since

    def give_back(self, due: datetime, at_least: timedelta | None = None) -> datetime:
        """The deadline that leaves as long as was left when play stopped."""
        later = due + self.length
        return later if at_least is None else max(later, self.until + at_least)


def may_resume(cause: str | None, *, is_host: bool, is_player: bool) -> bool:
    """Any player may end a pause that silence began, so a game needs no host at hand."""
    return is_host or (is_player and cause == "silence")
