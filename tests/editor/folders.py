"""A small assets folder, whose files are laid out in the many ways that people and tools write them."""

import io
import json
import wave

import numpy as np

from fabrik.editor.documents.project import Project, ProjectPaths
from tests.gltf import Gltf, unlit

NODES = {
    "name": "Scène",
    "role": "group",
    "exporter": {"keep": ["me", "}{"]},
    "children": [
        {
            "name": "wood",
            "role": "group",
            "children": [
                {
                    "name": "tree",
                    "position": [1.5, 0, -2.25],
                    "rotation": [0, 2.6, 0],
                    "scale": [1, 1, 1],
                    "children": [{"name": "tree", "type": "Mesh", "position": [1.5, 0, -2.25]}],
                },
                {"children": [], "name": "tree", "position": [6, 0, 0], "note": 'a "children": [ in words'},
            ],
        },
        {"name": "crate", "id": "spare", "position": [-4, 0.5, 3], "scale": [2, 1, -1]},
        {"name": "well"},
        {"name": "yard", "role": "zone", "position": [0, 0, 8], "scale": [6, 3, 6]},
        {"name": "lane", "role": "road", "position": [0, 0, 0], "points": [[0, 0, 0], [10, 0, 0]]},
        {"name": "empty", "role": "group"},
    ],
}
LAYOUTS = {
    "spread": lambda value: json.dumps(value, indent=2, ensure_ascii=False) + "\n",
    "tabs": lambda value: json.dumps(value, indent="\t"),
    "minified": lambda value: json.dumps(value, separators=(",", ":")),
    "airy": lambda value: "\n " + json.dumps(value, separators=(" , ", " : "), ensure_ascii=False) + " \n\n",
}
VOICES = [
    {"id": name, "subtitles": {each: f"subtitles/{each}/{name}.srt" for each in ("fr", "en")}}
    for name in ("guide", "miller")
]
LINES = [
    {"id": "hello", "voice": "guide", "audio": "hello.wav", "subtitleCueIndices": [7, 2], "mood": "warm"},
    {"id": "mute", "voice": "guide", "audio": "mute.mp3", "subtitleCueIndex": 3},
    {"id": "flour", "voice": "miller", "audio": "hello.wav", "subtitleCueIndex": 1},
]
FLIGHT = {
    "id": "tour",
    "cameraKeyframes": [{"time": time, "position": [time, 5, 12], "target": [0, 0, 0]} for time in (0, 4)],
    "dialogueCues": [{"time": 1, "dialogueId": "hello"}],
}
GUIDE = """\
7
00:00:00,000 --> 00:00:01,000 X1:40
Bonjour, été.

3
00:00:00,000 --> 00:00:03,000
Rien.

2
00:00:01,000 --> 00:00:02,000
Deux
lignes.
"""
STORY = """\
language: de
states:
  greeting:
    while: [say: {speaker: Mara, text: Guten Tag.}]
    on: {audio.ended: offering}
  offering:
    while: [say: {speaker: Mara, text: "Tee?"}]
    on: {audio.ended: the_end}
  the_end: {final: true}
"""
MANIFEST, FRENCH, ENGLISH = (
    f"sounds/dialogue/{name}"
    for name in ("dialogues.json", "subtitles/fr/guide.srt", "subtitles/en/guide.srt")
)


def tone(seconds):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(int(8000 * seconds)) / 3) * 9000).astype(np.int16).tobytes())
    return data.getvalue()


def fill(folder, layout="spread", nodes=NODES, encode=str.encode):
    """The miller has no English subtitles, and the line `mute` no clip."""
    files = {
        "map.json": LAYOUTS[layout](nodes),
        "cinematics.json": LAYOUTS[layout]({"version": 1, "cinematics": [FLIGHT]}),
        MANIFEST: LAYOUTS[layout]({"version": 1, "voices": VOICES, "dialogues": LINES}),
        FRENCH: GUIDE,
        ENGLISH: GUIDE.replace("Bonjour", "Hello"),
        "sounds/dialogue/subtitles/fr/miller.srt": "1\n00:00:00,000 --> 00:00:02,000\nFarine.",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encode(text))
    (folder / "sounds/dialogue/hello.wav").write_bytes(tone(2))
    return folder


def write_radio(folder):
    """4 cm wide: a green back, and before it a red door that slides away with its grip."""
    model = Gltf()
    for name, z, colour in (("back", 0, (0, 1, 0)), ("door", 0.01, (1, 0, 0))):
        model.sheet(
            [(-0.02, 0, z), (0.02, 0, z), (0.02, 0.04, z), (-0.02, 0.04, z)], unlit(*colour), name=name
        )
    model.bone("grip", "door").clip("slide", ("door", "translation", [0, 2], [(0, 0, 0), (0.05, 0, 0)]))
    model.write(folder)


def write_story(folder):
    """In German, with a translation, and with neither a map nor a manifest."""
    files = {"machines/game.yaml": STORY, "assets/text/pt_BR.json": '{"texts": {"Mara: Tee?": "Chá?"}}'}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def opened(path):
    return Project(ProjectPaths.of(path))


def bytes_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def changed_lines(before, after):
    """Of two texts with as many lines."""
    pairs = zip(before.splitlines(), after.splitlines(), strict=True)
    return {number: new.strip() for number, (old, new) in enumerate(pairs, 1) if old != new}
