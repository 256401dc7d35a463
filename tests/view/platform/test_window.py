import json
import math
import subprocess
import time
from pathlib import Path

import pytest

from fabrik.view.opengl_context import has_display
from tests.side_jobs import with_jobs


def test_the_ebike_is_repaired_with_real_keys_and_mouse(person):
    player = person("--at", "ebike:waiting")
    player.watch(5)
    assert player.seen["menu"].startswith("game.playing"), "taking the focus does not pause the game"
    player.walk_to_prompt("inspect")
    player.do("key", "e")
    player.until(lambda: player.is_in("ebike", "inspected"))
    player.walk_to_prompt("open_case")
    player.do("click", 1)
    player.until(lambda: player.is_in("ebike", "focused.scanning.diagnosing"))
    player.do("key", "Return")
    assert not player.is_in("ebike", "focused.scanning.diagnosing"), "its line is skipped"
    player.until(lambda: player.is_in("ebike", "focused.repairing"))
    player.walk_to_prompt("Swap")
    player.do("key", "e")
    player.until(lambda: player.is_in("game", "fetching"))
    assert player.seen["active"]["ebike"] == ["complete"]

    player.game.terminate()
    status, errors = player.let_it_end()
    assert (status, "Traceback" in errors) == (0, False)


def test_a_new_game_is_ridden_with_real_keys_and_mouse_and_its_recording_replays(
    person, command, small, home, tmp_path
):
    player = person("--record", tmp_path / "ride.replay")
    assert player.seen["menu"] == "title.home.fresh"
    player.do("key", "Return")
    assert player.is_in("game", "intro.flight")
    player.do("key", "Return")
    player.until(lambda: player.is_in("game", "intro.on_foot") and not player.seen["filming"])
    player.walk_to_prompt("ride")
    player.do("key", "e")
    player.until(lambda: player.is_in("ride[ebike]", "aboard.riding"))
    start = player.seen["eye"]
    player.do("key", "v", "keydown", "w")
    player.until(lambda: math.dist(player.seen["eye"], start) > 3 and player.seen["boom"] > 1)
    player.do("keyup", "w", "key", "e")
    player.until(lambda: player.is_in("ride[ebike]", "parked"))
    assert player.seen["objective"] == "take_the_bike"

    player.game.terminate()
    assert player.let_it_end()[0] == 0
    replayed = json.loads(command("replay", "ride.replay", "--content", small.folder, "--json").stdout)
    (save,) = home.glob("saves/**/save.json")
    loading = "simulate", "--content", small.folder, "--load", save, "--stop-at", 0, "--json"
    saved = json.loads(command(*loading).stdout)
    assert (replayed["differs_at"], replayed["digest"]) == (None, saved["digest"])


@pytest.mark.slow
def test_azerty_keys_go_by_place_losing_the_focus_pauses_and_the_menus_work_by_mouse(person, display, home):
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    player = person("--at", "game:under_way")
    assert player.seen["keys"] == "Z Q S D"
    start = player.seen["eye"]
    player.do("keydown", "z")
    player.until(lambda: math.dist(player.seen["eye"], start) > 4)
    player.do("keyup", "z", "search", "--name", "La Fabrik", "windowfocus")
    player.do("search", "--maxdepth", 0, "--name", "", "windowfocus")
    player.until(lambda: player.seen["menu"] == "game.paused")

    for x, y in (
        (640, 412),
        (640, 280),
        (1000, 258),
        (1000, 258),
        (1000, 258),
    ):  # Settings, Display, Graphics
        player.do("mousemove", x, y, "click", 1)
    player.until(lambda: player.seen["samples"] == 4)
    assert json.loads((home / "settings.json").read_text()) == {"graphics": "high", "version": 1}
    player.do("key", "Return", "key", "Down")
    for full in (True, False):
        player.do("key", "Return")
        assert json.loads((home / "settings.json").read_text())["full_screen"] == full


@pytest.mark.slow
def test_a_part_is_dragged_to_the_case_with_the_mouse_and_esc_pauses(person):
    player = person("--at", "pylon:repairing")
    player.until(
        lambda: player.aim(player.seen["labels"]["pylon/relay"]) and player.seen["prompt"] == "pull_out"
    )
    player.do("mousedown", 1)
    player.until(lambda: player.aim(player.seen["labels"]["pylon/slot/placeholder_8"]))
    player.until(lambda: player.seen["prompt"] == "stow")
    player.do("mouseup", 1)
    player.until(lambda: player.is_in("part[relay]", "stowed"))

    height = player.seen["eye"][1]
    player.do("key", "space")
    assert player.seen["eye"][1] > height + 0.2

    player.do("key", "Escape")
    player.until(lambda: player.seen["paused"])
    before = player.seen
    player.do("mousemove", 100, 100, "key", "v")
    assert (player.seen, player.xdotool("getmouselocation").split()[:2]) == (before, ["x:100", "y:100"])
    player.do("key", "Escape")
    player.until(lambda: player.seen["tick"] > before["tick"])

    player.xdotool("key", "ctrl+q")
    assert player.let_it_end()[0] == 0


def test_watching_shows_autoplay(person):
    watcher = person("--watch", "--at", "ebike:repairing")
    watcher.until(lambda: watcher.is_in("ebike", "focused.reassembling"))
    assert not watcher.seen["paused"]


def test_a_missing_display_gets_a_sentence(fabrik, small):
    done = fabrik(cwd=small.folder)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_a_display_that_cannot_be_opened_is_none(monkeypatch):
    monkeypatch.setenv("DISPLAY", "gone")
    assert not has_display()


def test_too_old_an_opengl_gets_a_sentence(fabrik, small, display):
    done = fabrik("play", cwd=small.folder, DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs OpenGL 3.3" in done.stderr


@pytest.mark.slow
def test_two_fists_in_a_video_show_as_gloves_and_take_the_bike_apart(person, tmp_path):
    pytest.importorskip("mediapipe", reason="the `hands` extra is not installed")
    from tests.devices.hands.film import Film

    video = Film("drawn", tmp_path / "fists.avi", 2).hold(60, left=(1, -0.5, 0), right=(1, 0.5, 0)).end()
    player = person("--at", "ebike:inspected", "--camera", video)
    player.until(lambda: player.seen["gloves"] == ["left", "right"])
    player.until(lambda: player.is_in("ebike", "focused"))
    player.do("key", "c")
    player.until(lambda: player.seen["menu"] == "game.hands" and player.seen["gloves"])
    player.kill()
    tracker = Path(f"/proc/{player.seen['tracker']}/fd/0")
    player.until(lambda: not tracker.exists(), lambda: time.sleep(0.05))  # it must not outlive the game


def test_a_person_answers_by_wheel_and_by_number_and_follows_a_job(person, copy):
    with_jobs(copy)
    copy.write(
        "machines/game.yaml",
        """
        while: [job: errand]
        states:
          drink: {while: [ask: [tea, coffee]], on: {chose.coffee: food}}
          food: {while: [ask: [cake, bread]], on: {chose.bread: served}}
          served:
        """,
    )
    one = person("--content", copy.folder, "--new")
    for words in (("key", "e"), ("click", 5), ("click", 5), ("click", 1)):
        one.do(*words)
    one.until(lambda: one.is_in("game", "food"))
    one.watch(3)
    one.do("key", "2", "Tab")
    one.until(lambda: one.is_in("game", "served"))
    assert one.seen["followed"] == "errand"
