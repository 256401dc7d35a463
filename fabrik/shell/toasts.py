"""The few words in the corner that tell the player what has gone wrong."""

from collections.abc import Iterable

_SECONDS = 7.0


class Toasts:
    def __init__(self) -> None:
        self.text = ""  # the key of the one that is showing
        self._left = 0.0
        self._told: set[str] = set()

    def show(self, text: str) -> None:
        """`toast.not_saved.again` has the words of `toast.not_saved`."""
        self.text, self._left = text.removesuffix(".again"), _SECONDS
        self._told.add(self.text)

    def advance(self, seconds: float, repeating: Iterable[str]) -> None:
        """One of the `repeating` that has been told comes back when no other is showing."""
        self._left -= seconds
        if self._left <= 0:
            self.text = next((each for each in repeating if each in self._told), "")
