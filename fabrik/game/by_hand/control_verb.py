"""The verb that lets the player work one node of any placement."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from attrs import fields

from fabrik.charts.arguments import Between, EventName
from fabrik.charts.chart import AllOf, Is, IsTrue, Not
from fabrik.charts.verbs import Call, handed, progress
from fabrik.content.assets import Assets
from fabrik.game.affordances import Affordances, Aim, Prompt, Target
from fabrik.game.by_hand.hand import InTheHand, path_of
from fabrik.game.by_hand.placed_control import PlacedControl, placed_control, spot_of
from fabrik.game.check_context import CheckContext
from fabrik.game.control_sight import ControlSight
from fabrik.game.control_state import HandOn, WorkedNode
from fabrik.game.controls.control import GESTURES, Control
from fabrik.game.controls.handling import Handle
from fabrik.game.device.entries import Axis, MeshName, MotionEntry, PointName
from fabrik.game.device.model_check import problems_of_references
from fabrik.game.forecast import Forecast, Happening, Notes, Where, hidden_note
from fabrik.game.geometry import nearer
from fabrik.game.input import TICK, tick_of
from fabrik.game.level.town import Town
from fabrik.game.narrative.following import follow_owner
from fabrik.game.sight import Sight
from fabrik.game.verb import PlacementName, SoundName, Text, activity
from fabrik.problems import Problem, suggestion
from fabrik.textfiles import exists

_LONG_AGO = 60  # ticks


@activity("control", repeating=["control.{name}.*"])
class OfferControl(InTheHand):
    """Let the player work a node of the placement `at`, as they do a [device's](devices.md#controls).

    Each stop that it comes to causes `control.NAME.STOP`. It stays as it is left, and is saved. A jump past
    it leaves it at the stop `ends`, which by default is its last.
    """

    runs = ("control",)
    relies_on_its_machines = True
    name: EventName
    at: PlacementName
    turn: MeshName = ""
    slide: MeshName = ""
    swing: MeshName = ""
    press: MeshName = ""
    plug: MeshName = ""
    rub: MeshName = ""
    axis: Axis = ""
    travel: Annotated[float, Between(-1080, 1080)] | None = None
    stops: tuple[str, ...] = ()
    starts: str = ""
    ends: str = ""
    springs: Annotated[float, Between(0, 60)] = 0.0
    pivot: PointName = ""
    grip: PointName = ""
    loose: PointName = ""
    swapped: PointName = ""
    label: Text = ""
    sound: SoundName = ""
    told: int = progress(0)  # the stop that the machine last heard of
    taken_at: int = progress(0)  # and the one at which the hand took it
    rested: int = progress(_LONG_AGO)  # ticks
    town = handed(Town)
    aim = handed(Aim)

    @property
    def _entry(self) -> MotionEntry:
        shared = (each.name for each in fields(MotionEntry) if hasattr(self, each.name))
        return MotionEntry(**{name: getattr(self, name) for name in shared})

    @cached_property
    def _control(self) -> Control:
        return self._entry.control(self.name)

    @property
    def _key(self) -> str:
        return self.town.key(self.at)

    @property
    def _placed(self) -> PlacedControl | None:
        return placed_control(self.town, self._key, self._control)

    @property
    def _node(self) -> WorkedNode:
        """As it is found, until it has been put in the world."""
        control = self._control
        first = control.stops.index(self.starts) if self.starts else 0
        node = self.world.controls.get(self._key, {}).get(control.node)
        return node if node and node.stop <= control.last else WorkedNode(control.value_of(first), first)

    def start(self) -> None:
        self.told = self._node.stop
        self._rest()

    def resume(self) -> None:
        self.told = min(self.told, self._control.last)
        self.move(self._node.value)

    def tick(self) -> list[str]:
        control, node = self._control, self._node
        if not (hand := self.hand):
            self.rested += 1
            self._spring_back(node)
            self._await_the_grasp()
        elif self.is_held:
            self._follow(hand)
        else:
            self.gestures.extend([control.gesture] * (node.stop != self.taken_at))
            self._let_go()
        step = 1 if node.stop > self.told else -1
        passed, self.told = range(self.told + step, node.stop + step, step), node.stop
        return [self._event(stop) for stop in passed]

    def _await_the_grasp(self) -> None:
        grips = self.world.grips
        side = next((side for side, grip in grips.items() if self.key in (grip.part, grip.presses)), "")
        if side or self.aim.presses(self.key):
            if side:
                grips[side].part = ""  # so that the fist must open before it takes anything again
            self.machines.dismiss(self.key)
            self.world.hand_on, self.taken_at, self.rested = HandOn(self.key, side=side), self._node.stop, 0
            if side:
                self._follow(self.world.hand_on)
            self.machines.spawn("control", self.name, self)
            follow_owner(self.world, self.machines, self.role)

    def _spring_back(self, node: WorkedNode) -> None:
        if self.springs and node.stop and self.rested >= tick_of(self.springs):
            self.move(nearer(node.value, 0.0, TICK / GESTURES[self._control.gesture].seconds))
            if not node.value:
                self.arrive(0)

    def stop(self) -> None:
        """A state that is left at a stop lets go of it there."""
        if self.hand:
            self.gestures.extend([self._control.gesture] * (self._node.stop != self.taken_at))
        self._let_go()
        self._rest()

    def _rest(self) -> None:
        self.move(self._control.value_of(self._node.stop))

    def handle(self) -> Handle | None:
        if not (placed := self._placed) or self._key in self.world.hidden or self.world.player.led:
            return None
        at = spot_of(placed, 0.0).centre
        return self._handle(placed.track(self.world.player), self._node, at)

    def move(self, value: float) -> None:
        node = self.world.controls.setdefault(self._key, {})[self._control.node] = self._node
        node.value = value
        if placed := self._placed:
            node.move = placed.move(value)

    def arrive(self, stop: int) -> None:
        node = self._node
        node.stop, node.rising = stop, node.rising if stop == node.stop else stop > node.stop

    def offer(self, affordances: Affordances) -> None:
        placed, control = self._placed, self._control
        if self.hand:
            affordances.close_up = True
        elif placed and self._key not in self.world.hidden and not self.world.player.led:
            prompt = Prompt(control.label, "press" if control.gesture == "press" else "hold")
            affordances.aim.targets[self.key] = Target(spot_of(placed, self._node.value), prompt)
            affordances.aim.offered.append(self.key)

    def show(self, sight: Sight) -> None:
        placed, hand, target = self._placed, self.hand, sight.aim.targets.get(self.key)
        is_first = target and not sight.control and sight.aim.within_reach(target.spot)
        if placed and (hand or is_first or self.key in sight.aim.all_aimed):
            control, motion = self._control, path_of(placed.track(self.world.player), self._node)
            pointer = complex(hand.x, hand.y) if hand and hand.down else None
            sight.control = ControlSight(
                self.key, control.label, control.stops, motion, bool(hand), pointer, rested=self.rested * TICK
            )

    def undo(self) -> None:
        nodes = self.world.controls.get(self._key, {})
        nodes.pop(self._control.node, None)
        if not nodes:
            self.world.controls.pop(self._key, None)

    def complete(self) -> None:
        control = self._control
        self.move(0.0)
        self.arrive(0 if self.springs else control.stops.index(self.ends) if self.ends else control.last)
        self._rest()

    @classmethod
    def check_names(cls, call: Call, assets: Assets) -> Iterator[Problem]:
        verb: OfferControl | None = call.value
        if not verb:  # its arguments have errors of their own
            return
        if complaint := verb._entry.complaint():
            yield call.location.problem("bad-value", complaint)
            return
        stops = verb._entry.control(verb.name).stops
        for stop in (each for each in (verb.starts, verb.ends) if each and each not in stops):
            fix = suggestion(stop, stops, f"Its stops are: {', '.join(stops)}.")
            yield call.location.problem("bad-value", f"this control has no stop '{stop}'. {fix}")
        for node in (each for each in assets.map.named.get(verb.at, [])[:1] if not each.role):
            if exists(assets.model_file(node.name)) and (model := assets.model(node.name)):
                yield from problems_of_references(call.references, model)

    def check(self, content: CheckContext) -> Iterator[str]:
        model = content.model_of(self.at)
        if model and (
            {"idle", "walk"} <= set(model.rig.animations) or (model.name, "mount") in content.performances
        ):
            yield f"'{self.at}' moves about, and a control cannot follow it. Name another placement."

    def _event(self, stop: int) -> str:
        return f"control.{self.name}.{self._control.stops[stop]}"

    @property
    def _note(self) -> str:
        return f"/control:{self._key}/{self._control.node}"

    def names_shown(self) -> list[str]:
        return [self.label or self.name]

    def forecast(self, content: CheckContext) -> Forecast:
        control, placed, note = self._control, self._placed, self._note
        if not placed:
            return Forecast()
        happenings, is_there = list[Happening](), Not(IsTrue(hidden_note(self._key)))
        for stop in range(len(control.stops)):
            where = Where(self.at, spot_of(placed, control.value_of(stop)))
            for to in (each for each in (stop + 1, stop - 1) if 0 <= each <= control.last):
                if to > stop or control.gesture != "rub":
                    when, act = AllOf((Is(note, stop), is_there)), ("control", control.stops[to])
                    seconds = GESTURES[control.gesture].seconds
                    happenings.append(
                        Happening(
                            (self._event(to),), "player", seconds, when, {note: to}, where=where, act=act
                        )
                    )
        if self.springs:
            back = Happening((self._event(0),), "time", self.springs, Not(Is(note, 0)), {note: 0}, loose=True)
            happenings.append(back)
        return Forecast(tuple(happenings), self.notes())

    def notes(self) -> Notes:
        return {self._note: self._node.stop}
