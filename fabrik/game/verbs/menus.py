"""The verbs of menus.yaml. They say what is on the page, and the shell answers for the player."""

from typing import ClassVar, Literal, Protocol

from attrs import define

from fabrik.charts import verbs
from fabrik.charts.arguments import EventName, Seconds
from fabrik.charts.verbs import losable
from fabrik.game.stage import action, activity

MENUS = "menus"

SettingName = Literal[
    "music", "effects", "voice", "language", "subtitle_size", "subtitle_backing", "sensitivity", "invert",
    "field_of_view", "graphics", "full_screen", "vsync", "toggle_carry", "toggle_walk", "reduced_motion",
    "patient_lines", "captions", "hands", "hand_preview",
]  # fmt: skip


class Desk(Protocol):
    """What these verbs ask of the shell."""

    def answer_to(self, key: str) -> str | None: ...

    def find_save(self) -> str: ...

    def begin(self, game: str) -> None: ...

    def reset_keys(self) -> None: ...

    def quit(self) -> None: ...


@define
class MenuVerb(verbs.Activity[Desk]):
    needs: ClassVar[str] = MENUS

    def tick(self, stage: Desk) -> str | None:
        return stage.answer_to(self.key)


@define
class MenuAction:
    needs: ClassVar[str] = MENUS


@activity("page")
@define
class Page(MenuVerb):
    """Show a page with this `heading`. The other verbs of the active states add its rows, in their order."""

    heading: str
    style: Literal["panel", "title"] = "panel"


@activity("words")
@define
class Words(MenuVerb):
    """Add some texts to read. The first line of one that has several is its heading."""

    texts: tuple[str, ...]


@activity("button", repeating=["{event}"])
@define
class Button(MenuVerb):
    """Add a button. Choosing it causes `event`."""

    text: str
    event: EventName


@activity("options")
@define
class Options(MenuVerb):
    """Add a row for each of some settings. A change takes effect at once, and is kept."""

    names: tuple[SettingName, ...]


@activity("bindings", repeating=["binding.chosen"])
@define
class Bindings(MenuVerb):
    """Add a row for each action, with its keys and its gamepad button."""


@activity("await_key", outcomes=[losable("binding.set")])
@define
class AwaitKey(MenuVerb):
    """Give the next key or button to the binding that was chosen."""


@activity("chapters", repeating=["chapter.chosen"])
@define
class Chapters(MenuVerb):
    """Add a button for each chapter. Those that have not been reached cannot be chosen."""


@activity("past_lines")
@define
class PastLines(MenuVerb):
    """Add the lines that have been spoken, the newest last."""


@activity("backdrop")
@define
class Backdrop(MenuVerb):
    """Circle over the town, as the saved game has it."""


@activity("play")
@define
class Play(MenuVerb):
    """Run the game, and give it the mouse and the keys. Without this, its time and its sound stand still."""


@activity("camera_view")
@define
class CameraView(MenuVerb):
    """Add a row that picks the webcam and, if the player has turned it on, open it and show what it sees."""


@activity("offer_hands")
@define
class OfferHands(MenuVerb):
    """The first time that a state asks for the webcam, name the key that leads to it, for some `seconds`."""

    seconds: Seconds = 15.0


@activity("find_save", outcomes=["save.none", "save.found", "save.moved", "save.damaged", "save.lost"])
@define
class FindSave(MenuVerb):
    """Load the saved game, and say how that went.

    `moved`: a state of it is gone, so it goes on from the nearest. `damaged`: it was set aside, and the one
    before it is loaded. `lost`: neither could be read.
    """

    def tick(self, stage: Desk) -> str:
        return f"save.{stage.find_save()}"


@action("begin")
@define
class Begin(MenuAction):
    """Begin a `new` game, or the `chapter` that was chosen. The save that this replaces is set aside."""

    game: Literal["new", "chapter"]

    def run(self, stage: Desk) -> None:
        stage.begin(self.game)


@action("reset_keys")
@define
class ResetKeys(MenuAction):
    """Put every binding back as it first was."""

    def run(self, stage: Desk) -> None:
        stage.reset_keys()


@action("quit")
@define
class Quit(MenuAction):
    """Save, and close the game."""

    def run(self, stage: Desk) -> None:
        stage.quit()
