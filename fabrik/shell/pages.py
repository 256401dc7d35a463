"""The page that the menus' active states describe, as rows of words for the view to draw."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from attrs import define, frozen

from fabrik.content.texts import Texts
from fabrik.devices.hands import cameras
from fabrik.devices.hands.reports import Source
from fabrik.game.folder import STORY
from fabrik.game.verbs import menus
from fabrik.game.verbs.showing import Chapter
from fabrik.shell.naming import Naming
from fabrik.shell.session import Session
from fabrik.shell.settings import CHOICES, Settings

_LONGEST_NAME = 24


@frozen
class Row:
    kind: Literal["words", "button", "locked", "choice", "slider", "keys", "camera"]
    text: str
    values: tuple[str, ...] = ()  # what it is set to, or the heading over its words
    share: float = 0.0  # of a slider
    verb: str = ""  # the key of the activity that it answers,
    name: str = ""  # and its event, setting, action or chapter


@define
class Page:
    heading: str
    style: str
    rows: list[Row]
    chosen: int = 0
    slot: int = 0  # of a row of keys
    awaiting: bool = False
    hint: str = ""
    help: str = ""  # about the chosen row


@frozen
class Writer:
    session: Session
    settings: Settings
    naming: Naming
    texts: Texts
    stand_in: Source | None = None  # for the camera

    def page(self, verbs: list[object]) -> Page | None:
        """An inner state's rows come after those of the states round it."""
        headings = [verb for verb in verbs if isinstance(verb, menus.Page)]
        if not headings:
            return None
        rows = [row for verb in verbs for row in self._rows(verb)]
        return Page(self.texts[headings[-1].heading], headings[-1].style, rows)

    def _rows(self, verb: object) -> Iterator[Row]:
        texts = self.texts
        match verb:
            case menus.Words():
                for heading, _, rest in (texts[key].partition("\n") for key in verb.texts):
                    yield Row("words", rest, (heading,)) if rest else Row("words", heading)
            case menus.Button():
                yield Row("button", texts[verb.text], verb=verb.key, name=verb.event)
            case menus.Options():
                yield from map(self._option, verb.names)
            case menus.CameraView():
                yield Row("choice", texts["setting.camera"], (self._camera(),), name="camera")
                yield Row("camera", "")
            case menus.Bindings():
                for action, names in self.settings.bindings.items():
                    keys = tuple(self.naming.of_key(name, texts) for name in names)
                    yield Row("keys", texts[f"action.{action}"], keys, verb=verb.key, name=action)
            case menus.Chapters():
                yield from self._chapters(verb.key)
            case menus.PastLines():
                yield from list(self._past_lines()) or [Row("words", texts["menu.no_lines"])]

    def _option(self, name: str) -> Row:
        value, choices, text = getattr(self.settings, name), CHOICES[name], self.texts[f"setting.{name}"]
        if isinstance(choices, range):
            shown = (
                f"{value}°"
                if name == "field_of_view"
                else self.texts["menu.percent"].replace("{}", str(value))
            )
            return Row("slider", text, (shown,), (value - choices[0]) / (choices[-1] - choices[0]), name=name)
        return Row("choice", text, (self.texts[f"choice.{str(value).lower()}"],), name=name)

    def _camera(self) -> str:
        source = cameras.usual(self.settings.camera) if self.stand_in is None else self.stand_in
        if isinstance(source, str):
            name = Path(source).name
        else:
            name = cameras.cameras().get(source, self.texts["choice.no_camera"])
            name = name or self.texts["choice.camera"].replace("{}", str(source))
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

    def _chapters(self, key: str) -> Iterator[Row]:
        charts, shelf = self.session.game.content.story_and_missions, self.session.shelf
        calls = (call.value for chart in (charts[STORY], *charts.values()) for _, call in chart.calls())
        for number, title in enumerate(
            dict.fromkeys(each.title for each in calls if isinstance(each, Chapter)), 1
        ):
            if shelf and os.path.exists(shelf.chapter(title)):  # noqa: PTH110  # which never raises
                yield Row("button", f"{number}.  {self.texts[title]}", verb=key, name=title)
            else:
                yield Row("locked", f"{number}.  {self.texts['menu.not_reached']}")

    def _past_lines(self) -> Iterator[Row]:
        game = self.session.game
        assets = game.content.assets
        for line in filter(None, map(assets.dialogues.lines.get, game.world.speech.log)):
            words = " ".join(cue.text for cue in assets.cues(line, self.settings.language))
            yield Row("words", words, (self.texts[line.voice.speaker],))
