"""The case: where it stands, how it moves, and its placeholders as they are drawn."""

import math

import numpy as np
import pytest

from fabrik.game.geometry import Vec
from fabrik.game.repair.tilts import matrix_of_tilt, yaw_and_tilt
from fabrik.problems import ContentError
from fabrik.view.scene.picture import Picture
from tests.gltf import Gltf

PYLON = "machines/missions/pylon.yaml"
STORY = """
    while:
      - workpiece: {object: thing, spares: [model: spare], case: tray, case_at: {z: 5, %s}}
      - case: open
    states: {free: }
"""


def about(axis, degrees):
    sin, cos, matrix = math.sin(math.radians(degrees)), math.cos(math.radians(degrees)), np.eye(3)
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrix[[i, i, j, j], [i, j, i, j]] = cos, -sin, sin, cos
    return matrix


def quaternion(axis, degrees):
    return [*np.eye(3)[axis] * math.sin(math.radians(degrees / 2)), math.cos(math.radians(degrees / 2))]


@pytest.fixture
def drawn(scene):
    """The matrices of an open case and of its one spare, which is 4 m wide, without the wobble."""

    def drawn(case_at, above=(), **placeholder):
        tray = Gltf().floor(0, 1).bone("root", **dict(above)).bone("placeholder_1", "root", **placeholder)
        thing = [{"name": "thing", "rotation": [0, math.radians(30), 0]}]
        game = scene(thing, STORY % case_at, thing=Gltf().pane(), spare=Gltf().pane(), tray=tray)
        game.wait(1.5)
        case = game.world.repairs["game"].case
        case.wobble = case.lift = 0.0
        props = Picture.of(game).props
        return props["game///base"].matrix, props["game/spare"].matrix

    return drawn


def test_the_case_is_turned_tipped_and_scaled_from_its_object_and_takes_its_parts_along(drawn):
    case, spare = drawn("turn: 60, tip: 20, roll: -35, scale: 2", translation=[0.5, 0, 0])
    turn = about(1, 90) @ about(0, 20) @ about(2, -35)
    assert case[:, :3] == pytest.approx(2 * turn @ about(0, 115 * 0.33))
    assert case[:, 3] == pytest.approx(about(1, 30) @ (0, 0, 5))
    assert spare[:, :3] == pytest.approx(turn * 2 * 0.32 / 4)
    assert spare @ (0, 2, 0, 1) == pytest.approx(case @ (0.5, 0, 0, 1))


@pytest.mark.parametrize(("axis", "degrees"), [(1, 70), (0, 90), (2, 180)])
def test_a_placeholder_turns_its_part_and_its_scale_is_the_room_for_it(drawn, axis, degrees):
    _, spare = drawn("turn: -30", rotation=quaternion(axis, degrees), scale=[0.5] * 3)
    assert spare[:, :3] == pytest.approx(about(axis, degrees) * 0.5 * 0.32 / 4, abs=1e-6)


def test_an_exporters_axes_and_units_above_a_placeholder_do_not_reach_its_part(drawn):
    z_up = {"rotation": quaternion(0, -90), "scale": [0.01] * 3}
    _, spare = drawn("turn: -30", z_up, rotation=quaternion(2, 40))
    assert spare[:, :3] == pytest.approx(about(1, 40) * 0.32 / 4, abs=1e-6)


def test_any_turn_is_a_yaw_after_a_tilt():
    for x, y, z in np.random.default_rng(0).uniform(-180, 180, (50, 3)):
        yaw, tilt = yaw_and_tilt(turn := about(0, x) @ about(1, y) @ about(2, z))
        assert about(1, math.degrees(yaw)) @ matrix_of_tilt(tilt) == pytest.approx(turn)


def test_a_repair_is_done_from_a_large_case_on_a_slant(at, copy):
    copy.edit(PYLON, "{scale: 1.6}", "{turn: 10, tip: 15, scale: 2}")
    game = at("pylon:repairing", copy.load())
    game.wait(0)
    assert {label.spot.radius for label in game.sight.labels if label.kind == "slot"} == {0.32}
    game.play_until("pylon:ready")


def test_a_case_of_no_size_is_refused_on_its_line(copy):
    copy.edit(PYLON, "{scale: 1.6}", "{scale: 0}")
    with pytest.raises(ContentError, match=r"from 0\.1 to 10 for 'scale'") as refusal:
        copy.load()
    assert refusal.value.problems[0].line == copy.line_of(PYLON, "case_at")


def test_the_case_floats_when_the_player_is_near_and_opens_with_a_sound(at):
    game = at("ebike:inspected")
    case = game.world.repairs["ebike"].case
    game.wait(1.5)
    assert (case.size, round(case.lift, 1)) == (1, 0.8)
    game.wait(1, forward=-1)
    game.wait(1.5)
    assert round(case.lift, 1) == 0
    game.play_until("ebike:scanning")
    assert case.lid == 115
    assert "case_open" in game.heard


def test_the_case_can_be_given_a_place(at, copy):
    copy.edit(PYLON, "{scale: 1.6}", "{x: -4}")
    game = at("pylon:inspected", copy.load())
    bench = game.content.benches["pylon"]
    offset = (game.sight.objective.marker.centre - bench.origin).turned(-bench.yaw).at_height(0)
    assert (offset - Vec(-4, 0, 0)).length < 1e-6


def test_the_case_goes_through_its_own_states(whole_run):
    states = [name for name in whole_run[0].visited("case[pylon]") if name not in ("lifted", "shutting")]
    assert states == ["popping", "closed", "open", "leaving", "hidden"]
