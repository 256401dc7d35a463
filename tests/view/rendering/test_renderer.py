"""Light, weather and the ways in which drawing is made cheap, seen through real OpenGL."""

import gc

import numpy as np
import pyglet.gl as gl
import pytest
from attrs import evolve

from fabrik.game.geometry import Vec
from fabrik.shell.settings import Settings
from fabrik.view.graphics_presets import PRESETS
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.rendering.daylight import Daylight
from fabrik.view.scene.picture import Picture
from fabrik.view.screen import Screen
from tests.gltf import Gltf, unlit
from tests.small_game.models import Boxes
from tests.view.census import gl_objects

THING = [{"name": "thing"}]
GREY, LEAF = [(0.4, 0.4, 0.4)] * 4, [(0.1, 0.4, 0.05)] * 4
WINDOW = {"emissiveFactor": [1, 0.6, 0.2], "extras": {"powered": True}}


def story(*verbs):
    return f"states: {{free: {{entry: [{', '.join(verbs)}]}}}}"


def changed(one, other):
    return (np.abs(one - other).max(axis=2) > 24).mean()


@pytest.mark.parametrize("graphics", PRESETS)
def test_a_shadow_is_darker_and_cooler_but_never_black(scene, shoot, graphics):
    def ground(**roof):
        model = Gltf().floor(0.1, 8, colours=GREY).floor(6, 9, **roof)
        return shoot(scene(THING, story("time_of_day: noon"), thing=model), graphics, (0, 3, 1), (0, 0, 0))[
            32, 32
        ]

    shade, sun = ground(), ground(translation=[60, 0, 0])
    assert 0.4 * sun.mean() < shade.mean() < 0.8 * sun.mean()
    assert shade[2] / shade[0] > 1.15 * sun[2] / sun[0]


@pytest.mark.parametrize("graphics", ["low", "high"])
def test_windows_shine_only_after_dark_and_with_power(scene, shoot, graphics):
    def red(*verbs):
        game = scene(THING, story(*verbs), thing=Gltf().pane(WINDOW, colours=[(0.05, 0.05, 0.05)] * 4))
        return shoot(game, graphics)[32, 32, 0]

    assert red("time_of_day: dusk") > 200 > 80 > max(red(), red("time_of_day: dusk", "power: off"))


def test_power_comes_back_street_by_street(scene, shoot):
    nodes = [*THING, {"name": "pylon", "role": "site", "position": [100, 0, 0]}]
    verbs = story("time_of_day: night", "power: off", "power: {to: on, at: pylon, speed: 20}")
    game = scene(nodes, verbs, thing=Gltf().pane(WINDOW, colours=GREY))
    assert shoot(game, seconds=4.5)[32, 32, 0] < 80 < 200 < shoot(game, seconds=6.5)[32, 32, 0]


def test_a_lamp_lights_the_ground_round_it(scene, shoot):
    def ground(*verbs):
        lamp = Gltf().pane(z=-30).node(translation=[0, 3, 0], extras={"light": 7})
        return shoot(
            scene(THING, story("time_of_day: night", *verbs), thing=lamp), "high", (0, 1, 1), (0, 0, 0)
        )

    assert ground()[32, 32, 0] > 2 * max(ground(verb)[32, 32, 0] for verb in ("power: off", "hide: thing"))


def test_a_wilted_crop_is_lower_and_browner(scene, shoot):
    def drawn(state):
        model = Gltf().pane(colours=LEAF, extras={"crop": True})
        return shoot(scene(THING, story(f"crops: {state}"), thing=model))

    watered, wilted = drawn("watered"), drawn("wilted")
    assert watered[50, 32, 1] > watered[50, 32, 0]
    assert wilted[50, 32, 0] > wilted[50, 32, 1]
    assert wilted[1, 32, 2] > 200 > watered[1, 32, 2], "the sky shows over it"


@pytest.mark.parametrize(
    "node", [{"extras": {"sway": 0.2}}, {"extras": {"spin": [0, 0, 1]}}, {"extras": {"emit": "smoke"}}, {}]
)
def test_what_is_marked_to_move_moves(scene, shoot, node):
    game = scene(
        THING, thing=Gltf().pane(unlit(0, 0, 0), **node).pane(unlit(0.5, 0, 0), z=-2, scale=[3, 3, 1])
    )
    one, other = (shoot(game, eye=(0, 2, 5), seconds=seconds) for seconds in (1, 2.1))
    assert ((one != other).any(axis=2)[:44].mean() > 0.005) == bool(node)


def test_water_mirrors_the_town_only_on_high(scene, shoot):
    lake = Gltf().floor(0.2, 20, colours=[(0, 0.1, 0.2)] * 4, extras={"water": True})
    game = scene([*THING, {"name": "lake"}], thing=Gltf().pane(unlit(1, 0, 0)), lake=lake)
    low, high = (shoot(game, graphics, (0, 1, 8), (0, 0, 0))[40, 32] for graphics in ("low", "high"))
    assert high[0] / high[2] > 1.4 * low[0] / low[2], "the red pane shows in it"


def test_the_sun_lays_a_soft_path_of_glitter_on_water(scene):
    lake = Gltf().floor(0.2, 200, colours=[(0, 0.1, 0.2)] * 4, extras={"water": True})
    game = scene([{"name": "lake"}], lake=lake)
    picture, sun = Picture.of(game), Daylight.at(game.world.town.hour.end).disc
    screen = open_offscreen(game.content, (160, 160), "en", "low")
    pixels = screen.pixels(picture.seen_from(Vec(0, 3, 0), Vec(sun.x, 3 - sun.y, sun.z)), hud=False)
    screen.window.close()
    glitter = pixels[20:140, 40:120, 0].astype(int) - np.median(pixels[20:140, :20, 0])
    faint, bright = (glitter > share * glitter.max() for share in (0.2, 0.8))
    assert glitter.max() > 120
    assert faint.sum() > 10 * bright.sum(), "it fades away, where a blob is bright to its edge"
    assert faint.any(axis=1).sum() > 60, "it is a long path"


def test_a_thing_that_is_modelled_far_from_its_origin_is_drawn_where_it_is(scene, shoot):
    game = scene([{"name": "thing", "position": [0, 0, -900]}], thing=Gltf().pane(unlit(0.5271, 0, 0), z=900))
    assert tuple(shoot(game)[30, 32]) == (192, 0, 0)


@pytest.mark.parametrize("graphics", ["low", "medium"])
def test_what_is_kept_between_frames_leaves_no_holes(scene, graphics):
    """Crates on the ground have shadows, and those in the air are far enough to be brought in by a turn."""
    places = [(x, 0, z) for x in range(-59, 60, 13) for z in range(-59, 60, 13)]
    places += [(110 * np.sin(at / 30), 4 + at % 7 * 6, 110 * np.cos(at / 30)) for at in range(188)]
    crate = Boxes(solid=False).box("crate", (3, 3, 3), (0, 1.5, 0))
    game = scene([{"name": "crate", "position": place} for place in places], crate=crate)
    kept, fresh = (open_offscreen(game.content, (192, 108), "en", graphics) for _ in range(2))
    start, turn = Picture.of(game), 0.49 * PRESETS[graphics].turn_slack
    for step in range(26):  # far enough for a second shadow map, and to the edge of the slack
        sight = evolve(
            start.sight, eye=start.sight.eye + Vec(-0.6, 0, -1) * min(step, 14), yaw=3 + step * turn
        )
        picture = evolve(start, sight=sight)
        walked = kept.pixels(picture, hud=False).astype(int)
    assert changed(walked, fresh.pixels(picture, hud=False)) < 0.0005


def test_opengl_without_indirect_drawing_gives_the_same_picture(game, monkeypatch):
    def drawn():
        return open_offscreen(game.content, (192, 108), "en", "low").pixels(Picture.of(game))

    usual = drawn()
    monkeypatch.setattr(gl.gl_info, "have_version", lambda *version: version <= (3, 3))
    monkeypatch.setattr(gl, "glMultiDrawElementsIndirect", None)
    assert np.array_equal(usual, drawn())


def test_what_is_aimed_at_has_an_outline(at):
    game = at("pylon:repairing")
    game.look_at(game.label("relay").spot.centre)
    screen, picture = open_offscreen(game.content, (320, 180), "en", "low"), Picture.of(game)
    plain = evolve(
        picture, props={name: evolve(prop, outlined=False) for name, prop in picture.props.items()}
    )
    aimed, unaimed = (
        (screen.pixels(each, hud=False) == (255, 194, 60)).all(axis=2).sum() for each in (picture, plain)
    )
    assert aimed > 40 > 5 > unaimed


@pytest.mark.parametrize(("vegetation", "hidden"), [(True, True), (False, False)])
def test_the_bubble_hides_the_plants_that_would_pierce_it(scene, shoot, at, vegetation, hidden):
    game = scene(THING, thing=Gltf().pane(unlit(1, 0, 0), extras={"vegetation": vegetation}))
    game.world.bubbles["test"] = evolve(
        at("pylon:repairing").world.bubbles["pylon"], centre=Vec(0, 0, 9), opacity=0
    )
    assert (shoot(game)[20, 32, 1] > 100) == hidden


def test_a_screen_that_is_dropped_frees_its_buffers_and_textures(scene):
    game = scene(THING)
    screen = open_offscreen(game.content, (64, 64), "en", "low")

    def objects_after_a_reload():
        evolve(screen, screen=Screen(game.content, Settings(graphics="low"))).pixels(Picture.of(game))
        gc.collect()
        return gl_objects()

    assert objects_after_a_reload() == objects_after_a_reload()


def test_a_window_compiles_every_shader_before_its_first_frame_which_shows_no_sign_of_it(at):
    first = at("game:on_foot")
    plain = open_offscreen(first.content, (64, 64), "en", "low")
    expected = plain.pixels(Picture.of(first))
    live = evolve(plain, screen=Screen(first.content, Settings(graphics="low"), live=True))
    assert (live.pixels(Picture.of(first)) == expected).all()
    programs = gl_objects()["Program"]
    repair = at("pylon:repairing")
    repair.take("relay")
    for game in (repair, at("game:to_pylon")):
        live.pixels(Picture.of(game))
    assert gl_objects()["Program"] == programs


def test_the_town_shows_dimly_through_the_bubble_whose_grid_comes_as_it_is_grown(scene, shoot, at):
    game = scene(THING, thing=Gltf().pane(unlit(1, 0, 0)))
    bubble = evolve(at("pylon:repairing").world.bubbles["pylon"], centre=Vec(0, 0, 12))

    def seen(**changes):
        game.world.bubbles["test"] = evolve(bubble, **changes)
        return shoot(game, eye=(0, 2, 12))

    dim, opaque, small = seen(), seen(opacity=1), seen(full_radius=30)
    assert opaque[32, 32, 0] + 8 < dim[32, 32, 0] < 100
    assert np.ptp(dim[-4, :, 2]) > np.ptp(small[-4, :, 2]) + 5


def test_lanterns_rise_from_a_place(scene, shoot):
    story = "states: {feast: {while: [lanterns: {at: thing, radius: 5}]}}"
    game, views = scene(THING, story, thing=Gltf().floor(0, 0.1)), []
    for seconds in (0, 30):
        game.wait(seconds)
        sky = shoot(game, eye=(0, 2, 40), target=(0, 20, 0))[:36]
        views.append((sky[..., 0] > sky[..., 2] + 20).sum())
    assert views[0] == 0 < views[1] - 50
