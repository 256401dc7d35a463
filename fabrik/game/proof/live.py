"""The situation that a running game is in, as one cone knows it."""

from typing import Any
from weakref import WeakKeyDictionary

from fabrik.charts import clock
from fabrik.charts.activities import Running
from fabrik.charts.chart import State, typed
from fabrik.charts.scheduler import Timer
from fabrik.game.forecast import place_note
from fabrik.game.input import TICK
from fabrik.game.proof.access import POCKET, SLOWEST, STANDING, START
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import BEGUN, SPENT, GameMove, Use, Var, copy_notes, timer_note
from fabrik.game.proof.space import StateSpace
from fabrik.game.proof.start_order import Order
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import GameVerb, Timed
from fabrik.game.world import World

_NOTING: WeakKeyDictionary[StateSpace, list[Use]] = WeakKeyDictionary()


def running_for(machines: RunningMachines, move: GameMove) -> Running | None:
    return next((each for each in machines[move.machine].activities.running if each.call is move.call), None)


def situation_in(space: StateSpace, machines: RunningMachines, world: World) -> Situation:
    layout = space.layout
    found: dict[State | Var, Any] = {Var("", name): typed(value) for name, value in world.facts.items()}
    for chart in layout.charts:
        found |= _of_machine(space, machines, chart.name)
        found[Var(chart.name, BEGUN)] = typed(chart.name in world.jobs)
    if space not in _NOTING:
        _NOTING[space] = _uses_with_notes(space, machines)
    for use in _NOTING[space]:
        running = _running(use, machines)
        notes = _verb_of(use, machines, running).notes()
        found |= {use.scope.var(name): typed(it) for name, it in notes.items() if running or name[0] != "#"}
    found |= _of_places(space, world)
    values = [found.get(key, blank) for key, blank in zip(layout.fields, layout.blank, strict=True)]
    if STANDING in layout.fields and space.access.gait(layout, values).speed < SLOWEST:
        values[layout.fields[STANDING]] = _standing(space, values, world), False
    return tuple(values)


def _uses_with_notes(space: StateSpace, machines: RunningMachines) -> list[Use]:
    """Those whose notes this cone has any use for."""
    uses = (it for it in space.layout.model.uses.values() if type(it.call.value).notes is not GameVerb.notes)
    named = ((use, _verb_of(use, machines, _running(use, machines)).notes()) for use in uses)
    return [use for use, names in named if any(use.scope.var(it) in space.layout.fields for it in names)]


def _running(use: Use, machines: RunningMachines) -> Running | None:
    return next((it for it in machines[use.scope.chart.name].activities.running if it.call is use.call), None)


def _verb_of(use: Use, machines: RunningMachines, running: Running | None) -> Any:
    return running.activity if running else use.call.value.supplied(machines[use.scope.chart.name].supplies)


def _of_machine(space: StateSpace, machines: RunningMachines, name: str) -> dict[State | Var, Any]:
    machine, layout = machines[name], space.layout
    found: dict[State | Var, Any] = {Var(name, var): typed(value) for var, value in machine.vars.items()}
    pending = machine.timers
    for state in machine.hierarchy.active:
        found |= {state: machine.child(state)} if state.kind == "compound" else {}
        for delay in state.after:
            found[timer_note(name, state, delay)] = typed(
                all(what != Timer(state, delay) for _, what in pending)
            )
    found |= {each: machine.recall(each) for each in machine.chart.states.values() if each.is_history}
    found |= {Var(each.activity.key, SPENT): typed(each.spent) for each in machine.activities.running}
    delays = sorted(
        {
            (move.length, move.events[0])
            for move in (layout.cone.moves if pending else ())
            if move.machine == name and move.is_timer and move.events and move.length
        }
    )
    for left, what in pending:
        for delay, event in [each for each in delays if each[1] == what and each[0] >= clock.flicks(left)][
            :1
        ]:
            notes = copy_notes(name, event, delay)
            found[next((each for each in notes if each not in found), notes[-1])] = typed(True)
    return found


def _of_places(space: StateSpace, world: World) -> dict[State | Var, Any]:
    layout, ground = space.layout, space.access.ground
    found: dict[State | Var, Any] = {}
    if POCKET in layout.fields:
        found[POCKET] = (
            typed(False) if (pocket := ground.pocket_at(world.player.feet)) is None else (pocket, False)
        )
    for where in (move.where for move in layout.cone.moves if move.where and move.where.mover):
        body, vehicle = world.people.get(where.mover), world.vehicles.get(where.mover)
        if at := body.feet if body else vehicle.at if vehicle else None:
            away = {
                name: (each.spot.centre - at).ground_length
                for name, each in ground.places_of(where).items()
                if each.spot
            }
            found[Var("", place_note(where.mover))] = typed(min(away, key=away.__getitem__))
    return found


def _standing(space: StateSpace, values: list[Any], world: World) -> object:
    """A place that the player has within reach or stands in, the nearest first."""
    town, player = space.access.ground.town, world.player
    if (player.feet - space.access.ground.start).ground_length < 0.01:
        return START
    places = [
        space.access.place(space.layout, values, move.where) for move in space.layout.cone.moves if move.where
    ]
    away = {
        each: each.spot.distance_from(player.eye) - player.gait.reach
        if each.spot
        else 0.0
        if town.obstacles.is_in(each.name, player.feet)
        else 1.0
        for each in places
    }
    return min((each for each in away if away[each] <= 0), key=away.__getitem__, default=False)


def start_order_in(space: StateSpace, now: Situation, machines: RunningMachines) -> Order:
    def turn(timer: GameMove) -> int:
        what = timer.events[0] if timer.events else Timer(timer.state, timer.length)
        return [each for _, each in machines[timer.machine].timers].index(what)

    start_order = space.start_order
    return start_order.after(tuple(sorted(start_order.after((), (), now), key=turn)), (), now)


def elapsed(machines: RunningMachines, move: GameMove) -> int | None:
    """The flicks for which an alarm has been running, if that can be told."""
    if move.is_timer:
        what = move.events[0] if move.events else Timer(move.state, move.length)
        left = next((left for left, each in machines[move.machine].timers if each == what), None)
        return None if left is None else max(move.length - clock.flicks(left), 0)
    running = running_for(machines, move)
    timed = running.activity if running else None
    return min(clock.flicks(timed.ticks * TICK), move.length) if isinstance(timed, Timed) else None
