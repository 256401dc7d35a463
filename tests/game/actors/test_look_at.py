import math

import pytest

from fabrik.game.geometry import in_view


def is_in_view(game, point):
    across, up = in_view(game.sight.yaw, game.sight.pitch, point - game.sight.eye)
    return abs(across) < 1.1 and abs(up) < math.tan(math.radians(35))


def opened(at, mission):
    """From right beside the object, and looking at the case."""
    game = at(f"{mission}:inspected")
    game.wait(1)
    game.look_at(game.content.benches[mission].origin.raised(1))
    game.wait(1, forward=1)
    game.look_at(game.sight.aim.targets["trigger[case.opened]"].spot.centre)
    game.wait(0.5)
    game.wait(0, use=True)
    game.wait_until(lambda: game.is_in(f"{mission}:focused"))
    return game


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("mission", ["ebike", "pylon"])
def test_one_who_stands_still_sees_every_piece_and_the_case(at, mission, calm):
    game = opened(at, mission)
    game.wait(3, calm=calm)
    work = game.works[mission]
    bench = work.bench
    points = [work.piece_pose(piece).position for piece in bench.pieces]
    assert all(is_in_view(game, point) for point in (*points, work.case_spot().centre))


def test_with_less_motion_the_view_changes_on_one_tick_alone(at):
    game, views = opened(at, "ebike"), set()
    for _ in range(180):
        game.wait(0, calm=True)
        views.add((game.sight.yaw, game.sight.pitch))
    assert len(views) == 2


@pytest.mark.parametrize("own", [{"yaw": 0.02}, {"right": 1}])
def test_a_player_who_looks_or_walks_away_takes_over(at, own):
    game = opened(at, "ebike")
    game.wait(0.4, **own)
    view = game.sight.yaw, game.sight.pitch
    game.wait(2)
    assert (game.sight.yaw, game.sight.pitch) == view


def test_the_rider_is_turned_to_the_broken_bike(at):
    game = at("game:ebike")
    game.wait(3)
    assert game.sight.aim.prompt.text == "inspect"
