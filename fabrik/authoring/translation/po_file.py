"""gettext's PO files, as a list of entries."""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from attrs import frozen
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileParser, write_po

from fabrik.content.languages import locale_of
from fabrik.problems import refusal
from fabrik.text_encoding import plain, text_of
from fabrik.textfiles import read_bytes

MAX_BYTES = 16 * 2**20

# Babel takes whatever follows a keyword, less its first and last letters, so a lost quote would cost one.
_LINE = re.compile(r'(?:(msgctxt|msgid|msgstr)\s*)?("(?:[^"\\]|\\.)*+")')
_CHARSET = re.compile(rb'^"Content-Type:.{0,40}charset=(?!CHARSET)([\w-]{1,30})', re.MULTILINE)
_OPENING = "#", "msgctxt", "msgid"
_FOLLOWS = {"#": _OPENING, "msgctxt": ("msgid",), "msgid": ("msgstr",), "msgstr": _OPENING}
# The other headers would only repeat Babel's examples, or change with each run.
_HEADERS = "Project-Id-Version", "Language", "MIME-Version", "Content-Type", "Content-Transfer-Encoding"


@frozen
class PoEntry:
    context: str
    source: str
    translation: str = ""
    is_fuzzy: bool = False
    remarks: tuple[str, ...] = ()  # for the translator
    note: str = ""  # of the translator's
    locations: tuple[tuple[str, int], ...] = ()
    earlier_source: str = ""
    line: int = 0  # of its translation, in a file that has been read


class _Catalog(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [each for each in super().mime_headers if each[0] in (*_HEADERS, "Plural-Forms")]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        """The text has been decoded already, and a date in some tool's own form is no reason to refuse it."""
        self.language = next((value.strip() for name, value in headers if name.lower() == "language"), "")

    language = ""


def po_bytes(entries: list[PoEntry], language: str, title: str) -> bytes:
    tag = language.replace("-", "_")
    catalog = _Catalog(locale_of(language) or tag, project=" ".join(title.split()), version="1", fuzzy=False)
    catalog.header_comment = f"# Translate each msgid, and then run: fabrik translate {language} --from FILE"
    for each in entries:
        message = Message(
            each.source,
            each.translation,
            list(each.locations),
            auto_comments=each.remarks,
            user_comments=each.note.splitlines(),
            previous_id=[each.earlier_source] if each.earlier_source else (),
            context=each.context or None,
        )
        message.flags = {"fuzzy"} if each.is_fuzzy else set()  # Babel takes "10% off" for a format
        catalog[each.source] = message
    write_po(written := BytesIO(), catalog, width=None, include_previous=True)  # type: ignore[arg-type]
    return written.getvalue().rstrip() + b"\n"


def read_entries(file: Path) -> tuple[list[PoEntry], str]:
    """And the language that its header names. Entries that are obsolete are left out."""
    lines = [_checked(line.strip(), file, at) for at, line in enumerate(_text_of(file).split("\n"), 1)]
    _check_order(lines, file)
    PoFileParser(catalog := _Catalog(), abort_invalid=True).parse(lines)
    messages = [each for each in catalog if each.id and each.lineno]
    if not messages:
        message = "this has no entry to take in. Name the file that `fabrik translate LANG -o FILE.po` wrote."
        raise refusal("bad-value", file, 1, message)
    known = {each.lineno for each in messages}
    for at, line in enumerate(lines, 1):
        is_header = line == 'msgid ""' and not "".join(lines[at : at + 1]).startswith('"')
        if line.startswith("msgid ") and at not in known and not is_header:
            raise refusal("duplicate-key", file, at, "this entry is in the file twice. Keep one.")
    return [_entry(each, lines) for each in messages], catalog.language


def _text_of(file: Path) -> str:
    """A PO file names its own encoding."""
    data = read_bytes(file, MAX_BYTES)
    if not (named := _CHARSET.search(data)):
        return text_of(data, file)
    try:
        return plain(data.decode(charset := named[1].decode()))
    except (UnicodeError, LookupError) as error:
        line = data.count(b"\n", 0, getattr(error, "start", named.start())) + 1
        message = f"this is not in {charset}, as its header says. Save it as UTF-8, with charset=UTF-8 there."
        raise refusal("syntax", file, line, message) from None


def _checked(line: str, file: Path, number: int) -> str:
    if not line or line.startswith("#"):
        return "" if line.startswith(("#~", "#|", "#:", "#-")) else line
    if line.startswith(("msgid_plural", "msgstr[")):
        raise refusal("bad-value", file, number, "no text of the game has a plural form. Remove this entry.")
    if not (found := _LINE.fullmatch(line)):
        message = (
            'this is not a line of a PO file, such as msgstr "words". Put the words between straight quotes, '
            'and write \\" for one inside them.'
        )
        raise refusal("syntax", file, number, message)
    return f"{found[1]} {found[2]}" if found[1] else line


def _check_order(lines: list[str], file: Path) -> None:
    """Babel would give a stray msgstr to the next entry."""
    last = "#"
    for number, line in enumerate([*lines, "#"], 1):
        word = "#" if line.startswith("#") else line.partition(" ")[0]
        if not line or (line.startswith('"') and last != "#"):
            continue
        if word not in _FOLLOWS[last]:
            message = "an entry is cut or out of order here. Each has a msgid, and then one msgstr."
            raise refusal("syntax", file, min(number, len(lines)), message)
        last = word


def _entry(message: Message, lines: list[str]) -> PoEntry:
    start = message.lineno or 1
    assert isinstance(message.id, str) and isinstance(message.string, str)  # no plural gets this far
    line = next(at + 1 for at in range(start, len(lines)) if lines[at].startswith("msgstr"))
    remarks, note = tuple(message.auto_comments), "\n".join(message.user_comments).strip()
    return PoEntry(message.context or "", message.id, message.string, message.fuzzy, remarks, note, line=line)
