"""What a crash leaves behind: a save, a recording and a log."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from fabrik.cli import CommandError
from fabrik.game.recordings import SUFFIX
from fabrik.game.replaying import Recorder
from fabrik.game.saves import encoded
from fabrik.home import home, unused
from fabrik.problems import ContentError, DeviceError
from fabrik.textfiles import write_atomically


def reporting(recorder: Recorder) -> AbstractContextManager[None]:
    def leave(folder: Path) -> None:
        """The save is the last that was made between two ticks: the game may have stopped within one."""
        _write_log(folder, f"tick {recorder.game.world.tick}\n{recorder.game.active}\n")
        write_atomically(folder / "save.json", encoded(recorder.checkpoint))
        recorder.write(folder / f"recording{SUFFIX}", crashed=True)

    return _reporting("game", leave, "A save, a recording and a log are in {}.")


def reporting_the_editor() -> AbstractContextManager[None]:
    return _reporting("editor", _write_log, "Open the folder again to recover your work. A log is in {}.")


@contextmanager
def _reporting(what: str, leave: Callable[[Path], None], left: str) -> Iterator[None]:
    try:
        yield
    except (ContentError, CommandError, DeviceError, BrokenPipeError):
        raise
    except Exception as error:
        said = f"the {what} has crashed ({type(error).__name__}: {error})."
        for top in (home() / "crashes", Path(tempfile.gettempdir())):
            try:
                leave(folder := unused(top, "crash"))
            except ContentError:
                continue
            raise CommandError(f"{said} {left.format(folder)}") from None
        raise CommandError(f"{said} No report could be written. Check that the disk is not full.") from None


def _write_log(folder: Path, more: str = "") -> None:
    about = f"{' '.join(sys.argv)}\nPython {platform.python_version()} on {platform.platform()}\n"
    write_atomically(
        folder / "log.txt", f"{about}{more}\n{traceback.format_exc()}".encode(errors="backslashreplace")
    )
