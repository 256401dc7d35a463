"""Finding the game's verbs. A verb is one class in any module of this package, and nothing registers it."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from fabrik.charts.verbs import Vocabulary

VERBS = Vocabulary()

_DECORATOR = re.compile(r'^@(?:action|activity)\(\s*"(\w+)"', re.MULTILINE)


@cache
def vocabulary() -> Vocabulary:
    for module in dict.fromkeys(verb_modules().values()):
        import_module(module)
    return VERBS


def verb_modules() -> dict[str, str]:
    """By verb. Read off the decorators, since importing them would take a quarter of `fabrik trace`."""
    top = Path(__file__).parent
    return {
        name: ".".join(("fabrik.game", *file.relative_to(top).with_suffix("").parts))
        for file in sorted(top.rglob("*.py"))
        for name in _DECORATOR.findall(file.read_text("utf-8"))
    }
