"""The interface's words, one file a language."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from attrs import Factory, frozen

from fabrik.content.json_file import read_json
from fabrik.content.json_lint import lint_json, shape
from fabrik.content.languages import runs_from_the_right
from fabrik.language_tags import is_tag, spelt
from fabrik.paths import find_path, folded
from fabrik.problems import Problem
from fabrik.textfiles import files_in

VERSION = 1
MOST_LETTERS = 2000  # more than a screen holds
TOO_LONG = f"this text is over the limit of {MOST_LETTERS:,} letters, and the rest is not shown. Split it."


@frozen
class Texts:
    by_key: dict[str, str] = Factory(dict)
    language: str = "en"  # a tag, such as pt-BR

    @cached_property
    def right_to_left(self) -> bool:
        return runs_from_the_right(self.language)

    def __getitem__(self, key: str) -> str:
        """A key's words. Other text is shown as written, and `oil_can` as "Oil can"."""
        if key in self.by_key:
            return self.by_key[key]
        return key.replace("_", " ").capitalize() if re.fullmatch(r"[a-z][a-z0-9_]*", key) else key


def text_files_in(assets: Path) -> dict[str, Path]:
    """By language."""
    files = (
        each for each in files_in(find_path(assets, "text"), deep=False) if folded(each.suffix) == ".json"
    )
    return {spelt(file.stem): file for file in files if is_tag(file.stem)}


def read_texts(file: Path, report: Callable[[Problem], None] = lambda _: None) -> Texts:
    document = read_json(file)
    document.check_version(VERSION)
    nodes = document["texts"].entries()
    words = {key: node.text() for key, node in nodes.items()}
    long = (nodes[key].problem("too-large", TOO_LONG) for key in words if len(words[key]) > MOST_LETTERS)
    for problem in (*lint_json(document, shape("version", texts=shape(), translated_from=shape())), *long):
        report(problem)
    return Texts(words)
