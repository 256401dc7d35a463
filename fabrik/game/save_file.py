"""A snapshot in a file."""

import json
from pathlib import Path
from typing import Any

from fabrik.content.json_file import read_json
from fabrik.game.content import Content
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.saving.resuming.plan import Detour
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import write_atomically

Saved = dict[str, Any]


def encoded(snapshot: Saved) -> bytes:
    return json.dumps(snapshot, indent=1).encode() + b"\n"


def save(game: GameManager, file: Path) -> None:
    write_atomically(file, encoded(game.snapshot()))


def read(content: Content, file: Path) -> Saved:
    return tried(content, read_json(file).value, file)


def tried(content: Content, snapshot: Any, file: Path) -> Saved:
    """A snapshot, once a game of its own has gone on from it. Raises `ContentError` if none can."""
    trial = GameManager(content)
    try:
        trial.restore(snapshot)
        trial.tick(Input())
    except ContentError:
        raise
    except ValueError as error:
        raise refusal("bad-value", file, 1, str(error)) from None
    except Exception:  # well-formed values that contradict each other can fail anywhere
        raise refusal(
            "bad-value", file, 1, "this save is damaged: its parts do not agree. Use another."
        ) from None
    return dict(snapshot)


def load(game: GameManager, file: Path) -> list[Detour]:
    return game.restore(read(game.content, file))
