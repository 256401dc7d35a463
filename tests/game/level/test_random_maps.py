from collections import Counter

from tests.game.level.random_maps import disagreements


def test_the_walker_gets_to_what_is_called_reachable_and_no_player_gets_to_the_rest(tmp_path):
    counts = Counter()
    assert [each for seed in range(12) for each in disagreements(tmp_path / str(seed), seed, counts)] == []
    assert min(counts["reachable"], counts["unreachable"]) > 15
