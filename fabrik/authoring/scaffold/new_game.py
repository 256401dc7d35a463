"""A content folder of one's own."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from fabrik.defaults import MACHINES, STARTER
from fabrik.paths import find_path, leads_out
from fabrik.problems import refusal
from fabrik.textfiles import stored_bytes


def new_game(folder: Path) -> None:
    """The starter, with the schemas of this release beside its machines for a text editor."""
    schemas = {
        f"machines/{name}": json.dumps(json.loads(stored_bytes(MACHINES / name)))  # on one line, to be small
        for name in ("schema.json", "devices/schema.json")
    }
    copy_content(STARTER, folder, schemas)


def copy_content(source: Path, folder: Path, more: Mapping[str, str] | None = None) -> None:
    """It appears whole or not at all, and never over anything. `more` has the texts of other files."""
    folder = folder.absolute()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refusal("bad-value", folder, 1, "this is already in use. Name a new or an empty folder.")
    # An empty folder is filled and not replaced, since a shell may be standing in it.
    draft = (folder if folder.exists() else folder.parent) / f".{folder.name}.{os.getpid()}.tmp"
    try:
        for name in ("machines", "assets"):
            for file in list(_files_under(find_path(source, name), {draft.resolve()})):
                inner = Path(name, *file.relative_to(source).parts[1:])
                if leads_out(file):
                    stored_bytes(file)  # which refuses it
                if inner.parts[:2] != ("assets", "recipes"):
                    (draft / inner).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, draft / inner)  # without its mode, as the source may be read-only
        for name, text in (more or {}).items():
            (draft / name).write_text(text, "utf-8")
        if folder.exists():
            for made in sorted(draft.iterdir()):
                made.rename(folder / made.name)
        else:
            draft.rename(folder)
    except OSError as error:
        message = f"the folder cannot be written ({error.strerror}). Choose another place."
        raise refusal("bad-value", folder, 1, message) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _files_under(folder: Path, passed_over: set[Path]) -> Iterator[Path]:
    """Unlike `rglob`, it goes into linked folders, though never round a loop of them."""
    if (real := folder.resolve()) in passed_over or not folder.is_dir():
        return
    for entry in sorted(folder.iterdir()):
        if entry.is_dir() and not leads_out(entry):
            yield from _files_under(entry, passed_over | {real})
        elif entry.is_file() or entry.is_dir():
            yield entry
