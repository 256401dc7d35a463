"""Whether a device's model has the nodes that its file names."""

from collections.abc import Iterable, Iterator

from fabrik.charts.verbs import Reference
from fabrik.content.models.model import Model
from fabrik.game.device.definition import Device
from fabrik.problems import Problem, nearest, suggestion


def problems_of_nodes(device: Device, model: Model) -> Iterator[Problem]:
    problems = list(problems_of_references(device.references, model))
    if (
        len(problems) > 3
        and device.controls
        and not any(model.node(each.node) for each in device.controls.values())
    ):
        message = f"the model '{model.name}' has none of this device's controls. Name the device's own model."
        problems = [device.locations["model"].problem("missing-content", message)]
    return iter(problems)


def problems_of_references(references: Iterable[Reference], model: Model) -> Iterator[Problem]:
    nodes = [node for node in model.root.walk() if node.name]
    known = {
        "node": [node.name for node in nodes if any(each.mesh for each in node.walk())],
        "point": [node.name for node in nodes],
        "emitter": [node.name for node in nodes if "emit" in node.extras],
    }
    known["part's node"] = known["node"]
    for each in (each for each in references if each.name not in known.get(each.kind, [each.name])):
        yield each.location.problem("missing-content", _complaint(each, model.name, known))


def _complaint(reference: Reference, model: str, known: dict[str, list[str]]) -> str:
    name, kind = reference.name, reference.kind
    if name in known["point"] and kind == "emitter":
        return f"the node '{name}' of '{model}' emits nothing. Give it the custom property `emit`."
    if name in known["point"]:
        return f"the node '{name}' of '{model}' has nothing to draw. Name one that has a mesh."
    if kind == "part's node":
        fix = f"Add it to the model, or give the part another `node`. {nearest(name, known[kind])}".rstrip()
        return f"a spare fits '{name}', but the model '{model}' has no node '{name}' to take out. {fix}"
    fix = suggestion(name, known[kind], "Add it to the model.")
    return f"the model '{model}' has no node '{name}'. {fix}"
