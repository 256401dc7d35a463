"""The part of the `World` that is about controls outside the close-up.

A point of the view is a complex number: right of its middle, and above it, in half heights of the usual view.
"""

import math

from attrs import define, frozen

from fabrik.game.geometry import Vec

HALF_VIEW = math.tan(math.radians(31))  # metres, at one metre


@frozen
class NodeMove:
    """How far a node is from where it was modelled, in its model's space."""

    pivot: Vec = Vec()
    turn: Vec = Vec()  # an axis that is as long as the angle
    shift: Vec = Vec()
    opacity: float = 1.0


@define
class WorkedNode:
    value: float
    stop: int  # the last that it came to,
    rising: bool = True  # and whether from below
    move: NodeMove = NodeMove()


@define
class HandOn:
    """The player's hand, while a control has it."""

    owner: str  # the key of the activity
    x: float = 0.0
    y: float = 0.0
    down: bool = True
    side: str = ""  # of the one that the webcam sees, if that has the control
    roll: float = 0.0
