import gzip
import json
import math
import re
import subprocess
import sys

import pytest
from attrs import evolve

from fabrik.game.input import Hand, Input, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import read_recording
from fabrik.game.recording.replay import Recorder, Replay
from fabrik.problems import ContentError
from fabrik.shell.session import Session
from tests.places import PROJECT


def test_a_careless_run_with_faults_replays_to_the_same_report(command, small, tmp_path):
    words = (
        "--style sloppy --seed 3 --fault late-audio --fault no-models --stop-at 40 --record a.replay --json"
    )
    first = json.loads(command("simulate", *words.split(), "--content", small.folder).stdout)
    done = command("replay", "a.replay", "--content", small.folder, "--json")
    again = json.loads(done.stdout)
    assert (done.returncode, again["differs_at"], again["same_content"]) == (0, None, True)
    assert (again["digest"], again["transitions"]) == (first["digest"], first["transitions"])
    assert (tmp_path / "a.replay").stat().st_size < 15_000


def test_a_replay_under_other_content_says_so_and_names_the_first_tick_that_differs(
    command, game, copy, tmp_path
):
    recorder = Recorder(game)
    for tick in range(200):
        recorder.tick(Input(forward=-(tick >= 123)))
    recorder.write(tmp_path / "a.replay")
    copy.edit("machines/game.yaml", "  - music: calm\n", "  - player: {speed: 5.01}\n")
    done = command("replay", "a.replay", "--content", copy.folder)
    assert (done.returncode, "other content" in done.stderr) == (1, True)
    assert f"at tick {game.world.tick - 200 + 124}." in done.stderr


def test_the_recorder_that_always_runs_keeps_only_the_last_minutes_and_they_replay(
    scene, monkeypatch, tmp_path
):
    monkeypatch.setattr("fabrik.game.recording.replay._DIGEST_EVERY", 20)
    monkeypatch.setattr("fabrik.game.recording.replay._LAST", 100)
    game = scene([], "states: {a: {after: {0.3: b}}, b: {after: {0.2: a}}}")
    recorder = Session(game, None, print).recorder
    for tick in range(1050):
        recorder.tick(Input(forward=1, yaw=tick / 5000))
    recorder.write(file := tmp_path / "a.replay")
    replay = Replay(again := GameManager(game.content), recording := read_recording(file), file)
    while not replay.ended:
        replay.tick()
    assert (len(recording.inputs), replay.differs_at, again.digest()) == (150, None, game.digest())


def test_every_field_of_an_input_is_recorded():
    hands = Hand("left", -0.5, 0.25, 0.125, True), Hand("right", 0.75, -0.1, 0.2, roll=math.pi / 2)
    every = Input(0.5, -1, 0.1, -0.2, True, True, 0.25, True, 2, 7, True, True, hands, True, 12, True)
    every = evolve(
        every, hint=True, hop=-1, name_faults=True, exact_aim=True, follow_job=3, seek=9, close=True
    )
    assert unpacked(packed(every)) == every
    assert all(getattr(every, field.name) != field.default for field in Input.__attrs_attrs__)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (None, "damaged"),
        ({"version": 99}, "version 99"),
        ({"inputs": [[1], []]}, "'inputs'"),
        ({"start": 3}, "'start'"),
    ],
)
def test_a_damaged_recording_gets_a_sentence(tmp_path, change, words):
    data = (PROJECT / "tests/fixtures/recording-v1.replay").read_bytes()
    data = (
        gzip.compress(json.dumps(json.loads(gzip.decompress(data)) | change).encode())
        if change
        else data[:900]
    )
    (tmp_path / "a.replay").write_bytes(data)
    with pytest.raises(ContentError, match=words):
        read_recording(tmp_path / "a.replay")


def test_a_crash_leaves_a_save_a_recording_and_a_log_and_says_where(monkeypatch, command, small, home):
    def refresh(game, sound=GameManager.refresh):
        assert game.world.tick < 260, "the sky fell"
        sound(game)

    with monkeypatch.context() as broken:
        broken.setattr(GameManager, "refresh", refresh)
        done = command("simulate", "--content", small.folder)
    (folder,) = (home / "crashes").iterdir()
    assert (done.returncode, str(folder) in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert "Traceback" in (folder / "log.txt").read_text()
    assert json.loads(command("inspect", folder / "save.json").stdout)["active"]["game"] == ["intro.on_foot"]
    replayed = command("replay", folder / "recording.replay", "--content", small.folder, "--json")
    assert json.loads(replayed.stdout)["ticks"] == 260


def test_a_sweep_reports_what_was_never_visited_and_keeps_each_failure(scene):
    story = "states:\n  a: {after: {1: b}, on: {never: c}}\n  b:\n  c: {final: true}"
    folder = scene([], story).content.folder
    impatient = "import fabrik.cli, fabrik.game.autoplay.run as it; it.PATIENCE = 10; exit(fabrik.cli.main())"
    words = "simulate", "--content", folder, "--seed=5", "--runs=2", "--jobs=2", "--json"
    done = subprocess.run([sys.executable, "-c", impatient, *words], capture_output=True, text=True)
    report = json.loads(done.stdout)
    assert (done.returncode, report["finished"], [run["seed"] for run in report["runs"]]) == (
        1,
        False,
        [5, 6],
    )
    never = {
        kind: [each for each in names if each.startswith("game:")]
        for kind, names in report["never_visited"].items()
    }
    assert (never["states"], [each.partition(" (")[0] for each in never["transitions"]]) == (
        ["game:c"],
        ["game:a never -> c"],
    )
    kept = re.findall(r"seed \d: autoplay is stuck in game:b.* Its recording is (.*)\.", done.stderr)
    assert [len(read_recording(folder / file).inputs) > 600 for file in kept] == [True, True]
