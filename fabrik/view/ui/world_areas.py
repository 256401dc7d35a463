"""What the player must see of the world, as the parts of the screen that the interface keeps off."""

from fabrik.game.geometry import Spot
from fabrik.view.camera import Camera
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas

_ROUND_THE_AIM = 110  # of something large, only so much each way, or its prompt would have nowhere to go
_BOBBING = 0.05  # metres by which a sign rises and falls


def area_of_spot(spot: Spot, canvas: Canvas, camera: Camera, *, partly: bool = False) -> Area | None:
    """What it covers of the screen, if its middle is in view, or with `partly` any of it."""
    x, y, depth = camera.project(spot.centre)
    x, y, reach = (
        x / canvas.scale,
        y / canvas.scale,
        spot.radius * camera.focal / max(depth, 0.3) / canvas.scale,
    )
    out = reach * partly
    is_in_view = depth > 0.3 and -out < x < canvas.width + out and -out < y < canvas.height + out
    return Area(x, y, 2 * reach, 2 * reach) if is_in_view else None


def world_areas(picture: Picture, canvas: Canvas, camera: Camera) -> list[Area]:
    """A rider's gauge, the floating signs of what the player is about, and what is aimed at."""
    sight, spots = picture.sight, [picture.gauge] if picture.gauge else []
    for index, sign in enumerate(sight.signs):
        if not sign.aside and (prop := picture.props.get(f"sign/{index}/{sign.model}/{sign.target}")):
            size = max(abs(each) for corner in prop.mesh.bounds for each in corner) * float(prop.matrix[1, 1])
            spots.append(Spot(sign.position, size + _BOBBING))
    areas = [area_of_spot(spot, canvas, camera, partly=True) for spot in spots]
    if target := sight.aim.targets.get(sight.aim.aimed or ""):
        areas.append(_aimed_at(target.spot, canvas, camera))
    return [area for area in areas if area]


def _aimed_at(spot: Spot, canvas: Canvas, camera: Camera) -> Area | None:
    x, y, depth = camera.project(spot.centre)
    focal, middle = camera.focal / max(depth, 0.3) / canvas.scale, (canvas.width / 2, canvas.height / 2)
    reaches = spot.radius * focal, (spot.radius + spot.stretch) * focal
    (left, right), (bottom, top) = (
        (
            max(at / canvas.scale - reach, mid - _ROUND_THE_AIM),
            min(at / canvas.scale + reach, mid + _ROUND_THE_AIM),
        )
        for at, reach, mid in zip((x, y), reaches, middle, strict=True)
    )
    return Area.between(left, bottom, right, top) if left < right and bottom < top else None
