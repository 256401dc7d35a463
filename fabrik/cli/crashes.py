"""What a crash leaves behind: a save, a recording and a log."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fabrik.cli import CommandError
from fabrik.game.recordings import SUFFIX
from fabrik.game.replaying import Recorder
from fabrik.game.saves import encoded
from fabrik.home import home, unused
from fabrik.problems import ContentError, DeviceError
from fabrik.textfiles import write_atomically


@contextmanager
def reporting(recorder: Recorder) -> Iterator[None]:
    try:
        yield
    except (ContentError, CommandError, DeviceError, BrokenPipeError):
        raise
    except Exception as error:
        said = f"the game has crashed ({type(error).__name__}: {error})."
        for top in (home() / "crashes", Path(tempfile.gettempdir())):
            try:
                _leave(folder := unused(top, "crash"), recorder)
            except ContentError:
                continue
            raise CommandError(f"{said} A save, a recording and a log are in {folder}.") from None
        raise CommandError(f"{said} No report could be written. Check that the disk is not full.") from None


def _leave(folder: Path, recorder: Recorder) -> None:
    """The save is the last that was made between two ticks: the game may have stopped halfway through one."""
    about = f"{' '.join(sys.argv)}\nPython {platform.python_version()} on {platform.platform()}\n"
    log = f"{about}tick {recorder.game.world.tick}\n{recorder.game.active}\n\n{traceback.format_exc()}"
    write_atomically(folder / "log.txt", log.encode(errors="backslashreplace"))
    write_atomically(folder / "save.json", encoded(recorder.checkpoint))
    recorder.write(folder / f"recording{SUFFIX}", crashed=True)
