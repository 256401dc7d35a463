"""The `fabrik` command. Each command is a module of `commands`, and the modules here are what they share."""

import argparse
import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any, TextIO

from fabrik.problems import ContentError, DeviceError, escape_controls

COMMANDS = {
    "play": "Play the game. This is what `fabrik` alone does.",
    "simulate": "Let autoplay play with no window, as fast as it can.",
    "replay": "Run a recording again.",
    "screenshot": "Draw one frame, with or without a display.",
    "trace": "Run a machine, or a story with its missions, step by step.",
    "check": "Validate content, and prove that the game can always be finished.",
    "diagram": "Export diagrams of the machines.",
    "inspect": "Print, as JSON, what the game reads from a file.",
    "new": "Start a game of your own, copy the shipped one, or add a mission or a device.",
    "translate": "Write a game's texts as a PO file for a translator, or take one back in.",
    "edit": "Edit the map, dialogue, subtitles, cinematics and machines.",
    "hands": "Show what hand tracking sees, from the camera or from files.",
    "doctor": "Report on graphics, sound and camera, with the fix for each fault.",
}


class CommandError(Exception):
    """The command cannot do its job. The text says why, and what to do."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class _Plain:
    """Standard output or error, which prints what content holds and never obeys it.

    A progress bar, which must move the cursor, writes to `sys.__stderr__`.
    """

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write("\n".join(map(escape_controls, text.split("\n"))))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def tell(message: object) -> None:
    print(message, file=sys.stderr)


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin on the renderer's cores
    gc.set_threshold(1_500_000)  # loading makes many objects and little garbage
    atexit.register(gc.freeze)  # or Python would spend a second on looking for garbage as it exits
    name, words = _command_of(sys.argv[1:] if argv is None else argv)
    arguments = parser_of(name).parse_intermixed_args(words)
    for output in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, output), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
            setattr(sys, output, _Plain(stream))
    try:
        status: int = import_module(f"fabrik.cli.commands.{name}").run(arguments)
        sys.stdout.flush()
        return status
    except ContentError as error:
        tell(error)
    except (CommandError, DeviceError) as error:
        tell(f"fabrik: {error}")
        return error.status if isinstance(error, CommandError) else 1
    except MemoryError:
        tell("fabrik: there is not enough memory for this content. It is too large for this computer.")
    except KeyboardInterrupt:
        pass
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
    return 1


def parser_of(name: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"fabrik {name}", description=COMMANDS[name])
    parser.add_argument("--content", metavar="DIR", help="a folder that holds machines/game.yaml")
    # Only this command's module is imported, so that `trace` starts at once and needs no display.
    import_module(f"fabrik.cli.commands.{name}").configure(parser)
    return parser


def _command_of(words: list[str]) -> tuple[str, list[str]]:
    """The command's name, and the words for its own parser. `--content` may stand before the name."""
    at = 2 if words[:1] == ["--content"] else 1 if words[:1] and words[0].startswith("--content=") else 0
    first = words[at] if len(words) > at else "--"
    if first in COMMANDS:
        return first, words[:at] + words[at + 1 :]
    if first.startswith("-") and first not in ("-h", "--help"):
        return "play", words
    parser = argparse.ArgumentParser(prog="fabrik", description="La Fabrik, a first-person repair game.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args([first])  # prints the help or the mistake, and exits
    raise AssertionError(first)
