"""Frames from real OpenGL."""

import numpy as np
import pytest
from PIL import Image

from fabrik.game.geometry import Vec
from fabrik.view.camera import Camera
from fabrik.view.display import open_offscreen
from fabrik.view.framings import calmed
from fabrik.view.picture import Picture


def pixels(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


def share_near(image, colour):
    return (np.abs(image - colour).max(axis=2) < 24).mean()


def test_a_screenshot_is_the_same_with_and_without_a_display(fabrik, display, tmp_path):
    words = "screenshot", "--size", "641x361", "-o"
    assert fabrik(*words, "without.png").returncode == 0
    assert fabrik(*words, "with.png", DISPLAY=display).returncode == 0
    image = pixels(tmp_path / "without.png")
    assert image.shape == (361, 641, 3)
    assert np.abs(image - pixels(tmp_path / "with.png")).mean() < 1
    red, green, blue = image[44:50, 280:360].mean(axis=(0, 1))
    assert blue > green > red, "the sky is at the top"
    assert image[:40, :400].max() == image[-40:].max() == 0, "the opening flight is letterboxed"


def test_frames_show_each_step(fabrik, tmp_path):
    assert (
        fabrik(
            "simulate", "--at", "ebike:inspected", "--stop-at", "84", "--frames", "out", "--graphics", "low"
        ).returncode
        == 0
    )
    frames = {file.stem.partition("-")[2]: pixels(file) for file in sorted((tmp_path / "out").iterdir())}
    assert list(frames)[:3] == [
        "ebike-inspected",
        "ebike-focused.fragmented",
        "ebike-focused.scanning.sweeping",
    ]
    sweeping, diagnosing = (
        frames["ebike-focused.scanning.sweeping"],
        frames["ebike-focused.scanning.diagnosing"],
    )
    assert sweeping.mean() < frames["ebike-inspected"].mean() / 2, "the bubble is dark"
    assert share_near(diagnosing, (255, 77, 77)) > share_near(sweeping, (255, 77, 77)) + 1e-4, (
        "the fault is marked"
    )


def test_a_frame_between_two_ticks_shows_things_between_their_places(at):
    game = at("pylon:fragmented")
    game.wait(0.2, forward=-1)
    before = Picture.of(game)
    game.wait(0, forward=-1)
    after = Picture.of(game)
    half = after.after(before, 0.5)
    assert before.sight.eye != after.sight.eye
    assert half.sight.eye.xyz == pytest.approx(((before.sight.eye + after.sight.eye) * 0.5).xyz)
    matrices = [picture.props["pylon/relay"].matrix for picture in (before, half, after)]
    assert not np.allclose(matrices[0], matrices[2])
    assert np.allclose(matrices[1], (matrices[0] + matrices[2]) / 2)


def test_with_reduced_motion_a_cinematic_holds_still_and_the_bike_rides_level(at):
    game = at("game:rising")
    game.wait(4)
    before = calmed(Picture.of(game)).sight.camera
    game.wait(2)
    assert calmed(Picture.of(game)).sight.camera == before != game.sight.camera
    game = at("game:under_way")
    game.run.until(lambda: abs(game.world.vehicles["ebike"].lean) > 0.05)
    assert calmed(Picture.of(game)).things["ebike"].vehicle.lean == 0


def test_the_camera_puts_the_players_right_on_the_right():
    x, y, depth = Camera.at(Vec(), 0, 0, (200, 100)).project(Vec(-1, 1, 5))
    assert (x > 100, y > 50, depth) == (True, True, pytest.approx(5))


def test_a_rider_is_shown_the_route_and_the_narrator_has_a_radio(at):
    game = at("game:under_way")
    screen = open_offscreen(game.content, (640, 360), "fr", "low")
    game.run.until(lambda: game.sight.riding)
    riding = screen.pixels(Picture.of(game)).astype(int)
    bare = screen.pixels(Picture.of(game), hud=False).astype(int)
    screen.window.close()
    route, bars = ((255, 194, 60), np.s_[-100:, -100:]), ((61, 220, 151), np.s_[-50:, 100:320])
    for colour, corner in (route, bars):
        assert share_near(riding[corner], colour) > 0.0005 + share_near(bare[corner], colour)


def test_words_are_drawn_letter_for_letter_up_to_a_screenful(content):
    screen = open_offscreen(content, (64, 64), "en", "low")
    from fabrik.view.glyphs import Glyphs

    glyphs, odd = Glyphs(512), "{color (9,0,0,9)}<img src=a>\x1b[2J\u202e木%s"
    counts = [len(glyphs.laid_out(text, 12, (1, 1, 1), False, 900).rows) for text in (odd, "x" * 10**6)]
    screen.window.close()
    assert counts == [len(odd), 2001]
