import cmath

import pytest

from fabrik.game.geometry import shortest_turn
from tests.view.person import Person


@pytest.fixture
def player(display, radio):
    player = Person(display, "--content", radio.folder, "--at", "radio:repairing")
    rest(player)
    yield player
    player.kill()


def rest(player):
    player.until(lambda: player.seen.get("free"))


def click(player, *names):
    """The move and the click come in one frame."""
    for name in names:
        player.do("mousemove", *player.seen["hotspots"][name], "click", 1)
        rest(player)


def test_a_device_is_opened_and_measured_with_the_real_mouse(player):
    centre = complex(*player.seen["hotspots"]["control screw_1"])
    circle = [centre + cmath.rect(14, -step * 0.9) for step in range(16)]
    player.do("mousemove", round(circle[0].real), round(circle[0].imag), "mousedown", 1)
    for point in circle:
        player.do("mousemove", round(point.real), round(point.imag))
    player.do("mouseup", 1)
    rest(player)
    assert "aside screw_1" in player.seen["hotspots"]
    click(player, "control screw_2", "control latch", "control back", "probe fuse")
    assert player.seen["readings"] == ["0 V"]
    player.do("key", "x")
    player.until(
        lambda: "control screw_1" in player.seen["hotspots"] and "close" not in player.seen["hotspots"]
    )
    rest(player)

    before = player.seen["yaw"], player.seen["pitch"]
    player.do("mousemove", *player.seen["hotspots"]["leave"], "click", 1)
    player.watch(12)
    assert ("hotspots" in player.seen, (player.seen["yaw"], player.seen["pitch"])) == (False, before)
    player.do("mousemove_relative", 1, 0)  # pyglet gives no distance for the first move after a grab
    player.do("mousemove_relative", 100, 0)
    assert shortest_turn(player.seen["yaw"] - before[0]) == pytest.approx(-0.22, abs=0.01)


def test_real_keys_hop_both_ways_and_losing_the_focus_pauses(player):
    names = list(player.seen["hotspots"])
    player.do("key", "Tab")
    first = names.index(player.seen["aimed"])
    player.do("key", "Tab", "Tab")
    assert player.seen["aimed"] == names[first + 2]
    player.do("key", "shift+Tab", "shift+Tab")
    assert player.seen["aimed"] == names[first]
    player.do("search", "--name", "La Fabrik", "windowfocus")
    player.do("search", "--maxdepth", 0, "--name", "", "windowfocus")
    assert player.seen["paused"]
