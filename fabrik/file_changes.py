"""Telling that files have changed, by comparing what the disk says of them from time to time.

The system's notifications miss a folder that is replaced or linked in later, and an edit through a hard link.
"""

import os
from pathlib import Path

Signature = tuple[int, int, int]


def signature_of(file: Path) -> Signature | None:
    """None if it is not there, as when an editor has moved it aside while saving."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def signatures_under(*folders: Path) -> dict[Path, Signature]:
    """Of every file but the hidden ones, and the backups that text editors leave."""
    files = (
        Path(top, name)
        for folder in folders
        for top, _, names in os.walk(folder)
        for name in names
        if "." in name and not name.startswith((".", "#")) and not name.endswith("~")
    )
    return {file: signature for file in files if (signature := signature_of(file))}
