import errno
import json
import os
import shutil
import subprocess
import sys

import pytest

from fabrik.game.content import load_content
from fabrik.game.input import Input
from tests.sitting import saves_in

KILLER = """
import json, os, random, signal, sys, time
from pathlib import Path
from fabrik.shell.save_store import SaveStore

folder, snapshot, chance = Path(sys.argv[1]), json.load(sys.stdin), random.Random(0)
store, drafts = SaveStore(None, folder), 0
store._claimed = True
store.write(snapshot)
for _ in range(60):
    read, write = os.pipe()
    if not (child := os.fork()):
        while True:
            snapshot["world"]["tick"] += 1
            store.write(snapshot)
            os.write(write, b"+")
    os.close(write)
    done = len(os.read(read, 1))
    time.sleep(chance.uniform(0, 0.012))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    done += len(os.read(read, 9999))
    os.close(read)
    store._known = store.last.read_bytes()
    last, previous = (json.loads(file.read_bytes()) for file in (store.last, store.previous))
    assert last["world"]["tick"] - snapshot["world"]["tick"] - done in (0, 1)
    assert last["world"]["tick"] - previous["world"]["tick"] in (0, 1)
    snapshot = last
print(len(list(folder.glob(".*.tmp"))))
"""


def saved_tick(home, name="save.json"):
    return json.loads((saves_in(home) / name).read_text())["world"]["tick"]


@pytest.mark.parametrize("state", ["game:flight", "game:under_way", "part[panel]:held", "pylon:diagnosing"])
def test_quitting_and_continuing_gives_the_same_game(sit, at, state):
    first = sit() if state == "game:flight" else sit(at(state))
    first.tap("key:enter") if first.page else None
    first.wait(1.3)
    digest = first.leave()
    second = sit()
    second.choose("Continue")
    assert (second.playing, second.game.digest()) == (True, digest)


def test_each_step_is_saved_and_the_one_before_is_kept(sit, at, home):
    shell = sit(at("ebike:closing"))
    began = shell.game.world.tick
    shell.wait(3.5)
    shell.session.close()
    assert (saved_tick(home, "previous.json") - began, saved_tick(home) - began) == (84, 174)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:2000],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b'"name": "game"', b'"name": "gamf"'),
        lambda data: data.replace(b'"kind": "slot"', b'"kind": "slob"'),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_offered(sit, at, home, spoil):
    first = sit(at("ebike:closing"))
    first.wait(2)
    first.leave()
    file, before = saves_in(home) / "save.json", saved_tick(home, "previous.json")
    file.write_bytes(damaged := spoil(file.read_bytes()))
    shell = sit()
    assert (shell.state, "set aside as" in shell.told[0]) == ("title.loading.damaged", True)
    shell.choose("Go on from the save before")
    assert shell.game.world.tick == before
    shell.wait(2)
    shell.leave()
    assert [each.read_bytes() for each in saves_in(home).glob("damaged-*")] == [damaged]


def test_a_save_that_is_damaged_while_the_game_runs_is_not_written_over(sit, at, home):
    shell = sit(at("game:to_farm"))
    shell.session._writer.submit(int).result()
    (saves_in(home) / "save.json").write_text("{half")
    shell.leave()
    assert [each.read_text() for each in saves_in(home).glob("unknown-*")] == ["{half"]


def test_a_save_that_must_step_back_says_so_and_is_kept_as_it_was(sit, at, copy, command, home):
    first = sit(at("game:to_farm"), copy.load())
    first.wait(2)
    first.leave()
    (file,) = home.glob("saves/*/save.json")
    stored = file.read_bytes()
    copy.edit("machines/game.yaml", "zone.entered.farm_yard: watering", "audio.ended: watering")
    told = command("simulate", "--content", copy.folder, "--load", file, "--stop-at", 0).stderr
    shell = sit(content=copy.load())
    assert (shell.state, shell.told) == ("title.loading.moved", [told.strip()])
    assert "the end cannot be reached from game:to_farm" in told
    shell.choose("Continue")
    shell.wait(2)
    shell.leave()
    assert shell.game.is_in("game:watering")
    assert [each.read_bytes() for each in home.glob("saves/*/before-update-*")] == [stored]


def test_a_save_of_a_newer_version_is_left_as_it_is_and_the_title_says_to_update(sit, at, home):
    sit(at("game:to_farm")).leave()
    file = saves_in(home) / "save.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"version": 99}))
    stored = {each: each.read_bytes() for each in saves_in(home).glob("*.json")}
    shell = sit()
    shell.wait(10)
    assert (shell.state, "Update the game" in shell.toast) == ("title.home.fresh", True)
    shell.choose("New game")
    shell.wait(1)
    digest = shell.leave()
    assert {each: each.read_bytes() for each in saves_in(home).glob("*.json")} == stored
    assert sit().game.digest() == digest


@pytest.mark.parametrize("further_quits_first", [True, False])
def test_of_two_copies_the_further_game_is_continued_and_the_other_is_offered(sit, at, further_quits_first):
    sit(at("game:fetching")).leave()
    further, idle = sit(), sit()
    for each in (further, idle):
        each.choose("Continue")
        each.wait(0)
    further.game.restore(at("pylon:waiting").snapshot())
    idle.game.world.tick += 100_000
    first, last = (further, idle) if further_quits_first else (idle, further)
    digests = {each: each.leave() for each in (first, last)}
    assert (first.told, "another copy" in last.told[0]) == ([], True)
    shell = sit()
    assert shell.game.digest() == digests[further]
    shell.choose("Chapters", "min (The key)", "Play this chapter")
    assert shell.game.digest() == digests[idle]


def test_no_number_of_new_games_removes_the_furthest(sit, at):
    digest = sit(at("game:to_farm")).leave()
    shell = sit()
    for _ in range(12):
        shell.begin("new")
        shell.session.tick(Input())
        shell.session.save()
    shell.leave()
    shell = sit()
    shell.choose("Chapters", "min (The farm)", "Play this chapter")
    assert shell.game.digest() == digest


STORY = "states: {a: {entry: [chapter: One], after: {1: b}}, b: {entry: [chapter: Two], after: {99: a}}}"


def played(sit, content):
    shell = sit(content=content)
    shell.choose("New game")
    shell.wait(2)
    return shell.leave()


@pytest.mark.parametrize("how", ["renamed", "moved to another disk", "renamed since an earlier release"])
def test_saves_follow_a_content_folder(sit, scene, tmp_path, home, how):
    content = scene([], STORY).content
    digest, moved = played(sit, content), tmp_path / "jeu é"
    if how == "moved to another disk":
        shutil.copytree(content.folder, moved)
        shutil.rmtree(content.folder)
    else:
        content.folder.rename(moved)
    if how == "renamed since an earlier release":
        next(home.glob("saves/*/game.json")).unlink()
    shell = sit(content=load_content(moved))
    shell.choose("Continue")
    assert shell.game.digest() == digest
    shell.wait(1)
    digest = shell.leave()
    assert sit(content=load_content(moved.rename(content.folder))).game.digest() == digest


def test_a_copy_of_a_game_and_another_game_have_saves_of_their_own(sit, scene, tmp_path):
    content = scene([], STORY).content
    played(sit, content)
    assert (
        sit(content=load_content(shutil.copytree(content.folder, tmp_path / "b"))).state == "title.home.fresh"
    )
    shutil.rmtree(content.folder)
    assert sit(content=scene([], "states: {x: {on: {e: y}}, y: }").content).state == "title.home.fresh"


def test_a_chapter_whose_title_has_changed_stays_open(sit, scene):
    content = scene([], STORY).content
    played(sit, content)
    (content.folder / "machines/game.yaml").write_text(STORY.replace("One", "First"))
    shell = sit(content=load_content(content.folder))
    shell.choose("Chapters", "First", "Play this chapter")
    assert shell.game.active["game"] == ["a"]


def test_a_trial_with_at_never_touches_a_players_save(sit, at, small, command, home, monkeypatch):
    sit(at("game:to_farm")).leave()
    stored = {each: each.read_bytes() for each in home.rglob("*.json")}
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(
        "fabrik.cli.commands.play.opened", lambda setup, _: lambda: setup.shell.session.tick(Input())
    )
    assert command("play", "--at", "game:flight", cwd=small.folder).returncode == 0
    assert {each: each.read_bytes() for each in home.rglob("*.json")} == stored


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gets_one_message_and_play_goes_on(sit, at, home, monkeypatch, number):
    shell = sit(at("ebike:repairing"))
    shell.wait(0.1)
    shell.session._writer.submit(int).result()
    before = (saves_in(home) / "save.json").read_bytes()

    def refuse(_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        for _ in range(3):
            shell.wait(0.1)
            shell.tap("key:escape", "key:escape")
        shell.session._writer.submit(int).result()
        shell.tap("key:escape")
        shell.choose("Save and go to the title", "Continue")
        shell.wait(0.1)
        shell.session._writer.submit(int).result()
    assert (len(shell.told), os.strerror(number) in shell.told[0], "could not be saved" in shell.toast) == (
        1,
        True,
        True,
    )
    assert ((saves_in(home) / "save.json").read_bytes(), list(saves_in(home).glob(".*"))) == (before, [])
    shell.leave()
    assert saved_tick(home) == shell.game.world.tick == at("ebike:repairing").world.tick + 30


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_killing_the_process_during_saves_never_loses_more_than_the_one_being_written(at, tmp_path):
    snapshot = json.dumps(at("pylon:repairing").snapshot())
    done = subprocess.run(
        [sys.executable, "-c", KILLER, tmp_path], input=snapshot, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 0, "some kills fell in the middle of a file"
