"""The cone of influence: the states, vars, transitions and moves that bear on one question."""

from collections.abc import Callable, Iterable

from fabrik.charts.chart import Guard, In, State, Transition, atoms_of
from fabrik.game.proof.causes import Causes, Site
from fabrik.game.proof.model import BEGUN, GameMove, Scope, Var, completion, copy_notes

Need = Site | Var  # for a state, whether it is active


def needs_of(scope: Scope, guard: Guard | None) -> list[Need]:
    return [atom.state if isinstance(atom, In) else scope.var(atom.var) for atom in atoms_of(guard)]


class Cone:
    """Whatever is left out cannot change what is in it, in any order of events."""

    def __init__(
        self, causes: Causes, needs: Iterable[Need], reads: Callable[[GameMove], Iterable[Need]]
    ) -> None:
        """`reads` gives what decides whether the player can get to a move."""
        self._causes, self._model, self._reads = causes, causes.model, reads
        self.needs: dict[Need, None] = {}
        self.tracked: dict[State, None] = {}  # the states whose active child is known
        self.machines: dict[str, None] = {}
        self._waiting = list(needs)
        while self._waiting:
            while self._waiting:
                if (need := self._waiting.pop()) not in self.needs:
                    self.needs[need] = None
                    self._add(need)
            self._add_simultaneous()
        self.moves = sorted(
            (each for each in self.needs if isinstance(each, GameMove)), key=lambda move: move.index
        )
        self.transitions = [each for each in self.needs if isinstance(each, Transition)]
        self.vars = sorted(each for each in self.needs if isinstance(each, Var))

    def knows(self, state: State) -> bool:
        """Whether it can tell if a state is active."""
        above = (each for each in state.lineage[1:] if each.kind == "compound")
        return self._model.chart(state).name in self.machines and all(each in self.tracked for each in above)

    def _add(self, need: Need) -> None:
        if isinstance(need, State):
            self._add_machine(self._model.chart(need).name)
            for above in need.lineage[1:]:
                self._track(above)
        elif isinstance(need, Var):
            self._waiting += (write.site for write in self._causes.writes.get(need, ()))
            if need.owner in self._model.charts:  # which starts it afresh
                self._add_machine(need.owner)
        elif isinstance(need, Transition):
            self._add_transition(need)
        else:
            self._waiting += [
                need.state,
                *self._reads(need),
                *(each for pair in need.when for each in needs_of(*pair)),
            ]
            if need.is_timer and need.events:
                self._waiting += copy_notes(need.machine, need.events[0], need.length) * (need.by == "time")

    def _track(self, state: State) -> None:
        if state.kind == "compound" and state not in self.tracked:
            self.tracked[state] = None
            self._waiting += self._causes.changing.get(state, ())

    def _add_machine(self, name: str) -> None:
        if name not in self.machines:
            self.machines[name] = None
            self._waiting += self._causes.resetting.get(name, ())
            self._waiting += (state for state, _ in self._model.starters[name])
            self._waiting += [Var(name, BEGUN)] * self._model.is_job(name)

    def _add_transition(self, transition: Transition) -> None:
        source = transition.source
        chart = self._model.chart(source)
        self._waiting += [
            source,
            *needs_of(Scope(chart), transition.guard),
            *self._causes.triggers.get(transition, ()),
        ]
        if chart.root.kind == "compound":  # a machine that has ended takes no transition
            self._waiting += needs_of(Scope(chart), completion(chart.root))
        if transition in source.done:
            self._waiting += needs_of(Scope(chart), completion(source))
        for choice in (source.always, source.done, *source.after.values()):
            self._waiting += choice[: choice.index(transition)] if transition in choice else ()
        for group in self._causes.groups.get(transition, ()):
            self._waiting += (
                each for choice in group.choices.values() for each in choice if _may_win(each, transition)
            )

    def _add_simultaneous(self) -> None:
        """An `always` that wins over another only delays it, which counts if a third goes on meanwhile."""
        by_root: dict[State, list[Transition]] = {}
        for each in self.needs:
            if isinstance(each, Transition) and each in each.source.always:
                by_root.setdefault(each.source.lineage[-1], []).append(each)
        for root, known in by_root.items():
            states = self._model.chart(root).states.values()
            others = [each for state in states for each in state.always if each not in self.needs]
            for one in known if others else ():
                rivals = [each for each in others if _may_win(each, one)]
                if rivals and any(_are_beside(one.source, third.source) for third in known):
                    self._waiting += rivals


def _are_beside(one: State, other: State) -> bool:
    shared = one.shared_with(other)
    return shared.kind == "parallel" and shared not in (one, other)


def _may_win(other: Transition, transition: Transition) -> bool:
    if transition.source in other.source.lineage:
        return True
    inside = bool(transition.targets and other.targets) and other.source.is_inside(transition.domain)
    return inside and _are_beside(other.source, transition.source)
