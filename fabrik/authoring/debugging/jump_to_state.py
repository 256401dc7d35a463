"""A jump that leaves the world as it would be on first coming to that state. Each verb knows its share."""

from collections.abc import Iterable

from attrs import define

from fabrik.charts import selection
from fabrik.charts.chart import State
from fabrik.charts.machine import Machine
from fabrik.charts.verbs import BaseVerb, Call, Verb
from fabrik.game.verb import GameVerb


def jump(machine: Machine, target: State) -> None:
    """Only the verbs inside the state that the jump stays in are taken back, or taken as done."""
    domain = machine.kept_by(target)
    entered = _entered([target], domain)
    passed = [state for state in _way(machine.chart.root, domain, target) if state not in entered]
    verbs: dict[State, list[GameVerb]] = {}
    for state, call in machine.chart.calls():
        if state.is_inside(domain) and isinstance(call.value, GameVerb):
            verbs.setdefault(state, []).append(call.value)

    def of(states: Iterable[State], method: str) -> list[tuple[GameVerb, str]]:
        return [(verb, method) for state in states for verb in verbs.get(state, ())]

    ahead = [each for each in verbs if each not in passed]
    rewind = _Rewind([*of(ahead, "undo"), *of(passed, "complete"), *of(entered, "prepare")])
    machine.jump(target, Call(Verb("rewind", _Rewind), rewind, target.location))


@define
class _Rewind(BaseVerb):
    steps: list[tuple[GameVerb, str]]  # each with the method to call

    def run(self) -> None:
        last = {verb.overrides: index for index, (verb, _) in enumerate(self.steps)}
        for index, (verb, method) in enumerate(self.steps):
            if not verb.overrides or last[verb.overrides] == index:
                getattr(verb.supplied(self.supplies), method)()


def _entered(targets: Iterable[State], domain: State | None) -> list[State]:
    return selection.entered(targets, domain, lambda _: None)


def _way(root: State, domain: State | None, target: State) -> list[State]:
    """The states that the fewest transitions pass through, from where `domain` begins. Guards are ignored."""
    first = [state for state in _entered([domain or root], None) if state.is_inside(domain)]
    ways, waiting = dict.fromkeys(first, first), list(first)
    for state in waiting:
        for transition in state.transitions():
            entered = _entered(transition.targets, transition.domain) if transition.targets else []
            new = [each for each in entered if each not in ways and each.is_inside(domain)]
            ways |= dict.fromkeys(new, ways[state] + new)
            waiting += new
    return ways.get(target, [])
