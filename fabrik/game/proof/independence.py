"""When a job no longer depends on the rest of the game, so that the rest can stand still."""

from collections.abc import Iterator

from fabrik.charts.chart import AtLeast, AtMost, Atom, In, State, atoms_of, typed
from fabrik.game.proof.causes import Causes, Write, state_of
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import BEGUN, Scope, Var
from fabrik.game.proof.space import StateSpace, Successors, Way


def stays(layout: SituationLayout, causes: Causes, now: Situation, scope: Scope, atom: Atom) -> bool:
    """Whether nothing that is written anywhere can change an answer any more."""
    if isinstance(atom, In):
        return layout.deciding[atom.state] is None
    var, truth = scope.var(atom.var), layout.holds(now, scope, atom)

    def keeps(write: Write) -> bool:
        if write.amount:
            return isinstance(atom, AtLeast | AtMost) and (write.amount > 0) == (
                isinstance(atom, AtLeast) == truth
            )
        changed = list(now)
        changed[layout.fields[var]] = typed(write.value)
        return layout.holds(changed, scope, atom) == truth

    return all(map(keeps, causes.writes.get(var, ())))


class JobAlone:
    """The successors of a situation, by the job's own moves alone where nothing else can matter to it.

    What holds the player for a while ends, or the story is not proven. A job that is taken back is not owed.
    """

    def __init__(self, space: StateSpace, causes: Causes, job: str, otherwise: Successors) -> None:
        self._space, self._causes, self._job, self._otherwise = space, causes, job, otherwise
        layout, access = space.layout, space.access
        self._moves = [move for move in layout.cone.moves if access.family(move.machine) == job]
        self._atoms = [
            (scope, atom)
            for scope, atom in self._asked()
            if self._is_foreign(atom.state if isinstance(atom, In) else scope.var(atom.var))
        ]
        reads = dict.fromkeys(need for move in self._moves for need in access.reads(move))
        self._world = [need for need in reads if not isinstance(need, State | Var) or self._is_foreign(need)]
        self._holders = [
            each
            for each in access.holders(layout, job)
            if isinstance(each, State) and each.parent and self._is_foreign(each)
        ]

    def __call__(self, now: Situation) -> list[Way]:
        return self._space.ways_by(now, self._moves) if self._is_alone(now) else self._otherwise(now)

    def _asked(self) -> Iterator[tuple[Scope, Atom]]:
        layout = self._space.layout
        for transition in (each for each in layout.cone.transitions if not self._is_foreign(each.source)):
            scope = Scope(layout.model.chart(transition.source))
            yield from ((scope, atom) for atom in atoms_of(transition.guard))
        yield from (
            (scope, atom) for move in self._moves for scope, guard in move.when for atom in atoms_of(guard)
        )

    def _is_foreign(self, need: State | Var) -> bool:
        if isinstance(need, Var):
            return any(self._is_foreign(state_of(each.site)) for each in self._causes.writes.get(need, ()))
        return self._space.access.family(self._space.layout.model.chart(need).name) != self._job

    def _is_alone(self, now: Situation) -> bool:
        layout, causes = self._space.layout, self._causes
        if not layout.value(now, Var(self._job, BEGUN)) or layout.is_paused(now, self._job):
            return False

        def is_settled(need: object) -> bool:
            if isinstance(need, Var):
                return all(typed(each.value) == now[layout.fields[need]] for each in causes.writes[need])
            return isinstance(need, State) and layout.deciding[need] is None

        return (
            all(stays(layout, causes, now, *each) for each in self._atoms)
            and all(map(is_settled, self._world))
            and not any(layout.is_active(now, state) for state in self._holders)
        )
