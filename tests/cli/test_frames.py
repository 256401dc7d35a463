from tests.view.pixels import pixels_of, share_near

RED = (255, 77, 77)


def test_frames_show_each_step(command, small, at, tmp_path, monkeypatch):
    monkeypatch.setattr("fabrik.cli.run_screenshots.SIZE", (640, 360))
    seconds = at("ebike:repairing").world.seconds
    words = f"simulate --at ebike:inspected --stop-at {seconds} --frames out --graphics low".split()
    assert command(*words, "--content", small.folder).returncode == 0
    files = sorted((tmp_path / "out").iterdir())
    steps = [file.stem.partition("-ebike-")[2] for file in files]
    assert steps[:3] == ["inspected", "focused.fragmented", "focused.scanning.sweeping"]
    inspected, sweeping, diagnosing = (
        pixels_of(files[at]) for at in (0, 2, steps.index("focused.scanning.diagnosing"))
    )
    assert sweeping.mean() < inspected.mean() / 2, "the bubble is dark"
    assert share_near(diagnosing, RED) > share_near(sweeping, RED) + 1e-4, "the fault is marked"
