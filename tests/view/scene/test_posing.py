import json

import numpy as np
import pytest
from attrs import evolve

from fabrik.authoring.validation.rigs import problems_of_interactions
from fabrik.game.actors.claims import PLAYER
from fabrik.game.bodies import step_of
from fabrik.game.content import load_content
from fabrik.game.geometry import Vec
from fabrik.view.camera import Camera
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.posing import drawn_point, posed_picture, posed_placement
from tests.gltf import Gltf, unlit
from tests.view.scene.figures import assert_smooth, drawn

LIMBS = {"hand.L": "grip.L", "hand.R": "grip.R", "foot.L": "pedal.L", "foot.R": "pedal.R"}


def test_hands_stay_on_the_grips_and_feet_on_the_pedals_in_every_frame_of_a_winding_ride_downhill(
    scene, small
):
    hill = Gltf().sheet([(-60, -6, 60), (60, -6, 60), (60, 6, -60), (-60, 6, -60)])
    files = {
        f"assets/models/ebike/{each.name}": each.read_bytes()
        for each in small.folder.glob("assets/models/ebike/*")
    }
    nodes = [
        {"name": "terrain"},
        {"name": "start", "role": "spawn"},
        {"name": "ebike", "position": [1, 0, 1]},
    ]
    game = scene(nodes, "states: {free: {while: [ride: ebike]}}", files, terrain=hill)
    game.wait(0.1)
    game.mount()
    game.wait(0.3)
    bike, earlier, misses, felt = game.world.vehicles["ebike"], Picture.of(game), [], []
    for tick in range(330):
        game.wait(0, forward=1, right=(1, -1, -1, 1)[(tick // 35) % 4])
        latest = Picture.of(game)
        body, things = drawn(latest.after(earlier, tick * 0.37 % 1), PLAYER)
        posed, numbers = things["ebike"], latest.things["ebike"].model.rig.numbers
        for bone, point in LIMBS.items():
            misses.append(
                np.linalg.norm((body.bone(bone) - posed.matrix @ posed.placed[numbers[point]])[:, 3])
            )
        earlier = latest
        felt.append((bike.steer, bike.lean, bike.pitch, bike.bob))
    assert max(misses) < 0.01
    assert (np.ptp(felt, axis=0) > (1, 0.3, 0.1, 0.005)).all()


@pytest.mark.parametrize(("state", "until"), [("climbing_on", "riding"), ("getting_off", "locked")])
def test_no_joint_pops_and_no_knee_bends_backwards(at, state, until):
    assert_smooth(at(f"ride[ebike]:{state}"), PLAYER, f"ride[ebike]:{until}")


def test_a_prop_hangs_on_its_bone_unless_that_hand_is_needed(at):
    game = at("pylon:repairing")
    electrician = game.world.people["electrician"]
    picture = Picture.of(game).seen_from(electrician.feet.raised(9), electrician.feet)
    assert posed_picture(picture).props["body/electrician/0"].matrix == pytest.approx(
        drawn(picture, "electrician")[0].bone("hand.R")[:3]
    )
    game = at("pylon:switching_on")
    assert game.run.until(lambda: step_of(game.world.people["electrician"]) == "throw")
    assert not Picture.of(game).figures["electrician"].carries


@pytest.mark.parametrize("graphics", ["low", "high"])
def test_a_skin_is_bent_by_the_gpu_and_a_hidden_placement_is_gone(scene, shoot, graphics):
    flag = Gltf().bone("low").bone("high", "low").pane(unlit(1, 0, 0)).skinned(["low", "high"], [0, 0, 1, 1])
    flag.clip("blown", ("high", "translation", [0, 1], [(0, 0, 0), (8, 0, 0)]))
    story = """
        states:
          still: {after: {0.1: blown}}
          blown: {entry: [pose: {target: flag, clip: blown, seconds: 0.5}], after: {0.1: gone}}
          gone: {entry: [hide: flag]}
    """
    game, seen = scene([{"name": "flag"}], story, flag=flag), []
    for _ in range(3):
        red = shoot(game, graphics, eye=(0, 2, 9)) @ (1, -1, -1) > 150
        seen.append([bool(red[row, column]) for row, column in ((22, 32), (22, 50), (42, 32))])
        game.wait(0.11)
    assert seen == [[True, False, True], [False, True, True], [False, False, False]]


def worked(scene, thing):
    """The farmer, holding a step on the point `seat` of a model, with a hand on its `grip`."""
    limb = {"bones": ["upper_arm.R", "forearm.R", "hand.R"], "target": "grip", "pole": [0, -1, 0]}
    steps = {
        "body": "person",
        "steps": [{"name": "on", "clip": "idle", "at": "seat", "hold": True, "ik": [limb]}],
    }
    files = {
        "assets/models/thing/thing.use.interaction.json": json.dumps(steps).encode(),
    }
    nodes = [
        {"name": "thing", "position": [1, 0, 0]},
        {"name": "person", "id": "farmer", "position": [1, 0, 1]},
    ]
    story = "states: {one: {while: [perform: {interaction: use, at: thing, by: farmer}]}}"
    game = scene(nodes, story, files, thing=thing)
    game.wait_until(lambda: step_of(game.world.people["farmer"]))
    game.wait(0.3)
    return game


@pytest.mark.parametrize("extras", [{"spin": [0, 0.9, 0]}, {"sway": 0.3}])
@pytest.mark.parametrize("animated", [False, True])
def test_a_body_follows_a_point_that_spins_or_sways(scene, extras, animated):
    """The GPU puts a red patch where the scenery has the point, and there the body must be."""
    thing = Gltf().floor(0, 0.01, name="top", extras=extras | {"solid": False})
    patch = [(1.8, 2, 0.2), (2.2, 2, 0.2), (2.2, 2, -0.2), (1.8, 2, -0.2)]
    thing.sheet(patch, unlit(1, 0, 0), name="patch")
    top, _ = thing.document["nodes"]
    top["children"] = [thing.document["scenes"][0]["nodes"].pop()]
    thing.document["meshes"][1]["primitives"] += thing.document["meshes"][0]["primitives"]  # to have a foot
    thing.bone("seat", "patch", translation=[2, 2, 0]).bone("grip", "patch", translation=[1.8, 3.2, 0.3])
    if animated:
        thing.clip("unplayed", ("top", "translation", [0, 1], [(0, 0, 0), (1, 0, 0)]))
    game, seen = worked(scene, thing), []
    screen = open_offscreen(game.content, (128, 128), "en", "low")
    camera = Camera.at(
        eye := Vec(1, 8, 0.1), (Vec(1, 0, 0) - eye).yaw, (Vec(1, 0, 0) - eye).pitch, (128, 128)
    )
    for _ in range(3):
        game.wait(0.7)
        picture = Picture.of(game).seen_from(eye, Vec(1, 0, 0))
        seen.append(camera.project(Vec(*drawn(picture, "farmer")[0].root[:3, 3]))[:2])
        as_worked = evolve(picture, figures={})
        for each in (as_worked, evolve(as_worked, things={}, in_pieces=[])):
            rows, columns = np.nonzero(screen.pixels(each, hud=False)[::-1].astype(int) @ (1, -1, -1) > 150)
            assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(seen[-1], abs=1.5)
        if "spin" in extras:
            assert camera.project(game.world.people["farmer"].feet)[:2] == pytest.approx(seen[-1])
    assert np.ptp(seen, axis=0).max() > 8
    screen.window.close()


def test_a_point_goes_with_its_piece_as_an_object_is_exploded_and_turned(at):
    game = at("pylon:switching_on")
    game.run.until(lambda: step_of(game.world.people["electrician"]) == "throw")

    def places():
        picture = Picture.of(game)
        thing = picture.things["pylon"]
        grip = drawn_point(picture, thing, posed_placement(thing), "lever_grip")
        assert game.scene.point("pylon", "lever_grip").at.xyz == pytest.approx(grip[:3, 3])
        piece = picture.props["pylon//transformer"]
        return grip[:3, 3], np.linalg.inv(np.vstack([piece.matrix, (0, 0, 0, 1)])) @ grip

    whole, repair = places(), game.world.repairs["pylon"]
    repair.spread, repair.turn = 1.2, 2
    apart = places()
    assert (np.linalg.norm(apart[0] - whole[0]) > 0.5, apart[1]) == (True, pytest.approx(whole[1], abs=1e-6))


def test_the_player_holds_a_prop_too(at, copy):
    copy.edit("machines/game.yaml", "  - music: calm\n", "  - hold: {model: screwdriver, bone: chest}\n")
    picture = Picture.of(at("ride[ebike]:riding", load_content(copy.folder)))
    assert posed_picture(picture).props["body//0"].matrix == pytest.approx(
        drawn(picture, PLAYER)[0].bone("chest")[:3]
    )


def test_a_point_that_a_model_lacks_is_its_origin_in_play_and_an_error_of_check(scene):
    game = worked(scene, Gltf().floor(0, 0.1))
    assert game.world.people["farmer"].feet == Vec(1, 0, 0)
    problems = problems_of_interactions(game.content.performances, game.content.assets)
    assert "has no point 'seat'" in next(problems).message


def test_the_needle_of_the_bikes_gauge_turns_with_its_speed(game):
    def needle(speed):
        game.world.vehicles["ebike"].speed = speed
        thing = Picture.of(game).things["ebike"]
        return posed_placement(thing).placed[thing.model.rig.numbers["needle"], :3, :3]

    cosines = [(np.trace(needle(0).T @ needle(speed / 3.6)) - 1) / 2 for speed in (10, 25)]
    assert np.degrees(np.arccos(cosines)) == pytest.approx((60, 150), abs=1)
