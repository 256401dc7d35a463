"""Getting to any state on foot, even one that is off autoplay's way, or that no player can come to."""

from collections.abc import Callable, Iterator
from typing import Any

from attrs import frozen

from fabrik.authoring.debugging.hand_over import Earlier, hand_over
from fabrik.charts.chart import In, State
from fabrik.charts.machine import Machine
from fabrik.game.autoplay.bot import Autoplay, Thorough
from fabrik.game.autoplay.on_foot import OnFoot
from fabrik.game.autoplay.planner import Planner
from fabrik.game.autoplay.run import Run
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.proof.game_proof import proof_of
from fabrik.game.proof.goals import Goal, end_of
from fabrik.game.proof.model import Scope
from fabrik.game.state_address import split_state

Snapshot = dict[str, Any]

_RUN_UPS = 6  # of the last seconds of a ride, from which the rest of the way is tried on foot
_LONGEST_WALK = 90 * TICKS_PER_SECOND
_LASTS = 15  # ticks. A state that is over sooner on foot is about the ride


@frozen
class _Visit:
    """The first moment of a state."""

    machine: str
    snapshot: Snapshot
    earlier: Earlier
    run_ups: tuple[Snapshot, ...]  # if the player has ridden there
    goal: Goal | None


def arrive(game: GameManager, address: str, *, jump: bool = True) -> bool:
    """Autoplay goes there, and leaves the game as a player would have it. Returns whether it has.

    With `jump`, it goes as near as it can, and the machine jumps the rest of the way. An interaction's state
    with no name in its brackets is that of any one of them.
    """
    name, target = split_state(game.content, address)
    start, visits = game.snapshot(), dict[State, _Visit]()

    def is_meant(machine: Machine) -> bool:
        return machine.chart.root is target.lineage[-1] and (name == machine.name or name.endswith("[]"))

    for bot, goal in _ways(game, name, target, lambda: game.restore(start)):
        _play(Run(game).led_by(bot), is_meant, target, visits, goal)
        if target in visits:
            break
    if not visits or not (jump or target in visits):
        return False
    state = next(each for each in _leading_to(target) if each in visits)
    visit = _on_foot(game, visits[state], state)
    game.restore(visit.snapshot)
    earlier = visit.earlier
    if state is not target:
        earlier = Earlier.of(game.world)
        game.machines[visit.machine].jump(target)
        game.refresh()
    hand_over(game, visit.machine, target, earlier, goal_of_job(game, visit.machine))
    return True


def goal_of_job(game: GameManager, machine: str) -> Goal | None:
    """The end of the job that a machine is, or is a part of, whether or not that is open yet."""
    model = proof_of(game.content).model
    names = [machine] * (machine in model.charts)
    for name in names:
        if name in model.jobs:
            return end_of(model, name)
        names += (model.chart(state).name for state, _ in model.starters[name])
    return None


def caller_on(game: GameManager, machine: str) -> Autoplay | None:
    """If it is a person's machine, a player who hears all that they have to say."""
    model = proof_of(game.content).model
    is_a_person = machine in model.charts and model.is_job(machine) and machine not in model.jobs
    return Thorough(game, game.world.seed).calling_on(machine) if is_a_person else None


def _ways(
    game: GameManager, name: str, target: State, start_again: Callable[[], object]
) -> Iterator[tuple[Autoplay, Goal | None]]:
    """The way to the end of the story or of the job, and then one to the state itself, if there is any."""
    if caller := caller_on(game, name):
        yield caller, None
        return
    goal, proof = goal_of_job(game, name), proof_of(game.content)
    yield Autoplay(game, game.world.seed, goal), goal
    ending = game.snapshot()
    start_again()
    if chart := proof.model.charts.get(name):
        goal = Goal(Scope(chart), In(target), f"{name}:{target.path}", lasts=False)
        planner = Planner(proof, goal)
        if planner.task(planner.situation(game.machines, game.world)):
            yield Autoplay(game, game.world.seed, goal), goal
            return
    elif any(map(proof.model.is_job, proof.model.charts)):
        yield Thorough(game, game.world.seed), None
        return
    game.restore(ending)


def _play(
    run: Run,
    is_meant: Callable[[Machine], bool],
    target: State,
    visits: dict[State, _Visit],
    goal: Goal | None,
) -> None:
    game, heard, run_ups = run.game, -1, list[Snapshot]()
    earlier = Earlier()

    def there() -> bool:
        nonlocal heard, earlier
        if heard != len(run.changes):
            heard = len(run.changes)
            for machine in filter(is_meant, game.machines):
                if new := [s for s in machine.chart.states.values() if s in machine and s not in visits]:
                    visit = _Visit(machine.name, game.snapshot(), earlier, tuple(run_ups), goal)
                    visits.update(dict.fromkeys(new, visit))
        earlier = Earlier.of(game.world)
        if not game.world.player.led:
            run_ups.clear()
        elif game.world.tick % TICKS_PER_SECOND == 0 and game.sight.riding and not game.world.shots:
            run_ups[:] = [game.snapshot(), *run_ups[: _RUN_UPS - 1]]
        return target in visits

    run.until(there)
    run.close()


def _on_foot(game: GameManager, visit: _Visit, state: State) -> _Visit:
    """The same moment for a player who got off a little before it, if they come to it too."""

    def is_there() -> bool:
        return visit.machine in game.machines and state in game.machines[visit.machine]

    for run_up in visit.run_ups:
        game.restore(run_up)
        run, last = (
            Run(game).led_by(OnFoot(game, game.world.seed, visit.goal)),
            game.world.tick + _LONGEST_WALK,
        )
        earlier = Earlier.of(game.world)
        while not is_there() and game.world.tick < last:
            earlier = Earlier.of(game.world)
            run.tick()
        walked = _Visit(visit.machine, game.snapshot(), earlier, (), visit.goal)
        has_come, is_off = is_there(), not game.world.player.led
        for _ in range(_LASTS):
            run.tick()
        run.close()
        if not has_come or (is_off and not is_there()):
            break
        if is_off:
            return walked
    return visit


def _leading_to(target: State) -> Iterator[State]:
    """Those that lead to it in the fewest transitions come first, and the root last."""
    states = [root := target.lineage[-1]]
    for state in states:
        states += state.substates
    states.sort(key=lambda state: state.order)
    found = [target]
    for state in found:
        yield state
        sources = [
            source
            for source in states
            for transition in source.transitions()
            if any(state in each.lineage for each in transition.targets)
        ]
        found += [
            each for each in dict.fromkeys(sources or state.lineage[1:2]) if each not in found and each.parent
        ]
    yield root
