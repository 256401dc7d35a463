"""A second opinion on the proof of a whole game, sharing none of its code.

It walks every situation of the real machines in steps of 0.2 s, with no reduction. A situation is a position
and the flicks left on each of its alarms.
"""

from collections import Counter

from fabrik.charts import clock
from tests.game.proof.product import FAR

ANSWER = clock.flicks(0.2)
MOST_SITUATIONS, MOST_POSITIONS, MOST_COPIES = 12_000, 700, 3


class TooBigError(Exception):
    pass


def can_end(state):
    if state.kind == "parallel":
        return all(each.kind == "final" or can_end(each) for each in state.substates)
    return any(each.kind == "final" for each in state.substates)


def due_now(situation):
    """The alarms that may ring next: each machine's first timer, and any activity."""
    position, left = situation
    due = [at for at, each in enumerate(left) if each == 0 and position.awake[at]]
    first = {}
    for at in (each for each in due if not position.alarms[each].activity):
        first.setdefault(position.alarms[at].machine, at)
    return [at for at in due if position.alarms[at].activity or first[position.alarms[at].machine] == at]


def soonest(situation):
    position, left = situation
    return min((each for each, awake in zip(left, position.awake, strict=True) if awake), default=None)


def later(situation, flicks):
    position, left = situation
    return position, tuple(
        max(each - flicks * awake, 0) for each, awake in zip(left, position.awake, strict=True)
    )


class BruteForce:
    """Raises `ContentError` for an endless loop, and `TooBigError`."""

    def __init__(self, product, *, any_order=True):
        """Without `any_order`, what is due together comes as in a dry run: the story's timers first."""
        self.product, self._any_order = product, any_order
        self.start = self.product.start
        self.situations, self.numbers = [], {}
        self.rings, self.answers, self.waits = [], [], []  # by situation, where each leads
        self._firsts, self.has_a_tie = [], False

    def after(self, situation, cause):
        position, left = situation
        position, lengths = self.product.step(position, cause)
        return position, tuple(left[each - FAR] if each >= FAR else each for each in lengths)

    def walk(self, first):
        """Adds all that it leads to, and returns its number."""
        self._firsts.append(number := self._number(first))
        while len(self.rings) < len(self.situations):
            if len(self.situations) > MOST_SITUATIONS or len(self.product.positions) > MOST_POSITIONS:
                raise TooBigError
            now = self.situations[len(self.rings)]
            wait = soonest(now)
            due, answers = (due_now(now), ()) if wait == 0 else ((), now[0].answers)
            self.has_a_tie |= len(due) > 1
            if not self._any_order:
                due = sorted(due, key=lambda at: bool(now[0].alarms[at].activity))[:1]
            self.rings.append([self._number(self.after(now, each)) for each in due])
            self.answers.append([self._number(self.after(now, each)) for each in answers])
            step = ANSWER if wait is None else wait % ANSWER or ANSWER
            self.waits.append(None if due else (self._number(later(now, step)), step))
        return number

    def _number(self, situation):
        number = self.numbers.setdefault(situation, len(self.situations))
        if number == len(self.situations):
            self.situations.append(situation)
        return number

    @property
    def piles_up(self):
        """Whether more copies of a delayed event can be pending than the proof tells apart."""
        counts = (Counter(each.alarms).values() for each in self.product.positions.values())
        return any(count > MOST_COPIES for each in counts for count in each)

    @property
    def stops_a_clock(self):
        """Whether a job can be paused in the middle of its titles, or with a delayed event on its way."""
        alarms = (zip(each.alarms, each.awake, strict=True) for each in self.product.positions.values())
        return any(isinstance(alarm.what, str) and not awake for each in alarms for alarm, awake in each)

    @property
    def broken(self):
        return {rule for position, _ in self.situations for rule in position.broken}

    @property
    def broken_for_a_while(self):
        """Not just between two things that are due together, where no trace can stop."""
        return {rule for each in self.situations if soonest(each) != 0 for rule in each[0].broken}

    def lost(self, job=None):
        """The situations from which the story's goal is out of reach, or the end of a job that is owed."""
        positions = [position for position, _ in self.situations]
        if job is None:
            goals, excused = [at for at, each in enumerate(positions) if each.at_the_goal], set()
            owed = self._before(set(goals)) if not self.product.story.goal else range(len(positions))
        else:
            goals = [at for at, each in enumerate(positions) if job in each.finished]
            free = [at for at, each in enumerate(positions) if job not in each.jobs]
            excused, owed = self._sure_of(free, set(), answers=False), self._before(set(goals))
        return set(owed) - excused - self._sure_of(goals, excused, answers=True)

    def _before(self, ends):
        """What comes after an end does not count, even in a parallel machine that can go back on it."""
        found = list(self._firsts)
        seen = set(found)
        for at in (each for each in found if each not in ends):
            found += (new := set(self._onward(at)) - seen)
            seen |= new
        return seen

    def _onward(self, at):
        return [*self.rings[at], *self.answers[at], *(self.waits[at] or ())[:1]]

    def _sure_of(self, goals, excused, *, answers):
        """Those from which a goal can be reached, in whatever order things that are due together come.

        The player `answers` only after 0.2 s with nothing new on offer, so each situation counts twice:
        an odd number stands for it with the player ready.
        """
        before = [[] for _ in range(2 * len(self.situations))]
        missing = [1] * len(before)
        for at, (position, _) in enumerate(self.situations):
            for ready in (0, 1) if answers else (0,):
                here = 2 * at + ready
                if wait := self.waits[at]:
                    before[2 * wait[0] + (answers and (ready or wait[1] == ANSWER))].append((here, 1))
                for target in self.answers[at] if ready else ():
                    before[2 * target].append((here, 1))
                if rings := self.rings[at]:
                    missing[here] = sum(target not in excused for target in rings)
                for target in rings:
                    stays = ready and set(self.situations[target][0].answers) <= set(position.answers)
                    before[2 * target + stays].append((here, target not in excused))
        found = [2 * at + ready for at in goals for ready in (0, 1)]
        sure = set(found)
        for each in found:
            for earlier, counts in before[each]:
                missing[earlier] -= counts
                if missing[earlier] <= 0 and earlier not in sure:
                    sure.add(earlier)
                    found.append(earlier)
        return {each // 2 for each in sure if each % 2 == 0}
