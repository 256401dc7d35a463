import math

import numpy as np
import pytest

from fabrik.content.gltf.loader import read_model
from fabrik.problems import ContentError
from tests.gltf import Gltf


@pytest.fixture
def read(tmp_path):
    def read(gltf):
        gltf.write(tmp_path)
        return read_model(tmp_path / "model.gltf", "thing")

    return read


def arm():
    return Gltf().bone("shoulder").bone("hand", "shoulder", translation=[1, 0, 0]).pane()


def hand_at(rig, seconds):
    return rig.placed(rig.posed([(rig.animations["wave"], seconds)]))[rig.numbers["hand"], :3, 3]


def about_y(degrees):
    return 0, math.sin(math.radians(degrees) / 2), 0, math.cos(math.radians(degrees) / 2)


@pytest.mark.parametrize(
    ("interpolation", "values", "heights"),
    [
        ("STEP", [2, 6], [2, 2, 2, 6, 6]),
        ("LINEAR", [2, 6], [2, 2, 4, 6, 6]),
        # In-tangent, value and out-tangent: the middle is 4, and 2 s × (3 − (−1)) / 8 more.
        ("CUBICSPLINE", [9, 2, 3, -1, 6, 9], [2, 2, 5, 6, 6]),
    ],
)
def test_a_clip_is_sampled_as_the_specification_says(read, interpolation, values, heights):
    channel = ("hand", "translation", [1, 3], [(0, y, 0) for y in values])
    rig = read(arm().clip("wave", channel, interpolation=interpolation)).rig
    assert [hand_at(rig, seconds)[1] for seconds in (0, 1, 2, 3, 9)] == pytest.approx(heights)
    assert rig.animations["wave"].seconds == 3


@pytest.mark.parametrize("sign", [1, -1])
def test_a_turn_goes_the_short_way_at_a_steady_rate(read, sign):
    keys = [about_y(0), np.multiply(about_y(120), sign)]
    rig = read(arm().clip("wave", ("shoulder", "rotation", [0, 1], keys))).rig
    assert hand_at(rig, 0.25) == pytest.approx((math.cos(math.pi / 6), 0, -0.5), abs=1e-6)


def test_a_skin_follows_its_bones_by_their_weights_and_not_its_own_node(read):
    gltf = (
        Gltf()
        .bone("low")
        .bone("high", "low")
        .pane(translation=[50, 0, 0])
        .skinned(["low", "high"], [0, 0, 1, 0.5])
    )
    model = read(gltf.clip("wave", ("high", "translation", [0, 1], [(0, 0, 0), (0, 0, 2)])))
    rig, mesh = model.rig, model.mesh
    joints = rig.skinning(rig.placed(rig.posed([(rig.animations["wave"], 1)])))
    matrices = np.einsum("nk,nkij->nij", mesh.influences[:, 4:], joints[mesh.influences[:, :4].astype(int)])
    moved = np.einsum("nij,nj->ni", matrices[:, :, :3], mesh.positions) + matrices[:, :, 3]
    assert set(map(tuple, moved.round(5).tolist())) == {(-2, 0, 0), (2, 0, 0), (2, 4, 2), (-2, 4, 1)}


@pytest.mark.parametrize(
    ("times", "values", "words"),
    [([1, 0], [(0, 0, 0)] * 2, "do not rise"), ([0, 1], [(0, 0, 0)] * 3, "not one value for each")],
)
def test_a_damaged_clip_is_refused_by_name(read, times, values, words):
    with pytest.raises(ContentError, match=f"'wave'.* {words}"):
        read(arm().clip("wave", ("hand", "translation", times, values)))
