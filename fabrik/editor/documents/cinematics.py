"""The cinematics, and each edit of them."""

from typing import Any

from fabrik.content.cinematics import CinematicTimeline, read_cinematics
from fabrik.editor.documents.files import ParsedDocument, TextDocument
from fabrik.editor.documents.json_text import inserted, put, rounded
from fabrik.editor.documents.map_edits import unique_name
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.problems import refusal

KEYS, CUES = "cameraKeyframes", "dialogueCues"
APART = 0.05  # seconds between two keyframes, at least

_BLANK = '{\n  "version": 1,\n  "cinematics": []\n}\n'


class CinematicsDocument(ParsedDocument[dict[str, CinematicTimeline]]):
    def __init__(self, document: TextDocument) -> None:
        super().__init__(document, read_cinematics, _BLANK)

    def add(self, eye: Vec, target: Vec) -> str:
        """One that drifts sideways from a view."""
        name, later = unique_name("cinematic", self.whole), eye + facing((target - eye).yaw + 1.57) * 4
        new = {"id": name, KEYS: [_keyframe(0, eye, target), _keyframe(4, later, target) | {"through": True}]}
        self.edit("Add a cinematic", inserted(self.text, ("cinematics",), len(self.whole), new))
        return name

    def delete(self, name: str) -> None:
        self.edit(f"Delete the cinematic {name}", put(self.text, self._path(name), None))

    def set(self, name: str, key: str, value: Any) -> None:
        if key == "id" and not value.strip():
            raise refusal("bad-value", self.document.file, 1, "a cinematic needs an id. Type one.")
        self.edit(f"Set the {key} of a cinematic", put(self.text, self._path(name, key), _tidy(value)))

    def keyframe_from_view(self, name: str, time: float, eye: Vec, target: Vec) -> int:
        """A view as the keyframe at a time, in place of one that is there. Returns its index."""
        keys, new = self.whole[name].keyframes, _keyframe(time, eye, target)
        at = next((at for at, key in enumerate(keys) if key.time > time - APART), len(keys))
        if at < len(keys) and keys[at].time < time + APART:
            text = put(self.text, self._path(name, KEYS, at, "position"), new["position"])
            text = put(text, self._path(name, KEYS, at, "target"), new["target"])
        else:
            text = inserted(self.text, self._path(name, KEYS), at, new | {"through": True})
        self.edit(f"Film a keyframe of {name}", text)
        return at

    def set_keyframe(self, name: str, index: int, key: str, value: Any) -> None:
        text = put(self.text, self._path(name, KEYS, index, key), _tidy(value))
        self.edit(f"Change a keyframe of {name}", text)

    def slide_keyframe(self, name: str, index: int, time: float) -> None:
        """As near to a time as its neighbours allow."""
        keys = self.whole[name].keyframes
        low = keys[index - 1].time + APART if index else 0
        high = keys[index + 1].time - APART if index + 1 < len(keys) else 1e6
        if low <= high:
            self.set_keyframe(name, index, "time", clamp(time, low, high))

    def delete_keyframe(self, name: str, index: int) -> None:
        if len(self.whole[name].keyframes) <= 2:
            message = "a cinematic needs at least two keyframes. Add another first."
            raise refusal("bad-value", self.document.file, self.whole[name].source.line, message)
        self.edit(f"Delete a keyframe of {name}", put(self.text, self._path(name, KEYS, index), None))

    def add_cue(self, name: str, time: float, line: str) -> int:
        at = sum(when <= time for when, _ in self.whole[name].cues)
        cue = {"time": rounded(time, 2), "dialogueId": line}
        self.edit(f"Cue {line} in {name}", inserted(self.text, self._path(name, CUES), at, cue))
        return at

    def set_cue(self, name: str, index: int, key: str, value: Any) -> None:
        value = max(value, 0.0) if key == "time" else value
        self.edit(f"Change a cue of {name}", put(self.text, self._path(name, CUES, index, key), _tidy(value)))

    def delete_cue(self, name: str, index: int) -> None:
        self.edit(f"Delete a cue of {name}", put(self.text, self._path(name, CUES, index), None))

    def follow_line(self, old: str, new: str | None) -> None:
        """The cues of a line that is renamed or, with None, deleted."""
        for name, cinematic in (self.value or {}).items():
            for index, (_, line) in reversed(list(enumerate(cinematic.cues))):
                if line == old:
                    self.set_cue(name, index, "dialogueId", new) if new else self.delete_cue(name, index)

    def cinematics_with_line(self, line: str) -> list[str]:
        return [name for name, each in (self.value or {}).items() if any(line == cue[1] for cue in each.cues)]

    def _path(self, name: str, *inside: str | int) -> tuple[str | int, ...]:
        return *self.whole[name].source.path, *inside


def _keyframe(time: float, eye: Vec, target: Vec) -> dict[str, Any]:
    return {"time": rounded(time, 2), "position": _tidy(eye), "target": _tidy(target)}


def _tidy(value: Any) -> Any:
    if isinstance(value, Vec):
        return [rounded(each, 2) for each in value.xyz]
    return rounded(value, 2) if isinstance(value, float) else value
