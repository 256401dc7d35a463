"""A snapshot in a file."""

import json
from pathlib import Path

from fabrik.content.jsonfile import read_json
from fabrik.game.manager import GameManager
from fabrik.problems import refusal
from fabrik.textfiles import write_atomically


def save(game: GameManager, file: Path) -> None:
    write_atomically(file, json.dumps(game.snapshot(), indent=1).encode() + b"\n")


def load(game: GameManager, file: Path) -> None:
    try:
        game.restore(read_json(file).value)
    except ValueError as error:
        raise refusal("bad-value", file, 1, str(error)) from None
