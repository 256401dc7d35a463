"""The verbs of interactions/close_up.yaml that go in close, and keep the pointer and the camera going."""

from fabrik.charts.verbs import handed
from fabrik.game.affordances import Affordances, Aim, Prompt, Target
from fabrik.game.close_up import camera, feedback, stage
from fabrik.game.close_up.hints import ask_for_a_hint
from fabrik.game.close_up.hotspots import aimed_at, hotspots_of
from fabrik.game.close_up.in_the_way import still_in_the_way
from fabrik.game.close_up.repair_verbs import AtTheDevice, MendDevice, ShowNextStep
from fabrik.game.close_up.showing import annotate, describe
from fabrik.game.close_up_sight import Hotspot
from fabrik.game.device.diagnosis import switching_on
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import CHORE_BUTTONS, CloseUp
from fabrik.game.geometry import nearer
from fabrik.game.input import TICK, Input, tick_of
from fabrik.game.narrative.following import follow_owner
from fabrik.game.presence import Presence
from fabrik.game.repair.work import RepairWork
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Sight
from fabrik.game.soundscape import Noise, SoundEffects
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World

_TURNING, _ZOOMING = 1.6, 1.4  # radians a second, and times a second
_REMARK, _LOCKED = 3.5, 10.0  # seconds, the second for one that lists what is in the way
_TOOLS_COME = 0.5


def way_in(mission: str) -> str:
    """The target that a player who has stepped back uses, to go in close again."""
    return f"{mission}/close_up"


class InTheCloseUp(Activity):
    needs = "close_up"
    world = handed(World)
    controls = handed(Input)
    machines = handed(RunningMachines)
    work = handed(RepairWork)
    device_work = handed(DeviceWork)
    effects = handed(SoundEffects)

    @property
    def asker(self) -> AtTheDevice | None:
        """The mission's verb that started this machine."""
        for each in self.machines.every(AtTheDevice):
            if each.key == self.role.owner:
                return each
        return None

    @property
    def close_up(self) -> CloseUp | None:
        close_up = self.world.close_up
        return close_up if close_up and close_up.mission == self.role.mission else None

    def _hotspots(self) -> list[Hotspot]:
        close_up, asker = self.close_up, self.asker
        if not (close_up and asker) or asker.is_over or close_up.share < 1:
            return []
        return hotspots_of(self.device_work, self.work.bench, close_up, inside=asker.inside)

    def _sound(self, name: str) -> None:
        self.effects.append(Noise("sound", name))


@activity("await_approach", outcomes=["device.approached"])
class AwaitApproach(InTheCloseUp):
    """Wait for the player to use the object. `at_once`, one who is beside it on their own feet need not."""

    at_once: bool = False
    aim = handed(Aim)
    presence = handed(Presence)

    def tick(self) -> str | None:
        world, bench = self.world, self.work.bench
        if world.player.led or (camera.is_up(world) and not self.close_up):
            return None
        is_beside = (
            not self.presence.away and (world.player.feet - bench.origin).ground_length < bench.room + 2
        )
        was_used = self.aim.presses(way_in(self.role.mission))
        was_used |= any(grip.presses == way_in(self.role.mission) for grip in world.grips.values())
        if not (was_used or (self.at_once and is_beside)):
            return None
        follow_owner(world, self.machines, self.role)
        return "device.approached"

    def offer(self, affordances: Affordances) -> None:
        target = way_in(self.role.mission)
        affordances.aim.targets[target] = Target(self.work.whole(), Prompt("device.go_on", "press"))
        affordances.aim.offered.append(target)


@activity("lean_in", outcomes=["stepped.back"])
class LeanIn(InTheCloseUp):
    """Bring the camera to arm's length, and free the pointer, until the player steps back.

    Walking then turns and zooms the device, and looking moves the pointer.
    """

    def start(self) -> None:
        work, asker = self.device_work, self.asker
        names = [each.station.name for each in work.layout.viewpoints]
        station = next(
            (names.index(it) for it in (work.state.station, work.state.pointed_to) if it in names), 0
        )
        if asker and not asker.inside and (step := switching_on(work.known)):
            its = work.layout.station_of[step.deed.name]
            station = max(range(len(names)), key=lambda at: (self._switches_seen_from(at), at == its))
        if close_up := self.close_up:
            camera.go_to(close_up, station)
        else:
            self.world.close_up = close_up = camera.new_close_up(self.role.mission, work.layout, station)
        close_up.held_at, close_up.down, close_up.pressed = self.world.tick, True, False

    def _switches_seen_from(self, station: int) -> int:
        work = self.device_work
        view = camera.new_close_up(self.role.mission, work.layout, station)
        seen = hotspots_of(work, self.work.bench, view, inside=False)
        return sum(each.id.kind == "control" and stage.is_in_the_clear(each.centre) for each in seen)

    def tick(self) -> str | None:
        close_up, asker, work, controls = self.close_up, self.asker, self.device_work, self.controls
        if not (close_up and asker) or self.world.player.led:
            return "stepped.back"
        close_up.held_at = self.world.tick
        self._point(close_up)
        is_free = close_up.grasped is None
        close_up.rested = close_up.rested + 1 if is_free and camera.is_steady(close_up, work.layout) else 0
        if not (close_up.grasped and close_up.grasped.kind in ("control", "aside")):
            self._move_the_camera(close_up)
        camera.follow(close_up, work.layout, calm=controls.calm)
        has_tools = asker.inside and not asker.is_over and close_up.share == 1
        close_up.tools = nearer(
            close_up.tools, float(has_tools), 1.0 if controls.calm else TICK / _TOOLS_COME
        )
        if asker.inside:
            work.state.station = work.layout.viewpoints[close_up.station].station.name
            work.look_from(close_up.station)
        feedback.advance(close_up, work, calm=controls.calm)
        if close_up.remark:
            close_up.remark.ticks += 1
            lasts = _LOCKED if still_in_the_way(work, close_up) else _REMARK
            close_up.remark = close_up.remark if close_up.remark.ticks < tick_of(lasts) else None
        if controls.hop and (is_free or close_up.in_hand):
            self._hop(close_up, controls.hop)
        aimed = aimed_at(self._hotspots(), close_up) if is_free else None
        under, close_up.dwelling = close_up.dwelling, aimed.id if aimed else None
        close_up.dwelt = close_up.dwelt + 1 if under == close_up.dwelling else 0
        kind = aimed.id.kind if aimed and close_up.pressed else ""
        if aimed and kind == "station":
            camera.go_to(
                close_up, [each.station.name for each in work.layout.viewpoints].index(aimed.id.name)
            )
            close_up.rested = 0
        if (controls.hint or kind == "hint") and asker.inside and not asker.is_over:
            ask_for_a_hint(work)
            close_up.remark = None
            self._sound("hint")
        return (
            "stepped.back" if (controls.jump or kind == "leave") and is_free and not asker.is_over else None
        )

    def _point(self, close_up: CloseUp) -> None:
        """A hand that the webcam sees has the pointer, and keeps it for as long as it is seen."""
        controls, was = self.controls, complex(close_up.x, close_up.y)
        kept = controls.hand(close_up.hand) if close_up.down else None
        hand = kept or max(controls.hands, key=lambda it: (it.fist, it.side == close_up.hand), default=None)
        wished = (
            complex(hand.across, hand.up) / stage.HALF if hand else was - controls.yaw + controls.pitch * 1j
        )
        pointer = stage.on_stage(wished)
        down = controls.use or bool(hand and hand.fist)
        close_up.x, close_up.y, close_up.chosen = (
            pointer.real,
            pointer.imag,
            close_up.chosen if pointer == was else None,
        )
        close_up.hand, close_up.roll = (hand.side, hand.roll) if hand else ("", close_up.roll)
        close_up.down, close_up.pressed = down, down and not close_up.down

    def _move_the_camera(self, close_up: CloseUp) -> None:
        controls, layout = self.controls, self.device_work.layout
        turning = round(controls.turn)
        if turning and turning != close_up.turning:
            camera.go_to(close_up, (close_up.station + turning) % len(layout.viewpoints))
        close_up.turning = turning
        if controls.right:
            camera.turn(close_up, layout, controls.right * _TURNING * TICK, 0.0)
        if controls.forward:
            camera.zoom(close_up, 1 - controls.forward * _ZOOMING * TICK)

    def _hop(self, close_up: CloseUp, step: int) -> None:
        """To the next thing, for a player with no mouse. With a part in hand, to the next empty socket."""
        things = (each for each in self._hotspots() if each.id.kind not in CHORE_BUTTONS)  # which have keys
        hotspots = [each for each in things if each.id.kind == "socket" or not close_up.in_hand]
        aimed = aimed_at(hotspots, close_up)
        if hotspots:
            at = hotspots.index(aimed) + step if aimed else min(step, 0)
            chosen = hotspots[at % len(hotspots)]
            close_up.chosen, close_up.x, close_up.y = chosen.id, chosen.centre.real, chosen.centre.imag

    def offer(self, affordances: Affordances) -> None:
        affordances.close_up = True

    def show(self, sight: Sight) -> None:
        close_up, asker, shown = self.close_up, self.asker, sight.close_up
        if close_up and asker and shown:
            shown.active, shown.inside = True, asker.inside
            describe(shown, self.device_work, close_up, self._hotspots())

    def decorate(self, sight: Sight) -> None:
        close_up, asker, shown = self.close_up, self.asker, sight.close_up
        if close_up and asker and shown:
            led = (
                each for each in self.machines.running(ShowNextStep) if each.role.mission == self.role.mission
            )
            towards = next((each.towards for each in reversed(list(led))), "") if asker.inside else "trying"
            shown.offers_hint = isinstance(asker, MendDevice) and asker.offers_a_hint
            annotate(shown, self.device_work, close_up, towards)
