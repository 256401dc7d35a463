"""The game's verbs. A verb is one class in one of these modules, and nothing else needs to know of it."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from fabrik.charts.verbs import Vocabulary

_MODULES = sorted(file for file in Path(__file__).parent.glob("*.py") if file.stem != "__init__")


@cache
def vocabulary() -> Vocabulary:
    from fabrik.game.stage import VERBS

    for module in _MODULES:
        import_module(f"{__name__}.{module.stem}")
    return VERBS


def verb_names() -> list[str]:
    """Read off the decorators: importing the verbs would take a quarter of the time of `fabrik trace`."""
    decorator = re.compile(r'^@(?:action|activity)\(\s*"(\w+)"', re.MULTILINE)
    return [name for module in _MODULES for name in decorator.findall(module.read_text("utf-8"))]
