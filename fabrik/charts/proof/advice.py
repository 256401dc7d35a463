"""Saying why the player is stuck, and what a designer can do about it."""

from fabrik.charts import clock, selection
from fabrik.charts.chart import State
from fabrik.charts.event_index import matches
from fabrik.charts.proof.packing import SCHEDULE
from fabrik.charts.proof.search import Walk
from fabrik.charts.scheduler import Timer

_SAMPLE = 200  # situations of a dead end that are looked at


def _timer(timer: Timer) -> str:
    return f"{clock.seconds(timer.delay):g} s timer of {timer.state.title}"


def stuck_state(walk: Walk, dead_end: list[int]) -> State:
    """The innermost state that holds all that is unfinished in a dead end."""
    root = walk.moves.chart.root
    active = (selection.active_in(root, walk.moves.at(walk.situations[each])) for each in dead_end[:_SAMPLE])
    leaves = [state for states in active for state in states if not state.substates]
    leaves = [leaf for leaf in leaves if leaf.kind != "final"] or leaves
    holder = next(state for state in leaves[0].lineage if all(state in leaf.lineage for leaf in leaves))
    # To name the whole machine says nothing. The deepest state is more often the work than a pause from it.
    if holder is root and root.kind == "compound":
        return max(leaves, key=lambda leaf: len(leaf.lineage))
    return holder


def why(walk: Walk, safe: list[bool], number: int, dead_end: list[int], goal: str) -> str:
    """For a situation from which dependable moves lead only to a dead end."""
    sample = dead_end[:_SAMPLE]
    if reason := _lost_outcome(walk, safe, number) or _only_losable(walk, dead_end) or _starved(walk, sample):
        return reason
    state = stuck_state(walk, dead_end)
    if state.kind == "final":
        return f"It is final, so {goal} can no longer be reached. Give it or its parent a way out."
    listeners = [*selection.active_in(state, walk.moves.at(walk.situations[dead_end[0]])), *state.lineage[1:]]
    coming = [move.cause for each in sample for move in walk.moves.events(walk.situations[each])]
    for pattern in (pattern for each in listeners for patterns, _ in each.on for pattern in patterns):
        if not any(matches((pattern,), str(event)) for event in coming):
            return f"It waits for {pattern}, which nothing can cause there. Cause it, or add another way out."
    if any(way.guard and way.targets for each in listeners for way in each.transitions()):
        return f"No guard that leads on to {goal} can hold there. Loosen one, or add another way out."
    return f"Nothing leads from there to {goal}. Give it a way out, with `on` or `after`."


def _lost_outcome(walk: Walk, safe: list[bool], number: int) -> str | None:
    """The move that doomed the situation was a one-off that changed nothing."""
    parent = walk.parents[number]
    if parent is None or not safe[parent[0]]:
        return None
    move, before = parent[1], walk.situations[parent[0]]
    if walk.moves.step(move, before).handled:
        return None
    where = stuck_state(walk, [parent[0]]).title
    if isinstance(move.cause, Timer):
        timer = f"The {_timer(move.cause)}"
        return f"{timer} fires only once, and can do so in {where}, while its guard fails. Add a way out."
    event = move.cause if isinstance(move.cause, str) else move.cause.event
    fix = f"on {move.source.title}, or start its verb later" if move.source else "there"
    return f"{event} can come in {where}, where nothing takes it, and it comes only once. Handle it {fix}."


def _only_losable(walk: Walk, dead_end: list[int]) -> str | None:
    moves, inside = walk.moves, set(dead_end)
    for each in dead_end[:_SAMPLE]:
        before = walk.situations[each]
        for move, bits, _ in moves.successors(before):
            if not move.dependable and walk.numbers[bits] not in inside and moves.step(move, before).handled:
                return f"Only {move.cause} leads on, and it may never come. Add a prompt or an `after` too."
    return None


def _starved(walk: Walk, sample: list[int]) -> str | None:
    """A timer never gets to ring, because another leaves its state first."""
    situations = [walk.situations[each] for each in sample]
    ringing = [move.cause for bits in situations for move, sure in walk.moves.alarms(bits) if sure]
    pending = (alarm for bits in situations for alarm in walk.moves.schedules.pending(bits & SCHEDULE))
    for alarm in dict.fromkeys(pending):
        if not isinstance(alarm, Timer) or alarm in ringing:
            continue
        for rival in (each for each in ringing if isinstance(each, Timer)):
            choice = rival.state.after[rival.delay]
            leaves_it = any(each.targets and alarm.state.is_inside(each.domain) for each in choice)
            if leaves_it and alarm.state.goes_with(rival.state):
                cause = f"The {_timer(alarm)} never fires, because the {_timer(rival)} always comes first."
                return f"{cause} Shorten the one, or lengthen the other."
    return None
