"""Step 10: what the fog of war lets everyone know, and what is put by for the final chronicle."""

from rules.campaign.encounters import Action
from rules.campaign.nations import Nation
from rules.campaign.news import record
from rules.campaign.news.bulletin import BlockadeNews, Bulletin
from rules.campaign.turn.context import TurnContext


def publish_bulletin(turn: TurnContext) -> None:
    """Everything is in order of name, since any other order would give something away."""
    gazette, encounters = turn.gazette, turn.state.encounters
    before = gazette.blockades_before
    now = {(nation.blockade.base, name) for name, nation in turn.nations.items() if nation.blockade}
    gave_up = {name for name, n in turn.nations.items() if any(i.surrender for i in n.acting.invasions.values())}
    turn.publish(
        Bulletin,
        base_fights=gazette.base_fights,
        sea_fights=gazette.sea_fights,
        storms=[met.sides[0].nation for met in encounters if met.action is Action.STORM],
        scouts_lost=sorted({side.nation for met in encounters for side in met.sides if side.lost_a_scout}),
        blockades=[
            *(BlockadeNews(base=base, by=by, change="ended") for base, by in sorted(before - now)),
            *(BlockadeNews(base=b, by=by, change="kept" if (b, by) in before else "set") for b, by in sorted(now)),
        ],
        land=gazette.land,
        unrest=sorted(gazette.unrest | gave_up),
        conquests=sorted(gazette.conquests, key=lambda news: news.base),
    )


def record_strengths(turn: TurnContext) -> None:
    turn.record(record.StrengthRecorded, navies={name: _strength(nation) for name, nation in turn.nations.items()})


def _strength(nation: Nation) -> record.Strength:
    ships, armies = nation.navy.ships.values(), nation.troops.values()
    soldiers = sum(army.soldiers.men for army in armies)
    ashore = sum(army.men for army in armies) - soldiers
    return record.Strength(
        ships=len(ships),
        firepower=sum(ship.firepower for ship in ships),
        sailors=sum(ship.crew for ship in ships) + nation.navy.stores.men + ashore,
        soldiers=soldiers,
        treasury=nation.treasury,
        capacity=nation.capacity,
        bases=nation.bases,
    )
