"""All that the pointer can be on, and which of them it is on."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fabrik.game.close_up import stage
from fabrik.game.close_up.stage import Lens
from fabrik.game.close_up.wording import action_of, reason_for
from fabrik.game.close_up_sight import Hotspot, Reason
from fabrik.game.device.chores import closing, takes_out_the_rest
from fabrik.game.device.flow import was_killed
from fabrik.game.device.layout import DeviceLayout, Values
from fabrik.game.device.setup import Deed, cover_over, hindrances, in_socket, is_there, stop_of
from fabrik.game.device.standing import old_parts
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import EMPTY, OWN, CloseUp, HotspotId, HotspotKind, Setup
from fabrik.game.geometry import Vec
from fabrik.game.repair.bench import Bench

_LEAST = 0.055  # however small a thing looks, the pointer is on it within this
_POINT = 0.072  # and on a test point
_ASKANCE = 0.25  # the cosine of the widest angle at which a station's things can be taken


class _Scene(NamedTuple):
    """With the controls' values, all that the hotspots depend on. They are worked out when it changes."""

    layout: DeviceLayout
    bench: Bench
    lens: Lens
    station: int
    inside: bool
    setup: Setup
    rising: tuple[bool, ...]
    mat: tuple[str, ...]
    old: tuple[str, ...]


def hotspots_of(work: DeviceWork, bench: Bench, close_up: CloseUp, *, inside: bool) -> list[Hotspot]:
    state, setup, in_hand = work.state, work.setup, close_up.in_hand
    old = old_parts(work.device, setup)
    if in_hand and in_hand.item == OWN:
        old = tuple(name for name in old if name != in_hand.part)
    rising, mat = tuple([each.rising for each in state.controls.values()]), tuple(state.mat)
    scene = _Scene(work.layout, bench, Lens.of(close_up), close_up.station, inside, setup, rising, mat, old)
    return _hotspots(scene, tuple(work.values.items()))


def aimed_at(hotspots: list[Hotspot], close_up: CloseUp) -> Hotspot | None:
    """The smallest under the pointer, since it lies on the others. The case hides what is behind it."""
    pointer = complex(close_up.x, close_up.y)
    if close_up.chosen and (chosen := next((each for each in hotspots if each.id == close_up.chosen), None)):
        return chosen

    def rank(each: Hotspot) -> tuple[bool, float]:
        is_behind = each.id.kind in ("control", "part", "socket", "probe")
        return is_behind, each.reach.real * each.reach.imag * (
            1 + abs(each.centre - pointer) / abs(each.reach)
        )

    return min([each for each in hotspots if each.holds(pointer)], key=rank, default=None)


def is_over_the_case(point: complex) -> bool:
    return Hotspot(HotspotId("spare"), *stage.CASE_AREA).holds(point)


def slot_of(bench: Bench, layout: DeviceLayout, item: HotspotId) -> int:
    """The spares lie from the first slot on, and the device's own parts from the last back."""
    if item.kind == "spare":
        return list(layout.device.spares).index(item.name)
    return len(bench.slots) - 1 - layout.device.removable.index(item.name)


def outline_of(
    layout: DeviceLayout, lens: Lens, name: str, values: dict[str, float]
) -> tuple[complex, complex]:
    """The middle and the reach of a control or a part, on the stage."""
    node, control = layout.node_of(name), layout.device.controls.get(name)
    if control and control.gesture == "turn" and _is_on_its_axis(layout, name):
        values = values | {name: 0.0}  # or a square round a knob would swell as it turned
    return _outline(layout, lens, node, layout.bearing_on(node, values))


@lru_cache(maxsize=128)
def _outline(layout: DeviceLayout, lens: Lens, node: str, values: Values) -> tuple[complex, complex]:
    points = [lens.project(each) for each in _corners(layout, node, values)]
    xs, ys = [each.real for each in points], [each.imag for each in points]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    reach = (high - low) / 2
    return (low + high) / 2, complex(max(reach.real, _LEAST), max(reach.imag, _LEAST))


@lru_cache(maxsize=128)
def _corners(layout: DeviceLayout, node: str, values: Values) -> list[Vec]:
    return [layout.in_world(each, node, dict(values)) for each in layout.movers[node].extent.corners]


@lru_cache(maxsize=128)
def _is_on_its_axis(layout: DeviceLayout, name: str) -> bool:
    mount, extent = layout.mounts[name], layout.movers[layout.node_of(name)].extent
    return mount.axis.cross(extent.centre - mount.pivot).length < 0.15 * extent.size.length


@lru_cache(maxsize=2)
def _hotspots(scene: _Scene, values: Values) -> list[Hotspot]:
    return [*_placed(scene, dict(values)), *_off_the_device(scene)]


@lru_cache(maxsize=2)
def _off_the_device(scene: _Scene) -> list[Hotspot]:
    found = [*_beside_it(scene), *_chores(scene)] if scene.inside else []
    count = len(scene.layout.viewpoints)
    for index, each in enumerate(scene.layout.viewpoints if count > 1 else ()):
        place = stage.tab_at(index, count), stage.tab_reach(count)
        found.append(Hotspot(HotspotId("station", each.station.name), *place, each.station.label))
    found += [Hotspot(HotspotId("hint"), stage.HINT, stage.BUTTON_REACH, "device.hint")] * scene.inside
    return [*found, Hotspot(HotspotId("leave"), stage.LEAVE, stage.BUTTON_REACH, "device.leave")]


def _chores(scene: _Scene) -> Iterator[Hotspot]:
    device, setup = scene.layout.device, scene.setup
    if closing(device, setup):
        yield Hotspot(HotspotId("close"), stage.CLOSE, stage.CHORE_REACH, "device.close_it_up")
    if device.isolator:
        label = "device.turn_off" if stop_of(device, setup, device.isolator) else "device.turn_on"
        yield Hotspot(HotspotId("switch"), stage.SWITCH, stage.CHORE_REACH, label)


def _placed(scene: _Scene, values: dict[str, float]) -> Iterator[Hotspot]:
    """What is of another station must be well on the stage."""
    layout = scene.layout
    for station, it in _on_the_device(scene):
        if it.id.kind == "probe":
            point = layout.points[layout.device.parts[it.id.name].probe]
            centre, reach = scene.lens.project(layout.in_world(*point, values)), complex(_POINT, _POINT)
        else:
            centre, reach = outline_of(layout, scene.lens, it.id.name, values)
        if station == scene.station or stage.on_stage(centre, 0.1) == centre:
            is_control = it.id.kind == "control"
            place = _in_view(centre, reach) if is_control else (stage.on_stage(centre, 0.05), reach)
            yield Hotspot(it.id, *place, it.label, it.action, it.detail, it.hindered)


@lru_cache(maxsize=2)
def _on_the_device(scene: _Scene) -> list[tuple[int, Hotspot]]:
    """What faces the camera and is under no cover, each with its station. They have no places yet."""
    layout, device, setup = scene.layout, scene.layout.device, scene.setup
    faces = (-layout.turned(it.outward).dot(scene.lens.axes[2]) / layout.scale for it in layout.viewpoints)
    stations = {scene.station, *(at for at, each in enumerate(faces) if each > _ASKANCE)}
    found: list[tuple[int, Hotspot]] = []

    def is_seen(name: str, station: int) -> bool:
        return station in stations and not cover_over(device, setup, name)

    def add(kind: HotspotKind, name: str, station: int, label: str, action: str, detail: str = "") -> None:
        reason = None if kind == "probe" else _reason(scene, name)
        if kind in ("control", "part") and scene.inside and takes_out_the_rest(device, setup, name):
            action, detail, reason = "device.deed.unscrew_rest", "", None
        found.append((station, Hotspot(HotspotId(kind, name), 0j, 0j, label, action, detail, reason)))

    for (name, control), rising in zip(device.controls.items(), scene.rising, strict=True):
        stop, station = stop_of(device, setup, name), layout.station_of[name]
        is_gone = (control.gesture == "rub" and stop) or (name in scene.mat and control.gesture != "turn")
        is_offered = (
            not is_gone and is_there(device, setup, name) and (scene.inside or name in device.switches)
        )
        if is_offered and is_seen(name, station):
            action = action_of(device, Deed("set", name, control.next_stop(stop, rising=rising)))
            detail = control.stops[stop] * (len(control.stops) > 2 and control.gesture != "plug")
            add("control", name, station, control.label, action, detail)
    for name in device.removable if scene.inside else ():
        if is_seen(name, station := layout.station_of[name]):
            part, item = device.parts[name], in_socket(device, setup, name)
            rating = device.spares[item].rating if item in device.spares else part.rating
            detail = rating.text if rating else ""
            if item == EMPTY:
                add("socket", name, station, part.label, "device.empty", detail)
            else:
                add("part", name, station, part.label, "device.deed.take_out", detail)
    for name, station in layout.probe_station_of.items() if scene.inside else ():
        if is_seen(name, station):
            add("probe", name, station, device.label(name), "device.deed.measure")
    return found


def _reason(scene: _Scene, name: str) -> Reason | None:
    return reason_for(scene.layout.device, hindrances(scene.layout.device, scene.setup, name))


def _in_view(centre: complex, reach: complex) -> tuple[complex, complex]:
    """A door that hangs open may be mostly off the stage, or under a subtitle. It is taken by the rest."""
    low, high = stage.on_stage(centre - reach), stage.on_stage(centre + reach)
    low = complex(low.real, min(max(low.imag, -stage.FOOT), high.imag - 2 * _LEAST))
    reach = (high - low) / 2
    return stage.on_stage((low + high) / 2, 0.05), complex(max(reach.real, _LEAST), max(reach.imag, _LEAST))


def _beside_it(scene: _Scene) -> Iterator[Hotspot]:
    device, setup, bench = scene.layout.device, scene.setup, scene.bench
    for name in scene.mat:
        centre, half = stage.place_on_the_mat(device, name)
        words = device.label(name), action_of(device, Deed("set", name, 0)), "", _reason(scene, name)
        yield Hotspot(HotspotId("aside", name), centre, complex(half, half), *words)
    for name, spare in device.spares.items():
        at = stage.slot_at(bench, slot_of(bench, scene.layout, HotspotId("spare", name)))
        rating = spare.rating.text if spare.rating else ""
        yield Hotspot(HotspotId("spare", name), at, stage.SLOT_REACH, spare.label, "device.deed.fit", rating)
    for name in scene.old:
        at = stage.slot_at(bench, slot_of(bench, scene.layout, HotspotId("old", name)))
        words = device.label(name), "device.deed.put_back", verdict_on(scene.layout, setup, name), None
        yield Hotspot(HotspotId("old", name), at, stage.SLOT_REACH, *words)


def verdict_on(layout: DeviceLayout, setup: Setup, part: str) -> str:
    """What is seen of the device's own part, once it is out."""
    if not layout.device.parts[part].damage:
        return "device.old"
    return "device.ruined" if was_killed(layout.device, setup, part) else "device.sound"
