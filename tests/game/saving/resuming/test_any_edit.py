import pytest

from tests.game.saving.resuming.edits import EDITS
from tests.game.saving.resuming.trial import trial, with_its_own_interactions
from tests.sampling import mostly_slow

# Each changes some states, a mission or its parts, and a line or the map.
UPDATES = [list(EDITS[first::9]) for first in range(9)]


@pytest.mark.parametrize("kinds", mostly_slow(UPDATES, 3), ids=" ".join)
def test_after_any_edit_that_passes_check_a_save_is_finished_and_no_repair_is_played_again(
    copy, saves, kinds
):
    folder, first = with_its_own_interactions(copy.folder), UPDATES.index(kinds)
    for seed in range(first, 400, len(UPDATES)):
        counts, faults = trial(folder, saves[first::15], seed, kinds, played=1)
        assert not faults
        if counts["played to the end"]:
            return
    raise AssertionError("no edits of these kinds passed check")
