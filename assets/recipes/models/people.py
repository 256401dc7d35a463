"""The player's body, the electrician and the farmer."""

from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, tube
from recipes.palette import OCHRE, TEAL
from recipes.people import everyday, hauling, riding, tending
from recipes.people.skeleton import BONES, REST, SIDES


def _mannequin() -> Shape:
    limbs = (bone for bone in BONES if bone.parent and bone.parent not in ("root", "head"))
    shape = join(tube([REST[b.parent or ""], b.position], 0.06, TEAL).bound(b.parent or "") for b in limbs)
    for side in SIDES:
        shape += blob(0.055, OCHRE).at(*REST[f"hand.{side}"]).bound(f"hand.{side}")
        shape += box(0.11, 0.09, 0.27, OCHRE).at(REST[f"foot.{side}"].x, 0.045, 0.06).bound(f"foot.{side}")
    return shape + (blob(0.14, OCHRE, 2) + box(0.04, 0.04, 0.1, TEAL).at(z=0.14)).at(y=1.7).bound("head")


def person() -> Node:
    return Node("person", _mannequin(), bones=BONES, clips=[*everyday.CLIPS, *riding.CLIPS, *hauling.CLIPS])


def electrician() -> Node:
    return Node("electrician", _mannequin(), bones=BONES, clips=[*everyday.CLIPS, *tending.ELECTRICIAN])


def farmer() -> Node:
    return Node("farmer", _mannequin(), bones=BONES, clips=[*everyday.CLIPS, *tending.FARMER])


RECIPES = [person, electrician, farmer]
