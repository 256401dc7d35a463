"""What one placement changes of its model's materials."""

import re
from collections.abc import Iterator

from attrs import frozen

from fabrik.content.json_file import Json, Triple
from fabrik.content.json_lint import lint_json, shape
from fabrik.content.models.named_values import name_in
from fabrik.problems import Problem

MOST = 256  # different sets in one map, since each is a model of its own

_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


@frozen
class MaterialValues:
    """None leaves a value as the model has it. Colours are linear RGB."""

    material: str
    colour: Triple | None = None
    glow: Triple | None = None
    opacity: float | None = None
    glows_with: str = ""  # named values
    wilts_without: str = ""


MaterialOverrides = tuple[MaterialValues, ...]

_KEYS = shape("colour glow opacity glows_with wilts_without")


def colour_of(written: object) -> Triple | None:
    """None for anything but a colour, since other tools may have keys of the same names."""
    if not (isinstance(written, str) and _COLOUR.fullmatch(written)):
        return None
    digits = written[1:] if len(written) == 7 else "".join(digit * 2 for digit in written[1:])
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(digits))
    return red, green, blue


def overrides_of(written: object) -> MaterialOverrides:
    if not isinstance(written, dict):
        return ()
    overrides = (
        MaterialValues(
            name,
            colour_of(each.get("colour")),
            colour_of(each.get("glow")),
            _share(each.get("opacity")),
            name_in(each, "glows_with"),
            name_in(each, "wilts_without"),
        )
        for name, each in sorted(written.items())
        if isinstance(each, dict)
    )
    return tuple(each for each in overrides if each != MaterialValues(each.material))


def _share(written: object) -> float | None:
    if isinstance(written, bool) or not isinstance(written, int | float):
        return None
    return float(written) if 0 <= written <= 1 else None


def faults_in(materials: Json) -> Iterator[Problem]:
    """Of the values that are passed over."""
    for name, each in materials.value.items() if isinstance(materials.value, dict) else ():
        if not isinstance(each, dict):
            yield from materials[name].expected('an object, such as {"colour": "#E0A060"}').problems
            continue
        yield from lint_json(materials[name], _KEYS)
        for key in ("colour", "glow"):
            if key in each and colour_of(each[key]) is None:
                yield from materials[name][key].expected('a colour, such as "#E0A060"').problems
        for key in ("glows_with", "wilts_without"):
            if key in each and not name_in(each, key):
                yield from materials[name][key].expected('the name of a value, such as "power"').problems
        if "opacity" in each and _share(each["opacity"]) is None:
            yield from materials[name]["opacity"].expected("a number from 0 to 1").problems
