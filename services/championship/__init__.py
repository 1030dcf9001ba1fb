"""What drivers, the organiser and the clock do to a championship."""

from services.app import DeadlineHandlers
from services.championship.saving import after_downtime, on_deadline

DEADLINE_HANDLERS = DeadlineHandlers(on_deadline, after_downtime)

__all__ = ["DEADLINE_HANDLERS"]
