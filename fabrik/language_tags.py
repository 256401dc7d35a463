"""The codes of languages: de, pt-BR, zh-Hant."""

import re
from collections.abc import Collection

TAG = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}"
A_TAG = "a language's code, such as de, ja or pt-BR"


def is_tag(text: str) -> bool:
    return re.fullmatch(TAG, text) is not None


def spelt(tag: str) -> str:
    """The one spelling of a tag: `pt_br` is pt-BR."""
    first, *rest = re.split("[-_]", tag.lower())
    return "-".join([first, *({2: each.upper(), 4: each.title()}.get(len(each), each) for each in rest)])


def bare(tag: str) -> str:
    """The language without its region or its script."""
    return tag.partition("-")[0]


def nearest_language(tag: str, offered: Collection[str]) -> str | None:
    """Itself, or else another form of the same language."""
    tag = spelt(tag)
    forms = (each for each in offered if bare(each) == bare(tag))
    return next((each for each in (tag, bare(tag), *forms) if each in offered), None)
