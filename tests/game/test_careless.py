import json
import random

from fabrik.game.autoplay.run import Run
from tests.playing import Playing


def test_a_careless_player_errs_in_every_way_and_finishes_through_loads_at_random_ticks(content):
    """Two games take turns: one is loaded from the other, both go on, and they must agree."""
    game, other, chance, events = Playing(content, 4), Playing(content), random.Random(1), set()
    game.run, other.run = Run(game, style="sloppy"), Run(other)
    game.listeners.append(lambda step: events.add(step.event))
    while not game.finished:
        assert game.world.seconds < 2000
        for _ in range(chance.randrange(1, 600)):
            game.run.tick()
        other.restore(json.loads(json.dumps(game.snapshot())))
        other.run._bot = game.run._bot
        for _ in range(20):
            game.run.tick()
            other.run.tick()
        assert other.digest() == game.digest()
        game.restore(other.snapshot())
    assert {"parts.wrong", "parts.blocked", "released.air", "ride.enough"} <= events
