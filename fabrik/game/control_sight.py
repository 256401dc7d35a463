"""What the player is shown of a control outside the close-up."""

from attrs import frozen

from fabrik.game.close_up_sight import GesturePath


@frozen
class ControlSight:
    """A control that is in the hand, aimed at, or within reach."""

    key: str  # of its activity, and of its target if it has one
    label: str
    stops: tuple[str, ...]
    motion: GesturePath
    in_hand: bool  # the view stays still, and the mouse moves the hand
    pointer: complex | None = None  # where that is, while it holds on
    ready: bool = False  # a press would take it, wherever the player aims
    spent: bool = False  # the player must let go before it can be taken again
    rested: float = 0.0  # seconds since it was last worked
