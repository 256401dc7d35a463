"""What a player can set, and the file in which it is kept."""

import json
import locale
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, define, evolve

from fabrik.content.json_file import Json, read_json
from fabrik.language_tags import A_TAG, is_tag, spelt
from fabrik.migrations import Data, Format
from fabrik.problems import ContentError
from fabrik.shell.bindings import DEFAULTS, SLOTS, Bindings, completed, fits
from fabrik.textfiles import write_atomically
from fabrik.user_folder import locked, unused

SETTINGS = Format("settings file")


def system_language() -> str:
    """The tag of the one that the system prefers, or nothing."""
    named = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        first = next(filter(None, named), None) or locale.getlocale()[0] or ""
    except ValueError:
        first = ""
    first = re.split("[:.@]", first)[0]
    tag = (
        first if is_tag(first) else locale.normalize(first.partition("_")[0]).partition("_")[0]
    )  # French_France
    return spelt(tag) if is_tag(tag) else ""


@define
class Settings:
    """Whole numbers are percentages, but for the field of view, which is degrees from top to bottom."""

    music: int = 100
    effects: int = 100
    voice: int = 100
    language: str = ""  # a wish: each game takes the nearest that it has, or else its first
    subtitles: bool = True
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
    name_faults: bool = False
    map_on_foot: bool = False
    hands: bool = False
    hand_preview: bool = False
    camera: int = 0  # its number
    hands_offered: bool = False
    notebook_taught: bool = False
    bindings: Bindings = Factory(lambda: DEFAULTS)  # replaced, never changed in place


_SWITCH = (False, True)
CHOICES: dict[str, Sequence[Any]] = {
    **dict.fromkeys(("music", "effects", "voice", "subtitle_backing"), range(0, 101, 10)),
    "subtitle_size": range(80, 201, 20),
    "sensitivity": range(20, 301, 20),
    "field_of_view": range(50, 99, 4),
    "graphics": ("auto", "low", "medium", "high"),
    **dict.fromkeys(
        ("invert", "full_screen", "vsync", "toggle_carry", "toggle_walk", "map_on_foot"), _SWITCH
    ),
    **dict.fromkeys(("subtitles", "reduced_motion", "patient_lines", "captions", "name_faults"), _SWITCH),
    **dict.fromkeys(("hands", "hand_preview", "hands_offered", "notebook_taught"), _SWITCH),
    "camera": range(256),
}


class SettingsFile:
    """It holds only what the player has changed, so a flag such as `--lang` lasts for one run."""

    def __init__(self, file: Path, tell: Callable[[object], None]) -> None:
        self.settings = Settings(language=system_language())
        self._file, self._tell = file, tell
        self._unwritten: Data = {}
        try:
            if document := self._read():
                self._take(document)
        except ContentError as error:
            tell(f"{error} The usual settings are used.")
        self._bindings = self.settings.bindings  # as they were last read or written

    def change(self, name: str, value: object) -> bool:
        """Returns whether it could be kept. It takes effect either way."""
        setattr(self.settings, name, value)
        self._unwritten[name] = value
        try:
            with locked(self._file.parent):
                data = self._over(self._stored()) | {"version": SETTINGS.version}
                write_atomically(self._file, json.dumps(data, indent=1).encode() + b"\n")
        except (ContentError, OSError) as error:
            self._tell(error)
            return False
        self._unwritten, self._bindings = {}, self.settings.bindings
        return True

    def _read(self) -> Json | None:
        """A later release's file is left to it, and this one keeps its own beside that."""
        if not os.path.lexists(self._file):
            return None
        document, own = (
            read_json(self._file),
            self._file.with_name(f"settings-version-{SETTINGS.version}.json"),
        )
        if SETTINGS.is_newer(document.value) and self._file != own:
            self._tell(f"fabrik: {self._file} is of a newer version, and is left as it is. Update La Fabrik.")
            self._file = own
            return self._read()
        document.check_version(SETTINGS.version)
        version = max(document["version"].whole(), 1) if document["version"] else 1
        return evolve(document, value=SETTINGS.upgraded(document.value | {"version": version}))

    def _stored(self) -> Data:
        """Read again for each change, since another copy of the game may have made one."""
        try:
            return dict(document.value) if (document := self._read()) else {}
        except ContentError:
            self._file.rename(unused(self._file.parent, "settings-unread", ".json"))
            return {}

    def _over(self, stored: Data) -> Data:
        """The keys that another copy has rebound stay, unless one would then have two actions."""
        ours, theirs = self._unwritten.get("bindings"), stored.get("bindings")
        if ours and ours != DEFAULTS and isinstance(theirs, dict):
            both = (
                ours
                | theirs
                | {action: keys for action, keys in ours.items() if keys != self._bindings[action]}
            )
            names = [str(name) for keys in both.values() if isinstance(keys, list) for name in keys if name]
            if len(names) == len(set(names)):
                return stored | self._unwritten | {"bindings": both}
        return stored | self._unwritten

    def _take(self, document: Json) -> None:
        for name, choices in CHOICES.items():
            if (node := document[name]) and self._is_among(node, choices):
                setattr(self.settings, name, node.value)
        if (language := document["language"]) and isinstance(language.value, str) and is_tag(language.value):
            self.settings.language = spelt(language.value)
        elif language:
            self._tell(language.expected(A_TAG))
        stored: Bindings = {}
        for action, node in document["bindings"].entries().items():
            names = node.value
            if isinstance(names, list) and len(names) == len(SLOTS) and all(map(fits, names, SLOTS)):
                stored |= {action: names} if action in DEFAULTS else {}
            else:
                self._tell(
                    node.expected('a key, a key or "", and a button, as ["key:e", "mouse:left", "pad:x"]')
                )
        self.settings.bindings = completed(stored)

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
