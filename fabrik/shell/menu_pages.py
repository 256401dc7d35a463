"""The page that the menus' active states describe, as rows of words for the view to draw."""

import math
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal

from attrs import define, frozen

from fabrik.content.languages import english_name, own_name
from fabrik.content.texts import Texts
from fabrik.devices.hands import cameras
from fabrik.devices.hands.protocol import Source
from fabrik.game import menu_verbs
from fabrik.game.saving.resuming.checkpoints import chapter_titles
from fabrik.shell.key_names import KeyNames
from fabrik.shell.session import Session
from fabrik.shell.settings import CHOICES, Settings
from fabrik.typesetting.typesetter import typesetter_for

_LONGEST_NAME = 24
_ROW_WIDTH, _ROW_LINES = 24.0, 8  # in font sizes and in lines: longer words take several rows


@frozen
class MenuRow:
    kind: Literal["words", "button", "locked", "choice", "slider", "keys", "camera"]
    text: str
    values: tuple[str, ...] = ()  # what it is set to, or the heading over its words
    share: float = 0.0  # of a slider
    verb: str = ""  # the key of the activity that it answers,
    name: str = ""  # and its event, setting, action or chapter
    choices: tuple[str, ...] = ()  # if they are the content's own, with the present one first


@define
class MenuPage:
    heading: str
    style: str
    rows: list[MenuRow]
    awaiting: bool  # a key to bind
    hint: str
    mirrored: bool = False  # its rows run from the right
    chosen: int = 0
    slot: int = 0  # of a row of keys
    help: str = ""  # about the chosen row

    @cached_property
    def scrolls_through_words(self) -> bool:
        """They are too many to be sure of fitting. Bytes are counted, since a wide letter takes more."""
        words = [row.text for row in self.rows if row.kind == "words"]
        return len(words) > 6 or sum(len(text.encode(errors="replace")) for text in words) > 1400


@frozen
class PageBuilder:
    session: Session
    settings: Settings
    key_names: KeyNames
    texts: Texts
    stand_in: Source | None = None  # for the camera

    def page(self, verbs: list[object]) -> MenuPage | None:
        """An inner state's rows come after those of the states round it."""
        headings = [verb for verb in verbs if isinstance(verb, menu_verbs.Page)]
        if not headings:
            return None
        rows = [row for verb in verbs for row in self._rows(verb)]
        awaiting = any(isinstance(verb, menu_verbs.AwaitKey) for verb in verbs)
        hint = "menu.press_a_key" if awaiting else f"menu.hint_{'pad' if self.key_names.on_pad else 'keys'}"
        return MenuPage(
            self.texts[headings[-1].heading],
            headings[-1].style,
            rows,
            awaiting,
            self.texts[hint],
            self.texts.right_to_left,
        )

    def help_for(self, page: MenuPage) -> str:
        return self.texts.by_key.get(f"help.{page.rows[page.chosen].name}", "") if page.rows else ""

    def _rows(self, verb: object) -> Iterator[MenuRow]:
        texts = self.texts
        match verb:
            case menu_verbs.Words():
                shown = filter(self.session.game.content.assets.is_true_of_it, verb.texts)
                for heading, _, rest in (texts[key].partition("\n") for key in shown):
                    yield from self._words(rest, heading) if rest else self._words(heading)
            case menu_verbs.Button() if not verb.only_with or self._has_chapters():
                yield MenuRow("button", texts[verb.text], verb=verb.key, name=verb.event)
            case menu_verbs.Options():
                yield from map(self._option, verb.names)
            case menu_verbs.CameraView():
                yield MenuRow("choice", texts["setting.camera"], (self._camera(),), name="camera")
                yield MenuRow("camera", "")
            case menu_verbs.Bindings():
                for action, names in self.settings.bindings.items():
                    keys = tuple(self.key_names.of_key(name, texts) for name in names)
                    yield MenuRow("keys", texts[f"action.{action}"], keys, verb=verb.key, name=action)
            case menu_verbs.Chapters():
                yield from self._chapters(verb.key)
            case menu_verbs.PastLines():
                yield from list(self._past_lines()) or [MenuRow("words", texts["menu.no_lines"])]

    def _words(self, text: str, heading: str = "") -> Iterator[MenuRow]:
        """A page scrolls by whole rows, so none may be higher than it."""
        pieces = [text]
        if len(text) > _ROW_WIDTH * _ROW_LINES or text.count("\n") >= _ROW_LINES:
            typesetter = typesetter_for(self.session.game.content.assets.fonts, self.texts.language)
            pieces = [page.text for page in typesetter.pages(text, _ROW_WIDTH, _ROW_LINES)]
        for at, piece in enumerate(pieces):
            yield MenuRow("words", piece, (heading,) if heading and not at else ())

    def _option(self, name: str) -> MenuRow:
        if name == "language":
            return self._language()
        value, choices, text = getattr(self.settings, name), CHOICES[name], self.texts[f"setting.{name}"]
        if isinstance(choices, range):
            unit = "{}°" if name == "field_of_view" else self.texts["menu.percent"]
            share = (value - choices[0]) / (choices[-1] - choices[0])
            return MenuRow("slider", text, (unit.replace("{}", str(value)),), share, name=name)
        return MenuRow("choice", text, (self.texts[f"choice.{str(value).lower()}"],), name=name)

    def _language(self) -> MenuRow:
        """Each goes by its own name, if the fonts can draw that."""
        assets, language = self.session.game.content.assets, self.texts.language
        name = english_name(language) if assets.fonts.missing(own_name(language)) else own_name(language)
        at = assets.languages.index(language)
        ring = assets.languages[at:] + assets.languages[:at]
        return MenuRow("choice", self.texts["setting.language"], (name,), name="language", choices=ring)

    def _camera(self) -> str:
        source = cameras.chosen_or_first(self.settings.camera) if self.stand_in is None else self.stand_in
        if isinstance(source, str):
            name = Path(source).name
        else:
            name = cameras.cameras().get(source, self.texts["choice.no_camera"])
            name = name or self.texts["choice.camera"].replace("{}", str(source))
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

    def _has_chapters(self) -> bool:
        store = self.session.store
        return bool(list(chapter_titles(self.session.game.content)) or (store and store.other_games()))

    def _chapters(self, key: str) -> Iterator[MenuRow]:
        store, texts = self.session.store, self.texts
        chapters = store.chapters() if store else dict.fromkeys(chapter_titles(self.session.game.content))
        for number, (title, file) in enumerate(chapters.items(), 1):
            if file:
                yield MenuRow("button", f"{number}.  {texts[title]}", verb=key, name=str(file))
            else:
                yield MenuRow("locked", f"{number}.  {texts['menu.not_reached']}")
        for file, progress in store.other_games() if store else ():
            words = texts["menu.other_game"].replace("{}", str(math.ceil(progress.seconds / 60)))
            text = f"{words} ({texts[progress.chapter]})" if progress.chapter else words
            yield MenuRow("button", text, verb=key, name=str(file))

    def _past_lines(self) -> Iterator[MenuRow]:
        game = self.session.game
        assets = game.content.assets
        for line in filter(None, map(assets.lines.get, game.world.speech.log)):
            words = " ".join(cue.text for cue in assets.cues(line, self.settings.language))
            yield from self._words(words, self.texts[line.voice.speaker])
