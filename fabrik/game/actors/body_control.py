"""The bodies' turn in a tick. It comes after the machines', so that every apparatus has moved."""

from fabrik.game.actors.blockers import push_from
from fabrik.game.actors.claims import PLAYER, BodyVerb, Claim
from fabrik.game.actors.npc_walking import HEIGHT, PLAYER_MODEL, RADIUS, WALK, Locomotion, stride
from fabrik.game.actors.player import slid, unstuck
from fabrik.game.actors.vehicles import steering
from fabrik.game.bodies import Body, Place
from fabrik.game.bodies.body import IDLE
from fabrik.game.geometry import Blocker, Vec, blend, facing
from fabrik.game.input import TICK, Input
from fabrik.game.level.making_room import make_room, room_for
from fabrik.game.level.town import Town
from fabrik.game.world import Gait, Player, World

_BOOMS = (3.6, 2.8, 2.0, 1.2)  # metres behind the eye, of which the camera takes the first that is clear
_LEFT_BEHIND = 1.6  # a body that is further than this from the player's feet was put there, and did not walk


def fit_to_town(world: World, town: Town) -> None:
    """A save may be of another map."""
    world.people = {
        key: world.people.get(key) or Body(Vec(*node.position), node.yaw) for key, node in town.people.items()
    }
    world.vehicles = {key: each for key, each in world.vehicles.items() if key in town.vehicles}
    world.poses = {key: layers for key, layers in world.poses.items() if town.placement(key)}
    world.controls = {key: nodes for key, nodes in world.controls.items() if town.placement(key)}
    world.hidden = [key for key in world.hidden if town.placement(key)]
    world.opened = {key: tick for key, tick in world.opened.items() if key in world.hidden}


def blockers_of(world: World, town: Town) -> list[Blocker]:
    """All but what the player is working."""
    blockers = [
        Blocker(key, body.feet, body.feet, RADIUS, HEIGHT, walking=body.motion.name == WALK)
        for key, body in world.people.items()
    ]
    for key, chassis in town.vehicles.items():
        vehicle = world.vehicles.get(key)
        blockers.append(chassis.blocker(key, vehicle.place if vehicle else chassis.home))
    worked = world.player.body.motion.apparatus
    return [each for each in blockers if each.key != worked and each.key not in world.hidden]


def keep_clear(player: Player, town: Town, blockers: list[Blocker]) -> None:
    if not player.led and (push := push_from(blockers, player.feet, player.gait.radius)):
        player.feet = slid(town, player.feet, push.at_most(0.2), player.gait)


def give_way(world: World, before: Town, after: Town) -> None:
    """To a placement that has come where the player, a person or a parked vehicle is."""
    make_room(world, before, after)
    for key, vehicle in world.vehicles.items():
        if not steering.is_home(vehicle, after.vehicles[key]):
            vehicle.at = room_for(before, after, vehicle.at, steering.RIDER)
    for body in world.people.values():
        if not body.motion.interaction:
            body.feet = room_for(before, after, body.feet, Gait(radius=RADIUS, eye_height=HEIGHT))


def move_bodies(locomotion: Locomotion, verbs: list[BodyVerb], controls: Input) -> None:
    world, town = locomotion.world, locomotion.town
    for key, vehicle in world.vehicles.items():
        if vehicle.moved_at < world.tick and (vehicle.bob or not steering.is_still(vehicle)):
            steering.settle(vehicle, town.vehicles[key], town)

    claims: dict[str, tuple[Claim, BodyVerb]] = {}
    for verb in verbs:
        who, claim = verb.claim()
        if claim and (who not in claims or claim >= claims[who][0]):
            claims[who] = claim, verb
    player = world.player
    if PLAYER in claims and not player.led:
        player.body.stand(Place(player.feet.at_height(town.surface(player.feet)), player.yaw))
    for who, body in ((PLAYER, player.body), *world.people.items()):
        if len(body.motions) > 1 and not body.motion.interaction:  # or `advance` ages it
            body.grow_older(TICK)
        if who in claims:
            claims[who][1].direct(body)
        elif who:
            locomotion.pass_the_time(who, body)
    player.led = PLAYER in claims
    _join(locomotion, player)
    player.third_person ^= controls.view and player.led
    _swing_boom(town, player)


def _join(locomotion: Locomotion, player: Player) -> None:
    """The feet follow the body as far as walls allow, so an interaction always ends on free ground."""
    town, body = locomotion.town, player.body
    if player.led:
        way = (body.feet - player.feet).at_height(0)
        far = way.length > _LEFT_BEHIND
        feet = unstuck(town, body.feet, player.gait) if far else slid(town, player.feet, way, player.gait)
        floor = town.obstacles.floor_under(feet.at_height(body.feet.y), player.gait.radius, town.ground(feet))
        player.feet, player.velocity, player.grounded = feet.at_height(floor), Vec(), True
    elif (
        player.boom
        or locomotion.world.shots
        or len(body.motions) > 1
        or body.motion.name != IDLE
        or body.motion.interaction
    ):
        metres = player.velocity.ground_length * TICK
        body.stand(Place(player.feet.at_height(max(town.surface(player.feet), player.feet.y)), player.yaw))
        if player.boom and metres > 0.005:
            stride(body, locomotion.assets.rig(PLAYER_MODEL), metres)
        else:
            body.play(IDLE, TICK)


def _swing_boom(town: Town, player: Player) -> None:
    wished = 0.0
    if player.led and player.third_person:
        eye, back = player.eye, facing(player.yaw, player.pitch) * -1

        def is_clear(end: Vec) -> bool:
            low = min(eye.y, end.y) - 0.3
            return not any(each.top > low for each in town.obstacles.along(eye, end, 0.25))

        wished = next((metres for metres in _BOOMS if is_clear(eye + back * metres)), 0.0)
    if wished != player.boom:
        share = 0.2 if player.led and wished < player.boom else 0.08
        player.boom = wished if abs(wished - player.boom) < 0.02 else blend(player.boom, wished, share)
