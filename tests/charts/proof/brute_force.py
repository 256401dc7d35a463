"""A second opinion on the proof, sharing none of its code.

It drives the real `Machine` from snapshots, and keeps timers as a plain list in the order of their starting.
"""

import random

from attrs import define, evolve

from fabrik.charts import Machine
from fabrik.charts.snapshot import Pending
from fabrik.charts.verbs import BaseActivity, Vocabulary, handed, losable

VERBS = Vocabulary()
FAR = 1000.0  # the time left on a timer that is not to fire


def supplies():
    causes = []
    return {list: lambda: causes}


def verb(name, **events):
    @VERBS.activity(name, **events)
    @define
    class Verb(BaseActivity):
        causes = handed(list)  # an activity's key, and the event that it is to cause

        def tick(self):
            return self.causes.pop()[1] if self.causes and self.causes[0][0] == self.key else None


verb("once", outcomes=["x"])
verb("either", outcomes=["y", losable("z")])
verb("again", repeating=["y"])


def random_machine(seed):
    chance = random.Random(seed)
    paths = []

    def tree(path, depth):
        state = {}
        paths.append((path, state))
        if depth == 0 or (depth < 3 and chance.random() < 0.36):
            parallel = chance.random() < (0.35 if depth else 0.1)
            names = [f"s{len(paths)}{letter}" for letter in "abc"[: chance.randint(2, 3)]]
            state["states"] = {name: tree([*path, name], depth + 1) for name in names}
            if parallel:
                state["parallel"] = True
            elif chance.random() < 0.55:
                paths.append(([*path, "end"], state["states"].setdefault("end", {"final": True})))
            if depth and chance.random() < 0.3:
                history = {"history": chance.choice(["deep", "shallow"])}
                paths.append(([*path, "h"], state["states"].setdefault("h", history)))
        return state

    root = tree([], 0)
    real = [path for path, state in paths if path and "history" not in state]

    def action():
        value = chance.choice([True, False])
        later = {"send": {"event": "w", "after": chance.randint(1, 3)}}
        return chance.choice([{"set": {"v": value}}] * 4 + [{"raise": "w"}, {"send": "w"}, later])

    def transition(guarded=0.25):
        made = {"to": "/" + ".".join(chance.choice(paths[1:])[0])} if chance.random() < 0.9 else {}
        if chance.random() < guarded:
            made["if"] = chance.choice(["v", {"not": "v"}, {"in": "/" + ".".join(chance.choice(real))}])
        if chance.random() < 0.2:
            made["do"] = [action()]
        return made

    for path, state in paths:
        if "final" in state or "history" in state:
            continue
        events = chance.sample(
            ["a", "b", "l", "w", "x", "y", "z"], chance.randint(1, 3 - seed % 2) if path else 0
        )
        state["on"] = {event: transition() for event in events}
        for key, odds, make in [
            ("after", 0.6 if seed % 2 else 0.2, lambda: {chance.randint(1, 3): transition()}),
            ("always", 0.04, lambda: transition(1)),
            ("done", 0.4 * ("states" in state), transition),
            ("entry", 0.12, lambda: [action()]),
            ("exit", 0.08, lambda: [action()]),
            ("while", 0.4, lambda: [chance.choice(list(VERBS.verbs))]),
        ]:
            if chance.random() < odds:
                state[key] = make()
    return root | {"vars": {"v": False}, "inputs": ["a", "b"], "losable": ["l"]}


class TooBigError(Exception):
    pass


class BruteForce:
    """Raises `ContentError` for an endless loop, and `TooBigError` where delayed events pile up."""

    def __init__(self, chart):
        self.chart = chart
        machine = Machine(chart, supplies())
        machine.start()
        has_end = self._can_end(chart.root)
        self.is_goal = (
            (lambda m: m.finished) if has_end else (lambda m, first=machine.active: m.active == first)
        )
        self.snapshots, self.sure, self.goals = {}, {}, set()
        self.start = self._keep(machine, [])
        waiting = [self.start]
        for key in waiting:
            self.sure[key] = []
            for cause, dependable in self._causes(key):
                known = len(self.snapshots)
                other, passed = self._after(key, cause)
                waiting += [other] * (len(self.snapshots) > known)
                if dependable:
                    self.sure[key].append(other)
                    self.goals.update([key] * passed)
        self.safe = set(self.goals)
        while more := {key for key in self.sure if key not in self.safe and self.safe & set(self.sure[key])}:
            self.safe |= more
        self.stuck = [key for key in self.sure if key not in self.safe]

    def _can_end(self, state):
        if state.kind == "parallel":
            return all(map(self._can_end, state.substates))
        return "end" in state.children

    def _keep(self, machine, older):
        """`older` is (name, is it an event, delay, its step, its place in it) for each earlier alarm."""
        snapshot, alarms = machine.snapshot(), []
        for pending in snapshot.pending:
            kept = pending.left >= FAR
            name, delay = pending.event or pending.state, pending.left
            place = sum(
                each.left == delay for each in snapshot.pending[: len(alarms)]
            )  # among its step's equals
            fresh = name, bool(pending.event), delay, FAR, place
            alarms.append(older[round(pending.left - FAR)] if kept else fresh)
        ages = sorted({alarm[3] for alarm in alarms})
        alarms = tuple(sorted((*alarm[:3], ages.index(alarm[3]), alarm[4]) for alarm in alarms))
        spent = frozenset(key for key, saved in snapshot.activities.items() if saved.spent)
        histories = frozenset((key, tuple(value)) for key, value in snapshot.histories.items())
        key = (machine.active, machine.vars["v"], histories, spent, alarms)
        if len(self.snapshots) > 60 or sum(alarm[1] for alarm in alarms) > 3:
            raise TooBigError
        self.snapshots.setdefault(key, snapshot)
        if self.is_goal(machine):
            self.goals.add(key)
        return key

    def _restored(self, key, ringing=None, listener=None):
        pending = [
            Pending(
                0.0 if at == ringing else FAR + at, *((name, None, 0) if is_event else (None, name, delay))
            )
            for at, (name, is_event, delay, *_) in enumerate(key[4])
        ]
        machine = Machine(self.chart, supplies(), listener=listener)
        machine.restore(evolve(self.snapshots[key], pending=pending))
        return machine

    def _causes(self, key):
        yield from [("a", True), ("b", True), ("l", False)]
        machine = self._restored(key)
        if machine.finished and self.chart.root.kind != "parallel":
            return
        for running in machine.activities.running:
            for event in () if running.spent else (*running.call.outcomes, *running.call.repeating):
                yield (running.activity.key, event.name), not event.losable
        for at, (name, is_event, delay, age, place) in enumerate(key[4]):
            if not any(other[3] <= age and other[2] < delay for other in key[4]):
                above = [] if is_event else [state.path for state in self.chart.states[name].lineage[1:]]
                equals = [other for other in key[4] if other[2] == delay]
                beaten = any(other[3] == age and other[4] < place for other in equals)
                yield at, not beaten and not any(not other[1] and other[0] in above for other in equals)

    def _after(self, key, cause):
        passed = []
        machine = self._restored(key, cause, lambda _: passed.append(self.is_goal(machine)))
        if isinstance(cause, int):
            machine.advance(0)
        elif isinstance(cause, str):
            machine.send(cause)
        else:
            machine.supplies[list]().append(cause)
            machine.tick()
        return self._keep(machine, key[4]), any(passed)
