"""A line whose words stand where it is said, in a machine or a device."""

import hashlib
import re
import unicodedata
from functools import cached_property

from attrs import field, frozen

from fabrik.content.dialogues import Voice

_NOTICING, _SHORTEST = 1.2, 2.0  # seconds
_LETTERS_A_SECOND = 15
_WIDE = 2.5  # a Chinese, Japanese or Korean character takes as long to read as so many letters
_NAMED_BY = 32  # letters


def _trimmed(text: str) -> str:
    """A folded block of YAML ends with a line break."""
    return text.strip()


@frozen
class WrittenLine:
    """Its `text` is shown under the name of its `speaker`, with a walkie-talkie if on the `radio`."""

    text: str = field(converter=_trimmed)
    speaker: str = ""
    radio: bool = False

    def __str__(self) -> str:
        """This is also its key in a language's file."""
        return f"{self.speaker}: {self.text}" if self.speaker else self.text

    @cached_property
    def id(self) -> str:
        """It names its event and its clips. It follows from the words alone, so the line can be moved."""
        words = "_".join(re.findall(r"[^\W_]+", str(self)[:200].lower()))
        start = words if len(words) <= _NAMED_BY else words[:_NAMED_BY].rsplit("_", 1)[0]
        digest = hashlib.sha256(ascii((self.speaker, self.text, self.radio)).encode()).hexdigest()
        return f"{start or 'line'}_{digest[:8]}"

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.speaker, self.speaker, {}, self.radio)


def reading_time(text: str) -> float:
    widths = (unicodedata.east_asian_width(letter) for letter in text if not unicodedata.combining(letter))
    letters = sum(_WIDE if width in "WF" else 1 for width in widths)
    return round(max(_NOTICING + letters / _LETTERS_A_SECOND, _SHORTEST), 1)
