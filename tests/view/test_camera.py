import pytest

from fabrik.game.geometry import Vec
from fabrik.view.camera import Camera


def test_the_camera_puts_the_players_right_on_the_right():
    x, y, depth = Camera.at(Vec(), 0, 0, (200, 100)).project(Vec(-1, 1, 5))
    assert (x > 100, y > 50, depth) == (True, True, pytest.approx(5))
