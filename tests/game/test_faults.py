import json

import pytest

from fabrik.game.content import load_content
from fabrik.game.faults import Faults
from fabrik.game.input import Hand, Input
from tests.playing import Playing


@pytest.mark.parametrize("faults", ["lost-audio no-models no-camera", "late-audio no-audio"])
def test_autoplay_finishes_under_each_fault(fabrik, whole_run, faults):
    done = fabrik("simulate", "--json", "--seed", 1, *(f"--fault={name}" for name in faults.split()))
    report = json.loads(done.stdout)
    assert (done.returncode, report["finished"]) == (0, True)
    assert done.stderr.count("A box stands in for it") == 3 * ("no-models" in faults)
    assert report["ticks"] > whole_run[0].world.tick + 120, "lines wait for a word that does not come"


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


def test_an_unknown_fault_is_wrong_usage(fabrik):
    done = fabrik("simulate", "--fault", "no-sound")
    assert (done.returncode, "no-audio" in done.stderr) == (2, True)


def test_missing_empty_and_corrupt_clips_each_cost_one_warning(copy):
    clips = copy.folder / "assets/sounds/dialogue"
    (clips / "welcome.ogg").unlink()
    (clips / "intro_town.ogg").write_bytes(b"")
    (clips / "first_job.ogg").write_bytes(b"OggS" + bytes(range(256)) * 20)
    warnings = []
    game = Playing(load_content(copy.folder, warnings.append))
    game.play_until("game:under_way")
    assert [each.file.stem for each in warnings] == ["welcome", "intro_town", "first_job"]
    assert game.spoken[:5] == ["welcome", "intro_town", "intro_radio", "first_job", "go_to_square"]
