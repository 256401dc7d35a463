"""What the player's hands have done, for the report of a run. No rule reads it, and it is never saved."""


class Gestures(list[str]):
    """The kind of each that one tick completes. Carrying a part is `carry`."""
