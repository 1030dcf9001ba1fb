"""What release 1.0 exported stays exported, and takes the arguments that it took."""

import importlib
import inspect
import json
from pathlib import Path

import pytest

from presentation.actions import read_action
from presentation.campaign import actions as campaign
from presentation.championship import actions as season
from presentation.race import actions as race
from rules.race import Part, Tyre
from rules.refusals import Refusal

RELEASED = json.loads((Path(__file__).parents[1] / "frozen" / "1.0-names.json").read_text(encoding="utf-8"))
"""By module and name: the parameters in order, with `*` before a keyword-only one and `=` after an optional one."""


def broken_calls(released, now):
    positional = [name for name, parameter in now.items() if parameter.kind is not parameter.KEYWORD_ONLY]
    for place, written in enumerate(released):
        name = written.strip("*=")
        if name not in now:
            yield f"{name} is gone"
        elif not written.startswith("*") and positional[place : place + 1] != [name]:
            yield f"{name} has moved"
    for name, parameter in now.items():
        variadic = parameter.kind in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
        if parameter.default is parameter.empty and not variadic and not {name, f"*{name}"} & set(released):
            yield f"{name} is now required"


@pytest.mark.parametrize("package", RELEASED)
def test_a_released_name_is_still_exported_with_its_arguments(package):
    module = importlib.import_module(package)
    assert set(RELEASED[package]) - set(module.__all__) == set()
    faults = [
        f"{name}: {fault}"
        for name, released in RELEASED[package].items()
        if released is not None
        for fault in broken_calls(released, inspect.signature(getattr(module, name)).parameters)
    ]
    assert faults == []


def test_a_changed_signature_would_be_noticed():
    now = inspect.signature(lambda second, first, new: None).parameters
    faults = list(broken_calls(["first", "second=", "*third="], now))
    assert faults == [
        "first has moved",
        "second has moved",
        "third is gone",
        "second is now required",
        "new is now required",
    ]


@pytest.mark.parametrize(
    ("posted", "meant"),
    [
        ("race-move:7:2:31:public:140", race.Move(7, 2, 31, "public", 140)),
        ("race-move:7:2:31:private", race.Move(7, 2, 31, "private")),
        ("race-pit:7:2:31:public:soft:brakes:brakes", race.Pit(7, 2, 31, "public", Tyre.SOFT, (Part.BRAKES,) * 2)),
        ("season-vote:3:1:0", season.Vote(3, 1, False)),
        ("season-new:2130::8:0:4:15:1", season.Found("2130", "", 8, 0, 4, 15, True)),
        ("campaign-leave:5:sure", campaign.Leave(5, "sure")),
        ("campaign-judge:5:2:99:no", campaign.Judge(5, 2, 99, False)),
    ],
)
def test_a_button_that_the_release_posted_means_the_same(posted, meant):
    assert read_action(posted) == meant == read_action(meant.id)


@pytest.mark.parametrize("garbled", ["", "race-fly:1", "race-gear:1", "race-gear:1:2:3:public:top"])
def test_an_id_that_the_bot_never_made_is_refused(garbled):
    with pytest.raises(Refusal):
        read_action(garbled)
