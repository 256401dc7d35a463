"""dialogues.json: who says each line, in which clip, with which subtitles."""

from pathlib import Path

from attrs import Factory, frozen

from fabrik.content.jsonfile import Json, read_json
from fabrik.problems import suggestion

VERSION = 1


@frozen
class Voice:
    id: str
    speaker: str
    subtitles: dict[str, Path]  # by language


@frozen
class Line:
    id: str
    voice: Voice
    audio: Path
    cues: tuple[int, ...]
    written_audio: str


@frozen
class Dialogues:
    voices: dict[str, Voice] = Factory(dict)
    lines: dict[str, Line] = Factory(dict)


def read_dialogues(file: Path, assets: Path) -> Dialogues:
    def path_of(node: Json) -> Path:
        written = node.text().replace("\\", "/")
        path = assets / written.lstrip("/") if written.startswith("/") else file.parent / written
        if "\0" in written or not path.resolve().is_relative_to(assets.resolve()):
            raise node.expected("a path inside the assets folder")
        return path

    def new_id(node: Json, taken: dict[str, Voice] | dict[str, Line]) -> str:
        if node["id"].text() in taken:
            raise node["id"].problem(
                "duplicate-key", f"the id '{node['id'].text()}' is used twice. Rename one."
            )
        return node["id"].text()

    document = read_json(file)
    document.check_version(VERSION)
    voices: dict[str, Voice] = {}
    for node in document["voices"].items():
        name = new_id(node, voices)
        subtitles = {language: path_of(path) for language, path in node["subtitles"].entries().items()}
        voices[name] = Voice(name, node["speaker"].text(name), subtitles)
    lines: dict[str, Line] = {}
    for node in document["dialogues"].items():
        name, voice = new_id(node, lines), node["voice"].text()
        if voice not in voices:
            fix = suggestion(voice, voices, "Add it to 'voices'.")
            raise node["voice"].problem("missing-content", f"there is no voice '{voice}'. {fix}")
        cues = node["subtitleCueIndices"].items() or [node["subtitleCueIndex"]]
        indexes = tuple(cue.whole() for cue in cues if cue)
        lines[name] = Line(name, voices[voice], path_of(node["audio"]), indexes, node["audio"].text())
    return Dialogues(voices, lines)
