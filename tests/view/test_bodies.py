import numpy as np
import pytest

from fabrik.game.bodies import step_of
from fabrik.game.people import PLAYER
from fabrik.view.picture import Picture
from fabrik.view.posing import drawn_figure, finished, posed_thing
from tests.gltf import Gltf, unlit

LIMBS = {"hand.L": "grip.L", "hand.R": "grip.R", "foot.L": "pedal.L", "foot.R": "pedal.R"}


def drawn(picture, who):
    things = {key: posed_thing(thing) for key, thing in picture.things.items()}
    return drawn_figure(picture, who, things), things


def test_hands_stay_on_the_grips_and_feet_on_the_pedals_in_every_frame_of_a_winding_ride_downhill(at):
    game = at("ride[ebike]:riding")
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


@pytest.mark.parametrize(
    ("state", "who", "until"),
    [
        ("ride[ebike]:climbing_on", PLAYER, "ride[ebike]:riding"),
        ("ride[ebike]:getting_off", PLAYER, "ride[ebike]:locked"),
        ("game:hauling", PLAYER, "game:pylon"),
        ("game:hauling", "electrician", "game:pylon"),
        ("pylon:switching_on", "electrician", "pylon:confirming"),
        ("farm:opening_the_valve", "farmer", "farm:confirming"),
    ],
)
def test_no_joint_pops_and_no_knee_bends_backwards(at, state, who, until):
    game, frames, steps = at(state), [], set()
    while not game.is_in(until):
        picture = Picture.of(game)
        if who in picture.figures:
            body = drawn(picture, who)[0]
            frames.append([body.bone(body.rig.names[bone])[:3, 3] for bone in sorted(body.rig.bones)[1:]])
            steps.add(step_of(picture.figures[who].body))
            for side in "LR":
                thigh, shin, foot = (body.bone(f"{name}.{side}") for name in ("thigh", "shin", "foot"))
                assert np.cross((shin - thigh)[:3, 3], (foot - shin)[:3, 3]) @ thigh[:3, 0] >= 0
        game.run.tick()
    assert len(steps - {None}) >= 2
    # A pop is a sudden change of a joint's speed. These are metres, from one tick to the next.
    assert np.linalg.norm(np.diff(frames, 2, axis=0), axis=2).max() < 0.06


def test_a_prop_hangs_on_its_bone_unless_that_hand_is_needed(at):
    game = at("farm:opening_the_valve")
    farmer = game.world.people["farmer"]
    picture = Picture.of(game).seen_from(farmer.feet.raised(9), farmer.feet)
    assert finished(picture).props["body/farmer/0"].matrix == pytest.approx(
        drawn(picture, "farmer")[0].bone("hand.R")[:3]
    )
    game.run.until(lambda: step_of(farmer))
    assert not Picture.of(game).figures["farmer"].carries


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
