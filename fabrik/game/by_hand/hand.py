"""What the verbs share that put a control in the player's hand."""

from fabrik.charts.verbs import handed
from fabrik.game.close_up_sight import GesturePath
from fabrik.game.control_state import HALF_VIEW, HandOn, WorkedNode
from fabrik.game.controls.handling import ControlOwner, Handle
from fabrik.game.controls.track import Track
from fabrik.game.geometry import Vec, clamp
from fabrik.game.gestures import Gestures
from fabrik.game.input import TICK, Input
from fabrik.game.running_machines import RunningMachines
from fabrik.game.world import World

_STICK = 1.1  # half heights of the view in a second
_WIDE = 16 / 9


class InTheHand(ControlOwner):
    needs = "machine"
    world = handed(World)
    controls = handed(Input)
    machines = handed(RunningMachines)
    gestures = handed(Gestures)

    @property
    def hand(self) -> HandOn | None:
        hand = self.world.hand_on
        return hand if hand and hand.owner == self.key else None

    @property
    def is_held(self) -> bool:
        """From the grasp until the control is at rest."""
        mine = (name for name, role in self.machines.roles.items() if role.owner == self.key)
        return any(
            self.machines.roles[it].chart == "control" and not self.machines[it].finished for it in mine
        )

    def _follow(self, hand: HandOn) -> None:
        """Looking moves it, and so does walking. The fist that has taken hold moves it alone."""
        controls, was = self.controls, complex(hand.x, hand.y)
        if seen := controls.hand(hand.side):
            at, hand.roll = complex(seen.across, seen.up) / HALF_VIEW, seen.roll
        else:
            walked = complex(controls.right, controls.forward) * _STICK * TICK
            at = was + complex(-controls.yaw, controls.pitch) / HALF_VIEW + walked
        hand.x, hand.y = clamp(at.real, -_WIDE, _WIDE), clamp(at.imag, -1.0, 1.0)
        hand.down = controls.use or bool(seen and seen.fist)

    def _handle(self, track: Track, node: WorkedNode, at: Vec) -> Handle | None:
        if not (hand := self.hand):
            return None
        return Handle(
            track, node.value, node.stop, node.rising, complex(hand.x, hand.y), hand.down, at, hand.roll
        )

    def _let_go(self) -> None:
        self.machines.dismiss(self.key, "control")
        if self.hand:
            self.world.hand_on = None


def path_of(track: Track, node: WorkedNode) -> GesturePath:
    control = track.control
    towards = control.value_of(control.next_stop(node.stop, rising=node.rising))
    shape = track.points, track.centre, track.sweep
    return GesturePath(control.gesture, node.value, len(control.stops), *shape, towards)
