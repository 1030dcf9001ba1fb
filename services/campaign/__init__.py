"""The naval campaign. `loading.py` finds one and says who may do what; `saving.py` saves it and moves it on."""

from services.campaign.deadlines import DEADLINE_HANDLERS

__all__ = ["DEADLINE_HANDLERS"]
