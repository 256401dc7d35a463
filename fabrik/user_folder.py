"""Where a player's own files are kept."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

_PATIENCE = 5  # seconds, for a lock that is held for milliseconds


def home() -> Path:
    if chosen := os.environ.get("FABRIK_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("la-fabrik", appauthor=False)


def unused(folder: Path, stem: str, suffix: str = "") -> Path:
    """A name that holds the date and the time, and that nothing has yet."""
    stem = f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (folder / f"{stem}{f'-{count}' if count > 1 else ''}{suffix}" for count in range(1, 10_000))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Meanwhile no other copy of the game writes there. Where no lock can be had, the work goes ahead."""
    from filelock import FileLock

    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / "writing.lock", timeout=_PATIENCE))
        yield
