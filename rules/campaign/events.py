"""The base of everything that happens in a campaign."""

from rules.events import Event


class CampaignEvent(Event, frozen=True):
    """Something that happened in a campaign, told to the audience it names."""

    turn: int


class Dispatch(CampaignEvent, frozen=True):
    """News for one nation alone."""

    nation: str
