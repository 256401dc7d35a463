"""Asking the proof of the whole game about an edited save, and finding the least mend that will do."""

from collections.abc import Callable, Iterator
from weakref import WeakKeyDictionary

from fabrik.charts.chart import State
from fabrik.charts.proof.search import Limit
from fabrik.charts.resuming.stepping_back import Position, earlier_positions, restarts
from fabrik.game.content import Content
from fabrik.game.narrative.jobs import Person
from fabrik.game.narrative.missions import under_way
from fabrik.game.proof.counterparts import Counterparts
from fabrik.game.proof.game_proof import proof_of
from fabrik.game.proof.goals import Goal, end_of, story_goals
from fabrik.game.proof.live import situation_in
from fabrik.game.proof.prospects import Outlook, Prospects
from fabrik.game.running_machines import STORY
from fabrik.game.saving.resuming.checkpoints import passed_in
from fabrik.game.saving.resuming.gifts import gifts_from
from fabrik.game.saving.resuming.mend import Gift, Mend
from fabrik.game.saving.resuming.outlines import content_outline
from fabrik.game.saving.resuming.plan import Attempt

_ROUNDS = 3  # since mending one goal may be what lets another be mended, or shows that it must be
# A save is loaded twice, first to see that it can be.
_KNOWN: WeakKeyDictionary[Content, dict[tuple[str, Limit], Counterparts]] = WeakKeyDictionary()


def least_mend(content: Content, attempt: Callable[[Mend], Attempt], limit: Limit) -> Mend:
    """A goal that no mend brings within reach is left as it is.

    After a question has passed the limit, only the story's is asked, or each of many jobs might take as long.
    """
    known, best, gave_up = _KNOWN.setdefault(content, {}), attempt(Mend()), False
    for _ in range(_ROUNDS):
        before = best
        for goal in _goals(content, best):
            if gave_up and goal.machine != STORY:
                continue
            if (key := (goal.words, limit)) not in known:
                known[key] = Counterparts(Prospects(proof_of(content).solver, goal, limit))
            if not _will_do(known[key].prospects, best):
                best = _Search(content, known[key], attempt, best).mended() or best
            gave_up |= known[key].prospects.gave_up
        if best is before:
            break
    return best.mend


def _goals(content: Content, now: Attempt) -> Iterator[Goal]:
    """The story's comes last, so that each job and mission has first been mended for its own sake."""
    model = proof_of(content).model
    if machines := now.machines:
        begun = [each.name for each in reversed(under_way(machines)[1:])]
        people = machines.names_run_by(Person)
        for name in dict.fromkeys([*(each for each in begun if each not in people), *model.jobs]):
            if not machines[name].finished:
                yield end_of(model, name)
    yield from list(story_goals(model))[:1]


def _will_do(prospects: Prospects, attempt: Attempt) -> bool:
    if attempt.machines is None:
        return prospects.of_a_new_game == Outlook.LOST
    return prospects.are_fair(attempt.machines, attempt.world)


class _Search:
    """For one goal that is out of reach."""

    def __init__(
        self,
        content: Content,
        counterparts: Counterparts,
        attempt: Callable[[Mend], Attempt],
        stranded: Attempt,
    ) -> None:
        self._prospects, self._attempt, self._stranded = counterparts.prospects, attempt, stranded
        self._outlines, self._counterparts = content_outline(content).machines, counterparts

    def mended(self) -> Attempt | None:
        stranded = self._stranded
        earned = self._gifts(stranded)
        if found := self._with_fewest(stranded, earned):
            return found
        for machine, position in self._steps_back():
            if found := self._stepped_back(machine, position, earned):
                return found
        # No step back offers the choice again, as when it is in a finished job. So it is made for the player.
        chosen = self._gifts(stranded, certain=False)
        found = self._with_fewest(stranded, chosen) if chosen != earned else None
        return found or (self._stepped_back(STORY, None, earned) if STORY in self._movable() else None)

    def _stepped_back(self, machine: str, position: Position | None, earned: list[Gift]) -> Attempt | None:
        """What finished jobs have `earned` counts even in a place where a new game has not done them yet."""
        back = self._attempt(self._stranded.mend.stepping_back(machine, position))
        if _will_do(self._prospects, back):
            return back
        usual = self._gifts(back)
        offers = [earned, usual, [*usual, *earned]] if earned and usual else [earned or usual]
        return next(filter(None, (self._with_fewest(back, each) for each in offers)), None)

    def _with_fewest(self, base: Attempt, gifts: list[Gift]) -> Attempt | None:
        def given(these: list[Gift]) -> Attempt | None:
            attempt = self._attempt(base.mend.giving(these)) if these else None
            return attempt if attempt and _will_do(self._prospects, attempt) else None

        best = given(gifts)
        for gift in gifts if best else ():
            if fewer := given(rest := [each for each in gifts if each is not gift]):
                best, gifts = fewer, rest
        return best

    def _gifts(self, attempt: Attempt, *, certain: bool = True) -> list[Gift]:
        space = self._prospects.space
        now = situation_in(space, attempt.machines, attempt.world) if attempt.machines else space.layout.blank
        counterparts = self._counterparts.of(self._active(attempt), now)
        if not certain:
            return min((gifts_from([each], now, space.layout) for each in counterparts), key=len, default=[])
        return gifts_from(counterparts, now, space.layout)

    def _active(self, attempt: Attempt) -> list[State]:
        """As planned, since a wrong value may have sent a machine on from there at once."""
        positions, machines = attempt.plan.positions, attempt.machines
        planned = (state for each in positions.values() for state in (*each.kept, *each.entered))
        afresh = (machines[name] for name in self._outlines if name not in positions) if machines else ()
        return [*planned, *(state for each in afresh for state in each.hierarchy.active)]

    def _steps_back(self) -> Iterator[tuple[str, Position | None]]:
        plan, names = self._stranded.plan, self._movable()
        for name in names:
            yield from ((name, each) for each in restarts(plan.positions[name]))
        for name in names:
            position, outline = plan.positions[name], self._outlines[name]
            landmarks = passed_in(position.chart, outline, plan.finished, self._stranded.world)
            earlier = earlier_positions(position, outline, landmarks)
            yield from ((name, each) for each in earlier if name == STORY or self._is_unlocked(each))
            if name != STORY:
                yield name, None

    def _movable(self) -> list[str]:
        """The goal's own machine, then others that bear on it and have moved, and last the story."""
        plan, world, own = self._stranded.plan, self._stranded.world, self._prospects.goal.machine
        names = []
        for name in (each for each in self._prospects.space.layout.cone.machines if each in plan.positions):
            position, outline = plan.positions[name], self._outlines[name]
            states = [*position.kept, *position.entered]
            if outline.is_finished([each.path for each in states if not each.substates]):
                continue
            has_moved = position.spent or any(outline.depths().get(each.path, 2) > 1 for each in states[1:])
            if name in (own, STORY, *world.missions) or (name in world.jobs and has_moved):
                names.append(name)
        return sorted(names, key=lambda name: (name == STORY, name != own, name))

    def _is_unlocked(self, position: Position) -> bool:
        """A step back to before `unlock` is no use, since that comes only once."""
        depths = self._outlines[position.machine].depths()
        return any(depths.get(each.path, 1) for each in (*position.kept[1:], *position.entered))
