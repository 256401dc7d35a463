"""Whether the player aims at something that they could use from nearer. It is only shown."""

from fabrik.game.affordances import Pointer
from fabrik.game.geometry import through_view
from fabrik.game.sight import Sight

_NOTICED = 30.0  # metres beyond reach, after which a thing is only scenery
_SEATS = ("socket", "slot", "broken", "fitted")


def aims_too_far(sight: Sight, hand: Pointer | None = None) -> bool:
    """With the middle of the view, or with a hand. One who carries a part aims at places to put it."""
    aim, aimer = sight.aim, hand or sight.aim
    if aimer.aimed or aimer.landing or sight.led:
        return False
    ray = through_view(sight.yaw, sight.pitch, *((hand.across, hand.up) if hand else (0.0, 0.0)))
    if aimer.held:
        spots = [each.spot for each in sight.labels if each.kind in _SEATS and each.id not in aim.all_held]
    else:
        spots = [each.spot for name, each in aim.targets.items() if not (hand and name in aim.rides)]
    for spot in spots:
        depth, miss = spot.seen_along(aim.eye, ray)
        if miss < spot.radius and aimer.reach < depth < aimer.reach + spot.radius + _NOTICED:
            return True
    return False
