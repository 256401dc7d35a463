"""Finding content's files alike on every system, and keeping to the content's own folder."""

import os
import re
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path

PACKAGE = Path(os.path.abspath(__file__)).parent  # noqa: PTH100  # with its links

_ELSEWHERE = re.compile(r"[a-z]:|[a-z][a-z0-9+.-]*:/", re.IGNORECASE)  # a drive, or an address

Listing = Callable[[Path], Mapping[str, str]]


def folded(name: str) -> str:
    """The same for names that Windows or macOS would take for one."""
    return unicodedata.normalize("NFC", name.casefold())


def listing_of(folder: Path) -> dict[str, str]:
    """A folder's names by their folded forms. Where two fold alike, neither is meant more than the other."""
    names: dict[str, list[str]] = {}
    for entry in entries_of(folder):
        names.setdefault(folded(entry.name), []).append(entry.name)
    return {key: alike[0] for key, alike in names.items() if len(alike) == 1}


def entries_of(folder: Path) -> list[Path]:
    """In order, without the hidden ones, such as the `._name` that macOS leaves beside each file."""
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if not name.startswith(".")]  # noqa: PTH208
    except (OSError, ValueError):
        return []


def find_path(folder: Path, *names: str, listing: Listing = listing_of) -> Path:
    """The path as it is spelt on disk, in whatever case or form of accent, or else as it is written."""
    for name in names:
        folder /= name if os.path.lexists(folder / name) else listing(folder).get(folded(name), name)
    return folder


def within(top: Path, start: Path, written: str, listing: Listing = listing_of) -> Path | None:
    """Where a path that a file holds leads from `start`, with either slash. None if that is outside `top`."""
    written = written.replace("\\", "/")
    if written.startswith("/") or _ELSEWHERE.match(written) or "\0" in written:
        return None
    aim, bounds = _absolute(start / written), _absolute(top)
    if not aim.is_relative_to(bounds):
        return None
    path = find_path(top, *aim.relative_to(bounds).parts, listing=listing)
    return path if _stays_in(path, top) else None


def assets_in(content: Path) -> Path:
    return find_path(content, "assets")


def machines_in(content: Path) -> Path:
    return find_path(content, "machines")


def is_content(folder: Path) -> bool:
    """It has machines, and either assets or the story."""
    machines = machines_in(folder)
    stories = (find_path(machines, name) for name in ("game.yaml", "game.yml"))
    return os.path.isdir(machines) and (os.path.isdir(assets_in(folder)) or any(map(os.path.isfile, stories)))  # noqa: PTH112


def top_above(file: Path) -> Path | None:
    """The `machines` or `assets` that holds a file, or else the folder of the map that it goes with."""
    for folder in _absolute(file).parents:
        name = folded(folder.name)
        if name in ("machines", "assets") and is_content(folder.parent):
            return folder
        if name in ("models", "sounds") and os.path.lexists(find_path(folder.parent, "map.json")):
            return folder.parent
    return None


def leads_out(file: Path) -> bool:
    """Whether a file of some content is, or is under, a link to somewhere outside it."""
    if os.path.realpath(file) == str(_absolute(file)) or not (top := top_above(file)):
        return False
    return not _stays_in(file, top) and not (is_content(top.parent) and _stays_in(file, top.parent))


def is_installed(path: Path) -> bool:
    """Inside the package, which an upgrade replaces."""
    return _absolute(path).is_relative_to(PACKAGE) or real_path(path).is_relative_to(real_path(PACKAGE))


def _stays_in(path: Path, top: Path) -> bool:
    """Some installers make every file of a package a link into their cache."""
    return real_path(path).is_relative_to(real_path(top)) or _absolute(path).is_relative_to(PACKAGE)


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100  # without `..`, and with its links


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, a loop of links does not make this raise
