from itertools import combinations

import numpy as np
import pytest
from attrs import evolve

from fabrik.game.close_up import stage
from fabrik.game.environment import Fade
from fabrik.game.narrative import speech
from fabrik.game.world import Notice
from fabrik.shell.settings import Settings
from fabrik.view import palette
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from fabrik.view.ui.close_up.messages import draw_captions
from tests.view.pixels import share_near
from tests.workbench import AtTheRadio


@pytest.fixture
def screen(radio):
    screen = open_offscreen(radio.content, (640, 360), "en", "low")
    yield screen
    screen.window.close()


def share_in(screen, picture, centre, reach, colour):
    pixels = screen.pixels(picture).astype(int)
    area, scale = screen.screen.hud.close_up.layout.area(centre, reach), screen.screen.canvas.scale
    left, right = (round((area.x + side * area.width / 2) * scale) for side in (-1, 1))
    top, bottom = (len(pixels) - round((area.y + side * area.height / 2) * scale) for side in (1, -1))
    return share_near(pixels[top:bottom, left:right], np.multiply(colour, 255).round())


def showing(picture, **changes):
    return evolve(picture, sight=evolve(picture.sight, close_up=evolve(picture.sight.close_up, **changes)))


@pytest.mark.parametrize("size", [(640, 360), (480, 360), (840, 360)], ids=["16:9", "4:3", "21:9"])
def test_no_words_cover_each_other_or_the_device_in_either_language(radio, measured, size):
    from fabrik.view.gpu.textures import Framebuffer
    from fabrik.view.screen import Screen

    game, offscreen = measured.game, open_offscreen(radio.content, size, "en", "low")
    speech.enqueue(game.world.speech, "keep_the_old", "radio")
    game.wait(0.1)
    picture, settings = (
        evolve(Picture.of(game), notice=Notice("hud.new_mission", "title.repair", 5)),
        Settings(),
    )
    screen = Screen(radio.content, settings)
    for settings.language, settings.subtitle_size in (("en", 100), ("fr", 100), ("en", 200), ("fr", 200)):
        for each in (picture, evolve(picture, line=None)):
            screen.draw(showing(each, aimed=None), Framebuffer(size))
            layout, areas = screen.hud.close_up.layout, screen.hud.layout.taken
            device = layout.area(complex(stage.MIDDLE.real, -0.01), complex(stage.SPAN / 2, 0.7))
            assert len(areas) == 14  # with a subtitle, or else the legend
            assert not [pair for pair in combinations([device, *areas], 2) if Area.overlaps(*pair)]
            assert all(abs(it.x - layout.width / 2) + it.width / 2 <= layout.width / 2 for it in areas)
    offscreen.window.close()


def test_the_label_never_covers_its_thing(screen, measured):
    picture = Picture.of(measured.game)
    things = [each for each in measured.sight.hotspots if each.action and each.id.name != "fuse"]
    for thing in things:
        screen.pixels(showing(picture, aimed=thing, pointer=thing.centre))
        overlay = screen.screen.hud.close_up
        *others, label = screen.screen.hud.layout.taken
        assert not any(map(label.overlaps, (overlay.layout.area_of(thing), *others))), thing
    assert {"control", "part", "probe", "spare", "aside"} <= {each.id.kind for each in things}


def test_what_the_rules_put_on_the_stage_is_drawn_there_whatever_the_window(radio, measured):
    for size in ((480, 360), (840, 360)):
        offscreen = open_offscreen(radio.content, size, "en", "low")
        offscreen.pixels(Picture.of(measured.game))
        screen, point = offscreen.screen, measured.work.point("after_amplifier")
        offscreen.window.close()
        marked = screen.hud.close_up.layout.at(measured.hotspot("probe", "amplifier").centre)
        assert screen.camera.project(point)[:2] == pytest.approx(
            np.multiply(marked, screen.canvas.scale), abs=0.5
        )


def test_a_reading_is_marked_good_or_bad_or_neither_in_the_flow_and_on_the_meter(screen, measured):
    picture, (bad,) = Picture.of(measured.game), measured.sight.readings
    for place in ((-1.67 + 0.5j, 0.05 + 0.15j), (1.15 + 0.14j, 0.12 + 0.04j)):
        marks = [
            [
                share_in(screen, showing(picture, readings=[reading]), *place, colour) > 0.01
                for colour in (palette.BROKEN, palette.REPAIRED)
            ]
            for reading in (bad, evolve(bad, share=1.0), evolve(bad, idle=True))
        ]
        assert marks == [[True, False], [False, True], [False, False]]


def test_the_hint_button_beckons(screen, measured):
    picture, button = Picture.of(measured.game), (stage.HINT, stage.BUTTON_REACH)
    plain, lit = (
        share_in(screen, showing(picture, offers_hint=it), *button, palette.USABLE) for it in (0, 1)
    )
    assert (plain < 0.1, lit > 0.5) == (True, True)


def test_the_device_is_as_well_lit_at_night_outside_the_bubble_as_in_it(screen, measured):
    picture = Picture.of(measured.game)
    night = evolve(picture, bubble=None, town=evolve(picture.town, hour=Fade(0.0, 0.0)))
    inside, outside = (screen.pixels(each, hud=False)[140:220, 260:340].mean() for each in (picture, night))
    assert outside == pytest.approx(inside, rel=0.03)


def test_every_symptom_has_its_caption_however_many_there_are(screen):
    canvas, room = screen.screen.canvas, Area(300, 200, 300, 84)
    symptoms, sounds = tuple((f"Leak {at}", palette.BROKEN) for at in range(5)), (("Hum", None),) * 4
    assert [len(draw_captions(canvas, each + sounds, room)) for each in (symptoms, symptoms[:1])] == [5, 3]


def test_a_dial_s_label_keeps_off_the_numbers_round_it(screen, radio):
    (at := AtTheRadio(radio)).hop_to("control", "tuning")
    screen.pixels(Picture.of(at.game))
    dial, layout = at.sight.aimed, screen.screen.hud.close_up.layout
    assert not screen.screen.hud.layout.taken[-1].overlaps(
        layout.area(dial.centre, dial.reach + 0.14 + 0.14j)
    )
