"""What drivers, the organiser and the clock do to a championship."""

from services.championship.deadlines import DEADLINE_HANDLERS

__all__ = ["DEADLINE_HANDLERS"]
