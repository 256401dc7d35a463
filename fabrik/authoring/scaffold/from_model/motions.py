"""How each guessed control moves, as the keys of its entry."""

from typing import Any

from fabrik.authoring.scaffold.from_model.things import ADDED, Thing
from fabrik.content.models.model import Model
from fabrik.game.controls.control import Control
from fabrik.game.controls.mount import mount_of
from fabrik.game.geometry import Vec

Keys = dict[str, Any]

DIAL_STOPS = "normal", "high", "highest"  # a control is modelled at its first, so that is the right one


def motion_of(thing: Thing, model: Model) -> Keys:
    node, out, size = thing.node, _axis(thing.side.out), thing.box.size
    match thing.role:
        case "door" if hinge := _hinge(thing, model):
            return {"swing": node} | hinge
        case "door" | "cover":
            travel = _metres(max(0.35 * min(size.x, size.y), size.z))
            way = _axis(
                thing.side.out + thing.side.right * -0.6
            )  # straight at the eye, it could not be dragged
            return {"slide": node, "axis": way, "travel": travel, "comes_off": True}
        case "knob":
            stops: Keys = {} if thing.is_switch else {"stops": list(DIAL_STOPS)}
            return {"turn": node, "axis": out, "travel": -90 if thing.is_switch else -120} | stops
        case "lever":
            return {"swing": node, "axis": _axis(thing.side.right), "travel": 40, "stops": ["off", "on"]}
        case "plug":
            return {"plug": node, "axis": out, "travel": _metres(max(size.xyz) * 1.2)}
        case "dirt":
            return {"rub": node}
    return {"press": node, "axis": out, "travel": -_metres(0.25 * min(size.xyz))}


def _hinge(thing: Thing, model: Model) -> Keys:
    """On an edge, and opening outwards. That on which the modeller put its origin is tried first."""
    side, extent = thing.side, thing.extent
    is_lid = (side.name == "top" and thing.why != ADDED) or "lid" in thing.node.lower()
    axes = [side.right, side.up] if is_lid else [side.up, side.right]
    node = model.node(thing.node)
    assert node
    mounts = [
        mount_of(Control("", "swing", thing.node, (), "", axis), model, extent, side.out) for axis in axes
    ]
    for mount in sorted(mounts, key=lambda each: (each.pivot - Vec(*node.origin)).length > 1e-3):
        across, arm = mount.axis.cross(side.out), extent.centre - mount.pivot
        if abs(arm.dot(across)) > 0.4 * extent.along(across):
            return {
                "axis": _axis(mount.axis),
                "travel": 105 if mount.axis.cross(arm).dot(side.out) > 0 else -105,
            }
    return {}


def _axis(way: Vec) -> str:
    named = [f"{'-' * (amount < 0)}{name}" for name, amount in zip("xyz", way.xyz, strict=True) if amount]
    return named[0] if len(named) == 1 else " ".join(f"{each + 0.0:g}" for each in way.xyz)


def _metres(length: float) -> float:
    return max(float(f"{length:.2g}"), 0.001)
