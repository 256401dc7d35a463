"""Game time as whole numbers, so that three steps of 0.1 s are exactly 0.3 s."""

# Divisible by every common frame rate, and by 100,000.
FLICKS_PER_SECOND = 705_600_000
MAX_SECONDS = 1_000_000  # about eleven days; up to here, seconds survive a trip through JSON exactly


def flicks(seconds: float) -> int:
    return round(seconds * FLICKS_PER_SECOND)


def seconds(flicks: int) -> float:
    return flicks / FLICKS_PER_SECOND
