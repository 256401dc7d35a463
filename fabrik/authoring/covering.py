"""Which cover a node lies behind, going by the model's shape."""

from collections.abc import Collection, Iterator

from fabrik.authoring.sightlines import ALL_SIDES, SEEN, Side, Sightlines, overlap
from fabrik.content.models.model import Model, ModelNode
from fabrik.game.device.building import SCREW, needs_of
from fabrik.game.device.definition import Device, place_in
from fabrik.game.device.layout import layout_alone
from fabrik.game.device.model_check import problems_of_nodes
from fabrik.problems import Problem


def is_behind(
    sight: Sightlines, node: ModelNode, cover: ModelNode, side: Side, others: Collection[ModelNode] = ()
) -> bool:
    """It shows once the cover and the `others` are away, or else it is sunk in the body."""
    box, over = (sight.box(each, side) for each in (node, cover))
    is_within = overlap(box, over) > 0.6 and box.size.x * box.size.y < 0.6 * over.size.x * over.size.y
    if not is_within or box.centre.z > over.centre.z or sight.share(node, side) > 0.3:
        return False
    return sight.share(node, side, {*cover.walk(), *others}) >= SEEN or is_enclosed(sight, node)


def is_enclosed(sight: Sightlines, node: ModelNode) -> bool:
    return all(sight.share(node, side) < 0.15 for side in ALL_SIDES.values())


class Covering:
    """Of one model, and the nodes of its covers by their names."""

    def __init__(self, model: Model, covers: dict[str, str]) -> None:
        self.sight, self._model = Sightlines(model), model
        self._covers = {name: node for name, its in covers.items() if (node := self.drawn(its))}
        self._opened = {each for cover in self._covers.values() for each in cover.walk()}

    def drawn(self, name: str) -> ModelNode | None:
        node = self._model.node(name) if name else None
        return node if node and any(each.mesh for each in node.walk()) else None

    def cover_of(self, node: ModelNode, *, or_sunk: bool = True) -> str:
        """The innermost that shows it by opening or, with `or_sunk`, the nearest to one inside the body."""
        sight, found = self.sight, []
        for name, cover in self._covers.items():
            if node in cover.walk() or cover in node.walk():
                continue
            for side in ALL_SIDES.values():
                if is_behind(sight, node, cover, side, self._opened) and (
                    sight.share(cover, side, self._opened) >= SEEN
                ):
                    box, over = (sight.box(each, side) for each in (node, cover))
                    is_sunk = sight.share(node, side, self._opened) < SEEN
                    if not is_sunk or (or_sunk and over.size.z < 1.2 * min(over.size.xyz) + 1e-4):
                        found.append((is_sunk, over.centre.z - box.centre.z, name))
        return min(found)[2] if found else ""


def problems_of_covers(device: Device, model: Model) -> Iterator[Problem]:
    """Of what the player could work through a closed cover."""
    listed = {name for covers in device.covers.values() for name in covers}
    covers = {
        name: control.node
        for name, control in device.controls.items()
        if (name in listed or f"covers.{name}" in device.locations) and device.starts[name] != control.last
    }
    if not covers or model.stand_in or any(problems_of_nodes(device, model)):
        return
    covering = Covering(model, covers)
    nodes = {name: control.node for name, control in device.controls.items()}
    for name, its in (nodes | {name: device.parts[name].node for name in device.removable}).items():
        above = device.covers.get(name, ())
        is_screw = name in device.held_by and device.controls[name].label == SCREW.label
        if is_screw or set(above) >= covers.keys() - {name} or not (node := covering.drawn(its)):
            continue
        cover = covering.cover_of(node, or_sunk=not above)
        if not cover or cover in above or name in needs_of(device, cover):
            continue
        layout = layout_alone(device, model)
        outward = layout.viewpoints[layout.station_of[name]].outward
        side = max(ALL_SIDES.values(), key=lambda side: side.out.dot(outward))
        opened = {it for each in above if (top := covering.drawn(nodes[each])) for it in top.walk()}
        if not covering.sight.share(node, side, opened):
            place = place_in(device.locations, "controls" if name in nodes else "parts", name)
            remark = (
                f"'{name}' is hidden behind '{cover}', but can be worked while that is closed. "
                f"Add it to the `over` of '{cover}'."
            )
            yield place.problem("bad-value", remark, "warning")
