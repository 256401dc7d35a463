"""The custom properties by which a model responds to a value that machines set, such as `power`."""

from collections.abc import Mapping
from typing import Any

from fabrik.text_encoding import composed

POWER, CROPS = "power", "crops"
MOST_VALUES = 10  # that one town's models respond to, since a vertex has one byte for two of them


def name_in(extras: Mapping[str, Any], key: str) -> str:
    """Empty for anything but a name, since other tools may have keys of the same names."""
    value = extras.get(key)
    return composed(value).strip() if isinstance(value, str) else ""


def glows_with(extras: Mapping[str, Any]) -> str:
    """Of a material."""
    return name_in(extras, "glows_with") or (POWER if extras.get("powered") else "")


def wilts_without(extras: Mapping[str, Any]) -> str:
    """Of a node that has a mesh."""
    return name_in(extras, "wilts_without") or (CROPS if extras.get("crop") else "")


def runs_with(extras: Mapping[str, Any]) -> str:
    """Of a lamp or an emitter."""
    usual = POWER if extras.get("light") else CROPS if extras.get("emit") == "sprinkler" else ""
    return name_in(extras, "runs_with") or usual
