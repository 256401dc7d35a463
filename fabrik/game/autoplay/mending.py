"""Autoplay in the close-up. It works out what to do from the clues that it is shown, as a player does."""

import cmath
from itertools import pairwise

from fabrik.game.close_up import stage
from fabrik.game.close_up.hints import way_to
from fabrik.game.close_up.hotspots import is_over_the_case
from fabrik.game.close_up_sight import CloseUpSight, GesturePath, Hotspot
from fabrik.game.controls.control import GESTURES
from fabrik.game.device.clues import Knowledge
from fabrik.game.device.diagnosis import next_deed, switching_on
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device.setup import Deed, stop_of
from fabrik.game.device_state import HotspotId
from fabrik.game.geometry import clamp
from fabrik.game.input import TICK, Input

_BETWEEN = 0.45  # seconds between two deeds, at least
# And what a quick person takes to read: the label of what they point at, a spare's rating, a meter against
# what is expected, and a view that is new.
_LABEL, _RATING, _METER, _VIEW = 0.65, 0.8, 1.4, 1.4
_HAND, _EASE = 3.2, 0.2  # the pointer's top speed, and the share of the way that it goes in a tick
_ON = 0.02  # the pointer is there
_SCREW, _RUB = 0.06, 0.07  # how far from a thing's middle it circles


def known_from(layout: DeviceLayout, sight: CloseUpSight) -> Knowledge:
    assert sight.shown
    return Knowledge(layout.device, sight.shown, sight.clues)


def planned(layout: DeviceLayout, sight: CloseUpSight) -> Deed | None:
    step = (next_deed if sight.inside else switching_on)(known_from(layout, sight))
    return step.deed if step else None


def hotspot_for(deed: Deed, layout: DeviceLayout, sight: CloseUpSight) -> Hotspot | None:
    return sight.hotspot(way_to(layout, deed, sight.station, sight.hotspots))


def doing(deed: Deed | None, layout: DeviceLayout, sight: CloseUpSight, tick: int) -> Input:
    """This tick's input. It has no memory, so it lets go of whatever is in its hand and is not wanted."""
    if sight.carrying:
        return _carrying(deed, sight)
    if sight.grasped:
        is_wanted = deed and deed.kind == "set" and sight.grasped == HotspotId("control", deed.name)
        return (
            _dragging(deed, layout, sight, sight.motion) if deed and is_wanted and sight.motion else Input()
        )
    if not (deed and (hotspot := hotspot_for(deed, layout, sight))):
        return Input(turn=float(bool(deed and sight.hotspots and tick % 120 == 0)))
    if sight.rested < _BETWEEN / 2 + _taking_in(sight):
        return Input()
    return _pressing(hotspot, sight, tick)


def _taking_in(sight: CloseUpSight) -> float:
    """The seconds for what its last deed has shown. The pointer is still where that was done."""
    measured = (each.at for each in sight.readings if each.live and each.at is not None)
    if any(abs(at - sight.pointer) < 2 * _ON for at in measured):
        return _METER
    tabs = [each for each in sight.hotspots if each.id.kind == "station"]
    return _VIEW * bool(tabs and abs(tabs[sight.station].centre - sight.pointer) < 2 * _ON)


def _pressing(hotspot: Hotspot, sight: CloseUpSight, tick: int) -> Input:
    """What lies under something else is reached by hopping to it."""
    is_aimed = sight.aimed is not None and sight.aimed.id == hotspot.id
    place = _grip_of(hotspot, sight)
    if sight.rested > 4 and not is_aimed:
        return Input(hop=tick % 2)
    if abs(place - sight.pointer) > _ON and sight.rested <= 4:
        return _towards(place, sight)
    reading = _LABEL + _RATING * (hotspot.id.kind == "spare" and bool(hotspot.detail))
    return Input(use=is_aimed and not sight.down and sight.rested >= _BETWEEN and sight.dwelt >= reading)


def _grip_of(hotspot: Hotspot, sight: CloseUpSight) -> complex:
    """A place on it that no smaller thing covers."""
    area = hotspot.reach.real * hotspot.reach.imag
    others = [
        it for it in sight.hotspots if it is not hotspot and it.reach.real * it.reach.imag <= area * 1.5
    ]
    shares = (0j, 0.55, -0.55, 0.55j, -0.55j, 0.7 + 0.7j, -0.7 + 0.7j, 0.7 - 0.7j, -0.7 - 0.7j)
    places = (
        hotspot.centre + complex(it.real * hotspot.reach.real, it.imag * hotspot.reach.imag) for it in shares
    )
    free = (it for it in places if stage.on_stage(it) == it and not any(other.holds(it) for other in others))
    return next(free, hotspot.centre)


def _towards(place: complex, sight: CloseUpSight, *, use: bool = False) -> Input:
    way = (place - sight.pointer) * _EASE
    return _moving(way * min(_HAND * TICK / max(abs(way), 1e-9), 1.0), use=use)


def _moving(way: complex, *, use: bool) -> Input:
    return Input(yaw=-way.real, pitch=way.imag, use=use)


def _carrying(deed: Deed | None, sight: CloseUpSight) -> Input:
    assert sight.carrying
    source = sight.carrying.id
    if source.kind == "part" and sight.carrying.detail == "device.ruined":
        return Input()  # one press holds it up, to be looked at
    is_wanted = (
        deed
        and deed.kind == "fit"
        and source in (HotspotId("spare", deed.spare), HotspotId("old", deed.name))
    )
    socket = sight.hotspot(HotspotId("socket", deed.name)) if deed and is_wanted else None
    if socket and is_over_the_case(socket.centre):
        return Input()  # one press sends it there
    place = socket.centre if socket else stage.CASE
    return _towards(place, sight, use=sight.down) if abs(place - sight.pointer) > _ON else Input()


def _dragging(deed: Deed, layout: DeviceLayout, sight: CloseUpSight, motion: GesturePath) -> Input:
    """Where there is no room on the stage for the gesture, it lets go at once, which is one press."""
    control = layout.device.controls[deed.name]
    wished = control.value_of(deed.stop)
    sign = 1.0 if wished > motion.value else -1.0
    step = sign * TICK / GESTURES[control.gesture].seconds
    assert sight.shown
    if not sight.down or stop_of(layout.device, sight.shown, deed.name) == deed.stop:
        return Input()
    if control.swapped and deed.stop != control.last:
        return Input()  # its way has a bend, and from some sides doubles back on itself
    if control.gesture == "swing" and _doubles_back(motion):
        return Input()  # as a flap does that is seen from above
    arm = sight.pointer - motion.centre
    if control.gesture in ("turn", "rub"):
        turn, radius = (step * motion.sweep, _SCREW) if control.gesture == "turn" else (0.33, _RUB)
        arm = (
            arm / abs(arm) * clamp(abs(arm), radius, 0.3 if control.gesture == "turn" else radius)
            if arm
            else radius
        )
        way = motion.centre + arm * cmath.rect(1, turn) - sight.pointer
        ahead = [motion.centre + abs(arm) * side for side in (1, -1, 1j, -1j)]
    else:
        leg = int(clamp(motion.value * (len(motion.path) - 1), 0, len(motion.path) - 2))
        way = (motion.path[leg + 1] - motion.path[leg]) * (len(motion.path) - 1) * step
        rest = motion.path[leg + 1 :] if sign > 0 else motion.path[: leg + 1]
        ahead = [sight.pointer + each - motion.path[leg + (sign < 0)] for each in rest]
        ahead *= motion.value in (0, 1) or control.gesture != "swing"  # a door that is let go falls back
    is_on_stage = all(stage.on_stage(each) == each for each in (sight.pointer + way, *ahead))
    return _moving(way, use=True) if is_on_stage else Input()


def _doubles_back(motion: GesturePath) -> bool:
    legs = (end - start for start, end in pairwise(motion.path))
    return any((one.conjugate() * other).real < 0 for one, other in pairwise(legs))
