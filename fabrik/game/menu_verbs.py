"""The verbs of menus.yaml. They say what is on the page, and the shell answers for the player."""

from typing import ClassVar, Literal, Protocol

from attrs import define

from fabrik.charts.arguments import EventName, Seconds
from fabrik.charts.verbs import BaseActivity, BaseVerb, handed, losable
from fabrik.game.verb import Text, action, activity

MENUS = "menus"

SettingName = Literal[
    "music", "effects", "voice", "language", "subtitle_size", "subtitle_backing", "sensitivity", "invert",
    "field_of_view", "graphics", "full_screen", "vsync", "toggle_carry", "toggle_walk", "reduced_motion",
    "patient_lines", "captions", "name_faults", "subtitles", "hands", "hand_preview", "map_on_foot",
]  # fmt: skip


class Answers(dict[str, str]):
    """The events that the player has just chosen, by the key of the activity whose row it was."""


class MenuHost(Protocol):
    """What these verbs ask of the shell."""

    def start_play(self) -> None: ...

    def stop_play(self) -> None: ...

    def find_save(self) -> str: ...

    def begin(self, game: str) -> None: ...

    def reset_keys(self) -> None: ...

    def quit(self) -> None: ...


@define
class MenuVerb(BaseVerb):
    needs: ClassVar[str] = MENUS
    host = handed(MenuHost)  # type: ignore[type-abstract]


@define
class MenuActivity(MenuVerb, BaseActivity):
    answers = handed(Answers)

    def tick(self) -> str | None:
        return self.answers.pop(self.key, None)


@activity("page")
class Page(MenuActivity):
    """Show a page with this `heading`. The other verbs of the active states add its rows, in their order."""

    heading: Text
    style: Literal["panel", "title"] = "panel"


@activity("words")
class Words(MenuActivity):
    """Add some texts to read. The first line of one that has several is its heading."""

    texts: tuple[Text, ...]


@activity("button", repeating=["{event}"])
class Button(MenuActivity):
    """Add a button. Choosing it causes `event`.

    With `only_with: chapters`, it is left out while the verb `chapters` would have nothing to offer.
    """

    text: Text
    event: EventName
    only_with: Literal["chapters"] | None = None


@activity("options")
class Options(MenuActivity):
    """Add a row for each of some settings. A change takes effect at once, and is kept."""

    names: tuple[SettingName, ...]


@activity("bindings", repeating=["binding.chosen"])
class Bindings(MenuActivity):
    """Add a row for each action, with its keys and its gamepad button."""


@activity("await_key", outcomes=[losable("binding.set")])
class AwaitKey(MenuActivity):
    """Give the next key or button to the binding that was chosen."""


@activity("chapters", repeating=["chapter.chosen"])
class Chapters(MenuActivity):
    """Add a button for each chapter, and for up to three games that were set aside, the furthest first.

    A chapter that has not been reached cannot be chosen.
    """


@activity("past_lines")
class PastLines(MenuActivity):
    """Add the lines that have been spoken, the newest last."""


@activity("backdrop")
class Backdrop(MenuActivity):
    """Circle over the town, as the saved game has it."""


@activity("play")
class Play(MenuActivity):
    """Run the game, and give it the mouse and the keys. Without this, its time and its sound stand still.

    The game is saved when this stops.
    """

    def start(self) -> None:
        self.host.start_play()

    def stop(self) -> None:
        self.host.stop_play()


@activity("repeat_toast")
class RepeatToast(MenuActivity):
    """Once the toast with this `text` has been shown, bring it back whenever no other is showing."""

    text: Text


@activity("camera_view")
class CameraView(MenuActivity):
    """Add a row that picks the webcam and, if the player has turned it on, open it and show what it sees."""


@activity("offer_hands")
class OfferHands(MenuActivity):
    """The first time that a state asks for the webcam, name the key that leads to it, for some `seconds`."""

    seconds: Seconds = 15.0


@activity("find_save", outcomes=["save.none", "save.found", "save.moved", "save.damaged", "save.lost"])
class FindSave(MenuActivity):
    """Load the saved game, and say how that went.

    `moved`: the content has changed, and it cannot go on just as it was saved. `damaged`: it was set aside,
    and the one before it is loaded. `lost`: neither could be read.
    """

    def tick(self) -> str:
        return f"save.{self.host.find_save()}"


@action("begin")
class Begin(MenuVerb):
    """Begin a `new` game, or the `chapter` that was chosen. The save that this replaces is set aside."""

    game: Literal["new", "chapter"]

    def run(self) -> None:
        self.host.begin(self.game)


@action("reset_keys")
class ResetKeys(MenuVerb):
    """Put every binding back as it first was."""

    def run(self) -> None:
        self.host.reset_keys()


@action("quit")
class Quit(MenuVerb):
    """Save, and close the game."""

    def run(self) -> None:
        self.host.quit()
