"""Languages, by their tags: de, pt-BR, zh-Hant."""

import re
from collections.abc import Collection
from functools import cache

from babel import Locale, UnknownLocaleError

TAG = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}"
A_TAG = "a language's code, such as de, ja or pt-BR"


def is_tag(text: str) -> bool:
    return re.fullmatch(TAG, text) is not None


def spelt(tag: str) -> str:
    """The one spelling of a tag: `pt_br` is pt-BR."""
    first, *rest = re.split("[-_]", tag.lower())
    return "-".join([first, *({2: each.upper(), 4: each.title()}.get(len(each), each) for each in rest)])


def nearest_language(tag: str, offered: Collection[str]) -> str | None:
    """Itself, or else another form of the same language."""
    tag = spelt(tag)
    bare = tag.partition("-")[0]
    forms = (each for each in offered if each.partition("-")[0] == bare)
    return next((each for each in (tag, bare, *forms) if each in offered), None)


def own_name(tag: str) -> str:
    """What its speakers call it."""
    name = (locale := _locale(tag)) and locale.get_display_name()
    return name[0].upper() + name[1:] if name else tag


def english_name(tag: str) -> str:
    return ((locale := _locale(tag)) and locale.english_name) or tag


def runs_from_the_right(tag: str) -> bool:
    locale = _locale(tag) or _locale(tag.partition("-")[0])
    return locale is not None and locale.text_direction == "rtl"


@cache
def _locale(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return None
