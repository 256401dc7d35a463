"""cinematics.json: flights of the camera, and the lines spoken on the way."""

from collections.abc import Callable, Collection
from pathlib import Path

from attrs import field, frozen

from fabrik.content.json_file import Json, Triple, read_json
from fabrik.content.json_lint import lint_json, shape
from fabrik.problems import Problem, suggestion

VERSION = 1
LONGEST = 600.0  # seconds. A later time was most likely typed in milliseconds.

_KEYFRAME, _CUE = shape("time position target through"), shape("time dialogueId")
_SHAPE = shape("version", cinematics=shape("id timecode", cameraKeyframes=_KEYFRAME, dialogueCues=_CUE))


@frozen
class Keyframe:
    time: float
    position: Triple
    target: Triple
    through: bool = False  # the camera passes it without slowing to a stop


@frozen
class CinematicTimeline:
    id: str
    keyframes: tuple[Keyframe, ...]
    cues: tuple[tuple[float, str], ...]  # when each line starts
    source: Json = field(eq=False, repr=False)
    timecode: float | None = None  # when it plays by itself, on the game's clock

    @property
    def seconds(self) -> float:
        return self.keyframes[-1].time


def read_cinematics(
    file: Path, lines: Collection[str] | None = None, report: Callable[[Problem], None] = lambda _: None
) -> dict[str, CinematicTimeline]:
    """With `lines`, each dialogue cue must name one of them."""
    document = read_json(file)
    document.check_version(VERSION)
    cinematics: dict[str, CinematicTimeline] = {}
    for node in document["cinematics"].items():
        name = node["id"].new_id(cinematics)
        cues = tuple(_cue(cue, lines) for cue in node["dialogueCues"].items())
        timecode = node["timecode"].moment()
        cinematics[name] = CinematicTimeline(name, _keyframes(node["cameraKeyframes"]), cues, node, timecode)
        times = (each["time"] for key in ("cameraKeyframes", "dialogueCues") for each in node[key].items())
        if late := next((each for each in times if each.number() > LONGEST), None):
            seconds = late.number()
            remark = f"times are in seconds, so {seconds:g} is {seconds / 60:,.0f} minutes into '{name}'."
            fix = f"If it is in milliseconds, write {seconds / 1000:g}, and divide the others too."
            report(late.problem("bad-value", f"{remark} {fix}"))
    for problem in lint_json(document, _SHAPE):
        report(problem)
    return cinematics


def _keyframes(nodes: Json) -> tuple[Keyframe, ...]:
    keyframes: list[Keyframe] = []
    for node in nodes.items():
        time, position, target = node["time"].number(), node["position"].triple(), node["target"].triple()
        keyframe = Keyframe(time, position, target, node["through"].flag())
        if time < 0 or (keyframes and time <= keyframes[-1].time):
            raise node["time"].expected("a time after that of the keyframe before")
        keyframes.append(keyframe)
    if len(keyframes) < 2:
        raise nodes.expected("at least two keyframes")
    return tuple(keyframes)


def _cue(node: Json, lines: Collection[str] | None) -> tuple[float, str]:
    line = node["dialogueId"].text()
    if lines is not None and line not in lines:
        fix = suggestion(line, lines, "Add it to dialogues.json.")
        raise node["dialogueId"].refusal("missing-content", f"there is no line '{line}'. {fix}")
    return node["time"].number(), line
