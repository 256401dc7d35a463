"""Which verb has a body, when several want it."""

from enum import IntEnum
from typing import ClassVar

from fabrik.game.bodies import Body
from fabrik.game.verb import Activity

PLAYER = ""  # where a person's key is asked for


class Claim(IntEnum):
    """Of the verbs that want one body, the highest here has it, and of two alike the later."""

    NONE, OWN_PASTIME, OWN_WALK = range(3)  # of a person's own machine, which gives way to any other
    STAY, PASTIME, HELD, WALK, INTERACTION, VEHICLE = range(3, 9)


class BodyVerb(Activity):
    """A verb that moves a person, or the player."""

    may_want_the_player: ClassVar[bool] = True

    def claim(self) -> tuple[str, Claim]:
        """Whose body it wants, and how much."""
        raise NotImplementedError

    def direct(self, body: Body) -> None:
        """Called on each tick that it has the body, spent or not, after every machine has had its turn."""
        raise NotImplementedError
