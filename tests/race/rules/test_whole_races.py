import pytest

from benchmarks.races import seeded_race, track_for
from rules.dice import Dice
from rules.race import Phase, Race, apply
from rules.race.events import RaceEvent


@pytest.mark.parametrize("seed", range(3))
def test_a_seeded_race_ends_keeps_its_invariants_and_matches_a_twin_that_is_saved_and_restored(seed):
    twin = None
    for before, command, race, events in seeded_race(seed):
        restored = Race.model_validate_json((twin or before).model_dump_json())
        twin, twin_events = apply(restored, command, Dice(f"race {seed}"), track_for(seed))
        assert twin == race
        assert [RaceEvent.revive(event.kind, event.model_dump_json()) for event in twin_events] == events
    assert twin.phase is Phase.OVER
