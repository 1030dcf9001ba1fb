"""`help` by DM, whose examples must be orders that this navy can give, and would do well to."""

import pytest

from tests.campaign.play.club import begin, found


def examples(page):
    return [line.removeprefix("> ") for line in page.splitlines() if line.startswith("> ")]


async def with_the_proposed_fleet(sim, nation, locale):
    war = await found(sim, nations="Spain, Britain, France, Netherlands")
    captain = war.captains[nation] = war.person("Ana", locale=locale)
    await war.join(captain, nation)
    await war.master.slash("campaign start")
    return war, captain


@pytest.mark.parametrize(("nation", "locale"), [("Spain", "en-US"), ("Britain", "es-ES"), ("Netherlands", "en-US")])
async def test_every_example_is_accepted_from_the_navy_that_asked(sim, nation, locale):
    war, captain = await with_the_proposed_fleet(sim, nation, locale)
    for topic, fewest in (("troops", 1), ("dockyard", 3), ("fleets", 7), ("", 7)):
        await captain.dm("cancel all")
        orders = examples(await captain.dm(f"help {topic}"))
        assert len(orders) >= fewest
        assert "❌" not in await captain.dm("\n".join(orders))
    state = await war.state()
    own = state.nations[nation]
    attackers = len(own.navy.ships) - len(own.orders.defence.ships)
    assert 2 * attackers > len(state.nations[own.orders.target].navy.ships), "or it would be called off"
    assert [work for work in own.orders.works if type(work).__name__ == "Build"]


async def test_an_order_that_does_not_apply_is_only_a_pattern(sim):
    war = await begin(sim, "Spain", computers=["France"])
    page = await war.Spain.dm("help")
    assert "-# repair ‹ship›: all" in page
    assert "twice its ships" in page


async def test_someone_with_no_navy_gets_patterns_and_no_ship_of_anyone_elses(sim):
    war = await found(sim)
    page = await war.person("Eve").dm("help")
    assert "> attack ‹nation›: rest" in page
