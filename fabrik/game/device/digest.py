"""What a save keeps of a device's file, to tell whether it has been edited since."""

import zlib
from typing import Any

import attrs

_ONLY_FOR_SHOW = "description", "stations", "label", "text", "line", "sound", "tool", "body", "range"


def digest_of(entry: attrs.AttrsInstance) -> str:
    """Keys that are as usual are left out, so that the file can gain one and saves stay alike."""

    def counts(field: "attrs.Attribute[Any]", value: object) -> bool:
        default: Any = field.default
        usual = default.factory() if hasattr(default, "factory") else default
        return field.name not in _ONLY_FOR_SHOW and value != usual

    return f"{zlib.crc32(ascii(attrs.asdict(entry, filter=counts)).encode()):08x}"
