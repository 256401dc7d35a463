"""pymunk's space, made so that one which is still alive cannot crash Python as it exits.

Freeing a space calls back into Python for each thing in it. A space that a cache holds is freed last of all,
when those calls fail, and its shapes then write into freed memory. An empty space makes no call.
"""

import atexit
from weakref import WeakSet

import pymunk

_alive: WeakSet[pymunk.Space] = WeakSet()


class Space(pymunk.Space):
    """Its shapes go on `ground`. pymunk's own `static_body` could never be taken out again."""

    def __init__(self) -> None:
        super().__init__()
        self.ground = pymunk.Body(body_type=pymunk.Body.STATIC)
        self.add(self.ground)
        _alive.add(self)


@atexit.register
def _empty_all() -> None:
    for space in list(_alive):
        space.remove(*space.shapes, *space.bodies)
