from collections import Counter

import pytest

from tests.game.level.random_maps import disagreements, failures_in_a_heap


def test_the_walker_gets_to_what_is_called_reachable_and_no_player_gets_to_the_rest(tmp_path):
    counts = Counter()
    assert [each for seed in range(12) for each in disagreements(tmp_path / str(seed), seed, counts)] == []
    assert min(counts["reachable"], counts["unreachable"]) > 15


@pytest.mark.slow
def test_the_walker_climbs_about_in_a_heap_of_boxes(tmp_path):
    counts, seeds = Counter(), (5, 14, 46, 53, 115, 155, 307, 370)
    assert [each for seed in seeds for each in failures_in_a_heap(tmp_path / str(seed), seed, counts)] == []
    assert counts["with jumps"] > 8
