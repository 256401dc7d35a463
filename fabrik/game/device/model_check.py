"""Whether a device's model has the nodes that its file names."""

from collections.abc import Iterable, Iterator

from fabrik.charts.verbs import Reference
from fabrik.content.models.model import Model
from fabrik.game.device.definition import Device
from fabrik.problems import Problem, suggestion


def problems_of_nodes(device: Device, model: Model) -> Iterator[Problem]:
    return problems_of_references(device.references, model)


def problems_of_references(references: Iterable[Reference], model: Model) -> Iterator[Problem]:
    nodes = [node for node in model.root.walk() if node.name]
    known = {
        "node": [node.name for node in nodes if any(each.mesh for each in node.walk())],
        "point": [node.name for node in nodes],
        "emitter": [node.name for node in nodes if "emit" in node.extras],
    }
    for each in (each for each in references if each.name not in known.get(each.kind, [each.name])):
        if each.name not in known["point"]:
            fix = suggestion(each.name, known[each.kind], "Add it to the model.")
            message = f"the model '{model.name}' has no node '{each.name}'. {fix}"
        elif each.kind == "node":
            message = (
                f"the node '{each.name}' of '{model.name}' has nothing to draw. Name one that has a mesh."
            )
        else:
            message = (
                f"the node '{each.name}' of '{model.name}' emits nothing. Give it the custom property `emit`."
            )
        yield each.location.problem("missing-content", message)
