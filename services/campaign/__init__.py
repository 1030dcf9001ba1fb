"""The naval campaign's use cases. `war.py` loads one and says who may do what; `turns.py` saves it and moves it on."""

from services.campaign.referee import REFEREE

__all__ = ["REFEREE"]
