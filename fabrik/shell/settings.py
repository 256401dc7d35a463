"""What a player can set, and the file in which it is kept."""

import json
import locale
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, define

from fabrik.content.jsonfile import Json, read_json
from fabrik.home import unused
from fabrik.problems import ContentError
from fabrik.shell.bindings import DEFAULTS, SLOTS, Bindings, fits
from fabrik.textfiles import write_atomically

VERSION = 1


def system_language() -> str:
    """French where the system prefers it, and otherwise English."""
    named = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        first = next(filter(None, named), None) or locale.getlocale()[0] or ""
    except ValueError:
        first = ""
    return "fr" if first.lower().startswith("fr") else "en"


@define
class Settings:
    """Whole numbers are percentages, but for the field of view, which is degrees from top to bottom."""

    music: int = 100
    effects: int = 100
    voice: int = 100
    language: str = "en"
    subtitle_size: int = 100
    subtitle_backing: int = 80
    sensitivity: int = 100
    invert: bool = False
    field_of_view: int = 62
    graphics: str = "auto"
    full_screen: bool = False
    vsync: bool = True
    toggle_carry: bool = False
    toggle_walk: bool = False
    reduced_motion: bool = False
    patient_lines: bool = False
    captions: bool = False
    hands: bool = False
    hand_preview: bool = False
    camera: int = 0  # its number
    hands_offered: bool = False
    bindings: Bindings = Factory(lambda: DEFAULTS)  # replaced, never changed in place


_SWITCH = (False, True)
CHOICES: dict[str, Sequence[Any]] = {
    **dict.fromkeys(("music", "effects", "voice", "subtitle_backing"), range(0, 101, 10)),
    "language": ("en", "fr"),
    "subtitle_size": range(80, 201, 20),
    "sensitivity": range(20, 301, 20),
    "field_of_view": range(50, 99, 4),
    "graphics": ("auto", "low", "medium", "high"),
    **dict.fromkeys(("invert", "full_screen", "vsync", "toggle_carry", "toggle_walk"), _SWITCH),
    **dict.fromkeys(("reduced_motion", "patient_lines", "captions"), _SWITCH),
    **dict.fromkeys(("hands", "hand_preview", "hands_offered"), _SWITCH),
    "camera": range(256),
}


class SettingsFile:
    """It holds only what the player has changed, so a flag such as `--lang` lasts for one run."""

    def __init__(self, file: Path, tell: Callable[[object], None]) -> None:
        self.settings = Settings(language=system_language())
        self._file, self._tell = file, tell
        self._written: dict[str, Any] = {}
        self._unread = False  # the file is there, and is not ours to write over
        if os.path.lexists(file):
            try:
                self._take(read_json(file))
            except ContentError as error:
                self._unread = True
                tell(f"{error} The usual settings are used.")

    def change(self, name: str, value: object) -> bool:
        """Returns whether it could be kept. It takes effect either way."""
        setattr(self.settings, name, value)
        self._written[name] = value
        try:
            if self._unread:
                self._file.rename(unused(self._file.parent, "settings-unread", ".json"))
                self._unread = False
            write_atomically(
                self._file, json.dumps(self._written | {"version": VERSION}, indent=1).encode() + b"\n"
            )
        except (ContentError, OSError) as error:
            self._tell(error)
            return False
        return True

    def _take(self, document: Json) -> None:
        document.check_version(VERSION)
        self._written = dict(document.value)
        for name, choices in CHOICES.items():
            if (node := document[name]) and self._is_among(node, choices):
                setattr(self.settings, name, node.value)
        for action, node in document["bindings"].entries().items():
            names = node.value
            if isinstance(names, list) and len(names) == len(SLOTS) and all(map(fits, names, SLOTS)):
                self.settings.bindings = self.settings.bindings | (
                    {action: names} if action in DEFAULTS else {}
                )
            else:
                self._tell(
                    node.expected('a key, a key or "", and a button, as ["key:e", "mouse:left", "pad:x"]')
                )

    def _is_among(self, node: Json, choices: Sequence[Any]) -> bool:
        """A number need not be one of the menu's steps."""
        spans = isinstance(choices, range)
        if type(node.value) is type(choices[0]) and (
            choices[0] <= node.value <= choices[-1] if spans else node.value in choices
        ):
            return True
        wanted = (
            f"a whole number from {choices[0]} to {choices[-1]}"
            if spans
            else f"one of {', '.join(map(json.dumps, choices))}"
        )
        self._tell(node.expected(wanted))
        return False
