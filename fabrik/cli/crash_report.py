"""What a crash leaves behind: a save, a recording and a log."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fabrik.cli import CommandError
from fabrik.game.recording.recording_file import SUFFIX
from fabrik.game.recording.replay import Recorder
from fabrik.game.save_file import encoded
from fabrik.problems import ContentError, DeviceError
from fabrik.textfiles import write_atomically
from fabrik.user_folder import home, unused

_RECOVER = "Open the folder again to recover your work."


@contextmanager
def reporting(recorder: Recorder | None = None) -> Iterator[None]:
    """Of a game or, with no recorder, of the editor."""
    try:
        yield
    except (ContentError, CommandError, DeviceError, BrokenPipeError):
        raise
    except Exception as error:
        said = f"the {'game' if recorder else 'editor'} has crashed ({type(error).__name__}: {error})."
        left = "A save, a recording and a log are" if recorder else f"{_RECOVER} A log is"
        for top in (home() / "crashes", Path(tempfile.gettempdir())):
            with suppress(ContentError):
                _write_report(folder := unused(top, "crash"), recorder)
                raise CommandError(f"{said} {left} in {folder}.") from None
        raise CommandError(f"{said} No report could be written. Check that the disk is not full.") from None


def _write_report(folder: Path, recorder: Recorder | None) -> None:
    """The save is the last that was made between two ticks: the game may have stopped within one."""
    log = f"{' '.join(sys.argv)}\nPython {platform.python_version()} on {platform.platform()}\n"
    log += f"tick {recorder.game.world.tick}\n{recorder.game.active}\n" if recorder else ""
    write_atomically(folder / "log.txt", f"{log}\n{traceback.format_exc()}".encode(errors="backslashreplace"))
    if recorder:
        write_atomically(folder / "save.json", encoded(recorder.checkpoint))
        recorder.write(folder / f"recording{SUFFIX}", crashed=True)
