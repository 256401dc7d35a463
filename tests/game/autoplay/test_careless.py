import json
import random

from fabrik.game.autoplay.run import Run
from tests.playing import Playing


def test_a_careless_player_errs_in_every_way_and_finishes_through_loads_at_random_ticks(content):
    """Two games take turns: one is loaded from the other, both go on, and they must agree."""
    game, other, chance, events = Playing(content, 123), Playing(content, 123), random.Random(1), set()
    game.run, other.run = Run(game, style="sloppy"), Run(other, style="sloppy")
    game.listeners.append(lambda step: events.add(step.event))
    while not game.finished:
        assert game.world.seconds < 600
        for _ in range(chance.randrange(1, 500)):
            game.run.tick()
        other.restore(json.loads(json.dumps(game.snapshot())))
        for _ in range(20):
            game.run.tick()
            other.run.tick()
        assert other.digest() == game.digest()
        game.restore(other.snapshot())
    assert {"parts.wrong", "parts.blocked", "released.air"} <= events


def test_a_careless_rider_gets_off_on_the_way(at):
    def gets_off(seed):
        game = at("ride[ebike]:riding")
        game.wait(-game.world.seconds % 12)  # a whim begins every twelve seconds
        game.run.restyle("sloppy", seed)
        events, last = game.events_of("ride[ebike]"), game.world.seconds + 1
        game.run.until(lambda: "ride.enough" in events or game.world.seconds > last)
        return "ride.enough" in events

    assert any(map(gets_off, range(20)))
