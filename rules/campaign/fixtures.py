"""When a battle will be played elsewhere. It changes no result, so it is kept beside the campaign and not in it."""

from datetime import datetime

from pydantic import BaseModel


class Fixture(BaseModel, frozen=True, extra="forbid"):
    at: datetime
    by: str
    """The nation that proposed it."""
    agreed: bool = False
