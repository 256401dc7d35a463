"""A model as the game sees it: named nodes, with their triangles in the model's own space."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from attrs import Factory, evolve, frozen

from fabrik.content.json_file import Triple, is_triple
from fabrik.content.models.material_overrides import MaterialValues
from fabrik.content.models.mesh import Mesh, joined
from fabrik.content.models.rig import Rig
from fabrik.problems import Problem

PLACEHOLDER = "placeholder_"


def number_in(extras: Mapping[str, Any], key: str, default: float = 0.0) -> float:
    """A custom property that should be a number above zero. Other tools may use its name for other things."""
    value = extras.get(key)
    return float(value) if type(value) in (int, float) and value and 0 < value < 1e9 else default


def triple_in(extras: Mapping[str, Any], key: str) -> Triple | None:
    value = extras.get(key)
    return (value[0], value[1], value[2]) if isinstance(value, list) and is_triple(value) else None


@frozen(eq=False)
class ModelNode:
    name: str
    origin: Triple = (0, 0, 0)
    mesh: Mesh | None = None
    children: tuple["ModelNode", ...] = ()
    extras: dict[str, Any] = Factory(dict)
    instances: int = 1  # of one shape, that its mesh is made of

    def walk(self) -> list["ModelNode"]:
        """Itself and all below it."""
        return [self, *self._below]

    @cached_property
    def _below(self) -> list["ModelNode"]:
        return [node for child in self.children for node in child.walk()]

    def whole_mesh(self, without: Iterable["ModelNode"] = ()) -> Mesh:
        left_out = {node for top in without for node in top.walk()}
        return joined(node.mesh for node in self.walk() if node.mesh and node not in left_out)


@frozen(eq=False)
class Model:
    name: str
    root: ModelNode  # the scene
    stand_in: bool = False
    rig: Rig = Factory(Rig)
    far: tuple[tuple[float, Mesh], ...] = ()  # simpler meshes, each with the distance from which it is drawn
    material_values: tuple[MaterialValues, ...] = ()  # of each of its materials, with every value
    omissions: tuple[Problem, ...] = ()  # a warning for each kind of thing in its file that is not drawn

    @cached_property
    def mesh(self) -> Mesh:
        return self.root.whole_mesh()

    @cached_property
    def parts(self) -> list[ModelNode]:
        """The modeller's groups: the children of the first node that has more than one with a mesh."""
        node, shells = self.root, []
        while True:
            bearing = [child for child in node.children if any(each.mesh for each in child.walk())]
            if node.mesh:  # a wrapper's own mesh is a part too
                shells.append(evolve(node, children=()))
            if len(bearing) != 1:
                return shells + bearing
            node = bearing[0]

    @cached_property
    def placeholders(self) -> list[ModelNode]:
        found = (node for node in self.root.walk() if node.name.startswith(PLACEHOLDER))
        return sorted(found, key=lambda node: (len(node.name), node.name))  # 2 before 10

    def node(self, name: str) -> ModelNode | None:
        """The first node with exactly this name and something to draw."""
        named = (node for node in self.root.walk() if node.name == name)
        return next((node for node in named if any(each.mesh for each in node.walk())), None)

    @cached_property
    def extras(self) -> dict[str, Any]:
        """The custom properties of the scene and of its top-level nodes."""
        owners = reversed((self.root, *self.root.children))
        return {key: value for node in owners for key, value in node.extras.items()}
