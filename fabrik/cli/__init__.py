"""The `fabrik` command. Each command is a module with `configure(parser)` and `run(arguments)`."""

import argparse
import gc
import os
import sys
from importlib import import_module

from fabrik.cli.terminal import keep_plain
from fabrik.problems import ContentError, DeviceError

COMMANDS = {
    "play": "Play the game. This is what `fabrik` alone does.",
    "simulate": "Let autoplay play with no window, as fast as it can.",
    "replay": "Run a recording again.",
    "screenshot": "Draw one frame, with or without a display.",
    "trace": "Run one machine alone, step by step.",
    "check": "Validate content, and prove that the game can always be finished.",
    "diagram": "Export diagrams of the machines.",
    "inspect": "Print, as JSON, what the game reads from a file.",
    "new": "Copy the shipped game to edit, or add a mission to it.",
    "edit": "Edit the map, dialogue, subtitles, cinematics and machines.",
    "hands": "Show what hand tracking sees, from the camera or from files.",
    "doctor": "Report on graphics, sound and camera, with the fix for each fault.",
}


class CommandError(Exception):
    """The command cannot do its job. The text says why, and what to do."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin on the renderer's cores
    gc.set_threshold(500_000)  # loading makes many objects and little garbage
    name, words = _command_of(words)
    arguments = parser_of(name).parse_intermixed_args(words)
    keep_plain()
    try:
        status: int = import_module(f"fabrik.cli.{name}").run(arguments)
        sys.stdout.flush()
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except CommandError as error:
        print(f"fabrik: {error}", file=sys.stderr)
        return error.status
    except DeviceError as error:
        print(f"fabrik: {error}", file=sys.stderr)
        return 1
    except MemoryError:
        print(
            "fabrik: there is not enough memory for this content. It is too large for this computer.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return 1
    return status


def parser_of(name: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"fabrik {name}", description=COMMANDS[name])
    parser.add_argument("--content", metavar="DIR", help="a folder that holds machines/ and assets/")
    # Only this command's module is imported, so that `trace` starts at once and needs no display.
    import_module(f"fabrik.cli.{name}").configure(parser)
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
