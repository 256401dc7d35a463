"""The verb that has the player work the steps of an interaction, as when they haul a rope."""

import math
from typing import Literal

from attrs import evolve

from fabrik.charts.arguments import Seconds
from fabrik.charts.chart import AllOf, Is, Not
from fabrik.charts.verbs import losable, progress
from fabrik.content.interactions import InteractionStep
from fabrik.game.actors.perform import STEP_EVENT, Perform
from fabrik.game.affordances import Affordances
from fabrik.game.bodies import Body
from fabrik.game.bodies.interacting import step_in
from fabrik.game.bodies.root_motion import travel_in
from fabrik.game.by_hand.hand import InTheHand, path_of
from fabrik.game.check_context import CheckContext
from fabrik.game.control_sight import ControlSight
from fabrik.game.control_state import HandOn, WorkedNode
from fabrik.game.controls.control import Control
from fabrik.game.controls.handling import Handle
from fabrik.game.controls.track import Track
from fabrik.game.forecast import Forecast, Happening, Notes
from fabrik.game.geometry import blend, clamp
from fabrik.game.input import TICK
from fabrik.game.sight import Sight
from fabrik.game.verb import Complaints, SoundName, Text, activity
from fabrik.problems import suggestion

WORKED_EVENT = "perform.worked."

_WORKED = "#worked"  # how many steps had begun when the player last finished one
_WAYS = {"down": -1j, "up": 1j, "left": -1 + 0j, "right": 1 + 0j}
_MIDDLE, _LENGTH = 0.55 - 0.05j, 0.6  # of the hand's way, which is beside what there is to see
_SWEEP = math.radians(270)
_FASTEST = 3.0  # times its own speed, at which a clip follows the hand


@activity(
    "perform_by_hand",
    outcomes=["perform.done.{interaction}"],
    repeating=[losable(f"{STEP_EVENT}*"), losable(f"{WORKED_EVENT}*")],
)
class PerformByHand(Perform, InTheHand):
    """As `perform`, but the player works these `steps`, in the first person, each with one `gesture`.

    A step's clip follows the hand as it goes `towards` one side, or round that way, and sinks back if it is
    let go early. Its first `lead_in` seconds play by themselves. Its end causes `perform.worked.NAME`.
    Whoever performs a step of the same name in this state keeps in time.
    """

    needs = "machine"
    runs = ("control",)
    relies_on_its_machines = True
    steps: tuple[str, ...] = ()
    gesture: Literal["slide", "swing", "turn"] = "slide"
    towards: Literal["down", "up", "left", "right"] = "down"
    lead_in: Seconds = 0.0
    label: Text = ""
    sound: SoundName = ""
    value: float = progress(0.0)
    worked: str = progress("")  # the step that has just been finished
    rested: int = progress(0)  # ticks
    was_outside: bool = progress(False)  # the view was in the third person

    @property
    def _step(self) -> InteractionStep | None:
        """The one that is the player's to work now."""
        body = self.world.player.body
        found = step_in(self.scene, body.motion) if self._has(body) else None
        step = found[0].steps[found[1]] if found else None
        return step if step and step.name in self.steps and not step.hold else None

    @property
    def _track(self) -> Track:
        control = Control(self.interaction, self.gesture, "", ("slack", "done"), self.label, sound=self.sound)
        way = _WAYS[self.towards] * _LENGTH
        points = tuple(_MIDDLE + way * (leg / 12 - 0.5) for leg in range(13))
        return Track(control, points, _MIDDLE, _SWEEP if self.towards in ("left", "up") else -_SWEEP, _LENGTH)

    def tick(self) -> list[str]:
        worked, self.worked, player = self.worked, "", self.world.player
        if self._has(player.body) and player.third_person:  # or their own back would hide the work
            player.third_person, self.was_outside = False, True
        if self._step:
            self._feel()
        else:
            self._let_go()
        return [WORKED_EVENT + worked] * bool(worked) + super().tick()

    def _feel(self) -> None:
        controls = self.controls
        fist = next((each for each in controls.hands if each.fist), None)
        hand = self.world.hand_on = self.hand or HandOn(self.key, down=controls.use or bool(fist))
        was_down = hand.down
        if not was_down:
            start = self._track.at(self.value)
            hand.side, hand.x, hand.y = fist.side if fist else "", start.real, start.imag
        self._follow(hand)
        if not self.is_held and self.value < 1:
            self.rested += 1
            self.machines.dismiss(self.key, "control")
            if hand.down and not was_down:
                self.machines.spawn("control", self.interaction, self)
            else:
                self.value = 0.0

    def stop(self) -> None:
        self._let_go()
        self.world.player.third_person |= self.was_outside
        super().stop()

    def handle(self) -> Handle | None:
        node = WorkedNode(self.value, int(self.value == 1))
        return self._handle(self._track, node, self.world.player.eye) if self._step else None

    def move(self, value: float) -> None:
        self.value = value

    def arrive(self, stop: int) -> None:
        """It is not over until the body has caught up."""

    def _seconds_on(self, body: Body) -> float:
        if not ((step := self._step) and (playing := self._played(self.chosen))):
            return TICK * self.pace
        length, now = travel_in(self.scene.rig(playing.body), step.clip).seconds, body.motion.seconds
        first = min(self.lead_in, length * 0.9)
        is_pulled = self.hand is not None and self.hand.down and now >= first
        most = TICK * (max(_FASTEST, self.pace) if is_pulled else self.pace)
        seconds = clamp(blend(first, length, self.value) - now, -most, most)
        if now + seconds >= length - 1e-6:
            self.gestures.append(self.gesture)
            self.machines.dismiss(self.key, "control")
            self.worked, self.value, self.rested = step.name, 0.0, 0
        return seconds

    def leads(self) -> Body | None:
        body = self.world.player.body
        return body if self._has(body) else None

    def names_shown(self) -> list[str]:
        return [self.label or self.interaction]

    def offer(self, affordances: Affordances) -> None:
        affordances.close_up |= self._step is not None

    def show(self, sight: Sight) -> None:
        if self._step:
            hand, is_held, track = self.hand, self.is_held, self._track
            down = hand is not None and hand.down
            sight.control = ControlSight(
                self.key,
                self.label or self.interaction,
                track.control.stops,
                path_of(track, WorkedNode(self.value, 0)),
                in_hand=True,
                pointer=complex(hand.x, hand.y) if hand and down and is_held else None,
                ready=not (is_held or down or self.value),
                spent=down and not is_held,
                rested=self.rested * TICK,
            )

    def check(self, content: CheckContext) -> Complaints:
        yield from super().check(content)
        if self.by:
            yield "only the player works a step by hand. Remove 'by', or use `perform`."
        if not self.steps:
            yield "`perform_by_hand` needs 'steps'. Name those that the player works."
        for model in self.apparatus_models(content):
            if interaction := content.performances.get((model, self.interaction)):
                names = [each.name for each in interaction.steps if not each.hold]
                for name in (each for each in self.steps if each not in names):
                    fix = suggestion(name, names, f"Name one of: {', '.join(names)}.")
                    yield f"'{interaction.title}' has no step '{name}' that ends. {fix}"

    def forecast(self, content: CheckContext) -> Forecast:
        """What follows a worked step waits for the player."""
        plain, happenings, worked = super().forecast(content), list[Happening](), ""
        for index, each in enumerate(plain.happenings):
            if worked and each.when:
                is_worked = Is(_WORKED, index)
                when, done = AllOf((each.when, Not(is_worked))), {_WORKED: index}
                happenings.append(Happening((), "player", each.seconds, when, done, act=("control",)))
                happenings.append(Happening((WORKED_EVENT + worked,), "chance", when=is_worked))
                happenings.append(evolve(each, seconds=0.0, when=AllOf((each.when, is_worked))))
            else:
                happenings.append(each)
            name = each.events[-1].removeprefix(STEP_EVENT)
            worked = name if name in self.steps else ""
        return evolve(plain, happenings=tuple(happenings), starts={**plain.starts, _WORKED: 0})

    def notes(self) -> Notes:
        return {**super().notes(), _WORKED: 0}
