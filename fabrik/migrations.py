"""Stored data is brought up to date as it is read, so that no other code knows an old version."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

Data = dict[str, Any]


class NewerVersionError(ValueError):
    """A later release wrote it. It is sound, and must be left as it is."""


@frozen
class Format:
    """To change a format, add a step at the end, and a fixture of the new version to tests/fixtures."""

    name: str
    steps: tuple[Callable[[Data], Data], ...] = ()  # the first turns version 1 into version 2, and so on

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def is_newer(self, data: object) -> bool:
        version = data.get("version") if isinstance(data, dict) else None
        return isinstance(version, int | float) and version > self.version

    def upgraded(self, data: Data) -> Data:
        """In today's version. A step returns new data, and leaves what it is given as it was."""
        version = data.get("version")
        if self.is_newer(data):
            newer = f"this {self.name} is version {version}, and this game reads {self.version}."
            raise NewerVersionError(f"{newer} Update La Fabrik.")
        if type(version) is not int or version < 1:
            raise ValueError(f"this is not a {self.name}. Choose a file that La Fabrik wrote.")
        for step in self.steps[version - 1 :]:
            try:
                data = step(data)
            except (AttributeError, LookupError, TypeError):
                raise ValueError(f"this {self.name} is damaged: a part is missing. Use another.") from None
        return data | {"version": self.version}
