import errno
import json
import os
import subprocess
import sys

import pytest

from fabrik.game.content import load_content

KILLER = """
import json, os, random, signal, sys, time
from pathlib import Path
from fabrik.shell.shelf import Shelf

folder, snapshot, chance = Path(sys.argv[1]), json.load(sys.stdin), random.Random(0)
shelf, drafts = Shelf(None, folder), 0
shelf.write(snapshot)
for _ in range(200):
    read, write = os.pipe()
    if not (child := os.fork()):
        while True:
            snapshot["world"]["tick"] += 1
            shelf.write(snapshot)
            os.write(write, b"+")
    os.close(write)
    done = len(os.read(read, 1))
    time.sleep(chance.uniform(0, 0.012))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    done += len(os.read(read, 9999))
    os.close(read)
    shelf._known = shelf.last.read_bytes()
    last, previous = (json.loads(file.read_bytes()) for file in (shelf.last, shelf.previous))
    assert last["world"]["tick"] - snapshot["world"]["tick"] - done in (0, 1)
    assert last["world"]["tick"] - previous["world"]["tick"] in (0, 1)
    snapshot = last
print(len(list(folder.glob(".*.tmp"))))
"""


def saved_tick(home, name="save.json"):
    return json.loads((home / "saves" / name).read_text())["world"]["tick"]


@pytest.mark.parametrize("state", ["game:flight", "game:under_way", "part[panel]:held", "farm:diagnosing"])
def test_quitting_and_continuing_gives_the_same_game(sit, at, game, state):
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
        lambda data: data.replace(b'"version": 1', b'"version": 9'),
        lambda data: data.replace(b'"name": "game"', b'"name": "gamf"'),
        lambda data: data.replace(b'"kind": "slot"', b'"kind": "slob"'),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_offered(sit, at, home, spoil):
    first = sit(at("ebike:closing"))
    first.wait(2)
    first.leave()
    file, before = home / "saves/save.json", saved_tick(home, "previous.json")
    file.write_bytes(damaged := spoil(file.read_bytes()))
    shell = sit()
    assert (shell.state, "set aside as" in shell.told[0]) == ("title.loading.damaged", True)
    shell.choose("Go on from the save before")
    assert shell.game.world.tick == before
    shell.wait(2)
    shell.leave()
    assert [each.read_bytes() for each in home.glob("saves/damaged-*")] == [damaged]


def test_a_save_that_is_damaged_while_the_game_runs_is_not_written_over(sit, at, home):
    shell = sit(at("game:to_farm"))
    (home / "saves").mkdir(parents=True)
    shell.session._writer.submit(int).result()
    (home / "saves/save.json").write_text("{half")
    shell.leave()
    assert [each.read_text() for each in home.glob("saves/unknown-*")] == ["{half"]


def test_a_save_whose_state_was_renamed_goes_on_from_the_nearest_and_says_so(sit, at, copy, fabrik, home):
    sit(at("pylon:diagnosing"), load_content(copy.folder)).leave()
    for _ in range(2):
        copy.edit("machines/repair.yaml", "diagnosing", "explaining")
    shell = sit(content=load_content(copy.folder))
    assert shell.state == "title.loading.moved"
    shell.choose("Continue")
    assert shell.game.active["pylon"] == ["focused.scanning.sweeping"]
    shell.wait(20)
    assert shell.game.is_in("pylon:repairing")
    (file,) = home.glob("saves/*/chapter-*")
    file.write_text(json.dumps(at("pylon:diagnosing").snapshot()))
    told = fabrik("simulate", "--content", copy.folder, "--load", file, "--stop-at", 0).stderr
    assert shell.told == [told.strip()]
    assert "pylon:focused.scanning.diagnosing does not exist" in told


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gets_one_message_and_play_goes_on(sit, at, home, monkeypatch, number):
    shell = sit(at("ebike:repairing"))
    shell.wait(0.1)
    shell.session._writer.submit(int).result()
    before = (home / "saves/save.json").read_bytes()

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
    assert ((home / "saves/save.json").read_bytes(), list(home.glob("saves/.*"))) == (before, [])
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
