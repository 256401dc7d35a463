import json

import pytest

from fabrik.game.autoplay.faults import Faults
from fabrik.game.input import Hand, Input
from tests.playing import Playing


@pytest.mark.parametrize("faults", ["lost-audio no-models no-camera", "late-audio no-audio"])
def test_autoplay_finishes_under_each_fault(command, small, faults):
    done = command("simulate", "--json", *(f"--fault={name}" for name in faults.split()), cwd=small.folder)
    report = json.loads(done.stdout)
    assert (done.returncode, report["finished"]) == (0, True)
    assert done.stderr.count("A box stands in for it") == 2 * ("no-models" in faults)
    assert report["ticks"] > small.whole_run[0].world.tick + 120, "lines wait for a word that does not come"


def test_late_ends_all_arrive_within_twenty_seconds():
    faults, arrived = Faults(frozenset({"late-audio"})), {}
    for tick in range(5000):
        sent = Input(audio_ended=tick // 100 if tick < 3000 else None)
        if (heard := faults.spoil(sent, tick).audio_ended) is not None:
            arrived[heard] = tick - heard * 100
    assert sorted(arrived) == list(range(30))
    assert 0 < min(arrived.values()) < 300 < 900 < max(arrived.values()) <= 1201


def test_with_no_camera_no_hand_is_seen():
    assert Faults(frozenset({"no-camera"})).spoil(
        Input(fists=2, forward=1, hands=(Hand("left", 0, 0),)), 0
    ) == Input(forward=1)


def test_an_unknown_fault_is_wrong_usage(command):
    done = command("simulate", "--fault", "no-sound")
    assert (done.returncode, "no-audio" in done.stderr) == (2, True)


def test_missing_empty_and_corrupt_clips_each_cost_one_warning(copy):
    clips = copy.folder / "assets/sounds/dialogue"
    (clips / "welcome.wav").unlink()
    (clips / "intro_town.wav").write_bytes(b"")
    (clips / "first_job.wav").write_bytes(b"RIFF" + bytes(range(256)) * 20)
    warnings = []
    game = Playing(copy.load(warnings.append))
    game.play_until("game:ebike")
    assert [each.file.stem for each in warnings] == ["welcome", "intro_town", "first_job"]
    assert game.spoken[:4] == ["welcome", "intro_town", "first_job", "go_to_square"]
