"""Where the built-in repair leaves the player, the case and the signs, for objects of any size."""

import math

import numpy as np
import pytest

from fabrik.game.geometry import Vec, facing
from fabrik.view.camera import Camera
from fabrik.view.scene.picture import Picture
from tests.small_game.models import Boxes

SIZES = {"radio": (0.4, 0.25, 0.2), "cart": (2, 1.2, 1), "mast": (2, 12, 2), "barn": (8, 5, 8)}
MISSION = """
use: repair
with:
  object: thing
  broken: [node: part]
  spares: [{model: spare, fits: part}]
  fixed_line: all_fixed
  scan_seconds: 0.1
"""
STORY = """
    states:
      mending: {while: [mission: mend], on: {mission.done: end}}
      end: {final: true}
"""


@pytest.fixture
def inspected(scene):
    """From as far away as it can be."""

    def inspected(size, *others):
        width, height, depth = size = SIZES[size]
        thing = Boxes().box("body", size, (0, height / 2, 0)).box("part", (0.2,) * 3, (0, 0.2, depth / 2))
        files = {"machines/missions/mend.yaml": MISSION.encode()}
        game = scene(
            [{"name": "thing"}, *others], STORY, files, thing=thing, spare=Boxes().box("a", (0.3,) * 3)
        )
        game.stand(Vec(0, 0, width / 2 + 2.3))
        game.wait(0.1)
        game.press("object.inspected")
        game.wait(0.7)
        return game

    return inspected


def case_on_screen(game, size):
    """The pixels of the case's corners."""
    sight, props = game.sight, Picture.of(game).props
    camera = Camera.at(sight.eye, sight.yaw, sight.pitch, size)
    pieces = props["mend///base"], props["mend///lid"]
    points = np.vstack(
        [each.mesh.positions[::9] @ each.matrix[:, :3].T + each.matrix[:, 3] for each in pieces]
    )
    return camera, np.array([camera.project(Vec(*point))[:2] for point in points.tolist()])


@pytest.mark.parametrize("opened", ["from there", "from beside it", "with less motion"])
@pytest.mark.parametrize("size", SIZES)
def test_the_whole_case_is_in_view_beside_the_object_and_within_reach(inspected, size, opened):
    game = inspected(size)
    work = game.works["mend"]
    if opened != "from there":
        game.stand(work.case_spot().centre + Vec(1, 0, 1.5))
    game.look_at(work.case_spot().centre)
    game.wait(0, use=True)
    game.wait(3, calm=opened == "with less motion")
    for screen in (960, 720), (1280, 720):
        camera, pixels = case_on_screen(game, screen)
        assert (pixels > 0).all() and (pixels < screen).all()
        width, _, depth = SIZES[size]
        corners = [Vec(x * width / 2, 1, z * depth / 2) for x in (-1, 1) for z in (-1, 1)]
        assert 0 < camera.project(Vec(0, 1, 0))[0] < max(camera.project(each)[0] for each in corners)
        assert max(camera.project(each)[0] for each in corners) < pixels[:, 0].min()
    game.wait_until(lambda: game.is_in("mend:repairing"))
    assert all(game.sight.aim.within_reach(target.spot) for target in game.sight.aim.targets.values())


@pytest.mark.parametrize("size", ["radio", "barn"])
def test_a_repair_is_finished_without_a_step(inspected, size):
    game = inspected(size)
    game.press("case.opened")
    game.wait(3)
    game.wait_until(lambda: game.is_in("mend:repairing"))
    game.stow("part")
    game.fit("spare", "part")
    game.press("install")
    game.wait_until(lambda: game.is_in("mend:confirming"))
    game.press("confirmed")
    assert game.is_in("mend:packing")


@pytest.mark.parametrize(("degrees", "metres"), [(92, 2.0), (92, 3.4), (-70, 1.8), (-70, 3.2)])
def test_the_case_and_the_sign_make_way_for_a_person(inspected, degrees, metres):
    feet = facing(math.radians(degrees)) * metres
    game = inspected("cart", {"name": "person", "position": list(feet.xyz)})
    work = game.works["mend"]
    for spread in 0.0, 1.2:
        work.repair.spread = spread
        for spot in work.case_spot(), work.target_spot():
            assert (spot.centre - feet).ground_length > spot.radius + 0.5
