"""The close-up's camera: going in, moving between stations, turning and zooming, and coming out."""

import math
from functools import lru_cache

from fabrik.game.close_up.stage import HALF, MIDDLE, SPAN, Lens
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device_state import CloseUp
from fabrik.game.geometry import Vec, blend, blend_turn, clamp, ease_in_out, nearer, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.world import View, World

GOING_IN = 0.8  # seconds

_EASE = 0.16  # the share of what is left that is done in a tick
_NEAREST = 0.42  # metres, within which the device would be in front of the case
_ZOOMS = 0.5, 1.5
_ORBIT, _RISES = math.radians(50), (math.radians(-25), math.radians(40))  # round a station of a large thing


def _wished(close_up: CloseUp, layout: DeviceLayout) -> tuple[Vec, float, float, float]:
    pan = complex(close_up.pan_x, close_up.pan_y)
    return _view(layout, close_up.station, close_up.orbit, close_up.rise, close_up.zoom, pan)


@lru_cache(maxsize=2)
def _view(
    layout: DeviceLayout, station: int, orbit: float, rise: float, zoom: float, pan: complex
) -> tuple[Vec, float, float, float]:
    viewpoint = layout.viewpoints[station]
    inward = layout.turned(viewpoint.outward) * -1
    yaw, pitch = inward.yaw + orbit + 0.0, clamp(inward.pitch - rise, -1.45, 1.1) + 0.0  # never -0
    distance = max(viewpoint.station.size * layout.scale / SPAN / HALF * zoom, _NEAREST)
    aside = Lens(Vec(), yaw, pitch).at(pan - MIDDLE, distance)
    centre = layout.in_world(viewpoint.centre)
    return centre + aside - Lens(Vec(), yaw, pitch).at(0j, distance), yaw, pitch, distance


def new_close_up(mission: str, layout: DeviceLayout, station: int) -> CloseUp:
    close_up = CloseUp(mission, Vec(), 0.0, 0.0, 1.0, station, x=MIDDLE.real, y=MIDDLE.imag - 0.5)
    close_up.focus, close_up.yaw, close_up.pitch, close_up.distance = _wished(close_up, layout)
    return close_up


def follow(close_up: CloseUp, layout: DeviceLayout, *, calm: bool) -> None:
    """It stops dead once it is nearly there, so that what is worked out from it can be kept."""
    focus, yaw, pitch, distance = _wished(close_up, layout)
    share = 1.0 if calm or _astray(close_up, layout) < 0.002 else _EASE
    close_up.focus = focus if share == 1 else close_up.focus.towards(focus, share)
    close_up.yaw = yaw if share == 1 else blend_turn(close_up.yaw, yaw, share)
    close_up.pitch, close_up.distance = (
        blend(close_up.pitch, pitch, share),
        blend(close_up.distance, distance, share),
    )
    close_up.share = 1.0 if calm else nearer(close_up.share, 1.0, TICK / GOING_IN)


def _astray(close_up: CloseUp, layout: DeviceLayout) -> float:
    focus, yaw, pitch, distance = _wished(close_up, layout)
    moved = ((close_up.focus - focus).length + abs(close_up.distance - distance)) / distance
    return moved + abs(shortest_turn(close_up.yaw - yaw)) + abs(close_up.pitch - pitch)


def is_steady(close_up: CloseUp, layout: DeviceLayout) -> bool:
    return close_up.share == 1 and _astray(close_up, layout) < 0.02


def go_to(close_up: CloseUp, station: int) -> None:
    close_up.station, close_up.zoom = station, 1.0
    close_up.orbit = close_up.rise = close_up.pan_x = close_up.pan_y = 0.0


def turn(close_up: CloseUp, layout: DeviceLayout, across: float, over: float) -> None:
    """A small thing can be turned right round, and the side that comes to the front is then the station."""
    close_up.rise = clamp(close_up.rise + over, *_RISES)
    if layout.device.stations:
        close_up.orbit = clamp(close_up.orbit + across, -_ORBIT, _ORBIT)
        return
    turns = [math.radians(each.station.turn) for each in layout.viewpoints]
    now = turns[close_up.station] + close_up.orbit + across
    level = [at for at, each in enumerate(layout.viewpoints) if each.station.tilt < 45]
    if close_up.station in level:
        close_up.station = min(level, key=lambda at: abs(shortest_turn(now - turns[at])))
    close_up.orbit = shortest_turn(now - turns[close_up.station])


def zoom(close_up: CloseUp, factor: float) -> None:
    """In, towards the pointer. Out, back to the middle."""
    was, close_up.zoom = close_up.zoom, clamp(close_up.zoom * factor, *_ZOOMS)
    pan, growth = complex(close_up.pan_x, close_up.pan_y), was / close_up.zoom
    if growth > 1:
        under = complex(close_up.x, close_up.y) - MIDDLE
        pan = (pan + under) * growth - under
    most = max(1 / close_up.zoom - 1, 0.0) * SPAN / 2
    close_up.pan_x, close_up.pan_y = clamp(pan.real, -most, most), clamp(pan.imag, -most, most)


def is_within_limits(close_up: CloseUp) -> bool:
    angles = close_up.yaw, close_up.pitch, close_up.orbit, close_up.rise
    return (
        _ZOOMS[0] <= close_up.zoom <= _ZOOMS[1]
        and close_up.distance > _NEAREST / 2
        and max(map(abs, (*angles, close_up.pan_x, close_up.pan_y))) < 100
    )


def is_up(world: World) -> bool:
    """Whether a machine kept the close-up going on the last tick."""
    return world.close_up is not None and world.close_up.held_at >= world.tick - 1


def withdraw(world: World, *, calm: bool) -> None:
    """Once no machine holds it, the view goes back to the player."""
    if (close_up := world.close_up) and close_up.held_at < world.tick:
        close_up.share = nearer(close_up.share, 0.0, 1.0 if calm else TICK / GOING_IN)
        close_up.tools = nearer(close_up.tools, 0.0, 3 * TICK / GOING_IN)
        close_up.let_go()
        close_up.jolts, close_up.tool_out = [], 0.0
        world.close_up = close_up if close_up.share else None


def bare_sight(close_up: CloseUp) -> CloseUpSight:
    lens = Lens.of(close_up)
    view = View(lens.eye, lens.yaw, lens.pitch)
    return CloseUpSight(close_up.mission, view, ease_in_out(close_up.share), close_up.distance)
