"""A jump that leaves a repair and its once-only lines as they would be on first coming to that state."""

from collections.abc import Iterable

from attrs import frozen

from fabrik.charts import selection
from fabrik.charts.chart import State
from fabrik.charts.machine import Machine
from fabrik.charts.verbs import Call, Verb
from fabrik.game.stage import Stage
from fabrik.game.verbs.case import CallCase, PackCase, want_case
from fabrik.game.verbs.exploding import Assemble, Explode
from fabrik.game.verbs.parts import Parts, Swap
from fabrik.game.verbs.scanning import Diagnose, Sweep
from fabrik.game.verbs.speaking import Say


def jump(machine: Machine[Stage], target: State) -> None:
    """Only the verbs inside the state that the jump stays in are taken back, or taken as done."""
    domain = machine.kept_by(target)
    entered = _entered([target], domain)
    passed = [state for state in _way(machine.chart.root, domain, target) if state not in entered]
    verbs: dict[State, list[object]] = {}
    for state, call in machine.chart.calls():
        if state.is_inside(domain):
            verbs.setdefault(state, []).append(call.value)

    def of(states: Iterable[State]) -> list[object]:
        return [verb for state in states for verb in verbs.get(state, ())]

    rewind = _Rewind(of(each for each in verbs if each not in passed), of(passed), of(entered))
    machine.jump(target, Call(Verb("rewind", _Rewind), rewind, target.place))


@frozen
class _Rewind:
    ahead: list[object]  # the verbs that are not on the way to the target,
    behind: list[object]  # those that are, in order,
    coming: list[object]  # and the target's own

    def run(self, stage: Stage) -> None:
        _unsay(stage, {verb.line for verb in self.ahead if isinstance(verb, Say)})
        if stage.mission not in stage.game.content.benches:
            return
        for verb in self.ahead:
            _undo(stage, verb)
        for verb in self.behind:
            _complete(stage, verb)
        if any(isinstance(verb, Diagnose) for verb in self.coming):
            found = (at for at, piece in enumerate(stage.bench.pieces, 1) if _is_broken(stage, piece.name))
            stage.repair.scanned = _mark(stage, next(found, 0))
        # The case is away before the first verb calls for it, and then the last to speak has its way.
        unwanted = ["away" for verb in self.ahead if isinstance(verb, CallCase)]
        asking = (verb for verb in (*self.behind, *self.coming) if isinstance(verb, CallCase | PackCase))
        if wishes := unwanted + [verb.lid if isinstance(verb, CallCase) else "away" for verb in asking]:
            want_case(stage, wishes[-1])


def _unsay(stage: Stage, lines: set[str]) -> None:
    speech, speaker = stage.world.speech, stage.mission
    speech.queue = [each for each in speech.queue if each.owner != speaker or each.line not in lines]
    if speaker in speech.said:
        speech.said[speaker] = [line for line in speech.said[speaker] if line not in lines]


def _undo(stage: Stage, verb: object) -> None:
    repair = stage.repair
    match verb:
        case Explode():
            repair.spread = repair.turn = 0.0
        case Sweep():
            repair.scanned = _mark(stage, 0)
        case Parts() | Swap():
            fresh = stage.bench.fresh(repair.began, stage.world.seed).parts
            for name, part in fresh.items():
                part.marked = repair.parts[name].marked
            repair.parts, repair.refused, repair.news = fresh, "", []


def _complete(stage: Stage, verb: object) -> None:
    match verb:
        case Explode():
            stage.repair.spread = verb.distance
        case Assemble():
            stage.repair.spread = stage.repair.turn = 0.0
        case Sweep():
            _mark(stage, len(stage.bench.pieces))
        case Parts() | Swap():
            Swap(0.0).run(stage)


def _mark(stage: Stage, count: int) -> int:
    """As the scan of so many pieces leaves them."""
    seen = {piece.name for piece in stage.bench.pieces[:count]}
    for name, part in stage.repair.parts.items():
        part.marked = name in seen and _is_broken(stage, name)
    return count


def _is_broken(stage: Stage, name: str) -> bool:
    return name in stage.bench.parts and stage.bench.parts[name].broken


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
