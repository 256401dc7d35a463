import pytest

from fabrik.game.content import load_content
from tests.playing import Playing
from tests.sampling import mostly_slow
from tests.workbench import AtTheRadio, whimsical


@pytest.mark.parametrize(
    ("whim", "event"),
    mostly_slow(
        [
            ("poke", "control.released"),
            ("force", "grasped.fixed"),
            ("misfit", "part.refused"),
            ("guess", "part.removed"),
            ("rush", "device.failed"),
            ("keys", "control.tapped"),
            ("fist", "grasped.part"),
            ("leave", "stepped.back"),
        ],
        3,
    ),
)
def test_each_whim_errs_in_its_own_way_and_autoplay_finishes_from_what_it_leaves(radio, whim, event):
    bench, events = AtTheRadio(radio, "shorted"), []
    bench.open_up()
    first = bench.game.world.tick
    bench.game.listeners.append(lambda step: events.append(f"{step.event}"))

    def has_erred():
        return any(each.startswith(event) for each in events)

    while bench.sight.active and bench.game.world.tick < first + (720 if has_erred() else 1800):
        bench.game.tick(whimsical(bench.game, whim))
    assert has_erred(), set(events)
    bench.game.play_to_the_end()


def test_a_careless_player_finishes_a_device_whose_model_is_missing(radio):
    game = Playing(load_content(radio.folder, lambda problem: None, no_models=True), 1)
    game.run.restyle("sloppy", 1)
    game.play_to_the_end()
    assert game.content.benches["radio"].stand_in and game.devices["radio"].is_fixed
