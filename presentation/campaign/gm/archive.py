"""Everything that a campaign holds, as it is handed over for export."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from rules.campaign import Campaign
from rules.campaign.interventions import Intervention
from rules.campaign.ships import Catalogue

FORMAT = 1


class Archive(BaseModel, frozen=True):
    arrangements: dict[str, Any]
    zone: str
    game_master: int
    captains: dict[int, str]
    fingerprint: str
    seed: str | None
    """None until the campaign ends."""
    state: Campaign
    catalogue: Catalogue
    interventions: Sequence[Intervention]
    journal: Sequence[tuple[str, str]]
    """The kind of each event, and its JSON."""

    def as_json(self) -> bytes:
        """Discord's ids are text, because many readers would round a number so long."""
        whole: dict[str, Any] = {"format": FORMAT} | self.model_dump(mode="json", exclude={"journal"})
        whole["game_master"] = str(self.game_master)
        for entry in whole["interventions"]:
            entry |= {field: str(entry[field]) for field in ("by", "user") if entry[field]}
        whole["journal"] = [{"kind": kind} | json.loads(body) for kind, body in self.journal]
        return json.dumps(whole, ensure_ascii=False).encode()
