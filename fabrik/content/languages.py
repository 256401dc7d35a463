"""Facts about a language, by its tag."""

from functools import cache

from babel import Locale, UnknownLocaleError

from fabrik.language_tags import bare


def own_name(tag: str) -> str:
    """What its speakers call it."""
    name = (locale := locale_of(tag)) and locale.get_display_name()
    return name[0].upper() + name[1:] if name else tag


def english_name(tag: str) -> str:
    return ((locale := locale_of(tag)) and locale.english_name) or tag


def runs_from_the_right(tag: str) -> bool:
    locale = locale_of(tag) or locale_of(bare(tag))
    return locale is not None and locale.text_direction == "rtl"


@cache
def locale_of(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return None
