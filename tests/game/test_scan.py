import pytest

from fabrik.game.content import load_content


def test_the_scan_waits_for_the_diagnosis_to_be_spoken(at):
    game = at("ebike:diagnosing")
    game.wait(game.length_of("ebike_cooler") - 0.1)
    assert game.is_in("ebike:diagnosing")
    assert game.sight.scan.piece == "cooling_core"
    game.wait(0.2)
    assert not game.is_in("ebike:diagnosing")


@pytest.mark.parametrize(("mission", "seconds"), [("ebike", 1.2), ("pylon", 1.4), ("farm", 0.9)])
def test_each_piece_is_scanned_for_its_missions_time(at, mission, seconds):
    game = at(f"{mission}:sweeping")
    game.wait(seconds - 0.05)
    assert game.sight.scan.number == 1
    game.wait(0.1)
    assert game.sight.scan.number == 2


def test_broken_parts_are_marked_as_they_are_found_and_stay_marked(at):
    def marked():
        return [label.text for label in game.sight.labels if label.kind == "broken"]

    game = at("pylon:sweeping")
    assert marked() == []
    game.play_until("pylon:diagnosing")
    assert marked() == ["relay"]
    game.play_until("pylon:repairing")
    assert marked() == ["relay", "panel"]
    assert [line for line in game.spoken if line.startswith("pylon")][-2:] == ["pylon_relay", "pylon_panel"]


def test_a_diagnosis_whose_clip_is_corrupt_lasts_its_ceiling_and_costs_one_warning(at, copy):
    (copy.folder / "assets/sounds/dialogue/ebike_cooler.ogg").write_bytes(b"OggS and no more")
    warnings = []
    game = at("ebike:diagnosing", load_content(copy.folder, warnings.append))
    game.wait(14.9)
    assert game.is_in("ebike:diagnosing")
    game.wait(0.2)
    assert not game.is_in("ebike:diagnosing")
    assert [warning.file.name for warning in warnings] == ["ebike_cooler.ogg"]
