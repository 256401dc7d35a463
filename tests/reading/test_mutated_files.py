"""Whatever a file holds, its reader gives a value or a problem."""

import json
import signal
import wave
from contextlib import contextmanager
from io import BytesIO
from random import Random

import pytest

from fabrik.charts.drawing.export import diagrams_of
from fabrik.charts.proof.walk import Limit
from fabrik.content.gltf import read_model
from fabrik.content.images import decoded
from fabrik.editor.documents.project import Project, Whereabouts
from fabrik.editor.documents.recovery import read_drafts
from fabrik.game import saves
from fabrik.game.autoplay.run import Run
from fabrik.game.checking import Findings
from fabrik.game.input import Input
from fabrik.game.inspection import inspect
from fabrik.game.manager import GameManager
from fabrik.game.recordings import read_recording
from fabrik.game.replaying import Replay
from fabrik.problems import ContentError
from fabrik.shell.settings import SettingsFile
from tests.gltf import Gltf, compressed, glb, image, unlit, uri
from tests.mutating import in_bytes, in_glb, in_gzip, in_ogg, in_values, in_words
from tests.places import PROJECT

TEXT, JSON = (in_bytes, in_words, in_words), (in_bytes, in_words, in_values, in_values, in_values)


def shipped(name):
    return lambda: (PROJECT / name).read_bytes()


def small_map():
    root = json.loads(shipped("assets/map.json")())
    return json.dumps(
        root | {"children": [g | {"children": g["children"][-2:]} for g in root["children"][:6]]}
    ).encode()


def rich_model():
    model = Gltf(
        images=[{"uri": uri(image([[(9, 9, 9)]]))}], textures=[{"source": 0, "sampler": 0}], samplers=[{}]
    )
    model.bone("hip", scale=[1, 1, 1]).bone(
        "knee", "hip", matrix=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1]
    )
    model.pane(unlit(surface={"baseColorTexture": {"index": 0}}), colours=[(1, 1, 1)] * 4, extras={"sway": 1})
    model.skinned(["hip", "knee"], [0, 0, 1, 1]).clip("nod", ("knee", "rotation", [0, 1], [(0, 0, 0, 1)] * 2))
    return json.dumps(model.document).encode()


def sound():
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
    saves.load(game := GameManager(content), file)
    run = Run(game)
    for _ in range(20):
        run.tick()
    game.tick(Input(skip=True))
    saves.encoded(game.snapshot())


def as_recording(file, content):
    replay = Replay(GameManager(content), read_recording(file), file)
    for _ in range(20):
        replay.ended or replay.tick()


def as_settings(file, _):
    assert SettingsFile(file, lambda _: None).change("music", 50)
    assert SettingsFile(file, lambda _: None).settings.music == 50


def as_drafts(file, _):
    (file.parent / "map.json").write_text("[]")
    read_drafts(file, Project(Whereabouts.of(file.parent)))


def as_edited(file, _):
    project = Project(Whereabouts.of(file.parent))
    assert project.map.data == file.read_bytes()


KINDS = {  # its name, a sample, how it is damaged and read, and how many times
    "machine": ("part.yaml", shipped("machines/interactions/part.yaml"), TEXT, as_machine, 100),
    "template": ("repair.yaml", shipped("machines/repair.yaml"), TEXT, as_inspected, 15),
    "map": ("map.json", small_map, JSON, as_inspected, 200),
    "map in the editor": ("map.json", small_map, JSON, as_edited, 100),
    "dialogues": ("d.json", shipped("assets/sounds/dialogue/dialogues.json"), JSON, as_inspected, 100),
    "cinematics": ("c.json", shipped("assets/cinematics.json"), JSON, as_inspected, 150),
    "texts": ("fr.json", shipped("assets/text/fr.json"), JSON, as_inspected, 50),
    "interaction": (
        "a.b.interaction.json",
        shipped("assets/models/ebike/ebike.mount.interaction.json"),
        JSON,
        as_machine,
        150,
    ),
    "subtitles": (
        "a.srt",
        shipped("assets/sounds/dialogue/subtitles/fr/farmer.srt"),
        TEXT,
        as_inspected,
        300,
    ),
    "gltf": ("model.gltf", rich_model, JSON, as_model, 400),
    "glb": ("model.glb", shipped("assets/models/bench/model.glb"), (in_bytes, in_glb), as_model, 200),
    "draco": ("model.glb", lambda: glb(*compressed()), (in_glb,), as_model, 300),
    "wav": ("a.wav", sound, (in_bytes,), as_inspected, 100),
    "ogg": ("a.ogg", shipped("assets/sounds/effects/jump.ogg"), (in_bytes, in_ogg), as_inspected, 100),
    "save": ("save.json", shipped("tests/fixtures/save-v1.json"), JSON, as_save, 120),
    "recording": (
        "a.replay",
        shipped("tests/fixtures/recording-v1.replay"),
        (in_bytes, in_gzip, in_gzip),
        as_recording,
        30,
    ),
    "settings": ("settings.json", shipped("tests/fixtures/settings-v1.json"), JSON, as_settings, 60),
    "drafts": ("drafts.json", shipped("tests/fixtures/drafts-v1.json"), JSON, as_drafts, 60),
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


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_gives_a_value_or_a_problem(kind, tmp_path, content):
    sample, runs = KINDS[kind][1](), KINDS[kind][-1]
    read = [is_read(kind, sample, seed, tmp_path, content) for seed in range(runs)]
    assert any(read), "the damage is too coarse to reach far into the reader"
