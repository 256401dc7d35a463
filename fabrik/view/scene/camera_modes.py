"""Pictures as the title shows them, and as a player who wants less motion does."""

import math

from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.game.affordances import Aim
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.game.level.town import Town
from fabrik.game.world import View
from fabrik.view.scene.picture import Picture

_ROUND = 260.0  # seconds, for the title to circle the town once


@content_cache(2)
def _orbit_of(town: Town) -> tuple[Vec, float]:
    """The middle of the roads, or else of all that is on the map, and the metres from which that is seen."""
    placed = [node.position for nodes in town.named.values() for node in nodes]
    points = [Vec(*point) for point in [at for road in town.roads for at in road] or placed] or [town.start]
    centre = sum(points, Vec()) * (1 / len(points))
    return centre, clamp(1.5 * max((point - centre).ground_length for point in points), 18, 100)


def title_flyover(picture: Picture, town: Town, seconds: float, *, still: bool) -> Picture:
    """The rules stand still, but the wind, the water and the birds go on."""
    centre, away = _orbit_of(town)
    eye = centre + facing(0.35 + (0 if still else seconds / _ROUND * math.tau)) * away
    eye = eye.at_height(max(centre.y + 0.34 * away, town.ground(eye) + 0.22 * away))
    seen = picture.seen_from(eye, centre.raised(0.06 * away))
    return evolve(
        seen, seconds=picture.seconds + seconds, bubble=None, sight=evolve(seen.sight, signs=[], aim=Aim(eye))
    )


def with_reduced_motion(picture: Picture) -> Picture:
    """A cinematic cuts from keyframe to keyframe, and a vehicle neither leans nor bobs."""
    sight = picture.sight
    if framing := sight.framing:
        view = framing.still or View(sight.eye, sight.yaw, sight.pitch)
        sight = evolve(sight, framing=evolve(framing, view=view, share=float(bool(framing.still))))
    things = {
        key: evolve(thing, vehicle=thing.vehicle and evolve(thing.vehicle, lean=0.0, bob=0.0, pitch=0.0))
        for key, thing in picture.things.items()
    }
    return evolve(picture, sight=sight, things=things)
