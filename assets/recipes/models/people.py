"""The player's body, the electrician and the farmer."""

from recipes.kit.nodes import Node
from recipes.people import everyday, hauling, riding, tending
from recipes.people.electrician import look as electrician_look
from recipes.people.farmer import look as farmer_look
from recipes.people.skeleton import BONES
from recipes.people.technician import look as technician_look


def person() -> Node:
    clips = [*everyday.CLIPS, *riding.CLIPS, *hauling.CLIPS, *tending.CLIPS]
    return Node("person", technician_look(), bones=BONES, clips=clips)


def electrician() -> Node:
    return Node("electrician", electrician_look(), bones=BONES, clips=everyday.CLIPS)


def farmer() -> Node:
    return Node("farmer", farmer_look(), bones=BONES, clips=everyday.CLIPS)


RECIPES = [person, electrician, farmer]
