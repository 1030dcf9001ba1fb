"""As much of Discord as the bot uses, on loopback. The demo, the kill tests and the load benchmark all run on it."""

from demo.stand_in.chat import DM
from demo.stand_in.client import StandIn, stand_in
from demo.stand_in.rest import TOKEN, Refused

__all__ = ["DM", "TOKEN", "Refused", "StandIn", "stand_in"]
