"""The last pass over a picture: things are posed, bodies put on their points, and the eye in the head."""

import math

import numpy as np
from attrs import evolve, frozen

from fabrik.content.caches import content_cache
from fabrik.content.models.model import Model
from fabrik.content.models.poses import Array
from fabrik.game.actors.attachment_points import fixing_of, point_in, spin_of
from fabrik.game.actors.claims import PLAYER
from fabrik.game.bodies import draw
from fabrik.game.bodies.drawn import Drawn
from fabrik.game.close_up.stage import HALF
from fabrik.game.geometry import Spot, Vec, facing
from fabrik.game.level.posed_colliders import posed
from fabrik.game.level.vehicle_shape import matrix_of
from fabrik.game.sight import Sight
from fabrik.game.world import Layer
from fabrik.view.scene.actors import MovingPlacement
from fabrik.view.scene.far_figures import FAR, drawn_afar, mesh_at
from fabrik.view.scene.gaze import turn_the_head
from fabrik.view.scene.moved_nodes import carrying, with_moves
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.player_camera import BEHIND_THE_HEAD, cinematic_view, headless, player_view
from fabrik.view.scene.prop import Prop, PropShadow
from fabrik.view.scene.sway import cut_at_its_spins, spun, swayed

_SHADOWED = 45.0  # metres within which a person has a shadow
_GIRTH = 0.8  # metres that a person or a vehicle reaches from where it stands
_IN_VIEW = 0.2  # the cosine of the widest angle from the middle of the view to its corner
_FULL_GAUGE = 40 / 3.6  # metres a second, at the end of a vehicle's clip `speed`

_cut_at_its_spins = content_cache(32)(cut_at_its_spins)


@frozen(eq=False)
class PosedPlacement:
    matrix: Array  # from the model's space to the world's
    placed: Array  # each node, in the model's space


def posed_placement(thing: MovingPlacement) -> PosedPlacement:
    rig, vehicle, layers = thing.model.rig, thing.vehicle, thing.layers
    if not (vehicle and thing.chassis):
        return PosedPlacement(matrix_of(thing.placement), posed(rig, layers))
    shares = {"roll": vehicle.rolled % 1, "pedal": vehicle.pedalled % 1, "stand": vehicle.stand}
    shares["steer"] = (1 - vehicle.steer) / 2
    shares["speed"] = min(abs(vehicle.speed) / _FULL_GAUGE, 1.0)
    layers += tuple(Layer(clip, share * rig.borrowed(rig, clip).seconds) for clip, share in shares.items())
    return PosedPlacement(thing.chassis.drawn(vehicle), posed(rig, layers))


def drawn_point(picture: Picture, thing: MovingPlacement, pose: PosedPlacement, name: str) -> Array:
    """Its matrix in the world, as it is posed, spun, taken apart and blown about in this frame."""
    fixing, seconds = fixing_of(thing.model, name), picture.seconds if thing.spins else None
    matrix = pose.matrix
    if thing.apart:
        home = matrix_of(thing.placement)
        matrix = matrix @ np.linalg.pinv(home) @ thing.apart.shift(fixing).matrix() @ home
    if thing.moves:
        matrix = matrix @ carrying(thing.model, thing.moves, name)
    point = matrix @ point_in(thing.model, thing.placement, pose.placed, name, seconds)
    if fixing.material and (fixing.material.sway or fixing.material.wilts_without):
        height = thing.model.rig.at_rest[thing.model.rig.numbers[name], 1, 3]
        point[:3, 3] = swayed(point[:3, 3], matrix[:3, 1], height, fixing.material, picture)
    return point


def drawn_figure(picture: Picture, key: str, things: dict[str, PosedPlacement]) -> Drawn:
    def point(apparatus: str, name: str) -> Array | None:
        if apparatus not in things or name not in picture.things[apparatus].model.rig.numbers:
            return None
        return drawn_point(picture, picture.things[apparatus], things[apparatus], name)

    figure = picture.figures[key]
    drawn = draw(figure.body, picture.scene, figure.model.name, point, figure.scale)
    if key != PLAYER and picture.own_view:
        turn_the_head(drawn, figure.body, picture.sight.eye)
    return drawn


def posed_picture(picture: Picture, detail: float = math.inf) -> Picture:
    """With its figures and things as props and shadows. With less `detail`, people are simplified sooner."""
    sight = cinematic_view(picture.sight, picture.sight)
    props, shadows = dict(picture.props), list[PropShadow]()
    worked = {motion.apparatus for figure in picture.figures.values() for motion in figure.body.motions}
    shown = {
        key: posed_placement(thing)
        for key, thing in picture.things.items()
        if key in worked
        or _is_in_view(sight, thing.vehicle.at if thing.vehicle else Vec(*thing.placement.position), 12)
    }
    for key in sorted(picture.figures):  # the player's first, since it moves the eye
        figure = picture.figures[key]
        if key == PLAYER or _is_in_view(sight, figure.body.feet, 5):
            away = (figure.body.feet - sight.eye).length
            far = 0.0 if key == PLAYER else away / (detail * (figure.scale or 1.0))
            kept = drawn_afar(figure.body, picture.scene, figure.model, figure.scale) if far > FAR else None
            drawn = kept or drawn_figure(picture, key, shown)
            mesh, skinning = mesh_at(figure.model, far), drawn.rig.skinning(drawn.placed)
            whole = Prop(mesh, drawn.root[:3], skinning=skinning, dye=figure.tint)
            carried = [Prop(model.mesh, drawn.bone(bone)[:3]) for model, bone in figure.carries]
            is_seen = not _blocks_the_close_up(picture.sight, figure.body.feet, is_the_player=key == PLAYER)
            if is_seen:
                props.update({f"body/{key}/{index}": prop for index, prop in enumerate(carried)})
                props[f"body/{key}"] = whole
            if away < _SHADOWED:
                outline = Prop(mesh_at(figure.model, far, shadow=True), whole.matrix, skinning=skinning)
                shadows += [PropShadow(prop, figure.ground) for prop in (outline, *carried)]
            if key == PLAYER and picture.own_view:
                sight = cinematic_view(picture.sight, player_view(picture, figure, drawn))
                behind = picture.boom + (picture.sight.camera.eye - picture.sight.eye).length / 2
                if is_seen and behind < BEHIND_THE_HEAD:
                    props[f"body/{key}"] = evolve(whole, mesh=headless(figure.model))
    for key, pose in shown.items():
        vehicle = picture.things[key].vehicle
        is_in_the_way = vehicle and _blocks_the_close_up(picture.sight, vehicle.at)
        if not is_in_the_way or any(each.thing == key for each in props.values()):
            _add_placement(key, picture, pose, sight.eye, props, shadows)
    gauge = _gauge(picture, shown) if sight.riding and PLAYER in picture.figures else picture.gauge
    return evolve(
        picture, sight=sight, props=props, shadows=tuple(shadows), gauge=gauge, figures={}, things={}
    )


def _gauge(picture: Picture, shown: dict[str, PosedPlacement]) -> Spot | None:
    """The dial that the `needle` of the player's vehicle turns on."""
    for motion in picture.figures[PLAYER].body.motions:
        thing = picture.things.get(motion.apparatus)
        if thing and thing.vehicle and (radius := _dial_radius(thing.model)):
            centre = drawn_point(picture, thing, shown[motion.apparatus], "needle")[:3, 3]
            return Spot(Vec(*centre.tolist()), radius * abs(thing.placement.scale[1]))
    return None


@content_cache(8)
def _dial_radius(model: Model) -> float:
    if not (needle := model.node("needle")) or "needle" not in model.rig.numbers:
        return 0.0
    return 1.25 * float(np.linalg.norm(needle.whole_mesh().positions - needle.origin, axis=1).max(initial=0))


def _blocks_the_close_up(sight: Sight, feet: Vec, *, is_the_player: bool = False) -> bool:
    """Whoever stands between its camera and the device is left out, as is the player, whose view it is."""
    close_up = sight.close_up
    if not close_up or sight.framing:
        return False
    if is_the_player:
        return close_up.share > 0.05
    offset = (feet - close_up.view.eye).turned(-close_up.view.yaw)
    is_before = -_GIRTH < offset.z < close_up.distance * math.cos(close_up.view.pitch) + _GIRTH / 2
    return close_up.share > 0.5 and is_before and abs(offset.x) < _GIRTH + max(offset.z, 0) * HALF


def _is_in_view(sight: Sight, point: Vec, margin: float) -> bool:
    offset = point - sight.eye
    return offset.dot(facing(sight.yaw, sight.pitch)) + margin > offset.length * _IN_VIEW


def _add_placement(
    key: str,
    picture: Picture,
    pose: PosedPlacement,
    eye: Vec,
    props: dict[str, Prop],
    shadows: list[PropShadow],
) -> None:
    """One that a mission has in pieces is among the props already, where the map has it."""
    thing = picture.things[key]
    model, mirrored = thing.model, math.prod(thing.placement.scale) < 0
    skinning = model.rig.skinning(pose.placed) if len(model.rig.joints) else None
    whole = Prop(model.mesh, pose.matrix[:3], mirrored=mirrored, skinning=skinning, dye=thing.placement.tint)
    away = math.dist(pose.matrix[:3, 3].tolist(), eye.xyz)
    simpler = [evolve(whole, mesh=mesh, skinning=None) for _, mesh in model.far] if thing.vehicle else []
    pieces = {name: prop for name, prop in props.items() if prop.thing == key}
    moved = (
        (pose.matrix @ np.linalg.pinv(matrix_of(thing.placement)))[:3] if thing.vehicle and pieces else None
    )
    for name, prop in pieces.items():
        matrix = prop.matrix if moved is None else moved[:, :3] @ prop.matrix + moved * (0, 0, 0, 1)
        props[name] = evolve(prop, matrix=np.asarray(matrix), skinning=None if prop.spare else skinning)
    if not pieces:
        levels = [prop for prop, (metres, _) in zip(simpler, model.far, strict=False) if away > metres]
        still, spinning = _cut_at_its_spins(model) if thing.spins else (model.mesh, [])
        props[f"thing/{key}"] = levels[-1] if levels else evolve(whole, mesh=still)
        for index, (node, mesh) in enumerate(spinning):
            props[f"thing/{key}/{index}"] = spun(whole, mesh, spin_of(node, thing.placement, picture.seconds))
    for name in [*pieces, f"thing/{key}"] if thing.moves else ():
        if name in props and not props[name].spare:
            props.update(with_moves(name, props.pop(name), model, thing.moves))
    if thing.ground and away < _SHADOWED * 2:
        shadows.append(PropShadow([*simpler, whole][0], thing.ground))
