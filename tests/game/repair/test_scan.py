import pytest


def test_the_scan_waits_for_the_diagnosis_to_be_spoken(at):
    game = at("ebike:diagnosing")
    game.wait(game.length_of("ebike_cooler") - 0.1)
    assert game.is_in("ebike:diagnosing")
    assert game.sight.scan.piece == "cooling_core"
    game.wait(0.2)
    assert not game.is_in("ebike:diagnosing")


@pytest.mark.parametrize(("mission", "seconds"), [("ebike", 0.2), ("pylon", 0.4)])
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
    (copy.folder / "assets/sounds/dialogue/ebike_cooler.wav").write_bytes(b"RIFF and no more")
    warnings = []
    game = at("ebike:diagnosing", copy.load(warnings.append))
    game.wait(14.9)
    assert game.is_in("ebike:diagnosing")
    game.wait(0.2)
    assert not game.is_in("ebike:diagnosing")
    assert [warning.file.name for warning in warnings] == ["ebike_cooler.wav"]


def test_another_lines_end_does_not_cut_a_diagnosis_short(at, copy):
    copy.edit(
        "machines/repair.yaml",
        "      scanning:\n        while:\n",
        "      scanning:\n        while:\n          - say: welcome\n",
    )
    game = at("pylon:fragmented", copy.load())
    game.play_until("pylon:diagnosing")
    game.wait_until(lambda: game.lines == ["pylon_relay"])
    game.wait(game.length_of("pylon_relay") - 0.1)
    assert (game.is_in("pylon:diagnosing"), game.sight.scan.piece) == (True, "relay")
    assert "welcome" in game.spoken
