"""The fonts that text is drawn with: the built-in one, and those in `assets/fonts/` for what it lacks."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from pathlib import Path

import font_source_sans_pro
import fontpkg_noto_sans
import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker

from fabrik.content.font_file import Face, read_faces
from fabrik.paths import find_path
from fabrik.problems import ContentError, Problem
from fabrik.textfiles import files_in

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")  # the last two are refused, with the reason

FIRST = {
    False: Path(font_source_sans_pro.font_files_ttf["SourceSansPro"]),
    True: Path(font_source_sans_pro.font_files_ttf["SourceSansProBold"]),
}
# For the rarer Latin and Cyrillic letters, such as those of Hausa and Sakha.
_LAST = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"

_WEIGHTS = {False: 400, True: 700}
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def drawn_form(text: str) -> str:
    """With one kind of line end, a space for a tab, composed accents and no controls."""
    return unicodedata.normalize("NFC", _CONTROL.sub("", _LINE_END.sub("\n", text).replace("\t", " ")))


def clusters_of(text: str) -> list[str]:
    """What a reader takes for one letter each, such as a letter with its accents."""
    return list(text if text.isascii() else CharacterBreaker(text, "und"))


def han_region(language: str) -> str:
    """Whose shapes of the Han letters a language takes. Nothing if it has none of its own."""
    first, *others = re.split("[-_@]", language.lower())
    if first in ("zh", "yue", "cmn"):
        traditional = first == "yue" or {"hant", "tw", "hk", "mo"} & set(others)
        return "zh-Hant" if traditional and "hans" not in others else "zh-Hans"
    return first if first in ("ja", "ko") else ""


@cache
def _built_in(file: Path, bold: bool) -> Face:
    data = file.read_bytes()
    return Face(file, data, hb.Face(hb.Blob(data)), _WEIGHTS[bold])


class Fonts:
    """The folder is read when a letter is first met that the built-in font lacks."""

    def __init__(self, assets: Path | None = None, warn: Callable[[Problem], None] = lambda _: None) -> None:
        self._assets, self._warn = assets, warn
        self._ranked: dict[tuple[bool, str], list[Face]] = {}

    @property
    def problems(self) -> list[Problem]:
        """Of the files that cannot be used."""
        return self._read[1]

    def missing(self, text: str) -> str:
        """Each letter of the text that would be drawn as a box, once."""
        clusters = dict.fromkeys(clusters_of(drawn_form(text).replace("\n", " ")))
        pieces = (piece for cluster in clusters for piece in self.pieces(cluster))
        return "".join(dict.fromkeys(letters for letters, face in pieces if not face.has(letters)))

    def pieces(self, cluster: str, bold: bool = False, language: str = "") -> list[tuple[str, Face]]:
        """A cluster with the first face that has all of it, or else each of its letters with its own."""
        for face in self._faces(bold, language):
            if face.has(cluster):
                return [(cluster, face)]
        if len(cluster) == 1:
            return [(cluster, self.first(bold))]
        return [piece for letter in cluster for piece in self.pieces(letter, bold, language)]

    def first(self, bold: bool) -> Face:
        return _built_in(FIRST[bold], bold)

    def last(self, bold: bool) -> Face:
        return _built_in(_LAST, bold)

    def own(self, bold: bool = False, language: str = "") -> list[Face]:
        """The folder's faces: the language's own first, then by file, and in a family by likeness."""
        key = bold, han_region(language)
        if key not in self._ranked:
            faces = [Face(file, data, face, _WEIGHTS[bold]) for file, data, face in self._read[0]]
            families = list(dict.fromkeys(face.family for face in faces))
            faces.sort(key=lambda face: (families.index(face.family), face.unlikeness))
            if key[1]:
                faces.sort(key=lambda face: face.foreignness(key[1]))
            self._ranked[key] = faces
        return self._ranked[key]

    def _faces(self, bold: bool, language: str) -> Iterator[Face]:
        yield self.first(bold)
        yield from self.own(bold, language)
        yield self.last(bold)
        if bold:  # so that whatever can be drawn plain can be drawn
            yield self.first(False)

    @cached_property
    def _read(self) -> tuple[list[tuple[Path, bytes, hb.Face]], list[Problem]]:
        found, problems = [], []
        for file in font_files_in(self._assets) if self._assets else []:
            try:
                data, faces = read_faces(file)
                found += [(file, data, face) for face in faces]
            except ContentError as error:
                problems += error.problems
        for problem in problems:
            self._warn(problem)
        return found, problems


def font_files_in(assets: Path) -> list[Path]:
    """At any depth, as they are downloaded. A WOFF is passed over if it has a usable twin."""
    folder = find_path(assets, "fonts")
    files = [
        file
        for file in files_in(folder, deep=True)
        if file.suffix.lower() in SUFFIXES
        and not any(part[0] == "." for part in file.relative_to(folder).parts)
    ]
    usable = {file.stem for file in files if "woff" not in file.suffix.lower()}
    return [file for file in files if "woff" not in file.suffix.lower() or file.stem not in usable]
