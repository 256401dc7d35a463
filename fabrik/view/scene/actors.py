"""People, and the placements that move or are worked, as they are after a tick or between two."""

import numpy as np
from attrs import evolve, frozen

from fabrik.content.caches import content_cache
from fabrik.content.json_file import Triple
from fabrik.content.map.reader import UNTINTED, MapNode
from fabrik.content.models.model import Model
from fabrik.game.actors.attachment_points import Apart, apart_of
from fabrik.game.actors.claims import PLAYER
from fabrik.game.actors.look_at import face_of
from fabrik.game.actors.npc_walking import PLAYER_MODEL
from fabrik.game.aiming.doors_and_pickups import swing_of
from fabrik.game.bodies import Body
from fabrik.game.bodies.interacting import step_in
from fabrik.game.close_up.stage import Lens, on_stage
from fabrik.game.geometry import Vec, blend, blend_turn
from fabrik.game.level.places import Places
from fabrik.game.level.posed_colliders import posed
from fabrik.game.level.town import Town
from fabrik.game.level.vehicle_shape import Chassis
from fabrik.game.manager import GameManager
from fabrik.game.sight import Carried
from fabrik.game.world import Layer, Vehicle
from fabrik.view.scene.moved_nodes import Moves

Plane = tuple[float, float, float, float]  # a normal and an offset

_SEEN = 90.0  # metres within which a person is drawn,
_NEAR = 30.0  # and a small change of pose
_ASTRAY = 0.5  # metres from where it rests, at which a shape's kept shadow would look wrong
_PUT = 2.0  # what moves further in a tick was put there
_WITHIN = 0.1  # of the close-up's stage, from its edge
_GAUGES = ("speed", "steer", "lean", "pitch", "bob", "rolled", "pedalled", "stand")


@frozen(eq=False)
class MovingPlacement:
    placement: MapNode
    model: Model
    layers: tuple[Layer, ...]
    ground: Plane | None  # where its shadow falls, if it has left the one that the map gives it
    vehicle: Vehicle | None = None
    chassis: Chassis | None = None
    spins: bool = True  # a mission's object is drawn in its pieces, which do not
    apart: Apart | None = None
    moves: Moves = ()

    def after(self, earlier: "MovingPlacement", share: float) -> "MovingPlacement":
        before = {layer.clip: layer.seconds for layer in earlier.layers}
        layers = tuple(
            Layer(e.clip, _between(before.get(e.clip, e.seconds), e.seconds, share)) for e in self.layers
        )
        was, now = earlier.vehicle, self.vehicle
        if was and now and was != now and (now.at - was.at).length < _PUT:
            now = evolve(now, at=was.at.towards(now.at, share), yaw=blend_turn(was.yaw, now.yaw, share))
            for name in _GAUGES:
                setattr(now, name, blend(getattr(was, name), getattr(now, name), share))
        apart, old = self.apart, earlier.apart
        if apart and old:
            spread, turn = blend(old.spread, apart.spread, share), blend_turn(old.turn, apart.turn, share)
            apart = Apart(apart.bench, spread, turn)
        return evolve(self, layers=layers, vehicle=now, apart=apart)


@frozen(eq=False)
class Figure:
    model: Model
    body: Body
    scale: float
    ground: Plane
    carries: tuple[tuple[Model, str], ...] = ()  # each on a bone
    tint: Triple = UNTINTED

    def after(self, earlier: "Figure", share: float) -> "Figure":
        was, now = earlier.body, self.body
        if (now.feet - was.feet).length > _PUT:
            return self
        before = {(motion.name, motion.interaction): motion for motion in was.motions}
        motions = [
            evolve(
                each,
                seconds=_between(old.seconds, each.seconds, share),
                age=_between(old.age, each.age, share),
            )
            if (old := before.get((each.name, each.interaction)))
            else each
            for each in now.motions
        ]
        feet, yaw = was.feet.towards(now.feet, share), blend_turn(was.yaw, now.yaw, share)
        return evolve(self, body=evolve(now, feet=feet, yaw=yaw, motions=motions))


def _between(start: float, end: float, share: float) -> float:
    """A clip that has looped or begun again is not run backwards."""
    return blend(start, end, share) if abs(end - start) < 0.1 else end


def figures_of(game: GameManager) -> dict[str, Figure]:
    """The player's body is there only while it can be seen."""
    world, town, eye = game.world, game.content.town, game.sight.camera.eye
    bodies = {
        k: b for k, b in world.people.items() if k not in world.hidden and (b.feet - eye).length < _SEEN
    }
    if (close_up := game.sight.close_up) and close_up.share > 0.5:
        lens = Lens(game.sight.camera.eye, game.sight.camera.yaw, game.sight.camera.pitch)
        bodies = {key: body for key, body in bodies.items() if _shows_a_face(game, lens, key)}
    if world.player.boom or world.shots or any(motion.interaction for motion in world.player.body.motions):
        bodies[PLAYER] = world.player.body
    figures, assets = {}, game.content.assets
    for key, body in bodies.items():
        if model := assets.model_of(town.people[key]) if key else assets.model(PLAYER_MODEL):
            carried = (
                each for each in game.sight.carried if each.who == key and not _is_busy(game, body, each)
            )
            props = ((assets.model(each.model), each.bone) for each in carried)
            figures[key] = Figure(
                model,
                evolve(body, motions=[evolve(motion) for motion in body.motions]),
                abs(town.people[key].scale[1]) if key else 1.0,
                _plane_under(town, body.feet),
                tuple((prop, bone) for prop, bone in props if prop and bone in model.rig.numbers),
                town.people[key].tint if key else UNTINTED,
            )
    return figures


def _shows_a_face(game: GameManager, lens: Lens, who: str) -> bool:
    """Without it, there would be only a hand or a tray at the edge of a close-up."""
    face = face_of(Places(game.content.town, game.world, None).spot(who))
    return lens.depth_of(face) > 0 and on_stage(at := lens.project(face), _WITHIN) == at


def moving_placements_of(game: GameManager, figures: dict[str, Figure]) -> dict[str, MovingPlacement]:
    world, town, things = game.world, game.content.town, {}
    worked = [
        motion.apparatus for figure in figures.values() for motion in figure.body.motions if motion.apparatus
    ]
    moves = {
        key: tuple((name, node.move) for name, node in nodes.items() if node.value)
        for key, nodes in world.controls.items()
    }
    for key in dict.fromkeys(
        [*world.vehicles, *world.poses, *world.opened, *worked, *filter(moves.get, moves)]
    ):
        placement, vehicle = town.placement(key), world.vehicles.get(key)
        if placement and (key not in world.hidden or key in world.opened) and key not in town.people:
            model, layers = town.model_of(placement), (*world.poses.get(key, ()), *swing_of(world, town, key))
            at = vehicle.at if vehicle else Vec(*placement.position)
            ground = _plane_under(town, at) if vehicle or is_astray(model, layers) else None
            is_moved = ground or key in worked or key in world.opened or moves.get(key)
            if is_moved or (at - game.sight.camera.eye).length < _NEAR:
                moving = vehicle and evolve(vehicle), town.vehicles.get(key)
                mending = key not in game.content.mended, apart_of(game.content.benches, world, key)
                things[key] = MovingPlacement(
                    placement, model, layers, ground, *moving, *mending, moves.get(key, ())
                )
    return things


def _is_busy(game: GameManager, body: Body, carried: Carried) -> bool:
    found = step_in(game.scene, body.motion)
    return found is not None and any(
        carried.bone in limb.bones for step in found[0].steps for limb in step.ik
    )


@content_cache(64)
def _plane_under(town: Town, at: Vec) -> Plane:
    here, east, south = (town.ground(at + Vec(x, 0.0, z)) for x, z in ((0, 0), (0.6, 0), (0, 0.6)))
    normal = Vec(here - east, 0.6, here - south)
    normal *= 1 / normal.length
    return *normal.xyz, -normal.dot(at)


@content_cache(8)
def is_astray(model: Model, layers: tuple[Layer, ...]) -> bool:
    mesh, rig = model.mesh, model.rig
    if mesh.influences is None or not layers:
        return False
    some = slice(None, None, len(mesh.positions) // 200 + 1)
    points, joints = (
        mesh.positions[some],
        rig.skinning(posed(rig, layers))[mesh.influences[some, 0].astype(int)],
    )
    moved = np.einsum("nij,nj->ni", joints[:, :, :3], points) + joints[:, :, 3]
    return bool(np.abs(moved - points).max() > _ASTRAY)
