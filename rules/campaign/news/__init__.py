"""Every event of a campaign. Each carries the names and facts needed to word it with no state at hand.

A `Dispatch` is for one nation. `bulletin` holds what the public reads, and `record` what only the game master may see.
"""

from rules.campaign.events import CampaignEvent
from rules.campaign.news import ashore, bulletin, home, record, sea

EVENTS = tuple(event for event in CampaignEvent.family() if not event.__subclasses__())

__all__ = ["EVENTS", "ashore", "bulletin", "home", "record", "sea"]
