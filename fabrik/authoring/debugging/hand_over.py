"""Handing a game from autoplay to a player: at rest, before what there is to do, with nothing left over."""

from attrs import frozen

from fabrik.charts.chart import State
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.on_foot import OnFoot, Visitor
from fabrik.game.autoplay.run import Run
from fabrik.game.bodies import Place
from fabrik.game.geometry import Vec, clamp
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.narrative.following import job_for
from fabrik.game.narrative.jobs import open_jobs
from fabrik.game.narrative.titles import ShowNotice
from fabrik.game.proof.goals import Goal
from fabrik.game.world import Notice, World

_LONGEST = 180 * TICKS_PER_SECOND  # of a walk
_SHORT_OF_A_ZONE = TICKS_PER_SECOND // 2
_STEEPEST = 0.35  # radians by which the view is tipped, for what is not there to be aimed at


@frozen
class Earlier:
    """What had been said and announced before a state began."""

    lines: int = 0
    notices: tuple[Notice | None, ...] = ()

    @classmethod
    def of(cls, world: World) -> "Earlier":
        return cls(world.speech.count, (world.notice, *world.next_notices))


def hand_over(game: GameManager, machine: str, state: State, earlier: Earlier, job: Goal | None) -> None:
    """None of the state's own time passes, unless the story must go on before its `job` can be come to."""
    _drop_what_is_stale(game, machine, earlier)
    if job and not game.machines[machine].finished:
        _open_the_way(game, machine, state, job)
    _follow(game, machine)
    is_free = not (
        game.world.player.led or game.sight.at_a_device or game.world.hand_on or game.sight.aim.held
    )
    bot = _guide_to_the_work(game, machine, job) if is_free else None
    has_walked = bot and _walk_up(game, machine, state, bot)
    if is_free and (not has_walked or isinstance(bot, Visitor)):
        _face_the_objective(game)
    _follow(game, machine)
    world = game.world
    world.player.velocity, world.player.swung = Vec(), 0.0
    world.player.body.velocity, world.use_was_down = Vec(), False
    for vehicle in world.vehicles.values():
        vehicle.speed = 0.0
    game.refresh()


def _drop_what_is_stale(game: GameManager, machine: str, earlier: Earlier) -> None:
    """An older line stays only if an activity waits for it. The lines and notices of other jobs all go."""
    world, speech, jobs = game.world, game.world.speech, ("", _job_of(game, machine))
    fresh = (it for it in speech.queue if it.id > earlier.lines or it.owner not in game.machines)
    speech.queue = [it for it in fresh if _job_of(game, it.owner.partition(":")[0]) in jobs]
    stale = {(each.heading, each.text) for each in earlier.notices if each}
    announced: dict[bool, set[tuple[str, str]]] = {False: set(), True: set()}
    for name, chart in game.content.story_and_missions.items():
        announced[_job_of(game, name) in jobs] |= {(it.heading, it.text) for it in chart.verbs(ShowNotice)}
    stale |= announced[False] - announced[True]
    notices = [it for it in (world.notice, *world.next_notices) if it and (it.heading, it.text) not in stale]
    world.notice, world.next_notices = next(iter(notices), None), notices[1:]


def _job_of(game: GameManager, machine: str) -> str:
    return job_for(game.machines, game.machines.roles[machine]) if machine in game.machines else ""


def _is_watching(game: GameManager) -> bool:
    return any(not shot.over for shot in game.world.shots)


def _follow(game: GameManager, machine: str) -> None:
    job = _job_of(game, machine)
    game.world.followed = job if job in open_jobs(game.machines) else ""
    game.refresh()


def _open_the_way(game: GameManager, machine: str, state: State, job: Goal) -> None:
    """A job can be open from the start, while a cinematic plays or the key to it has yet to be found."""
    start, bot = game.snapshot(), OnFoot(game, game.world.seed, job)
    run, first = Run(game).led_by(bot), game.world.tick

    def is_next() -> bool:
        return not _is_watching(game) and _is_for(game, bot, machine)

    run.until(lambda: is_next() or state not in game.machines[machine] or game.world.tick > first + _LONGEST)
    run.close()
    if not (is_next() and state in game.machines[machine]):
        game.restore(start)
    elif game.world.tick > first:
        _drop_what_is_stale(game, machine, Earlier.of(game.world))


def _is_for(game: GameManager, bot: Autoplay, machine: str) -> bool:
    """Whether what comes next is for the same job as that machine, or for the story if that is."""
    task = bot.guide.task()
    return not task or _job_of(game, task.move.machine) == _job_of(game, machine)


def _guide_to_the_work(game: GameManager, machine: str, job: Goal | None) -> Autoplay | None:
    """None where the player is to stay: the state is about the way there, or there is only watching to do."""
    bot, sight = OnFoot(game, game.world.seed, job), game.sight
    task, marker = bot.guide.task(), sight.objective.marker if sight.objective else None
    if _is_watching(game) or not _is_for(game, bot, machine):
        return None
    if task and task.move.by == "player" and task.where:
        return bot if job or task.move.act != ("go",) else None
    if marker and (job or not task) and not sight.focus and not sight.aim.within_reach(marker):
        return Visitor(game, marker)
    return None


def _walk_up(game: GameManager, machine: str, state: State, bot: Autoplay) -> bool:
    """The bot goes ahead until it is about to use something, and the player is put where it then stands."""
    start, others = game.snapshot(), _others(game, machine)
    run, last, poses = Run(game).led_by(bot), game.world.tick + _LONGEST, list[tuple[Vec, float, float]]()

    def lasts() -> bool:
        return machine in game.machines and state in game.machines[machine]

    def is_there() -> bool:
        player = game.world.player
        poses.extend([(player.feet, player.yaw, player.pitch)] * player.grounded)
        return player.led or game.sight.at_a_device is not None or bot.choose(game.sight).use

    run.until(lambda: not lasts() or is_there() or game.world.tick > last)
    run.close()
    if game.world.tick > last:
        poses.clear()
    elif not lasts():
        del poses[-_SHORT_OF_A_ZONE:]
    elif _others(game, machine) != others:  # the story has gone on, on the way
        _drop_what_is_stale(game, machine, Earlier.of(game.world))
        return True
    game.restore(start)
    if poses:
        player = game.world.player
        (player.feet, player.yaw, player.pitch), player.grounded = poses[-1], True
        player.body.stand(Place(player.feet, player.yaw))
        game.refresh()
    return bool(poses)


def _others(game: GameManager, machine: str) -> list[list[str]]:
    names = game.content.story_and_missions
    return [active for name, active in game.active.items() if name in names and name != machine]


def _face_the_objective(game: GameManager) -> None:
    sight, player = game.sight, game.world.player
    spot = (sight.objective.marker if sight.objective else None) or sight.focus
    if spot and (view := spot.centre - player.eye).ground_length > player.gait.radius:
        player.yaw, player.pitch = view.yaw, view.pitch
        if not sight.aim.within_reach(spot):
            player.pitch = clamp(view.pitch, -_STEEPEST, _STEEPEST)
