from itertools import pairwise

import pytest

from fabrik.game.level.pathfinding import Pathfinder
from tests.playing import Playing
from tests.repair_queue import AtTheBench


def test_people_can_walk_in_to_marthes_bench(shipped):
    town = shipped.content.town
    assert Pathfinder(town).leads_from(town.start, town.spot("marthe_bench").centre, 0.4)


def test_every_device_fits_the_shelves_and_has_tags(shipped):
    queue = shipped.content.queues["bench"]
    assert all(bench.height < 0.51 and bench.radius < 0.3 for bench in queue.benches.values())
    assert all(len(tags) > 3 for tags in queue.tags.values())


@pytest.mark.slow
def test_the_workshop_deals_100_different_problems_and_autoplay_mends_each(shipped):
    game = Playing(shipped.content, seed=7)
    assert game.run.until(lambda: game.world.facts["tools"])
    bench = AtTheBench(game)
    problems = [bench.mend_the_next() for _ in range(100)]
    assert len(set(problems)) == len(game.world.queues["bench"].mended) == 100
    assert all(one != other for (one, _), (other, _) in pairwise(problems))
    assert [len(faults) for _, faults in problems[:8]] == [1] * 5 + [2] * 3
    assert game.world.facts["bench_mended"] == 3
    of_the_job = [each.name for each in game.content.story_and_missions["bench"].references("line")]
    assert max(game.spoken.count(line) for line in of_the_job if line.startswith("marthe")) == 1
