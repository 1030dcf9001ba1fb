"""Whatever the bot writes reads back as the same thing, in whole campaigns of random captains."""

from functools import cache
from random import Random

import pytest

from presentation.campaign.receipt import copyable, orders_receipt
from presentation.text import Text
from rules.campaign import Phase, carried_over, nation_view
from rules.campaign.battle import fight
from rules.campaign.language import (
    read_answers,
    read_fleet,
    read_orders,
    read_report,
    template,
    write_answers,
    write_fleet,
    write_orders,
    write_report,
)
from rules.campaign.language.entries import flatten
from rules.campaign.ships import propose_fleet
from rules.dice import Dice
from rules.languages import LANGUAGES
from tests.campaign.language.builders import CATALOGUE, Captain, said
from tests.campaign.random_orders import random_answers, random_orders
from tests.campaign.seeded import SeededCampaign

SEEDS = range(4)
AWKWARD_NAMES = (
    *("Rest", "El Resto", "Puerto", "Ready", "Listo", "Defensa", "Attack", "Scout", "None", "Mast", "España", "France"),
    *("Diana", "Diana", "diana", "Rayo 2", "Rayo", "Nº #3", "A de B a C", "@everyone", "=1+1 a", "**Bold**", "Hull"),
    *("San Juan (74)", "Mont-Blanc", "Mont Blanc", "Con", "Todos los Santos", "St. George", "Tom and Jerry", "Ωμέγα"),
    *("Winner", "Y", "The", "Base", "Sortie", "Soldiers", "With Honour", "A Coruña", "Turn 1", "Hola", "Gap", "Line"),
)


class Watched(SeededCampaign):
    """Keeps the state at the start of each wait."""

    def do(self, command):
        super().do(command)
        self.__dict__.setdefault("waits", {}).setdefault(self.state.decision, self.state)


@cache
def waits(seed):
    return list(Watched(seed, turns=5).play().waits.values())


def views(seed, phase):
    """Every other one with its ships renamed."""
    luck = Random(seed)
    for state in waits(seed):
        for name in list(state.nations)[:3] if state.phase is phase else ():
            view = nation_view(state, name)
            for ship in view.nation.navy.ships.values() if luck.random() < 0.5 else ():
                ship.name = luck.choice(AWKWARD_NAMES)
            yield view, luck, luck.choice(LANGUAGES)


def meaning(orders):
    """An entry of no men or no points is no order."""
    return {path: value for path, value in flatten(orders).items() if value or path[0] in ("wages", "abroad", "home")}


@pytest.mark.parametrize("seed", SEEDS)
def test_any_legal_orders_read_back_as_they_were_written(seed):
    for view, luck, language in views(seed, Phase.ORDERS):
        orders = random_orders(view, CATALOGUE, luck)
        text = copyable(write_orders(orders, view, language))
        reading = read_orders(text, view, CATALOGUE)
        assert (said(reading), reading.skipped, reading.notes) == ([], [], []), text
        assert meaning(reading.orders) == meaning(orders), text
        assert reading.orders.works == orders.works
        assert str(view.turn) in orders_receipt(view, CATALOGUE, Text(language), reading)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_template_sent_back_unchanged_is_valid_and_orders_what_was_proposed(seed):
    for view, _, language in views(seed, Phase.ORDERS):
        text = copyable(template(view, CATALOGUE, language))
        reading = read_orders(text, view, CATALOGUE)
        assert text.startswith((f"turn {view.turn}\n", f"turno {view.turn}\n", f"torn {view.turn}\n"))
        assert (said(reading), reading.save) == ([], True), text
        assert meaning(reading.orders) == meaning(carried_over(view, CATALOGUE)), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_holds_the_orders_already_saved(language):
    captain = Captain()
    saved = captain.orders("attack France: Montañés, Defence, Diana\nscouts: Diana\nspy UK .2\nrepair Bahama: +25")
    assert captain.orders(template(captain.view, CATALOGUE, language)) == saved


def test_a_councils_answers_read_back_as_they_were_written():
    councils = 0
    for view, luck, language in (case for seed in SEEDS for case in views(seed, Phase.COUNCIL)):
        for council in view.councils:
            councils += 1
            answers = council.answers.updated(random_answers(view, council, luck))
            text = write_answers(council.model_copy(update={"answers": answers}), view, language)
            reading = read_answers(text, view)
            assert said(reading) == [], text
            for question in council.questions:
                if getattr(answers, question) not in (None, (), {}):
                    assert getattr(reading.answers[council.encounter], question) == getattr(answers, question), text
    assert councils > 20


def test_a_battle_report_reads_back_as_it_was_written():
    luck = Random(1)
    states = [state for seed in SEEDS for state in waits(seed) if state.phase is Phase.BATTLES]
    battles = [met.battle.model_copy(deep=True) for state in states for met in state.encounters if met.battle]
    assert battles
    for battle in battles * 4:
        report, language = fight(battle, Dice(str(luck.random()))), luck.choice(LANGUAGES)
        for ship in (ship for line in battle.lines for ship in line.present):
            ship.name = luck.choice(AWKWARD_NAMES)
        assert said(read_report(copyable(write_report(battle, language)), battle)) == []
        text = write_report(battle, language, report)
        reading = read_report(text, battle)
        assert said(reading) == [], text
        assert (reading.report.winner, reading.report.skirmish) == (report.winner, report.skirmish)
        assert set(reading.report.ships) == {
            one for one in report.ships if len(one.model_dump(exclude_defaults=True)) > 2
        }


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("nation", CATALOGUE.nations)
def test_a_proposed_fleet_reads_back_as_it_was_written(nation, language):
    proposed = propose_fleet(CATALOGUE, nation)
    reading = read_fleet(write_fleet(nation, proposed, language), CATALOGUE)
    assert (said(reading), reading.nation, reading.purchases) == ([], nation, proposed)
