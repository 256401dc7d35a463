import numpy as np
import pytest

from fabrik.view.scene.picture import Picture


def test_a_frame_between_two_ticks_shows_things_between_their_places(at):
    game = at("pylon:fragmented")
    game.wait(0.2, forward=-1)
    before = Picture.of(game)
    game.wait(0, forward=-1)
    after = Picture.of(game)
    half = after.after(before, 0.5)
    assert before.sight.eye != after.sight.eye
    assert half.sight.eye.xyz == pytest.approx(((before.sight.eye + after.sight.eye) * 0.5).xyz)
    matrices = [picture.props["pylon/relay"].matrix for picture in (before, half, after)]
    assert not np.allclose(matrices[0], matrices[2])
    assert np.allclose(matrices[1], (matrices[0] + matrices[2]) / 2)
