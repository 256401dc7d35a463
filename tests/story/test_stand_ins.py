import pytest

from fabrik.game.close_up import stage
from fabrik.game.close_up.hotspots import is_over_the_case
from fabrik.game.content import load_content
from tests.playing import Playing


@pytest.fixture(scope="module")
def with_no_models(shipped):
    return load_content(shipped.folder, lambda problem: None, no_models=True)


@pytest.mark.parametrize("mission", ["ebike", "pylon", "farm"])
@pytest.mark.slow
def test_all_of_a_stand_in_is_in_view_at_once_and_it_can_be_mended(shipped, with_no_models, mission):
    game = Playing(with_no_models)
    game.restore(shipped.at(f"{mission}:scanning").snapshot())
    assert game.run.until(lambda: game.sight.close_up and game.sight.close_up.hotspots)
    kinds = "control", "part", "probe"
    places = [each.centre for each in game.sight.close_up.hotspots if each.id.kind in kinds]
    assert all(stage.on_stage(each, 0.1) == each and not is_over_the_case(each) for each in places)
    last = game.world.seconds + 80
    game.run.until(lambda: game.is_in(f"{mission}:done") or game.world.seconds > last)
    assert game.is_in(f"{mission}:done")
