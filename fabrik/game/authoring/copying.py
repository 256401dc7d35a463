"""A content folder of one's own."""

import os
import shutil
from pathlib import Path

from fabrik.paths import found, leads_out
from fabrik.problems import refusal
from fabrik.textfiles import stored_bytes


def copy_content(source: Path, folder: Path) -> None:
    """It appears whole or not at all, and never over anything."""
    folder = folder.absolute()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refusal("bad-value", folder, 1, "this is already in use. Name a new or an empty folder.")
    # An empty folder is filled and not replaced, since a shell may be standing in it.
    draft = (folder if folder.exists() else folder.parent) / f".{folder.name}.{os.getpid()}.tmp"
    try:
        for name in ("machines", "assets"):
            files = [
                each
                for each in found(source, name).rglob("*")
                if each.is_file() and draft not in each.parents
            ]
            for file in files:
                inner = Path(name, *file.relative_to(source).parts[1:])
                if leads_out(file):
                    stored_bytes(file)  # which refuses it
                if inner.parts[:2] != ("assets", "recipes"):
                    (draft / inner).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, draft / inner)  # without its mode, as the source may be read-only
        if folder.exists():
            for name in ("assets", "machines"):
                (draft / name).rename(folder / name)
        else:
            draft.rename(folder)
    except OSError as error:
        message = f"the folder cannot be written ({error.strerror}). Choose another place."
        raise refusal("bad-value", folder, 1, message) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
