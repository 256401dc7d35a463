"""The player's body and the townsfolk."""

from recipes.kit.nodes import Node
from recipes.people import everyday, hauling, riding, tending
from recipes.people.cast.anselm import farmer
from recipes.people.cast.bruno import waiter
from recipes.people.cast.gus import sweeper
from recipes.people.cast.ines import electrician
from recipes.people.cast.marthe import foreman
from recipes.people.cast.noor import teacher
from recipes.people.cast.odile import baker
from recipes.people.cast.pia import child
from recipes.people.cast.yann import fisher
from recipes.people.skeleton import BONES
from recipes.people.technician import look as technician_look


def person() -> Node:
    clips = [*everyday.CLIPS, *riding.CLIPS, *hauling.CLIPS, *tending.CLIPS]
    return Node("person", technician_look(), bones=BONES, clips=clips)


RECIPES = [person, electrician, farmer, foreman, waiter, baker, teacher, sweeper, fisher, child]
