import numpy as np
import pytest

from fabrik.game.geometry import Vec
from fabrik.game.level.places import Places
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.posing import posed_picture
from tests.view.scene.figures import drawn


@pytest.fixture
def people(scene):
    small = {"name": "person", "id": "small", "position": [1, 0, 1.5], "scale": [0.6] * 3}
    tall = {"name": "person", "id": "tall", "position": [0, 0, 20]}
    facing = {"rotation": [0, 3.4, 0]}
    return scene([{"name": "start", "role": "spawn"}, small | facing, tall | facing])


def test_what_is_aimed_at_is_as_tall_as_the_person(people):
    places, height = Places(people.town, people.world, None), people.town.models["person"].mesh.bounds[1][1]
    assert [places.spot(who).top.y for who in ("small", "tall")] == pytest.approx([0.6 * height, height])


def test_one_who_is_near_looks_the_player_in_the_eye_and_one_who_is_far_does_not(people):
    def look(who):
        eyes = drawn(Picture.of(people), who)[0].bone("eyes")
        ahead, offset = Vec(*eyes[:3, 2].tolist()), people.sight.eye - Vec(*eyes[:3, 3].tolist())
        return abs(ahead.yaw - offset.yaw) + abs(ahead.pitch - offset.pitch)

    assert look("small") < 0.05 < 0.2 < look("tall")


def test_a_far_person_has_a_simpler_mesh_and_nearly_the_same_pose(people):
    people.wait(0.7)
    exact, cheap = (posed_picture(Picture.of(people), detail).props for detail in (np.inf, 1.0))
    assert cheap["body/small"].mesh is exact["body/small"].mesh
    near, far = exact["body/tall"], cheap["body/tall"]
    assert len(far.mesh.positions) < 0.6 * len(near.mesh.positions)
    assert np.array(far.mesh.bounds) == pytest.approx(np.array(near.mesh.bounds), abs=0.04)
    assert far.skinning == pytest.approx(near.skinning, abs=0.01)
    assert far.matrix == pytest.approx(near.matrix)
