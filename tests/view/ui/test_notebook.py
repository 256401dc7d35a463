from itertools import combinations

import pytest
from attrs import evolve

from fabrik.game.geometry import Vec
from fabrik.shell.notebook.entries import NotebookEntry
from fabrik.shell.notebook.pins import Pin
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from tests.playing import Playing
from tests.view.ui.wordy import assert_tidy


@pytest.fixture(scope="module")
def mended(radio):
    game = Playing(radio.content)
    game.play_to_the_end()
    return game.snapshot()


@pytest.fixture
def read(watch, mended):
    """A player whose notebook is open, once the radio is mended."""

    def read(*words, **settings):
        shell, screen, draw = watch(*words, **settings)
        shell.menus.send("new")
        shell.game.restore(mended, None)
        shell.tap("key:n")
        return shell, screen, draw

    return read


@pytest.mark.parametrize(
    ("language", "size", "window"),
    [("ar", 200, (480, 360)), pytest.param("de", 140, (400, 900), marks=pytest.mark.slow)],
)
def test_no_words_run_off_or_over_each_other(read, wordy, language, size, window):
    shell, screen, draw = read(language, wordy, window, subtitle_size=size)
    long, crowd = shell.texts["menu.hands_words"], shell.notebook.spread.pins
    crowd += [Pin(kind, Vec(at / 9, 0, 0), long) for kind in ("place", "job", "unfound") for at in range(6)]
    assert_tidy(draw(), screen.canvas)
    shell.tap("key:enter")
    assert_tidy(draw(), screen.canvas)
    shell.tap("key:tab")
    shell.notebook.spread.entries[:0] = [NotebookEntry("job", str(at), long, long) for at in range(30)]
    assert_tidy(draw(), screen.canvas)
    shell.tap("key:tab", "key:tab", "key:enter")
    shell.advance(1)
    assert_tidy(draw(), screen.canvas)


def test_the_mouse_turns_a_mended_thing_and_slides_it_apart_with_no_effect_on_the_game(read):
    from fabrik.view.platform.notebook_mouse import NotebookMouse

    shell, screen, draw = read("en", size=(320, 240))
    mouse, before = NotebookMouse(shell), shell.game.digest()

    def drag(kind, by=0j, index=0):
        draw()
        area = next(it.area for it in screen.notebook._paper.hits if (it.kind, it.index) == (kind, index))
        mouse.press(screen.notebook.hit_at(area.x, area.y), at := complex(area.x, area.y))
        mouse.move(at + by)
        mouse.release()

    drag("tab", index=3)
    (thing,), viewing = shell.notebook.spread.entries, shell.notebook.spread.viewing
    assert thing.notes == ("Broken: Amplifier", "Ruined as a result: Fuse")
    whole, start = len(draw()), evolve(viewing)
    drag("picture", 100)
    drag("slider", 500)
    assert (viewing.yaw < start.yaw, viewing.apart) == (True, 1)
    assert len(draw()) > whole + 1
    drag("close")
    assert (shell.playing, shell.game.digest()) == (True, before)


def test_pins_on_one_spot_are_set_side_by_side_within_the_frame():
    from fabrik.view.notebook.pin_layout import MapRoom

    room = MapRoom(frame := Area(0, 0, 300, 200))
    pins = [room.near(900 + 0j, (26, 26)) for _ in range(12)]
    assert all(map(frame.holds, pins))
    assert not any(one.overlaps(other) for one, other in combinations(pins, 2))


def test_a_name_is_left_out_sooner_than_pushed_nearer_to_another_place():
    from fabrik.view.notebook.pin_layout import MapRoom

    room = MapRoom(Area(0, 0, 300, 200))
    room.near(0j, (50, 50))
    assert room.near(0j, (40, 16), rivals=[30, -30, 30j, -30j]) is None
    assert room.near(0j, (40, 16), rivals=[30, -30, -30j]).y > 0


def test_a_game_with_no_map_has_every_page(scene, sit):
    game = scene([])
    shell, offscreen = sit(game, game.content), open_offscreen(game.content, (160, 120), "en", "low")
    shell.tap("key:n")
    for _ in range(4):
        shell.tap("key:down", "key:enter", "key:tab")
        offscreen.screen.draw_notebook(shell.notebook.spread, Picture.of(game), offscreen.frame)
        assert tuple(offscreen.frame.pixels()[30, 30]) == (255, 248, 236)
    offscreen.window.close()


def test_the_small_map_is_shown_on_foot_only_to_one_who_asks(watch):
    shell, screen, draw = watch("en", size=(160, 120))
    shell.menus.send("new")
    for is_asked in (False, True):
        shell.change("map_on_foot", is_asked)
        draw()
        assert any(area.width == area.height > 150 for area in screen.hud.layout.taken) == is_asked


def test_a_portrait_is_drawn_from_the_model(watch, acquainted):
    shell, screen, draw = watch("en", acquainted.content, (320, 240))
    shell.menus.send("new")
    shell.game.restore(acquainted.snapshot())
    shell.tap("key:n", "key:r", "key:r")
    assert_tidy(draw(), screen.canvas)
    face, bust, _ = (sheet.pixels().any(axis=2) for sheet in screen.notebook._portraits._sheets.values())
    assert (face[6, 6], bust[30, 28], bust[-1, 0]) == (True, True, False)
