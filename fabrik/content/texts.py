"""The interface's words, one file a language."""

import re
from pathlib import Path

from attrs import Factory, frozen

from fabrik.content.jsonfile import read_json

VERSION = 1


@frozen
class Texts:
    by_key: dict[str, str] = Factory(dict)

    def __getitem__(self, key: str) -> str:
        """A key's words. Other text is shown as written, and `oil_can` as "Oil can"."""
        if key in self.by_key:
            return self.by_key[key]
        return key.replace("_", " ").capitalize() if re.fullmatch(r"[a-z][a-z0-9_]*", key) else key


def read_texts(file: Path) -> Texts:
    document = read_json(file)
    document.check_version(VERSION)
    return Texts({key: node.text() for key, node in document["texts"].entries().items()})
