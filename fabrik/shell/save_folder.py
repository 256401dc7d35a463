"""Which folder has a game's saves, even after the game's own folder has been renamed or moved."""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from attrs import frozen

from fabrik.content.json_file import read_json
from fabrik.defaults import SHIPPED
from fabrik.game.content import Content
from fabrik.game.saving.progress import resemblance
from fabrik.migrations import Format
from fabrik.paths import entries_of, is_content
from fabrik.problems import ContentError
from fabrik.textfiles import write_atomically
from fabrik.user_folder import home, unused

LAST = "save.json"
OWNERS = Format("note of a game's folder")

_OWNER = "game.json"
_ALIKE = 0.6


@frozen
class _Owner:
    """The content folder whose saves these are."""

    paths: list[str]
    inode: str = ""  # which a rename keeps

    @property
    def is_gone(self) -> bool:
        return bool(self.paths) and not any(is_content(Path(path)) for path in self.paths)


def folder_for(content: Content) -> Path:
    top, here = home() / "saves", content.folder.resolve()
    if _is_shipped(content):
        return top
    owners = {each: _owner_of(each) for each in entries_of(top) if os.path.isdir(each)}  # noqa: PTH112
    named = top / f"{here.name}-{short_hash(os.fsencode(here))}"
    own = next((each for each, owner in owners.items() if owner and str(here) in owner.paths), None)
    moved = [each for each, owner in owners.items() if owner and owner.inode == _inode(here)]
    own = own or _likest(moved, content)
    if (owner := owners.get(named)) and owner.paths:
        named = unused(top, here.name)  # those are of a game that used to be here
    elif named in owners:
        own = own or named
    left = [each for each, owner in owners.items() if not owner or owner.is_gone]
    if not own and (own := _likest(left, content)) and not owners[own]:
        own = _copied(own, named)
    if own:
        claim(own, content)
    return own or named


def claim(folder: Path, content: Content) -> None:
    """Note whose saves these are. A former path stays, unless this very folder has been moved from it."""
    if not _is_shipped(content):
        here, before = content.folder.resolve(), _owner_of(folder) or _Owner([])
        moved = before.inode == _inode(here)
        others = [
            path for path in before.paths if path != str(here) and (not moved or is_content(Path(path)))
        ]
        if (owner := _Owner([str(here), *others], _inode(here))) != before:
            _note(folder, owner)


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]


def _likest(folders: list[Path], content: Content) -> Path | None:
    """Of those whose last save is of a story like this one."""
    ranks = {}
    for folder in folders:
        with suppress(ContentError, ValueError, OSError):
            if (alike := resemblance(read_json(folder / LAST).value, content)) >= _ALIKE:
                same_name = folder.name.rpartition("-")[0] == content.folder.resolve().name
                ranks[folder] = same_name, alike, (folder / LAST).stat().st_mtime
    return max(ranks, key=ranks.__getitem__, default=None)


def _copied(folder: Path, to: Path) -> Path | None:
    """With no note, its game may still be where it was. That keeps its saves, and no third game gets them."""
    try:
        shutil.copytree(folder, to)
    except OSError:
        return None
    _note(folder, _Owner([]))
    return to


def _owner_of(folder: Path) -> _Owner | None:
    try:
        data = OWNERS.upgraded(read_json(folder / _OWNER).value)
        return _Owner([os.fsdecode(unquote_to_bytes(path)) for path in data["paths"]], data["inode"])
    except (ContentError, ValueError, AttributeError, LookupError, TypeError):
        return None


def _note(folder: Path, owner: _Owner) -> None:
    with suppress(ContentError):  # the save that comes next says what is wrong
        paths = [quote(os.fsencode(path)) for path in owner.paths]  # a path need not be text
        data = {"version": OWNERS.version, "paths": paths, "inode": owner.inode}
        write_atomically(folder / _OWNER, json.dumps(data).encode())


def _inode(folder: Path) -> str:
    status = folder.stat()
    return f"{status.st_dev}:{status.st_ino}"


def _is_shipped(content: Content) -> bool:
    return content.folder.resolve() == SHIPPED.resolve()
