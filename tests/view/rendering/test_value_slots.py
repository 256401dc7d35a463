"""A named value of a designer's own, from the machine that sets it to real OpenGL."""

import numpy as np
import pytest

from fabrik.content.models.named_values import MOST_VALUES
from tests.gltf import Gltf
from tests.playing import Playing

THING = [{"name": "thing"}]
DARK, LEAF = [(0.02, 0.02, 0.02)] * 4, [(0.1, 0.4, 0.05)] * 4
LENS = {"name": "lens", "emissiveFactor": [1, 0, 0]}


def setting(*values):
    return f"states: {{a: {{entry: [{', '.join(f'set_value: {{{each}}}' for each in values)}]}}}}"


@pytest.mark.parametrize("graphics", ["low", "high"])
def test_a_material_glows_by_day_as_its_value_fades_in_and_after_a_save(scene, shoot, graphics):
    model = Gltf().pane(LENS | {"extras": {"glows_with": "beacon"}}, colours=DARK)
    game = scene(THING, setting("name: beacon, to: 1, seconds: 4"), thing=model)
    (loaded := Playing(game.content)).restore(game.snapshot())
    off, half, full = (shoot(loaded, graphics, seconds=seconds)[32, 32, 0] for seconds in (0, 2, 4))
    assert off < 60 < 150 < half < 210 < full


def test_one_placement_can_glow_and_wilt_with_values_of_its_own(scene, shoot):
    nodes = [
        {"name": "thing", "position": [-2, 0, 0], "materials": {"lens": {"glows_with": "beacon"}}},
        {"name": "thing", "position": [2, 0, 0], "materials": {"lens": {"wilts_without": "rain"}}},
    ]
    model = Gltf().pane(LENS, colours=DARK)
    unset, both = (
        shoot(scene(nodes, story, thing=model))
        for story in (setting(), setting("name: beacon, to: 1", "name: rain, to: 1"))
    )
    assert unset[40, 16, 0] < 60 < 200 < min(unset[40, 48, 0], both[40, 16, 0])
    assert unset[2, 48, 2] > 200 > 60 > max(unset[2, 16, 2], both[2, 48, 2]), "the sky shows over the wilted"


def test_a_mesh_stands_up_when_the_front_of_its_value_reaches_it(scene, shoot):
    nodes = [*THING, {"name": "well", "role": "site", "position": [100, 0, 0]}]
    model = Gltf().pane(colours=LEAF, extras={"wilts_without": "rain"})
    game = scene(nodes, setting("name: rain, to: 1, at: well, speed: 20"), thing=model)
    dry, wet = (shoot(game, seconds=seconds)[50, 32] for seconds in (4.5, 5.5))
    assert (dry[0] > dry[1], wet[1] > wet[0]) == (True, True)


@pytest.mark.parametrize(
    "extras",
    [
        {"emit": "sprinkler"},
        {"emit": "smoke"},
        {"light": 5},
        *(
            pytest.param({"emit": kind}, marks=pytest.mark.slow)
            for kind in ("jet", "arcs", "beam", "glitter")
        ),
    ],
)
def test_an_emitter_or_a_lamp_runs_with_its_value_alone(scene, shoot, extras):
    def drawn(verb, node):
        model = Gltf().pane(z=-3, colours=DARK).node(translation=[0, 1, 0], extras=node)
        return shoot(scene(THING, f"states: {{a: {{entry: [time_of_day: dusk, {verb}]}}}}", thing=model))

    bare, runs = drawn("power: on", {}), extras | {"runs_with": "steam"}
    assert np.array_equal(drawn("power: on", runs), bare)
    assert np.abs(drawn("set_value: {name: steam, to: 1}, power: off, crops: wilted", runs) - bare).max() > 20


def test_the_last_value_within_the_limit_is_drawn_and_one_past_it_is_left_on(scene, shoot):
    model = Gltf()
    for number in range(MOST_VALUES - 3):
        model.pane(LENS | {"extras": {"glows_with": f"v{number}"}}, z=-1)
    for name, x in (("last", -2), ("past", 2)):
        lens = LENS | {"extras": {"glows_with": name, "powered": False}}
        model.pane(lens, colours=DARK, translation=[x, 0, 0], extras={"wilts_without": "last"})
    off, on = (shoot(scene(THING, setting(f"name: last, to: {to}"), thing=model)) for to in (0, 1))
    assert off[40, 16, 0] < 150 < 200 < min(on[40, 16, 0], off[40, 48, 0])
