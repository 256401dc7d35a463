"""The case's transform, and those of its placeholders, as they are drawn."""

import math

import numpy as np
import pytest

from fabrik.game.content import load_content
from fabrik.game.tilts import matrix_of_tilt, yaw_and_tilt
from fabrik.problems import ContentError
from fabrik.view.picture import Picture
from tests.gltf import Gltf

FARM = "machines/missions/farm.yaml"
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
    copy.edit(FARM, "{scale: 1.3}", "{turn: 10, tip: 15, scale: 2}")
    game = at("farm:repairing", load_content(copy.folder))
    game.wait(0)
    assert {label.spot.radius for label in game.sight.labels if label.kind == "slot"} == {0.32}
    game.play_until("farm:ready")


def test_a_case_of_no_size_is_refused_on_its_line(copy):
    copy.edit(FARM, "{scale: 1.3}", "{scale: 0}")
    with pytest.raises(ContentError, match=r"from 0\.1 to 10 for 'scale'") as refusal:
        load_content(copy.folder)
    assert refusal.value.problems[0].line == copy.line_of(FARM, "case_at")
