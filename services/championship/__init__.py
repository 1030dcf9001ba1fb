"""What drivers, the organiser and the clock do to a championship."""

from services.championship.running import after_downtime, on_deadline
from services.club import Referee

REFEREE = Referee(on_deadline, after_downtime)

__all__ = ["REFEREE"]
