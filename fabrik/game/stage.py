"""What a verb can reach, and the classes that the game's verbs derive from."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import TYPE_CHECKING, Annotated, ClassVar

from attrs import define, field, frozen

from fabrik.charts import verbs
from fabrik.charts.arguments import Between
from fabrik.charts.verbs import PROGRESS, Refers, Vocabulary
from fabrik.game.bench import Bench
from fabrik.game.bodies import Body, Place
from fabrik.game.geometry import Spot
from fabrik.game.input import share_of
from fabrik.game.sight import Sight
from fabrik.game.soundscape import Noise
from fabrik.game.world import Part, Repair, Seat, World

if TYPE_CHECKING:
    from fabrik.game.manager import GameManager

VERBS = Vocabulary()
action, activity = VERBS.action, VERBS.activity

Metres = Annotated[float, Between(0, 1000)]
LineId = Annotated[str, Refers("line")]
SoundName = Annotated[str, Refers("sound")]
ModelName = Annotated[str, Refers("model")]
PlaceName = Annotated[str, Refers("place")]
PlacementName = Annotated[str, Refers("placement")]

BENCH_PLACES = ("case", "socket", "target")


@frozen(eq=False)
class Stage:
    """One machine's hold on the game."""

    game: GameManager
    machine: str
    mission: str  # the machine whose repair this one works on: itself, or the one that started it
    subject: str = ""  # what an interaction's machine is about: a part, a vehicle, or a hand's side

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def bench(self) -> Bench:
        return self.game.content.benches[self.mission]

    @property
    def repair(self) -> Repair:
        return self.game.world.repairs[self.mission]

    @property
    def part(self) -> Part:
        return self.repair.parts[self.subject]

    @property
    def pressed(self) -> bool:
        """Whether the use button went down on this tick."""
        return self.game.input.use and not self.game.world.use_was_down

    def id_of(self, thing: str | Seat) -> str:
        """The id under which the player is shown a part or a seat."""
        return (
            f"{self.mission}/{thing}"
            if isinstance(thing, str)
            else f"{self.mission}/{thing.kind}/{thing.name}"
        )

    def spot(self, place: str) -> Spot:
        bench = self.game.content.benches.get(self.mission)
        town = self.game.content.town
        if bench is None or (place not in BENCH_PLACES and town.named[place][0] is not bench.placement):
            return self.moving(town.key(place)) or town.spot(place)
        repair = self.repair
        if place not in BENCH_PLACES:
            return bench.whole(repair)
        if place == "case":
            return bench.case_spot(repair)
        broken = [name for name, kind in bench.parts.items() if kind.broken]
        if place == "socket" and broken:
            return Spot(bench.seat_pose(repair, Seat("socket", broken[0])).position, 0.5)
        return bench.target_spot(repair)

    def mark(self, place: str, yaw: float) -> Place:
        """On the ground at a place, facing as its node does. One of the bench's has none, and takes `yaw`."""
        town, at = self.game.content.town, self.spot(place).centre
        at = at.at_height(town.ground(at))
        return Place(at.at_height(town.surface(at)), town.named[place][0].yaw if place in town.named else yaw)

    def moving(self, key: str) -> Spot | None:
        """Where a person is, or a vehicle that has been moved."""
        if body := self.world.people.get(key):
            return Spot(body.feet.raised(0.95), 0.45, 0.5)
        vehicle = self.world.vehicles.get(key)
        return self.game.content.town.vehicles[key].spot(vehicle.place) if vehicle else None


@define
class Action:
    """A verb for `entry`, `exit` and `do`."""

    # Where it may be written: "workpiece" for a machine that has one, or an interaction machine's name.
    needs: ClassVar[str] = ""

    def run(self, stage: Stage) -> None:
        raise NotImplementedError


@define
class Activity(verbs.Activity[Stage]):
    """A verb for `while`."""

    needs: ClassVar[str] = ""
    runs: ClassVar[str] = ""  # the interaction machine of which it starts instances

    def show(self, stage: Stage, sight: Sight) -> None:
        """Add to what the player is shown. Called every tick, spent or not. It changes nothing else."""


@define
class Sounding(Activity):
    """A verb that keeps a sound going."""

    def loops(self, stage: Stage) -> Iterator[tuple[str, Noise]]:
        """Each under a key. Of two with one key, the later verb's is played."""
        raise NotImplementedError


class Claim(IntEnum):
    """Of the verbs that want one body, the highest here has it, and of two alike the later."""

    NONE, PASTIME, HELD, WALK, INTERACTION, VEHICLE = range(6)


@define
class Directing(Activity):
    """A verb that moves a person, or the player."""

    def claim(self, stage: Stage) -> tuple[str, Claim]:
        """Whose body it wants, and how much. The player's name is empty."""
        raise NotImplementedError

    def direct(self, stage: Stage, body: Body) -> None:
        """Called on each tick that it has the body, spent or not, after every machine has had its turn."""
        raise NotImplementedError


@define
class Timed(Activity):
    ticks: int = field(default=0, init=False, metadata=PROGRESS)  # spelt out, for the type checker

    def advance(self, seconds: float) -> float:
        """Count a tick, and return how far through `seconds` that makes it, from 0 to 1."""
        self.ticks += 1
        return share_of(self.ticks, seconds)
