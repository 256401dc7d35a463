"""dialogues.json: who says each line, in which clip, with which subtitles."""

from functools import cache
from pathlib import Path

from attrs import Factory, field, frozen

from fabrik.content.json_file import Json, read_json
from fabrik.content.json_lint import lint_json, shape
from fabrik.content.sound.clips import sounds_in
from fabrik.language_tags import spelt
from fabrik.paths import find_path, folded, listing_of, within
from fabrik.problems import Problem, suggestion
from fabrik.text_encoding import composed

VERSION = 1

_SHAPE = shape(
    "version",
    voices=shape("id speaker radio", subtitles=shape()),
    dialogues=shape("id voice audio subtitleCueIndex subtitleCueIndices timecode"),
)


@frozen
class Voice:
    id: str
    speaker: str
    subtitles: dict[str, Path]  # by language
    radio: bool = False


@frozen
class Line:
    id: str
    voice: Voice
    audio: Path
    cues: tuple[int, ...]
    written_audio: str
    source: Json = field(eq=False, repr=False)
    timecode: float | None = None  # when it is spoken by itself, on the game's clock


@frozen
class Dialogues:
    voices: dict[str, Voice] = Factory(dict)
    lines: dict[str, Line] = Factory(dict)
    problems: list[Problem] = field(factory=list, eq=False)


def manifest_in(assets: Path) -> Path:
    return find_path(assets, "sounds", "dialogue", "dialogues.json")


def read_dialogues(file: Path, assets: Path) -> Dialogues:
    listing = cache(listing_of)

    def path_of(node: Json) -> Path:
        written = node.text().replace("\\", "/")
        if any(letter < " " for letter in written):
            raise node.expected("the path with /, since a lone backslash is special in JSON")
        start = assets if written.startswith("/") else file.parent
        if not (path := within(assets, start, written.lstrip("/"), listing)):
            raise node.expected("a path inside the assets folder")
        return path

    @cache
    def recordings_in(folder: Path) -> dict[str, Path]:
        sounds = sounds_in(folder)
        return {folded(name): clip for name, clip in sounds.items()} | sounds

    def recording_for(clip: Path) -> Path:
        """A file of the same name in another format replaces the clip."""
        near = recordings_in(clip.parent)
        return near.get(composed(clip.stem)) or near.get(folded(clip.stem), clip)

    document = read_json(file)
    document.check_version(VERSION)
    voices: dict[str, Voice] = {}
    for node in document["voices"].items():
        name = node["id"].new_id(voices)
        subtitles = {spelt(tag): path_of(path) for tag, path in node["subtitles"].entries().items()}
        voices[name] = Voice(name, node["speaker"].text(name), subtitles, node["radio"].flag())
    lines: dict[str, Line] = {}
    for node in document["dialogues"].items():
        name, voice = node["id"].new_id(lines), node["voice"].text()
        if voice not in voices:
            fix = suggestion(voice, voices, "Add it to 'voices'.")
            raise node["voice"].refusal("missing-content", f"there is no voice '{voice}'. {fix}")
        cues = node["subtitleCueIndices"].items() or filter(None, [node["subtitleCueIndex"]])
        indexes = tuple(cue.whole() for cue in cues)
        audio, timecode = recording_for(path_of(node["audio"])), node["timecode"].moment()
        lines[name] = Line(name, voices[voice], audio, indexes, node["audio"].text(), node, timecode)
    return Dialogues(voices, lines, lint_json(document, _SHAPE))
