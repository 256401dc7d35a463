"""Facts about a language, by its tag."""

from functools import cache

from babel import Locale, UnknownLocaleError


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
