"""cinematics.json: flights of the camera, and the lines spoken on the way."""

from collections.abc import Callable, Collection
from pathlib import Path

from attrs import field, frozen

from fabrik.content.doubts import doubts_in, shape
from fabrik.content.jsonfile import Json, Triple, read_json
from fabrik.problems import Problem, suggestion

VERSION = 1

_SHAPE = shape(
    "version",
    cinematics=shape(
        "id timecode",
        cameraKeyframes=shape("time position target through"),
        dialogueCues=shape("time dialogueId"),
    ),
)


@frozen
class Keyframe:
    time: float
    position: Triple
    target: Triple
    through: bool = False  # the camera passes it without slowing to a stop


@frozen
class Cinematic:
    id: str
    keyframes: tuple[Keyframe, ...]
    cues: tuple[tuple[float, str], ...]  # when each line starts
    source: Json = field(eq=False, repr=False)
    timecode: float | None = None  # when it plays by itself, on the game's clock

    @property
    def seconds(self) -> float:
        return self.keyframes[-1].time


def read_cinematics(
    file: Path, lines: Collection[str] | None = None, doubt: Callable[[Problem], None] = lambda _: None
) -> dict[str, Cinematic]:
    """With `lines`, each dialogue cue must name one of them."""
    document = read_json(file)
    document.check_version(VERSION)
    cinematics: dict[str, Cinematic] = {}
    for node in document["cinematics"].items():
        name = node["id"].new_id(cinematics)
        cues = tuple(_cue(cue, lines) for cue in node["dialogueCues"].items())
        timecode = node["timecode"].moment() if node["timecode"] else None
        cinematics[name] = Cinematic(name, _keyframes(node["cameraKeyframes"]), cues, node, timecode)
    for problem in doubts_in(document, _SHAPE):
        doubt(problem)
    return cinematics


def _keyframes(nodes: Json) -> tuple[Keyframe, ...]:
    keyframes: list[Keyframe] = []
    for node in nodes.items():
        keyframe = Keyframe(
            node["time"].number(), node["position"].triple(), node["target"].triple(), node["through"].flag()
        )
        if keyframe.time < 0 or (keyframes and keyframe.time <= keyframes[-1].time):
            raise node["time"].expected("a time after that of the keyframe before")
        keyframes.append(keyframe)
    if len(keyframes) < 2:
        raise nodes.expected("at least two keyframes")
    return tuple(keyframes)


def _cue(node: Json, lines: Collection[str] | None) -> tuple[float, str]:
    line = node["dialogueId"].text()
    if lines is not None and line not in lines:
        fix = suggestion(line, lines, "Add it to dialogues.json.")
        raise node["dialogueId"].problem("missing-content", f"there is no line '{line}'. {fix}")
    return node["time"].number(), line
