"""Proving a chart, and reporting what stands in the way."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from attrs import evolve, frozen

from fabrik.charts import selection
from fabrik.charts.chart import Chart, Rule, State
from fabrik.charts.drawing.labels import guard_text
from fabrik.charts.event_index import patterns_matching
from fabrik.charts.machine import Machine, endless_loop
from fabrik.charts.proof import advice
from fabrik.charts.proof.counterexample import any_replay, replayed, steps_of
from fabrik.charts.proof.moves import Moves
from fabrik.charts.proof.search import Limit, LimitError, Walk, backward, dead_ends, reachable
from fabrik.charts.proof.steps import EndlessLoopError
from fabrik.charts.scheduler import Timer
from fabrik.charts.selection import Configuration
from fabrik.problems import ContentError, Problem, nearest

_MOST_REPORTED = 5  # soft-locks in one machine
_MOST_EXAMINED = 50


@frozen
class Verdict:
    situations: int
    problems: list[Problem]


def prove(chart: Chart, limit: Limit | None = None, *, started_by: str | None = None) -> Verdict:
    """A machine that another waits for is `started_by` an event that comes once, and must reach its end."""
    goal, is_goal = goal_of(chart, must_finish=started_by is not None)
    walk = Walk(Moves(chart, is_goal, started_by), limit or Limit())
    problems = list(never_sent(chart, started_by, "List it under `inputs`, or run a verb that causes it."))
    try:
        walk.run()
    except LimitError:
        stopped = f"the proof stopped at its limit, after {len(walk.situations):,} situations."
        fix = "Split the machine, or use fewer regions, vars and timers at once."
        problems.append(chart.root.location.problem("unproven", f"{stopped} {fix}"))
    except EndlessLoopError as error:
        path = [*walk.path_to(walk.failed[0]), (walk.failed[1], 0)] if walk.failed else []
        steps = steps_of(walk, path) if path else []
        problems.append(_with_trace(endless_loop(error.transition), chart, steps))
    else:
        problems += unreachable(chart, walk.moves.stepper.entered)
        problems += _broken_rules(walk)
        problems += list(_timeless_loop(walk)) or _soft_locks(walk, goal)
    return Verdict(len(walk.situations), problems)


def goal_of(chart: Chart, must_finish: bool) -> tuple[str, Callable[[Configuration], bool]]:
    """In words, and as a test."""
    root, goal = chart.root, chart.goal
    if goal and not must_finish:
        return f"'{goal.title}'", lambda now: goal in now
    if must_finish or root.can_complete:
        return "the end", lambda now: selection.is_complete(root, now)
    machine = Machine(chart, None)
    with suppress(ContentError):  # the walk finds the same loop
        machine.start()
    start = [chart.states[path] for path in machine.active]
    return "the start", lambda now: all(state in now for state in start)


def _with_trace(problem: Problem, chart: Chart, steps: list[str] | None) -> Problem:
    return problem if steps is None else evolve(problem, trace=tuple(steps), machine=chart.file)


def broken_rule(rule: Rule, where: str) -> Problem:
    fix = "Guard the transition that leads there, or change the rule."
    return rule.location.problem(
        "broken-rule", f"{guard_text(rule.guard)} must never hold, but it can{where}. {fix}"
    )


def _broken_rules(walk: Walk) -> Iterator[Problem]:
    chart = walk.moves.chart
    for rule in chart.never:
        broken = [
            n for n, bits in enumerate(walk.situations) if selection.holds(rule.guard, walk.moves.at(bits))
        ]
        if broken and (
            replay := any_replay(walk, set(broken))
            if (steps := replayed(walk, walk.path_to(broken[0]))) is None
            else (broken[0], steps)
        ):
            yield _with_trace(broken_rule(rule, ""), chart, replay[1])
        elif broken:
            message = "this rule may be broken, in an order of timers that does not replay. Guard against it."
            yield rule.location.problem("unproven", message)


def _soft_locks(walk: Walk, goal: str) -> list[Problem]:
    safe = walk.safe()
    doomed = [number for number, is_safe in enumerate(safe) if not is_safe]
    if not doomed:
        return []
    chart = walk.moves.chart
    certain = _certain(walk, doomed)
    # The step that loses the game says the most. If it is lost from the start, the dead end does.
    ends: dict[int, list[int]] = {}
    if safe[0]:
        suspects = [number for number in certain if (parent := walk.parents[number]) and safe[parent[0]]]
    else:
        ends = {_arrival(walk, safe, end[0]): end for end in dead_ends(certain, walk.onward)[:_MOST_EXAMINED]}
        suspects = list(ends)
    found: dict[State, Problem] = {}

    def report(number: int, steps: list[str]) -> None:
        dead_end = ends.get(number) or dead_ends(reachable([number], walk.onward), walk.onward)[0]
        state = advice.stuck_state(walk, dead_end)
        why = advice.why(walk, safe, number, dead_end, goal)
        message = f"the player can be stuck in {state.title}. {why}"
        if not any(map(state.is_in_line_with, found)):
            found[state] = _with_trace(state.location.problem("soft-lock", message), chart, steps)

    for number in suspects[:_MOST_EXAMINED]:
        if (steps := replayed(walk, walk.path_to(number))) is not None:
            report(number, steps)
        if found and (len(found) == _MOST_REPORTED or walk.limit.expired()):
            break
    if not found and certain and (replay := any_replay(walk, set(certain))):
        report(*replay)
    if found:
        return list(found.values())
    state = advice.stuck_state(walk, doomed[:1])
    if certain:
        cause = "only in an order of timers that does not replay. Give it a way out, or make the timers agree"
    else:
        cause = "depending on how many delayed events have piled up. Use `after` in place of a delayed `send`"
    message = f"the player may be stuck in {state.title}, but {cause}."
    return [state.location.problem("unproven", message)]


def _arrival(walk: Walk, safe: list[bool], number: int) -> int:
    """Back from a dead end, over the last steps that nothing took, such as the end of a line."""
    while (parent := walk.parents[number]) and not safe[parent[0]] and len(walk.onward[parent[0]]) == 1:
        if not parent[1].dependable or walk.moves.step(parent[1], walk.situations[parent[0]]).handled:
            break
        number = parent[0]
    return number


def _certain(walk: Walk, doomed: list[int]) -> list[int]:
    """Those whose doom does not rest on a pile of delayed events, whose size the walk does not know."""
    forks = {number for number, _, _ in walk.forks} & set(doomed)
    unsure = set(reachable(forks, backward(doomed, walk.onward))) if forks else set()
    return [number for number in doomed if number not in unsure]


def _timeless_loop(walk: Walk) -> Iterator[Problem]:
    """Timers of no length that start each other for ever."""
    seen: dict[int, int] = {}
    for start in walk.instants:
        number = start
        while number in walk.instants and number not in seen:
            seen[number], number = start, walk.instants[number][0]
        timer = walk.instants[number][1].cause if seen.get(number) == start else None
        if isinstance(timer, Timer):
            steps = steps_of(walk, walk.path_to(number))
            problem = endless_loop(timer.state.after[0][0])
            yield _with_trace(problem, walk.moves.chart, None if steps is None else [*steps, "+0"])
            return


def unreachable(chart: Chart, entered: set[State]) -> Iterator[Problem]:
    for state in chart.states.values():
        if state not in entered and state.parent in entered and not state.is_history:
            message = f"nothing ever enters {state.path}. Lead a transition to it, or remove it."
            yield state.location.problem("unreachable", message, "warning")


def never_sent(chart: Chart, started_by: str | None, usual: str) -> Iterator[Problem]:
    caused = [*(event.name for event in chart.events()), *filter(None, [started_by])]
    heard = {pattern for event in caused for pattern in patterns_matching(event)}
    for state in chart.states.values():
        for patterns, choice in state.on:
            for pattern in (each for each in patterns if each not in heard and each != "*"):
                fix = nearest(pattern, sorted(heard)) or usual
                message = f"nothing causes the event '{pattern}'. {fix}"
                yield (choice[0] if choice else state).location.problem("never-sent", message, "warning")
