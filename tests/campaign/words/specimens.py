"""Events made from their own annotations, so that a new kind, or a new value of one, is tested with no change here."""

import types
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from rules.campaign.battle import Fate, ShipReport
from rules.campaign.dockyard import Job, Work
from rules.campaign.nations import Loss, ShipName
from rules.campaign.news import bulletin, home, record, sea
from rules.campaign.orders import Orders
from rules.campaign.ships import Ship, Slot
from rules.events import Audience
from tests.campaign.turn.builders import ship

HOSTILE = "@everyone **x** <@1> `y` [z](https://a)"
"""Stands wherever a person could have typed something."""

_TYPED = {"name", "reason", "code"}
_FLEET = (ShipName(name=HOSTILE, guns=74),)


def _jobs():
    works = [work for kind in get_args(get_args(Work)[0]) for work in specimens(kind)]
    return [(Job(work=work, ships=(HOSTILE,), cost=Decimal("0.2"), slot=Slot.LIGHT, men=50),) for work in works]


def _fixed(model, field):
    """The fields whose annotation allows more than the rules ever put there."""
    ships = {"Spain": {2: _FLEET[0], 1: _FLEET[0], 0: _FLEET[0]}}
    return {
        (home.OrderDropped, "rule"): lambda: ["dockyard-still-building"],
        (home.OrderDropped, "facts"): lambda: [{"ship": HOSTILE}],
        (home.WorksBegun, "jobs"): _jobs,
        (home.Edited, "changes"): lambda: [(home.Change(what="name", before=HOSTILE, after="Rayo"),)],
        (sea.ReportEntered, "names"): lambda: [ships],
        (record.ReportDisputed, "names"): lambda: [ships],
        (record.ReportDisputed, "nations"): lambda: [("Spain", "France")],
        (bulletin.CampaignStarted, "nations"): lambda: [("Spain", HOSTILE)],
        (sea.ScoutsWentHome, "ships"): lambda: [_FLEET, _FLEET * 2],
        (ShipReport, "nation"): lambda: ["Spain"],
        (Loss, "fate"): lambda: [fate for fate in Fate if fate is not Fate.KEPT],
    }.get((model, field))


def _values(kind, field):
    origin, parts = get_origin(kind), get_args(kind)
    plain = {
        type(None): [None],
        Audience: ["public"],
        bool: [False, True],
        int: [2, 1, 0],
        Decimal: [Decimal("1.5"), Decimal(0)],
        Fraction: [Fraction(4, 3)],
        str: [HOSTILE] if field in _TYPED else ["Spain", "Netherlands", HOSTILE],
        Ship: [ship(name=HOSTILE), ship(name=HOSTILE, hull=1, crew=0, crippled=True, masts_lost=2, speed_lost=1)],
        Orders: [Orders(), Orders(target="Spain", recruit=100, counterspy=Decimal("0.1"))],
    }
    if origin is Annotated:
        return _values(parts[0], field)
    if origin is Literal:
        return list(parts)
    if origin in (Union, types.UnionType):
        return [value for part in parts for value in _values(part, field)]
    if origin is tuple:
        items = _values(parts[0], field)
        return [*((item,) for item in items), (items[0], items[-1]), ()]
    if origin is dict:
        return [{"Spain": value, "France": value} for value in _values(parts[1], field)]
    if kind in plain:
        return plain[kind]
    if issubclass(kind, Enum):
        return list(kind)
    assert issubclass(kind, BaseModel), f"no specimen of {kind}"
    return specimens(kind)


@cache
def choices(model):
    fields = model.model_fields.items()
    return {name: made() if (made := _fixed(model, name)) else _values(f.annotation, name) for name, f in fields}


@cache
def specimens(model):
    """An ordinary one first, and then one for every other value of each field."""
    usual = {name: values[0] for name, values in choices(model).items()}
    others = ({name: value} for name, values in choices(model).items() for value in values[1:])
    return [model.model_construct(**usual | other) for other in ({}, *others)]


def specimen(model, **facts):
    return specimens(model)[0].model_copy(update=facts)
