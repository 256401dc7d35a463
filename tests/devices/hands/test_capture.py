import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from PIL import Image, ImageOps

from fabrik.devices.hands import cameras, model_file
from fabrik.devices.hands.protocol import TrackingError
from fabrik.problems import DeviceError
from tests.devices.hands.film import Film, frame_of
from tests.places import OUTSIDE_DATA, needs_outside_data


def summary(done):
    frames = json.loads(done.stdout)["frames"]
    return [(each["file"], [(hand["side"], hand["fist"]) for hand in each["hands"]]) for each in frames]


@needs_outside_data
def test_the_photos_of_rock_are_fists_and_no_others_are(command):
    photos = sorted((OUTSIDE_DATA / "hands").glob("*.jpg"))
    done = command("hands", "--json", *photos)
    found = [[fist for _, fist in hands] for _, hands in summary(done)]
    assert (found, done.stderr) == ([[photo.name.startswith("rock")] for photo in photos], "")


@pytest.mark.slow
def test_pictures_and_videos_are_read_as_people_save_them_and_a_bad_one_costs_only_itself(fabrik, tmp_path):
    fist, exif = frame_of("drawn", right=(True, 0.5, 0)), Image.Exif()
    exif[0x0112] = 6  # as a phone on its side has it
    fist.rotate(90, expand=True).save(tmp_path / "côté 100%.JPG", exif=exif)
    ImageOps.mirror(fist).convert("RGBA").save(tmp_path / "mirrored.png")
    frame_of("drawn", left=(True, -0.6, 0, 0.6), right=(True, 0.6, 0, 0.6)).convert("CMYK").save(
        tmp_path / "far.jpg"
    )
    Image.new("I;16", (1, 1)).save(tmp_path / "dot.png")
    Film("drawn", tmp_path / "vidéo.avi", 1).hold(1, right=(False, 0.5, 0)).hold(1).end()
    (tmp_path / "cut.png").write_bytes((tmp_path / "mirrored.png").read_bytes()[:900])
    (tmp_path / "notes.mp4").write_text("notes")
    bad = ["cut.png", "gone.jpg", "notes.mp4"]
    done = fabrik("hands", "--json", *bad, "côté 100%.JPG", "mirrored.png", "far.jpg", "dot.png", "vidéo.avi")
    assert summary(done) == [
        ("côté 100%.JPG", [("right", True)]),
        ("mirrored.png", [("left", True)]),
        ("far.jpg", [("left", True), ("right", True)]),
        ("dot.png", []),
        ("vidéo.avi", [("right", False)]),
        ("vidéo.avi", []),
    ]
    assert (done.returncode, [line.partition(":1:")[0] for line in done.stderr.splitlines()]) == (1, bad)
    landmarks = json.loads(done.stdout)["frames"][0]["hands"][0]["landmarks"]
    assert ([len(each) for each in landmarks], landmarks[9][0]) == ([3] * 21, pytest.approx(0.32, abs=0.03))


def test_a_camera_that_is_no_file_is_named(command):
    done = command("hands", "--camera", "gone.mp4")
    assert (done.returncode, "there is no file gone.mp4" in done.stderr) == (1, True)


def test_the_command_and_the_doctor_read_a_camera(fabrik, piped):
    done = fabrik("hands", "--camera", piped.path, "--frames", 3)
    assert (done.stdout, done.stderr) == (f"camera {piped.path}: right fist\n", "")
    done = fabrik("doctor", "--camera", piped.path, "--json")
    checks = {each["name"]: each for each in json.loads(done.stdout)["checks"]}
    assert (list(checks), checks["camera"]["status"]) == (["display", "graphics", "sound", "camera"], "ok")
    assert all(each["fix"] for each in checks.values() if each["status"] != "ok")


def test_cameras_are_listed_without_their_other_nodes_and_each_fault_is_told_apart(monkeypatch, tmp_path):
    monkeypatch.setattr(cameras, "DEVICES", tmp_path)
    monkeypatch.setattr(cameras, "DESCRIPTIONS", tmp_path / "about")
    for number, name, index in ((2, "Desk", 0), (3, "Desk", 1), (10, "Lid", 0)):
        (tmp_path / f"video{number}").touch()
        (about := tmp_path / "about" / f"video{number}").mkdir(parents=True)
        (about / "name").write_text(f"{name}\n")
        (about / "index").write_text(f"{index}\n")
    assert (cameras.cameras(), cameras.chosen_or_first(0), cameras.next_camera(0, 1)) == (
        {2: "Desk", 10: "Lid"},
        2,
        10,
    )
    assert (cameras.why_unavailable(0), cameras.why_unavailable(2)) == ("no_camera", "camera_busy")
    monkeypatch.setattr("os.access", lambda *_: False)
    assert cameras.why_unavailable(2) == "camera_refused"


def test_where_mediapipe_has_no_model_it_is_downloaded_whole_or_not_at_all(monkeypatch, tmp_path):
    model = model_file.model_bytes()
    (tmp_path / "good").write_bytes(model)
    (tmp_path / "cut").write_bytes(model[:5000])
    monkeypatch.setattr(model_file, "_NETWORKS", dict.fromkeys(model_file._NETWORKS, "absent"))
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for name in ("cut", "gone"):
            with pytest.raises(DeviceError, match="Try again"):
                model_file.download(f"http://127.0.0.1:{server.server_port}/{name}")
            with pytest.raises(TrackingError, match="no_model"):
                model_file.model_bytes()
        model_file.download(f"http://127.0.0.1:{server.server_port}/good")
        server.shutdown()
    assert model_file.model_bytes() == model
    monkeypatch.setenv("FABRIK_HAND_MODEL", str(tmp_path / "cut"))
    with pytest.raises(TrackingError, match="bad_model"):
        model_file.model_bytes()
