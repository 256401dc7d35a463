"""The classes that the game's verbs derive from, and the kinds of argument that they share.

docs/architecture.md shows how to add a verb.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, ClassVar, TypeVar, dataclass_transform

from attrs import define, field, frozen

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import PROGRESS, TEXT, BaseActivity, BaseVerb, Call, Event, Handed, Refers, handed
from fabrik.content.assets import Assets
from fabrik.content.written_lines import WrittenLine
from fabrik.game.affordances import Affordances
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import Forecast, Notes
from fabrik.game.input import share_of
from fabrik.game.sight import Sight
from fabrik.game.verb_registry import VERBS
from fabrik.problems import Problem

T = TypeVar("T")

Metres = Annotated[float, Between(0, 1000)]
LineId = Annotated[str, Refers("line", WrittenLine)]
Text = Annotated[str, Refers(TEXT)]  # a key of assets/text, or plain words
SoundName = Annotated[str, Refers("sound")]
ModelName = Annotated[str, Refers("model")]
PlaceName = Annotated[str, Refers("place")]
PlacementName = Annotated[str, Refers("placement")]

Complaints = Iterable[Problem | str | None]  # a sentence is an error where the verb is written


@dataclass_transform()
def activity(
    name: str, *, outcomes: Sequence[str | Event] = (), repeating: Sequence[str | Event] = ()
) -> Callable[[type[T]], type[T]]:
    """Make a class a verb of the game. As with attrs, its annotated attributes become its fields."""
    return lambda cls: VERBS.activity(name, outcomes=outcomes, repeating=repeating)(define(cls))


@dataclass_transform()
def action(name: str) -> Callable[[type[T]], type[T]]:
    return activity(name)


@frozen
class Role:
    """What a running machine is for."""

    name: str  # `pylon`, or `part[relay]`
    chart: str
    mission: str  # the machine whose repair this one works on: itself, or the one that started it
    subject: str = ""  # what an interaction's machine is about: a part, a vehicle, or a hand's side
    owner: str = ""  # for an interaction, the key of the activity that started it


class GameVerb(BaseVerb):
    # Where it may be written: "machine" for the story and missions, or an interaction machine's name.
    needs: ClassVar[str] = ""
    # In a jump, of the verbs that share this word only the last is undone, completed or prepared.
    overrides: ClassVar[str] = ""
    role = handed(Role)

    def __init_subclass__(cls) -> None:
        """A verb that is handed what only some machines have can be written only in those."""
        for each in list(vars(cls).values()):
            if isinstance(each, Handed) and not cls.needs:
                cls.needs = getattr(each.kind, "only_in", "")

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterable[Problem]:
        """What is wrong with its names, beyond their not being in the content. Play does not start."""
        return ()

    def check(self, content: CheckContext) -> Complaints:
        """What `fabrik check` reports, and play goes on without. Nothing is handed to it."""
        return ()

    def names_shown(self) -> Iterable[str]:
        """What the player reads besides its `Text` arguments, for a translator: a name that is its label."""
        return ()

    def forecast(self, content: CheckContext) -> Forecast | None:
        """What the proof is to know of it. It is handed the world of a new game.

        With none, the player can bring about each of its events that is not losable.
        """
        return None

    def notes(self) -> Notes:
        """What the notes of its forecast are in the game that it is handed, for autoplay.

        It gives the same names in every game.
        """
        return {}

    def undo(self) -> None:
        """Take back what it did, for a jump to an earlier state."""

    def complete(self) -> None:
        """Leave the world as its whole work would, for a jump past it."""

    def prepare(self) -> None:
        """Arrange what it counts on finding, for a jump to its own state."""


class Action(GameVerb):
    """A verb for `entry`, `exit` and `do`."""

    lasts: ClassVar[bool] = False  # it changes the town for good

    def run(self) -> None:
        raise NotImplementedError


@define
class Activity(GameVerb, BaseActivity):
    """A verb for `while`. After each tick, spent or not, it says what it offers and what it shows."""

    runs: ClassVar[tuple[str, ...]] = ()  # the interaction machines of which it starts instances
    # Whether one of those may trap the player by getting stuck, in a way that no promise is about.
    relies_on_its_machines: ClassVar[bool] = False

    def offer(self, affordances: Affordances) -> None:
        """Add to what the player can do, or is stopped by. The next tick's rules read this."""

    def show(self, sight: Sight) -> None:
        """Add to what the player is shown. It changes nothing else, and may not be called at all."""

    def decorate(self, sight: Sight) -> None:
        """As `show`, for what autoplay does not go by, such as signs. It is called only for drawing."""


@define
class Timed(Activity):
    ticks: int = field(default=0, init=False, metadata=PROGRESS)  # spelt out, for the type checker

    def advance(self, seconds: float) -> float:
        """Count a tick, and return how far through `seconds` that makes it, from 0 to 1."""
        self.ticks += 1
        return share_of(self.ticks, seconds)
