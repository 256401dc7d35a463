"""Frames go through OpenCV, the real model and the tracker's process, into the game under its menus."""

import math
import os
import signal
import sys
import time

import pytest

from fabrik.devices.hands import webcam
from fabrik.game.geometry import in_view
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import read_recording
from fabrik.game.recording.replay import Replay
from tests.devices.hands.film import Film
from tests.places import needs_outside_data


def with_hands(shell, camera):
    shell.settings.hands, shell.tracking.stand_in = True, str(camera)
    shell.advance(0)
    shell.until(lambda: shell.tracking.webcam.report.is_open or shell.tracking.trouble)
    return shell


def on_screen(game, name):
    sight, half = game.sight, math.tan(math.radians(31))
    across, up = in_view(sight.yaw, sight.pitch, game.label(name).spot.centre - sight.eye)
    return across / half * 9 / 16, up / half


def both(left, right):
    return {"left": (left, -0.5, 0), "right": (right, 0.5, 0)}


@pytest.mark.slow
def test_a_video_takes_the_pylon_apart_and_carries_a_part_and_replays_with_no_camera(
    at, sit, content, tmp_path
):
    ahead = at("pylon:inspected")
    ahead.wait(1, fists=2)
    while not ahead.is_in("pylon:repairing"):
        ahead.wait(0.5)
    part, slot = on_screen(ahead, "panel"), on_screen(ahead, "slot/placeholder_6")
    film = Film("drawn", tmp_path / "hands.avi", 10)
    film.hold(1.4, **both(0, 0)).hold(1.4, **both(0, 1)).hold(0.5, **both(1, 1)).hold(0.7, **both(0, 0))
    film.hold(1.6, **both(1, 1)).hold(1.6)
    film.hold(0.8, right=(0, *part)).hold(0.6, right=(1, *part)).move(1, right=(1, *slot))
    film.hold(0.4, right=(1, *slot)).hold(1, right=(0, *slot))
    shell = with_hands(sit(at("pylon:inspected")), film.end())
    game, tracking, fullest = shell.game, shell.tracking, 0

    for seconds, fists in ((1.3, [0, 0]), (1.4, [0, 1]), (0.5, [1, 1]), (0.7, [0, 0])):
        shell.wait(seconds)
        assert [(glove.seen.side, glove.seen.fist, round(glove.x * 2)) for glove in tracking.gloves] == [
            ("left", fists[0], -1),
            ("right", fists[1], 1),
        ]
        fullest = max(fullest, game.sight.clench)
    assert (game.is_in("pylon:inspected"), 0.2 < fullest < 0.6) == (True, True)
    while not game.is_in("pylon:fragmented"):
        assert game.world.seconds < ahead.world.seconds
        shell.wait(0)

    shell.wait(1.9)
    assert tracking.webcam.report.is_open
    shell.wait(0.2)
    while not game.is_in("pylon:repairing"):
        assert not tracking.webcam.may_be_open
        shell.wait(0)
    shell.wait(2)
    assert game.sight.aim.pointers["right"].held == "pylon/panel"
    shell.wait(1.7)
    assert game.is_in("part[panel]:stowed")

    shell.session.recorder.write(file := tmp_path / "hands.replay")
    replay = Replay(again := GameManager(content), read_recording(file), file)
    while not replay.ended:
        replay.tick()
    assert (replay.differs_at, again.digest()) == (None, game.digest())


@needs_outside_data
def test_photographed_hands_open_and_close_in_a_video(at, sit, tmp_path):
    film = Film("photos", tmp_path / "hands.avi", 10).hold(0.6, **both(0, 0)).hold(0.6, **both(0, 1))
    shell = with_hands(sit(at("pylon:inspected")), film.hold(1.5, **both(1, 1)).end())
    for seconds, fists in ((0.5, [0, 0]), (0.6, [0, 1]), (0.6, [1, 1])):
        shell.wait(seconds)
        assert [(glove.seen.side, glove.seen.fist) for glove in shell.tracking.gloves] == [
            ("left", fists[0]),
            ("right", fists[1]),
        ]
    shell.wait(0.9)
    assert shell.game.is_in("pylon:fragmented")


def test_the_camera_is_off_until_it_is_turned_on_and_is_offered_once(at, sit, piped, home):
    shell = sit(at("ebike:waiting"))
    shell.tracking.stand_in = str(piped.path)
    shell.wait(0.2)
    assert not shell.offering
    shell.game.restore(at("ebike:inspected").snapshot())
    shell.wait(0.2)
    assert (shell.offering, shell.tracking.webcam.pid) == (True, None)
    shell.tap("key:c")
    shell.wait(0.2)
    assert (shell.page.heading, shell.tracking.webcam.pid) == ("Hands", None)
    shell.choose("Repair with my hands")
    shell.until(lambda: shell.tracking.gloves)
    assert (shell.tracking.webcam.report.preview.size, piped.in_use) == ((240, 180), True)

    shell.choose("Back")
    shell.wait(0.2)
    assert (shell.tracking.webcam.may_be_open, shell.offering) == (True, False)
    shell.tap("key:escape")
    shell.until(lambda: not (piped.in_use or shell.tracking.webcam.may_be_open))
    shell.choose("Settings", "Hands", "Repair with my hands")
    shell.wait(0)
    assert shell.tracking.webcam.pid is None
    shell.leave()
    assert {file.suffix for file in home.rglob("*") if file.is_file()} == {".json", ".lock"}
    again = sit(at("pylon:inspected"))
    again.wait(0.2)
    assert not again.offering


@pytest.mark.slow
def test_an_unplugged_camera_is_told_once_and_found_again(at, sit, piped):
    shell = with_hands(sit(at("pylon:repairing")), piped.path)
    shell.until(lambda: shell.tracking.gloves)
    piped.unplug()
    shell.until(lambda: shell.toast)
    assert ("plug it in again" in shell.toast, shell.tracking.gloves) == (True, [])
    shell.wait(8)
    assert (shell.toast, shell.tracking.webcam.may_be_open) == ("", False)
    piped.plug_in()
    shell.until(lambda: shell.tracking.gloves)


def test_the_game_carries_on_when_the_tracker_dies_and_the_part_in_hand_falls(at, sit, tmp_path):
    start = at("pylon:repairing")
    start.look_at(start.label("relay").spot.centre)
    shell = with_hands(sit(start), Film("drawn", tmp_path / "fist.avi", 2).hold(9, right=(1, 0, 0)).end())
    game, tracker = shell.game, shell.tracking.webcam
    shell.wait(0.5)
    assert game.sight.aim.all_held == ["pylon/relay"]
    os.kill(first := tracker.pid, signal.SIGKILL)
    shell.until(lambda: tracker.pid != first)
    shell.session.tick(shell.tracking.added(shell.controls.take(game.sight), game.sight, 1))
    assert game.is_in("part[relay]:falling")
    shell.until(lambda: shell.tracking.gloves)

    while not tracker.trouble:
        os.kill(pid := tracker.pid, signal.SIGKILL)
        shell.until(lambda pid=pid: tracker.pid != pid)
    feet = game.world.player.feet
    shell.push("key:s", 1)
    shell.wait(0.5)
    assert ("keyboard and mouse" in shell.toast, (game.world.player.feet - feet).length > 1) == (True, True)


def test_a_tracker_that_hangs_stalls_nothing_and_is_ended_to_close_its_camera(piped):
    skipped = 0.0
    tracker = webcam.TrackerClient(lambda: time.monotonic() + skipped)
    while not tracker.hands:
        tracker.want(str(piped.path))
        assert not tracker.trouble
        time.sleep(0.01)
    os.kill(pid := tracker.pid, signal.SIGSTOP)
    for tick in range(20_000):  # more than a pipe holds
        tracker.want(str(piped.path), tick)
    skipped = 1
    tracker.want(None)
    assert (tracker.hands, tracker.may_be_open) == ((), True)
    skipped = 4
    while tracker.may_be_open:
        tracker.want(None)
    assert not os.path.exists(f"/proc/{pid}")  # noqa: PTH110


def test_without_the_package_the_player_is_told_how_to_get_it(at, sit, monkeypatch):
    hidden = (
        "import sys; sys.modules['mediapipe'] = None; import fabrik.devices.hands.tracker as it; it.main()"
    )
    monkeypatch.setattr(webcam, "COMMAND", [sys.executable, "-c", hidden])
    shell = with_hands(sit(at("pylon:inspected")), "anything")
    shell.wait(0)
    assert ".[hands]" in shell.toast
