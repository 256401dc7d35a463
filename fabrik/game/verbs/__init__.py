"""The game's verbs. A verb is one class in one of these modules, and nothing else needs to know of it.

`fabrik trace` imports them all, so they leave numpy, pymunk and pygltflib to the modules that they reach
through their stage.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from fabrik.charts.verbs import Vocabulary
from fabrik.game.stage import VERBS


@cache
def vocabulary() -> Vocabulary:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return VERBS
