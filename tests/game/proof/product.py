"""All of a game's real machines together, as one thing that can be put anywhere and moved one step.

It knows what is pending, but not for how long, so each step need be made only once.
"""

from typing import NamedTuple

from attrs import define

from fabrik.charts import clock, selection
from fabrik.charts.scheduler import Schedule, Timer
from fabrik.game.geometry import Vec
from fabrik.game.input import TICK
from fabrik.game.narrative.choices import Ask
from fabrik.game.narrative.following import job_for
from fabrik.game.narrative.jobs import Job
from fabrik.game.narrative.missions import Mission
from fabrik.game.narrative.titles import Titles
from fabrik.game.running_machines import STORY, RunningMachines
from fabrik.game.verb import Role
from fabrik.game.world import Player, World

FAR = 1 << 60  # added to an alarm's number, it marks one that a step has left running


class Cause(NamedTuple):
    machine: str
    what: Timer | str  # a timer, or an event
    activity: str = ""  # the key of the one whose outcome it is


@define(eq=False)
class Position:
    saved: tuple
    alarms: tuple[Cause, ...]  # a machine's own are in the order in which they started
    awake: tuple[bool, ...]  # for each alarm
    answers: tuple[Cause, ...]
    asked: tuple[Cause, ...]  # with those of hidden questions
    at_the_goal: bool
    finished: set[str]
    jobs: set[str]  # that a state runs
    broken: set  # rules
    seen: tuple  # what a dry run can be compared by


def visible(machines):
    return dict(machines.facts.values), [(each.active, dict(each.vars)) for each in machines]


class Product:
    """Raises `ContentError` for an endless loop, and is of no use after that."""

    def __init__(self, charts, *, in_turn=False):
        """`in_turn`, only the question that the player would be shown can be answered, as in play."""
        self.story, self._in_turn, self.hides_a_question = charts[STORY], in_turn, False
        self.world = World(Player(Vec()), facts=dict(self.story.facts))
        self.machines = RunningMachines(
            charts, {}, self._supplies, self._listen, self.world.facts, only=(Mission, Job, Titles, Ask)
        )
        self.positions, self._steps, self._passed = {}, {}, False
        self.machines.start([], {})
        self.start = self._read({})

    def _supplies(self, role):
        return {Role: role, World: self.world}

    def _listen(self, step):
        self._passed |= self.story.goal in self.machines[STORY]

    def step(self, position, cause):
        """`cause` is an answer or an alarm's number.

        Returns a position, and for each alarm its length if it starts, or else `FAR` plus its old number.
        """
        if (position, cause) not in self._steps:
            self._steps[position, cause] = self._made(position, cause)
        return self._steps[position, cause]

    def _made(self, position, cause):
        self._put(position)
        self.world.tick += 1
        number, cause = (cause, position.alarms[cause]) if isinstance(cause, int) else (None, cause)
        machine = self.machines[cause.machine]
        numbers = {each.activity: FAR + at for at, each in enumerate(position.alarms)}
        older = {
            each: numbers[each.activity.key]
            for other in self.machines
            for each in other.activities.running
            if each.activity.key in numbers
        }
        if cause.activity:
            running = next(each for each in machine.activities.running if each.activity.key == cause.activity)
            running.spent = True
            machine.send(cause.what, running.state)
        else:
            machine._schedule.entries.remove((FAR + number, cause.what))
            machine._schedule.entries.insert(0, (0, cause.what))
            machine.ring(first=True)
        return self._read(older)

    def _put(self, position):
        """In place, since a new `Machine` takes far longer than a step."""
        facts, jobs, missions, paused, machines = position.saved
        self.world.facts.update(facts)
        self.world.jobs[:], self.world.missions, self._passed = jobs, dict(missions), False
        self.machines._paused = set(paused)
        for machine, (active, state, values, histories, running) in zip(self.machines, machines, strict=True):
            machine.hierarchy.active, machine.hierarchy.model.state = set(active), state
            machine.hierarchy.children = {each.parent: each for each in active}
            machine.hierarchy.changes += 1
            machine.vars, machine._histories = dict(values), dict(histories)
            own = (
                (FAR + at, each) for at, each in enumerate(position.alarms) if each.machine == machine.name
            )
            machine._schedule = Schedule(0, [(due, each.what) for due, each in own if not each.activity])
            for each, spent in running:
                each.spent, each.stopped = spent, False
            machine.activities._keep([each for each, _ in running])

    def _read(self, older):
        alarms, questions, saved, keys = [], [], [], []
        for machine in self.machines:
            name, paused = machine.name, self.machines.is_paused(machine.name)
            for due, what in sorted(machine._schedule.entries, key=lambda entry: entry[0] < FAR):
                alarms.append((Cause(name, what), what.delay if paused and isinstance(what, Timer) else due))
            running = machine.activities.running
            for each in () if selection.has_ended(machine.chart.root, machine) else running:
                verb = each.activity
                if each.spent:
                    continue
                if isinstance(verb, Ask):
                    shown = (one for one in verb.options if not paused and selection.holds(one.if_, machine))
                    questions.append((verb, [Cause(name, f"chose.{one.name}", verb.key) for one in shown]))
                elif isinstance(verb, Titles):
                    length = clock.flicks(verb.after + verb.seconds * len(verb.texts))
                    alarms.append((Cause(name, "titles.ended", verb.key), older.get(each, length)))
                elif outcome := verb.tick():
                    alarms.append((Cause(name, outcome, verb.key), older.get(each, clock.flicks(TICK))))
            active, values = frozenset(machine.hierarchy.active), tuple(machine.vars.items())
            histories, spent = frozenset(machine._histories.items()), [(each, each.spent) for each in running]
            saved.append((active, machine.hierarchy.model.state, values, histories, spent))
            keys.append((active, values, histories, tuple(each.spent for each in running)))
        world, causes = self.world, tuple(cause for cause, _ in alarms)
        shared = (
            tuple(world.facts.items()),
            frozenset(world.jobs),
            frozenset(world.missions.items()),
            frozenset(self.machines._paused),
        )
        questions.sort(key=lambda each: (job_for(self.machines, each[0].role), each[0].asked))
        queue = tuple(verb.key for verb, _ in questions) if self._in_turn else ()
        if (key := (shared, *keys, causes, queue, self._passed)) not in self.positions:
            self.positions[key] = self._position((*shared, saved), causes, questions)
        return self.positions[key], tuple(length for _, length in alarms)

    def _position(self, saved, alarms, questions):
        machines, story, oldest = self.machines, self.machines[STORY], {}
        for verb, answers in (each for each in questions if each[1]):
            oldest.setdefault(job_for(machines, verb.role), answers)
        every = tuple(each for _, answers in questions for each in answers)
        shown = tuple(each for answers in oldest.values() for each in answers)
        self.hides_a_question |= shown != every
        return Position(
            saved,
            alarms,
            tuple(not machines.is_paused(each.machine) for each in alarms),
            shown if self._in_turn else every,
            every,
            self._passed or self.story.goal in story if self.story.goal else story.finished,
            {each.name for each in machines if each.finished},
            {each.name for each in machines.every(Job)},
            {rule for each in machines for rule in each.chart.never if selection.holds(rule.guard, each)},
            visible(machines),
        )
