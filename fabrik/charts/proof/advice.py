"""Saying why the player is stuck, and what a designer can do about it."""

from fabrik.charts import clock, selection
from fabrik.charts.agenda import Timer
from fabrik.charts.chart import State
from fabrik.charts.listening import matches
from fabrik.charts.proof.packing import AGENDA
from fabrik.charts.proof.walk import Walk

_SAMPLE = 200  # situations of a dead end that are looked at


def name_of(state: State) -> str:
    return state.path or state.name


def _timer(timer: Timer) -> str:
    return f"{clock.seconds(timer.delay):g} s timer of {name_of(timer.state)}"


def stuck_state(walk: Walk, dead_end: list[int]) -> State:
    """The innermost state that holds all that is unfinished in a dead end."""
    root = walk.moves.chart.root
    active = (selection.active_in(root, walk.moves.at(walk.situations[each])) for each in dead_end[:_SAMPLE])
    leaves = [state for states in active for state in states if not state.substates]
    leaves = [leaf for leaf in leaves if leaf.kind != "final"] or leaves
    holder = next(state for state in leaves[0].lineage if all(state in leaf.lineage for leaf in leaves))
    # To name the whole machine says nothing. The deepest state is more often the work than a pause from it.
    return (
        max(leaves, key=lambda leaf: len(leaf.lineage))
        if holder is root and root.kind == "compound"
        else holder
    )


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
    if any(
        transition.guard and transition.targets for each in listeners for transition in each.transitions()
    ):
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
    where = name_of(stuck_state(walk, [parent[0]]))
    if isinstance(move.cause, Timer):
        timer = f"The {_timer(move.cause)}"
        return f"{timer} fires only once, and can do so in {where}, while its guard fails. Add a way out."
    event = move.cause if isinstance(move.cause, str) else move.cause.event
    fix = (
        f"Handle it on {name_of(move.source)}, or start its verb later."
        if move.source
        else "Handle it there."
    )
    return f"{event} can come in {where}, where nothing takes it, and it comes only once. {fix}"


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
    ringing = [
        move.cause for bits in situations for move, dependable in walk.moves.alarms(bits) if dependable
    ]
    pending = (alarm for bits in situations for alarm in walk.moves.agendas.pending(bits & AGENDA))
    for alarm in dict.fromkeys(pending):
        if isinstance(alarm, Timer) and alarm not in ringing:
            for rival in ringing:
                choice = rival.state.after[rival.delay] if isinstance(rival, Timer) else ()
                leaves_it = any(each.targets and alarm.state.is_inside(each.domain) for each in choice)
                if isinstance(rival, Timer) and leaves_it and not _never_together(alarm.state, rival.state):
                    return (
                        f"The {_timer(alarm)} never fires, because the {_timer(rival)} always comes first. "
                        "Shorten the one, or lengthen the other."
                    )
    return None


def _never_together(one: State, other: State) -> bool:
    shared = one.shared_with(other)
    return shared.kind == "compound" and shared not in (one, other)
