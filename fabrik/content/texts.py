"""The interface's words, one file a language."""

import re
from pathlib import Path

from attrs import Factory, field, frozen

from fabrik.content.doubts import doubts_in, shape
from fabrik.content.jsonfile import read_json
from fabrik.problems import Problem

VERSION = 1


@frozen
class Texts:
    by_key: dict[str, str] = Factory(dict)
    doubts: list[Problem] = field(factory=list, eq=False)

    def __getitem__(self, key: str) -> str:
        """A key's words. Other text is shown as written, and `oil_can` as "Oil can"."""
        if key in self.by_key:
            return self.by_key[key]
        return key.replace("_", " ").capitalize() if re.fullmatch(r"[a-z][a-z0-9_]*", key) else key


def read_texts(file: Path) -> Texts:
    document = read_json(file)
    document.check_version(VERSION)
    words = {key: node.text() for key, node in document["texts"].entries().items()}
    return Texts(words, doubts_in(document, shape("version", texts=shape())))
