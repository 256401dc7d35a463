"""Whatever a file holds, its reader gives a value or a problem."""

import json
import signal
import wave
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from fabrik.authoring.check import Findings
from fabrik.authoring.inspection import inspect
from fabrik.charts.drawing.export import diagrams_of
from fabrik.charts.proof.search import Limit
from fabrik.content.gltf.loader import read_model
from fabrik.content.models.textures import decoded
from fabrik.editor.documents.drafts import read_drafts
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.game import save_file
from fabrik.game.autoplay.run import Run
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import read_recording
from fabrik.game.recording.replay import Recorder, Replay
from fabrik.problems import ContentError
from fabrik.shell.settings import SettingsFile
from tests.formats.mutating import in_bytes, in_glb, in_gzip, in_ogg, in_values, in_words
from tests.gltf import Gltf, compressed, glb, image, unlit, uri
from tests.places import PROJECT
from tests.sampling import mostly_slow

TEXT, JSON = (in_bytes, in_words, in_words), (in_bytes, in_words, in_values, in_values, in_values)


def its(name):
    return lambda small: (small.folder / name).read_bytes()


def ours(name):
    """A built-in default, or a file that an earlier version wrote."""
    return lambda _: (PROJECT / name).read_bytes()


def a_save(small):
    game = small.at("pylon:fitting")
    game.take("cable_16a")
    return save_file.encoded(game.snapshot())


def a_recording(small):
    recorder = Recorder(small.at("ebike:waiting"))
    for tick in range(60):
        recorder.tick(Input(forward=1, yaw=tick / 500, use=tick == 9))
    with TemporaryDirectory() as folder:
        recorder.write(file := Path(folder, "a.replay"))
        return file.read_bytes()


def rich_model(_):
    model = Gltf(
        images=[{"uri": uri(image([[(9, 9, 9)]]))}], textures=[{"source": 0, "sampler": 0}], samplers=[{}]
    )
    model.bone("hip", scale=[1, 1, 1]).bone(
        "knee", "hip", matrix=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1]
    )
    model.pane(unlit(surface={"baseColorTexture": {"index": 0}}), colours=[(1, 1, 1)] * 4, extras={"sway": 1})
    model.skinned(["hip", "knee"], [0, 0, 1, 1]).clip("nod", ("knee", "rotation", [0, 1], [(0, 0, 0, 1)] * 2))
    return json.dumps(model.document).encode()


def sound(_):
    with wave.open(data := BytesIO(), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(bytes(range(200)))
    return data.getvalue()


def as_inspected(file, _):
    json.dumps(inspect(file), allow_nan=False, ensure_ascii=False).encode()


def as_machine(file, _):
    findings = Findings(lambda: Limit(situations=300))
    findings.check_file(file)
    for chart in findings.situations:
        assert all(each.data() for kind in ("dot", "mermaid") for each in diagrams_of(chart, kind))
    as_inspected(file, _)


def as_model(file, _):
    as_inspected(file, _)
    for material in read_model(file, "").mesh.materials:
        assert not material.texture or decoded(material.texture, 64).mode == "RGBA"


def as_save(file, content):
    as_inspected(file, content)
    save_file.load(game := GameManager(content), file)
    run = Run(game)
    for _ in range(20):
        run.tick()
    game.world.shots.clear()  # or the skip would run them out, and take most of the test's time
    game.tick(Input(skip=True))
    save_file.encoded(game.snapshot())


def as_recording(file, content):
    replay = Replay(GameManager(content), read_recording(file), file)
    for _ in range(20):
        replay.ended or replay.tick()


def as_settings(file, _):
    assert SettingsFile(file, lambda _: None).change("music", 50)
    assert SettingsFile(file, lambda _: None).settings.music == 50


def as_drafts(file, _):
    (file.parent / "map.json").write_text("[]")
    read_drafts(file, Project(ProjectPaths.of(file.parent)))


def as_edited(file, _):
    project = Project(ProjectPaths.of(file.parent))
    assert project.map.data == file.read_bytes()


KINDS = {  # its name, a sample, how it is damaged and read, and how many times
    "machine": ("part.yaml", ours("machines/interactions/part.yaml"), TEXT, as_machine, 60),
    "device": ("set.yaml", ours("tests/fixtures/device-v1.yaml"), TEXT, as_machine, 60),
    "template": ("repair.yaml", its("machines/repair.yaml"), TEXT, as_inspected, 15),
    "map": ("map.json", its("assets/map.json"), JSON, as_inspected, 200),
    "map in the editor": ("map.json", its("assets/map.json"), JSON, as_edited, 70),
    "dialogues": ("d.json", its("assets/sounds/dialogue/dialogues.json"), JSON, as_inspected, 100),
    "cinematics": ("c.json", its("assets/cinematics.json"), JSON, as_inspected, 150),
    "texts": ("fr.json", its("assets/text/fr.json"), JSON, as_inspected, 50),
    "interaction": (
        "a.b.interaction.json",
        its("assets/models/ebike/ebike.mount.interaction.json"),
        JSON,
        as_machine,
        150,
    ),
    "subtitles": (
        "a.srt",
        its("assets/sounds/dialogue/subtitles/fr/electrician.srt"),
        TEXT,
        as_inspected,
        300,
    ),
    "gltf": ("model.gltf", rich_model, JSON, as_model, 300),
    "glb": ("model.glb", ours("assets/models/sign_done/model.glb"), (in_bytes, in_glb), as_model, 200),
    "draco": ("model.glb", lambda _: glb(*compressed()), (in_glb,), as_model, 300),
    "wav": ("a.wav", sound, (in_bytes,), as_inspected, 100),
    "ogg": ("a.ogg", ours("assets/sounds/effects/jump.ogg"), (in_bytes, in_ogg), as_inspected, 100),
    "save": ("save.json", a_save, JSON, as_save, 50),
    "old save": ("save.json", ours("tests/fixtures/save-v1.json"), JSON, as_save, 25),
    "recording": (
        "a.replay",
        a_recording,
        (in_bytes, in_gzip, in_gzip),
        as_recording,
        30,
    ),
    "settings": ("settings.json", ours("tests/fixtures/settings-v1.json"), JSON, as_settings, 60),
    "drafts": ("drafts.json", ours("tests/fixtures/drafts-v1.json"), JSON, as_drafts, 40),
}


class Hung(BaseException):
    pass


@contextmanager
def watched():
    """So that a hang fails with the place where it is."""

    def hung(*_):
        raise Hung

    before = signal.signal(signal.SIGALRM, hung)
    signal.alarm(30)
    try:
        yield
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


def is_read(kind, sample, seed, folder, content):
    name, _, damages, read, _ = KINDS[kind]
    random = Random(f"{kind} {seed}")
    (file := folder / name).write_bytes(random.choice(damages)(sample, random))
    try:
        with watched():
            read(file, content)
    except ContentError as error:
        assert error.problems and all(each.line >= 1 and each.remark for each in error.problems), seed
        return False
    return True


@pytest.mark.parametrize("share", mostly_slow([0.4, 1]))
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_gives_a_value_or_a_problem(kind, share, tmp_path, small, content):
    sample, runs = KINDS[kind][1](small), round(share * KINDS[kind][-1])
    read = [is_read(kind, sample, seed, tmp_path, content) for seed in range(runs)]
    assert any(read), "the damage is too coarse to reach far into the reader"
