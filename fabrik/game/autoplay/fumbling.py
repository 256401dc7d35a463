"""What the careless player does wrong in the close-up. It too goes only by what is shown."""

import cmath
from collections.abc import Callable

from attrs import evolve, frozen

from fabrik.game.autoplay import mending
from fabrik.game.autoplay.luck import Luck
from fabrik.game.close_up import stage
from fabrik.game.close_up_sight import CloseUpSight, Hotspot
from fabrik.game.device.clues import supposing
from fabrik.game.device.diagnosis import finishing
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device.procedure import procedure
from fabrik.game.device.setup import Deed, in_socket
from fabrik.game.device_state import HotspotId
from fabrik.game.input import SIDES, Hand, Input

_BEAT, _PRESS = 80, 24  # the ticks of one poke, and the one on which the button goes down
_HURRIES = 0.6  # the share of spells
_WRIST = 0.06  # radians a tick


@frozen
class Fumbling:
    """One tick of it. `turn` is a number that stays the same for as long as the whim lasts."""

    layout: DeviceLayout
    sight: CloseUpSight
    luck: Luck
    tick: int
    turn: int

    def deed(self, whim: str) -> Deed | None:
        """It swaps a part on a guess, with or without the steps that come first, or closes up too soon."""
        device, known = self.layout.device, mending.known_from(self.layout, self.sight)
        if not self.sight.inside or whim not in ("guess", "skip_steps", "rush"):
            return mending.planned(self.layout, self.sight)
        if whim != "rush" and device.removable:
            part = self.luck.pick("part", self.turn, device.removable)
            spare = self.luck.pick("spare", self.turn, device.spares_for(part))
            aim, setup = Deed("fit", part, spare=spare.name), supposing(device, (), known.shown)
            if in_socket(device, setup, part) != spare.name and (found := procedure(device, setup, [aim])):
                in_sight = (each for each in reversed(found[0]) if self._hotspot_for(each))
                return next(in_sight, found[0][0]) if whim == "skip_steps" else found[0][0]
        step = finishing(known)
        return step.deed if step else mending.planned(self.layout, self.sight)

    def controls(self, whim: str, properly: Callable[[], Input]) -> Input:
        if self._hurries(whim):
            return Input(close=True)
        match whim:
            case "poke":
                return self._poke(lambda each: True, 2)
            case "force":
                return self._poke(lambda each: bool(each.hindered), 2)
            case "misfit":
                return self._poke(lambda each: each.id.kind in ("spare", "old", "part"), 0.3)
            case "mash":
                return self._mash()
            case "peer":
                forward, right, turn, yaw = (self._swing(name, 25) for name in ("f", "r", "t", "y"))
                return Input(round(forward), round(right), yaw / 30, turn=round(turn * 0.6))
            case "hint":
                return Input(hint=self.tick % 50 == 0)
            case "keys":
                return self._by_keys()
            case "fist":
                return self._by_fist(properly())
            case "leave":
                return Input(jump=self.tick % 2 == 0)
        return properly()

    def _hurries(self, whim: str) -> bool:
        """In some spells it closes up with the button, where it would have done so by hand."""
        sight, device = self.sight, self.layout.device
        if whim not in ("none", "rush", "guess") or self.luck.chance("hurries", self.turn) > _HURRIES:
            return False
        deed = self.deed(whim) if sight.hotspot(HotspotId("close")) and not sight.grasped else None
        return deed is not None and deed.name in device.inert and (deed.kind, deed.stop) == ("set", 0)

    def _poke(self, tempts: Callable[[Hotspot], bool], haste: float) -> Input:
        """It takes something, and lets go at once, or part of the way, or over anything else."""
        sight, (beat, within) = self.sight, divmod(self.tick, _BEAT)
        held = 1 + int(self.luck.chance("held", beat) ** haste * (_BEAT - _PRESS - 4))
        use, place = _PRESS <= within < _PRESS + held, sight.pointer
        if sight.carrying:
            place = self._any("to", beat, lambda each: each.id.kind in ("socket", "part"))
        elif within < _PRESS:
            place = self._any("poked", beat, tempts)
        elif use and (motion := sight.motion) and sight.grasped:
            round_it = motion.centre + (sight.pointer - motion.centre or 0.06) * cmath.rect(1.02, 0.6)
            along = self.luck.pick("along", beat, motion.path)
            place = round_it if motion.gesture in ("turn", "rub") else along
        elif use:
            place += complex(self._swing("x", _BEAT), self._swing("y", _BEAT)) * 0.08
        way = (place - sight.pointer) * 0.3
        return Input(yaw=-way.real, pitch=way.imag, use=use)

    def _any(self, name: str, beat: int, tempts: Callable[[Hotspot], bool]) -> complex:
        """It stays the same while others come and go."""
        hotspots = list(filter(tempts, self.sight.hotspots)) or self.sight.hotspots
        chosen = max(hotspots, key=lambda it: self.luck.chance(f"{name} {it.id}", beat), default=None)
        return chosen.centre if chosen else 0j

    def _mash(self) -> Input:
        forward, right, turn, yaw, pitch = (self._swing(name, 9) for name in ("f", "r", "t", "y", "p"))
        use, skip, view, hop = (self._swing(name, 4) for name in ("u", "s", "v", "hop"))
        jump, hint, follow = (self._swing(name, 1) > 0.99 for name in ("j", "hint", "follow"))
        moved = Input(round(forward), round(right), yaw / 12, pitch / 25, jump, use > 0.3, turn, skip > 0.3)
        return evolve(moved, view=view > 0.3, hop=round(hop * 0.7), hint=hint, follow=follow)

    def _by_keys(self) -> Input:
        """The right deed, with no pointing and no holding."""
        sight, deed = self.sight, mending.planned(self.layout, self.sight)
        if self.tick % 6 or sight.grasped or not (wanted := deed and self._hotspot_for(deed)):
            return Input()
        if sight.aimed and sight.aimed.id == wanted.id:
            return Input(use=True)
        return Input(hop=self.luck.pick("hop", self.turn, (1, -1)))

    def _by_fist(self, controls: Input) -> Input:
        """A hand does what the mouse would have. It shakes, turns, and now and then leaves the picture."""
        if self._swing("seen", 20) < -0.85:
            return Input()
        motion, shake = self.sight.motion, complex(self._swing("x", 3), self._swing("y", 3)) * 0.002
        is_turning = self.sight.grasped is not None and motion is not None and motion.gesture == "turn"
        way = 0j if is_turning else complex(-controls.yaw, controls.pitch)
        at = (self.sight.pointer + way + shake) * stage.HALF
        roll = self.tick * _WRIST * self.luck.pick("wrist", self.tick // 90, (1, -1))
        hand = Hand(
            self.luck.pick("side", self.tick // 200, SIDES), at.real, at.imag, 0.15, controls.use, roll
        )
        return Input(hands=(hand,))

    def _hotspot_for(self, deed: Deed) -> Hotspot | None:
        return mending.hotspot_for(deed, self.layout, self.sight)

    def _swing(self, name: str, ticks: int) -> float:
        return self.luck.swing(name, self.tick, ticks)
