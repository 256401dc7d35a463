import gzip
import json
import re

import pytest

from fabrik.cli import main
from fabrik.game.input import Hand, Input, packed, unpacked
from fabrik.game.manager import GameManager
from fabrik.game.recordings import read_recording
from fabrik.game.replaying import Recorder, Replay
from fabrik.problems import ContentError
from tests.places import PROJECT


def test_a_careless_run_with_faults_replays_to_the_same_report(fabrik, tmp_path):
    words = (
        "--style sloppy --seed 3 --fault late-audio --fault no-models --stop-at 70 --record a.replay --json"
    )
    first = json.loads(fabrik("simulate", *words.split()).stdout)
    done = fabrik("replay", "a.replay", "--json")
    again = json.loads(done.stdout)
    assert (done.returncode, again["differs_at"], again["same_content"]) == (0, None, True)
    assert (again["digest"], again["transitions"]) == (first["digest"], first["transitions"])
    assert (tmp_path / "a.replay").stat().st_size < 25_000


def test_a_replay_under_other_content_says_so_and_names_the_first_tick_that_differs(
    fabrik, game, copy, tmp_path
):
    recorder = Recorder(game)
    for tick in range(200):
        recorder.tick(Input(forward=-(tick >= 123)))
    recorder.write(tmp_path / "a.replay")
    copy.edit("machines/game.yaml", "speed: 5,", "speed: 5.01,")
    done = fabrik("replay", "a.replay", "--content", copy.folder)
    assert (done.returncode, "other content" in done.stderr) == (1, True)
    assert f"at tick {game.world.tick - 200 + 124}." in done.stderr


def test_a_recording_of_version_1_opens_and_plays(content):
    file = PROJECT / "tests/fixtures/recording-v1.replay"
    replay = Replay(game := GameManager(content), read_recording(file), file)
    while not replay.ended:
        replay.tick()
    assert game.is_in("game:under_way")


def test_every_field_of_an_input_is_recorded():
    hands = Hand("left", -0.5, 0.25, 0.125, True), Hand("right", 0.75, -0.1, 0.2)
    every = Input(0.5, -1, 0.1, -0.2, True, True, 0.25, True, 2, 7, True, True, hands, True)
    assert unpacked(packed(every)) == every
    assert all(getattr(every, field.name) != field.default for field in Input.__attrs_attrs__)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (None, "damaged"),
        ({"version": 2}, "version 2"),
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


def test_a_crash_leaves_a_save_a_recording_and_a_log_and_says_where(monkeypatch, capsys, fabrik, home):
    def look(game, sound=GameManager.look):
        assert game.world.tick < 1700, "the sky fell"
        sound(game)

    monkeypatch.setattr(GameManager, "look", look)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    assert main(["simulate"]) == 1
    told, (folder,) = capsys.readouterr().err, (home / "crashes").iterdir()
    assert (str(folder) in told, "Traceback" in told) == (True, False)
    assert "Traceback" in (folder / "log.txt").read_text()
    assert json.loads(fabrik("inspect", folder / "save.json").stdout)["active"]["game"] == ["intro.on_foot"]
    assert json.loads(fabrik("replay", folder / "recording.replay", "--json").stdout)["ticks"] == 1700


def test_a_sweep_reports_what_was_never_visited_and_keeps_each_failure(fabrik, scene):
    story = "states:\n  a: {after: {1: b}, on: {never: c}}\n  b:\n  c: {final: true}"
    folder = scene([], story).content.folder
    done = fabrik("simulate", "--content", folder, "--seed", 5, "--runs", 2, "--jobs", 2, "--json")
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
    assert [len(read_recording(folder / file).inputs) > 36000 for file in kept] == [True, True]
