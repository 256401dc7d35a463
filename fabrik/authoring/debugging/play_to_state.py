"""Getting to any state, even one that autoplay never comes to."""

from collections.abc import Iterator
from typing import Any

from fabrik.charts.chart import Chart, State
from fabrik.game.autoplay.run import Run
from fabrik.game.manager import GameManager
from fabrik.game.state_address import split_state


def arrive(game: GameManager, address: str) -> bool:
    """Autoplay goes there, or as near as it ever comes, and the machine jumps the rest of the way.

    An interaction's state is that of any one of them. Returns False if the machine never runs at all.
    """
    _, target = split_state(game.content, address)
    run, root, heard = Run(game), target.lineage[-1], -1
    firsts: dict[State, tuple[str, dict[str, Any]]] = {}
    charts: list[Chart] = []

    def there() -> bool:
        nonlocal heard
        if heard != len(run.changes):
            heard = len(run.changes)
            for machine in (each for each in game.machines if each.chart.root is root):
                charts[:] = [machine.chart]
                if new := [s for s in machine.chart.states.values() if s in machine and s not in firsts]:
                    firsts.update(dict.fromkeys(new, (machine.name, game.snapshot())))
        return target in firsts

    if run.until(there) or not charts:
        return target in firsts
    name, snapshot = next(firsts[state] for state in _leading_to(charts[0], target) if state in firsts)
    game.restore(snapshot)
    game.machines[name].jump(target)
    game.refresh()
    return True


def _leading_to(chart: Chart, target: State) -> Iterator[State]:
    """Those that lead to it in the fewest transitions come first, and the root last."""
    found = [target]
    for state in found:
        yield state
        sources = [
            source
            for source in chart.states.values()
            for transition in source.transitions()
            if any(state in each.lineage for each in transition.targets)
        ]
        found += [
            each for each in dict.fromkeys(sources or state.lineage[1:2]) if each not in found and each.parent
        ]
    yield chart.root
