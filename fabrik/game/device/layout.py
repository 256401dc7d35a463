"""A device on its model: the nodes that move, how they move, and the places from which they are seen."""

import math
from collections.abc import Iterator, Mapping

from attrs import frozen

from fabrik.content.json_file import Json
from fabrik.content.map.reader import MapNode
from fabrik.content.models.mesh import Mesh, joined
from fabrik.content.models.model import Model, ModelNode
from fabrik.game.controls.mount import Extent, Mount, mount_of, point_of
from fabrik.game.device.definition import Device, Station
from fabrik.game.device.test_points import beside
from fabrik.game.geometry import Vec, facing

Values = tuple[tuple[str, float], ...]  # of controls

SIDES = {"front": (0, 12), "right": (90, 12), "back": (180, 12), "left": (-90, 12), "top": (0, 65)}


@frozen(eq=False)
class Mover:
    """A node that is drawn on its own, without the movers inside it."""

    name: str
    mesh: Mesh
    extent: Extent  # with those inside it
    parent: str  # the mover that carries it, if any
    piece: str  # the modeller's group that it explodes with
    controls: tuple[str, ...]  # that move it
    pulls: tuple[tuple[str, Vec], ...] = ()  # each control that takes it along, and how far


@frozen
class Viewpoint:
    station: Station
    centre: Vec  # in the model's space

    @property
    def outward(self) -> Vec:
        return facing(math.radians(self.station.turn), math.radians(self.station.tilt))


@frozen(eq=False)
class DeviceLayout:
    device: Device
    movers: dict[str, Mover]  # each after the one that carries it
    mounts: dict[str, Mount]  # by control
    points: dict[str, tuple[Vec, str]]  # each with the mover that carries it
    viewpoints: tuple[Viewpoint, ...]
    station_of: dict[str, int]  # for each control and part
    probe_station_of: dict[str, int]  # and for each part's test point
    origin: Vec
    axes: tuple[Vec, Vec, Vec]  # the model's, in the world

    def turned(self, direction: Vec) -> Vec:
        x, y, z = self.axes
        return x * direction.x + y * direction.y + z * direction.z

    def in_world(self, point: Vec, mover: str = "", values: Mapping[str, float] | None = None) -> Vec:
        """Where a point of the model is, once the controls that carry a mover are at these values."""
        while mover and values:
            for control in self.movers[mover].controls:
                point = self.mounts[control].moved(point, values.get(control, 0.0))
            mover = self.movers[mover].parent
        return self.origin + self.turned(point)

    def bearing_on(self, mover: str, values: Mapping[str, float]) -> Values:
        """Only the values of the controls that carry a mover, as a key for what is worked out from them."""
        found: Values = ()
        while mover and values:
            found += tuple((name, values[name]) for name in self.movers[mover].controls if values.get(name))
            mover = self.movers[mover].parent
        return found

    def node_of(self, name: str) -> str:
        return (self.device.controls.get(name) or self.device.parts[name]).node

    @property
    def scale(self) -> float:
        return max(axis.length for axis in self.axes)


def moving_nodes(device: Device) -> list[str]:
    symptoms = [each for part in device.parts.values() for each in part.symptoms.values()]
    names = (
        *(node for control in device.controls.values() for node in (control.node, control.moves)),
        *(node for part in device.parts.values() for node in (part.node, part.damage)),
        *(node for each in symptoms for node in (each.glow, each.spin)),
    )
    return list(dict.fromkeys(filter(None, names)))


def stand_in_nodes(device: Device) -> list[str]:
    return list(
        dict.fromkeys([*moving_nodes(device), *(it.probe for it in device.parts.values() if it.probe)])
    )


def layout_of(device: Device, model: Model, placement: MapNode, origin: Vec) -> DeviceLayout:
    """The model has every one of the `moving_nodes`. A point that a stand-in lacks is at its middle."""
    nodes = {node: name for name in moving_nodes(device) if (node := model.node(name))}
    carriers = dict(_carriers(model.root, nodes, ""))
    pieces = {node: top.name for top in model.parts for node in top.walk()}
    movers = {
        node.name: Mover(
            node.name,
            node.whole_mesh(each for each in node.walk()[1:] if each in nodes),
            Extent.of(node.whole_mesh()),
            carriers[node],
            pieces.get(node, model.parts[0].name),
            tuple(name for name, control in device.controls.items() if control.node == node.name),
            tuple(
                (name, end - Vec(*node.origin))
                for name, control in device.controls.items()
                if control.moves == node.name and (end := point_of(model, control.to))
            ),
        )
        for node in model.root.walk()
        if node in nodes
    }
    whole = Extent.of(model.mesh)
    points = {
        each.name: (point_of(model, each.name) or whole.centre, _carrier_of(each.name, carriers))
        for each in device.references
        if each.kind in ("point", "emitter")
    }
    for part in device.parts.values():
        if part.probe and (node := model.node(part.probe)):
            points[part.probe] = Extent.of(node.whole_mesh()).centre, points[part.probe][1]
    places = {name: movers[each.node].extent.centre for name, each in device.controls.items()}
    places |= {name: movers[each.node].extent.centre for name, each in device.parts.items() if each.node}
    probes = {name: points[part.probe][0] for name, part in device.parts.items() if part.probe}
    for name in (
        name for name in (*places, *probes) if device.covers.get(name)
    ):  # it is seen as its cover is
        for known in (places, probes):
            known.update(
                {name: places[device.covers[name][0]]} if name in known and not device.stations else {}
            )
    viewpoints = _viewpoints(device, model, [*places.values(), *probes.values()], movers)

    def nearest(name: str, point: Vec) -> int:
        if model.stand_in:
            return 0
        for at, station in enumerate(device.stations):
            if name in station.shows:
                return at
        if not device.stations:
            return [each.station.name for each in viewpoints].index(side_of(point, whole))
        return min(range(len(viewpoints)), key=lambda at: (viewpoints[at].centre - point).length)

    station_of = {name: nearest(name, point) for name, point in places.items()}
    mounts = {
        name: mount_of(each, model, movers[each.node].extent, viewpoints[station_of[name]].outward)
        for name, each in device.controls.items()
    }
    x, y, z = (Vec(*(round(each, 9) for each in column)) for column in placement.basis.T.tolist())
    at_probes = {name: nearest(name, point) for name, point in probes.items()}
    for name, station in at_probes.items():
        if (node_name := device.parts[name].probe) == device.parts[name].node:
            others = [
                movers[each].extent for each in _in_view(device, station_of, station) if each != node_name
            ]
            others += (Extent(it, it) for it, _ in (points[device.parts[each].probe] for each in at_probes))
            at = beside(
                movers[node_name].extent,
                others,
                viewpoints[station].outward,
                viewpoints[station].station.size,
            )
            points[node_name] = at, points[node_name][1]
    return DeviceLayout(device, movers, mounts, points, viewpoints, station_of, at_probes, origin, (x, y, z))


def layout_alone(device: Device, model: Model) -> DeviceLayout:
    """Of one that is on no map."""
    origin = MapNode(model.name, (0, 0, 0), (0, 0, 0), (1, 1, 1), source=Json(device.file, "", None))
    return layout_of(device, model, origin, Vec())


def _in_view(device: Device, station_of: dict[str, int], station: int) -> list[str]:
    """The nodes that are worked from a station, once its covers are open."""
    covers = {each for over in device.covers.values() for each in over}
    names = (name for name, at in station_of.items() if at == station and name not in covers)
    return [(device.controls.get(name) or device.parts[name]).node for name in names]


def _carriers(node: ModelNode, movers: dict[ModelNode, str], above: str) -> Iterator[tuple[ModelNode, str]]:
    yield node, above
    for child in node.children:
        yield from _carriers(child, movers, movers.get(node, above))


def _carrier_of(point: str, carriers: dict[ModelNode, str]) -> str:
    return next((carrier for node, carrier in carriers.items() if node.name == point), "")


def _viewpoints(
    device: Device, model: Model, places: list[Vec], movers: dict[str, Mover]
) -> tuple[Viewpoint, ...]:
    """With no stations, there is one for each side on which there is something to do. A stand-in has one."""

    whole = Extent.of(model.mesh)

    def middle(name: str) -> Vec:
        node = model.node(name)
        return Extent.of(node.whole_mesh()).centre if node else point_of(model, name) or whole.centre

    if device.stations and not model.stand_in:
        return tuple(Viewpoint(each, middle(each.at)) for each in device.stations)
    worked = Extent.of(joined(each.mesh for each in movers.values())) if movers else whole
    sides, size = {side_of(each, whole) for each in places} or {"front"}, max(*worked.size.xyz, 0.1) * 1.3
    sides = {"front"} if model.stand_in else sides
    stations = (
        Station(side, f"device.side.{side}", "", size, *SIDES[side]) for side in SIDES if side in sides
    )
    return tuple(Viewpoint(each, worked.centre) for each in stations)


def side_of(point: Vec, whole: Extent) -> str:
    low, high = point - whole.low, whole.high - point
    gaps = {"front": high.z, "back": low.z, "right": high.x, "left": low.x, "top": high.y}
    return min(gaps, key=gaps.__getitem__)
