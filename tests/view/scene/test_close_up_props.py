import shutil

import numpy as np
import pytest
from attrs import evolve

from fabrik.game.actors.claims import PLAYER
from fabrik.game.close_up import stage
from fabrik.game.close_up.stage import Lens
from fabrik.game.geometry import Vec, facing
from fabrik.view import palette
from fabrik.view.scene import reuse
from fabrik.view.scene.case_tools import lid_with_tools
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.posing import posed_picture
from tests.playing import SharedGame
from tests.small_game import write_radio_game
from tests.workbench import AtTheRadio


def props(at):
    return Picture.of(at.game).props


def origin(prop):
    return Vec(*prop.matrix[:, 3].tolist())


def test_the_screwdriver_turns_with_the_screw_and_goes_back(radio):
    at = AtTheRadio(radio)
    at.grasp("control", "screw_1")
    at.circle(0.25)
    at.game.wait(0.2, use=True)
    before, turned = props(at)["close_up/tool_screwdriver"], at.value("screw_1")
    at.circle(0.2)
    after = props(at)["close_up/tool_screwdriver"]
    one, other = (each.matrix[:, 0] / np.linalg.norm(each.matrix[:, 0]) for each in (before, after))
    assert (origin(after) - at.work.centre_of("screw_1")).length < 0.02
    assert np.arccos(one @ other) == pytest.approx(abs(at.value("screw_1") - turned) * 2 * np.pi, abs=0.05)
    at.rest()
    at.game.wait(0.3)
    assert "close_up/tool_screwdriver" not in props(at)


def test_the_probe_goes_to_its_test_point_on_a_lead_and_reads_nothing_of_a_device_that_is_off(radio):
    at = AtTheRadio(radio)
    at.open_up()
    at.press("probe", "fuse")
    shown = props(at)
    assert (origin(shown["close_up/tool_probe"]) - at.work.point("after_fuse")).length < 1e-6
    assert ("close_up/meter" in shown, "close_up/lead/0" in shown, at.sight.readings[0].idle) == (True,) * 3
    at.press("control", "power")
    assert not at.sight.readings[0].idle
    handle = Vec(*props(at)["close_up/tool_probe"].matrix[:, 2].tolist())
    assert handle.dot(facing(at.sight.view.yaw)) > 0, "from the front, it does not stick through the radio"


@pytest.fixture(scope="module")
def small_radio(tmp_path_factory):
    """Two fifths of the size, with the built-in case, and a cable to its plug."""
    folder = write_radio_game(tmp_path_factory.mktemp("small_radio"))
    shutil.rmtree(folder / "assets/models/case")
    for name, old, new in (
        ("machines/devices/radio.yaml", "plug: lead,", "plug: lead, lead: after_lead,"),
        ("assets/map.json", '"radio", ', '"radio", "scale": 0.4, '),
    ):
        (folder / name).write_text((folder / name).read_text().replace(old, new))
    return SharedGame(folder)


def test_the_case_holds_its_tools_and_is_wholly_in_view_above_the_subtitles(small_radio):
    at, assets = AtTheRadio(small_radio), small_radio.content.assets
    at.game.wait(1)
    shown, lens = props(at), Lens.of(at.game.world.close_up)
    tools = (assets.model(f"tool_{name}").mesh for name in ("screwdriver", "brush", "meter", "gauge"))
    meshes = assets.model("case").node("lid").whole_mesh(), *tools
    assert len(shown["close_up/lid"].mesh.triangles) == sum(len(each.triangles) for each in meshes)
    assert Picture.of(small_radio.at("radio:scanning")).props["radio///lid"].mesh is lid_with_tools(
        assets.model("case"), assets
    )
    for prop in (shown["close_up/case"], shown["close_up/lid"]):
        corners = prop.mesh.positions @ prop.matrix[:, :3].T + prop.matrix[:, 3]
        points = np.array([lens.project(Vec(*each)) for each in corners.tolist()])
        assert points.real.max() < stage.WIDE
        assert -stage.FOOT - 0.02 < points.imag.min() < points.imag.max() < stage.OVER_THE_CASE


def test_a_small_device_lies_on_a_mat_and_a_cable_follows_its_plug(small_radio, radio):
    at = AtTheRadio(small_radio)
    assert ("close_up/under" in props(at), "close_up/under" in props(AtTheRadio(radio))) == (True, False)
    assert "radio/cable/lead/0" not in props(at)
    at.open_up()
    at.press("control", "lead")
    at.game.wait(0.5)
    first, last = props(at)["radio/cable/lead/0"], props(at)["radio/cable/lead/6"]
    end = Vec(*(last.matrix @ (0, 0, 1, 1)).tolist())
    assert (origin(first) - at.work.point("after_lead")).length < 1e-3
    assert (end - at.work.centre_of("lead")).length < 0.002


@pytest.mark.parametrize("calm", [False, True])
def test_what_is_held_fast_flashes_and_rattles_unless_motion_is_reduced(radio, calm):
    at = AtTheRadio(radio)
    at.hop_to("control", "back")
    key = "radio/device/back_plate/(own)"
    before = props(at)[key]
    at.game.wait(0.05, use=True, calm=calm)
    after = props(at)[key]
    assert (after.tint, after.glow > 0.2, np.allclose(after.matrix, before.matrix)) == (
        palette.BROKEN,
        True,
        calm,
    )
    at.game.wait(0.5)
    assert (props(at)[key].glow, np.allclose(props(at)[key].matrix, before.matrix)) == (0, True)


def test_each_moment_of_a_repair_has_its_jolt(radio):
    game, kinds = radio.at("radio:repairing"), set()

    def is_done():
        kinds.update(jolt.kind for jolt, _ in getattr(game.sight.close_up, "jolts", ()))
        return game.is_in("radio:done")

    assert game.run.until(is_done)
    assert kinds >= {"click", "seat", "puff", "alive"}


@pytest.mark.parametrize(
    ("control", "sound", "most"), [("screw_1", "turn_tick", 14), ("grille", "rub_tick", 7)]
)
def test_a_control_that_is_worked_furiously_does_not_buzz(radio, control, sound, most):
    at = AtTheRadio(radio, "dusty")
    at.grasp("control", control)
    middle = at.hotspot("control", control).centre
    at.circle(0.3, 0.05)
    at.game.heard.clear()
    at.drag(middle + 0.03 * (-1) ** step + 0.02j for step in range(30))
    assert 0 < at.game.heard.count(sound) <= most / 2 + 0.5


def test_neither_the_player_nor_someone_before_the_device_is_drawn(radio):
    game = AtTheRadio(radio).game
    game.world.player.boom = 3.0
    picture = Picture.of(game)
    view, own = picture.sight.close_up.view, picture.figures[PLAYER]
    others = {
        name: evolve(own, body=evolve(own.body, feet=(view.eye + facing(view.yaw) * metres).at_height(0)))
        for name, metres in (("before", 0.7), ("behind", 4))
    }
    drawn = posed_picture(evolve(picture, figures=picture.figures | others)).props
    assert [key for key in drawn if key.startswith("body/")] == ["body/behind"]


def test_props_that_are_reused_are_those_that_would_be_made_afresh(small_radio):
    game = small_radio.at("radio:repairing")

    def drawn():
        shown = Picture.of(game).props.items()
        return {
            key: (len(it.mesh.triangles), it.matrix.round(5).tolist(), it.glow, it.outlined, it.dye)
            for key, it in shown
        }

    for _ in range(300):
        for _ in range(7):
            game.run.tick()
        kept = drawn()
        reuse._last_made.cache_clear()
        assert kept == drawn()


def test_the_tools_that_the_meter_would_cover_make_way_for_it(small_radio):
    at, assets = AtTheRadio(small_radio), small_radio.content.assets
    at.open_up()
    at.press("probe", "fuse")
    left = assets.model("case").node("lid").whole_mesh(), assets.model("tool_screwdriver").mesh
    assert len(props(at)["close_up/lid"].mesh.triangles) == sum(len(each.triangles) for each in left)
