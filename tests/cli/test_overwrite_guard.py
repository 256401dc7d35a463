"""No command destroys what a user made."""

import hashlib
import json
import shutil
from argparse import Namespace
from io import BytesIO

import pytest
from PIL import Image

from fabrik.cli import game_options
from fabrik.cli.overwrite_guard import OutputFile
from fabrik.devices.hands import model_file
from fabrik.devices.hands.protocol import TrackingError
from fabrik.game.recording.recording_file import read_recording
from fabrik.game.recording.replay import Recorder

DOOR = "states: {shut: {on: {push: open}}, open: }"
# Too large for one sheet, so that `busy` has its own.
LARGE = "states: {idle: {on: {go: busy}}, busy: {states: {" + ", ".join(f"s{n}: " for n in range(12)) + "}}}"
KINDS = [("svg", "svg"), ("png", "png"), ("dot", "dot"), ("mermaid", "mmd")]


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def refused(command, tmp_path):
    """Runs a command that must name a file and change nothing."""

    def refused(name, *words, status=1):
        before, done = files_in(tmp_path), command(*words)
        assert (done.returncode, name in done.stderr) == (status, True), done.stderr
        assert files_in(tmp_path) == before
        return done.stderr

    return refused


@pytest.fixture
def draw(write):
    write(LARGE, "door.yaml")
    return "diagram", "machines"


@pytest.mark.parametrize(("kind", "suffix"), KINDS)
def test_a_diagram_replaces_only_its_own_unchanged_file(command, refused, write, tmp_path, kind, suffix):
    words, file = ("diagram", write(DOOR), "--format", kind), tmp_path / f"diagrams/machine.{suffix}"
    file.parent.mkdir()
    file.write_text("mine")
    assert "not written by" in refused(file.name, *words)
    assert "--force" in refused(file.name, *words, "--check")
    refused(file.name, *words, "-o", file)
    assert command(*words, "--force").returncode == 0
    write(DOOR.replace("open", "ajar"))
    assert (command(*words).returncode, command(*words, "--check").returncode) == (0, 0)
    file.write_bytes(file.read_bytes() + b"a note")
    assert "has been changed" in refused(file.name, *words)


@pytest.mark.parametrize("edit", ["A note.\n{}", "{}A note.\n"])
def test_a_paragraph_in_the_index_is_never_dropped(command, refused, draw, write, tmp_path, edit):
    command(*draw)
    index = tmp_path / "diagrams/index.md"
    index.write_text(edit.format(index.read_text()))
    write(DOOR, "door.yaml")
    refused("index.md", *draw)


def test_copies_and_links_stay_when_what_is_left_over_goes(command, draw, write, tmp_path):
    command(*draw)
    out = tmp_path / "diagrams"
    shutil.copy(out / "door.busy.svg", out / "door.kept.svg")
    (out / "door.annotated.svg").write_bytes((out / "door.svg").read_bytes().replace(b"idle", b"IDLE"))
    (out / "door.link.svg").symlink_to("door.svg")
    command("diagram", "machines/door.yaml", "-o", out / "door.whole.svg")
    before = set(out.iterdir())
    write(DOOR, "door.yaml")
    assert command(*draw, "--force").returncode == 0
    assert before - set(out.iterdir()) == {out / "door.busy.svg"}
    assert command(*draw, "--check").returncode == 0


def test_an_edited_left_over_or_a_copy_in_the_way_is_refused(command, refused, draw, write, tmp_path):
    command(*draw)
    out = tmp_path / "diagrams"
    (out / "door.busy.svg").write_bytes((out / "door.busy.svg").read_bytes().replace(b"s11", b"last"))
    shutil.copy(out / "door.svg", out / "gate.svg")
    write(DOOR, "door.yaml"), write(DOOR, "gate.yaml")
    assert "gate.svg is a copy" in refused("door.busy.svg has been changed", *draw)


@pytest.mark.parametrize("released", [False, True])
def test_a_folder_is_still_ours_after_a_checkout_with_crlf(command, draw, write, tmp_path, released):
    command(*draw)
    out = tmp_path / "diagrams"
    for file in out.iterdir():
        data = file.read_bytes()
        if released:  # the stamp of 0.1.0 has no name in it
            body = data[: data.rindex(b"<!--")]
            stamp = f"Written by fabrik diagram from {'0' * 16}, as {hashlib.sha256(body).hexdigest()[:16]}"
            data = body + f"<!-- {stamp} -->\n".encode()
        file.write_bytes(data.replace(b"\n", b"\r\n"))
    shutil.copy(out / "door.busy.svg", out / "door.kept.svg")
    write(DOOR, "door.yaml")
    assert command(*draw).returncode == 0
    assert {file.stem for file in out.iterdir()} == {"door", "door.kept", "overview", "index"}


@pytest.mark.parametrize("name", ["x.pdf", "x.JPG", "machines/machine.yaml"])
def test_a_format_that_is_not_drawn_makes_no_folder(refused, write, tmp_path, name):
    refused(".svg, .png, .dot, .mmd", "diagram", write(DOOR), "-o", name, "--force", status=2)
    assert not (tmp_path / name).is_dir()


@pytest.mark.parametrize("name", ["my.pictures/", "v1.2"])
def test_a_folder_may_have_a_dot_in_its_name(command, write, tmp_path, name):
    command("diagram", write(DOOR), "-o", name)
    assert (tmp_path / name / "machine.svg").is_file()


def test_an_input_is_refused_under_any_name_even_by_force(refused, write, tmp_path):
    (tmp_path / "a.svg").symlink_to(write(DOOR))
    refused("machine.yaml", "diagram", write(DOOR), "-o", "a.svg", "--force")
    (tmp_path / "save.json").write_text("{}")
    refused("reads", "simulate", "--load", "save.json", "--record", tmp_path / "save.json", "--force")
    refused("not written by this command", "simulate", "--load", "save.json", "--save", "save.json")
    refused("writes too", "simulate", "--save", "both", "--record", "both")


@pytest.mark.parametrize(
    "words",
    [
        "screenshot -o mine-1.png",
        "simulate --save mine-1.png",
        "simulate --record mine-1.png",
        "simulate --runs 2 --record mine.png",
    ],
)
def test_a_users_file_is_refused_before_play_begins(refused, tmp_path, words):
    (tmp_path / "mine-1.png").write_text("mine")
    refused("mine-1.png", *words.split(), "--content", "nowhere")


def test_what_could_not_be_written_is_refused_before_play_begins(refused, tmp_path):
    (tmp_path / "file").write_text("mine")
    refused("cannot be written", "simulate", "--record", "file/a.replay", "--content", "nowhere")
    refused("a folder", "simulate", "--save", ".", "--content", "nowhere")
    refused(".png or .jpg", "screenshot", "-o", "a.gif", status=2)


def test_a_run_replaces_its_own_files_and_writes_none_if_one_is_in_the_way(command, refused, small, tmp_path):
    words = (
        "simulate",
        "--content",
        small.folder,
        "--stop-at",
        0.1,
        "--save",
        "a.json",
        "--record",
        "a.replay",
    )
    save = tmp_path / "a.json"
    (tmp_path / "a.replay").touch()
    assert [command(*words).returncode for _ in range(2)] == [0, 0]
    (tmp_path / "out").mkdir()
    (tmp_path / "out/001-game-intro.flight.png").write_text("mine")
    refused("001-", *words, "--stop-at", "0.2", "--frames", "out")
    save.write_text(json.dumps(json.loads(save.read_text()) | {"note": "mine"}))
    refused("a.json has been changed", *words)


def test_a_recording_goes_beside_a_file_that_took_its_name_during_play(game, tmp_path):
    file = tmp_path / "a.replay"
    with game_options.recorded(Recorder(game), Namespace(record=file, force=False)):
        file.write_text("mine")
    (beside,) = tmp_path.glob("a-*.replay")
    assert (file.read_text(), read_recording(beside).digest) == ("mine", game.digest())


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_stamped_picture_opens_and_is_known_until_it_is_edited(kind, tmp_path):
    Image.new("RGB", (8, 8), "white").save(plain := BytesIO(), kind)
    output = OutputFile(tmp_path / "picture", kind, "screenshot")
    output.write(plain.getvalue())
    picture = Image.open(BytesIO(output.file.read_bytes()))
    assert picture.getpixel((0, 0)) == (255, 255, 255)
    assert output.found() == (output, True)
    picture.rotate(45).save(output.file, kind)
    assert not output.found()[1]


def test_a_download_is_not_offered_over_a_file_of_the_users(refused, home, monkeypatch):
    def unreadable():
        raise TrackingError("bad_model")

    monkeypatch.setattr(model_file, "model_bytes", unreadable)
    home.mkdir()
    model_file.own_file().write_text("mine")
    refused("hand_landmarker.task", "hands", "--get-model")


def test_a_run_can_go_on_from_its_own_save_and_replace_it(command, scene, tmp_path):
    folder = scene([]).content.folder
    for more in (
        ["--stop-at", 1],
        ["--stop-at", 2, "--load", "a.json"],
        ["--stop-at", 3, "--load", "a.json"],
    ):
        assert command("simulate", "--content", folder, "--save", "a.json", *more).returncode == 0
    assert '"tick": 180,' in (tmp_path / "a.json").read_text()
