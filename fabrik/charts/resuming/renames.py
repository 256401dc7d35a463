"""Which state of an edited chart each saved one has become: by `was`, or by its content and its place."""

from collections.abc import Callable, Hashable, Iterable, Set
from typing import TypeVar

from fabrik.charts.chart import Chart, State
from fabrik.charts.resuming.outline import ChartOutline, lineage_of, parts_of

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)

# A pair's score is the share of content that the two have in common, and these. It must reach _ENOUGH.
_SAME_NAME, _SAME_WAY_IN, _SAME_TURN = 0.6, 0.25, 0.05
_ENOUGH = 0.6
_MOVED = 0.8  # the share that a state under another parent must have, if its name has changed too


def likeness(one: Set[str], other: Set[str]) -> float:
    return len(one & other) / len(one | other) if one or other else 0.0


def best_pairs(
    olds: Iterable[A], news: Iterable[B], score: Callable[[A, B], float], least: float
) -> dict[A, B]:
    """The likest first. One that is as like two others is left out: a guess could skip the game ahead."""
    candidates = list(news)
    scored = [(value, old, new) for old in olds for new in candidates if (value := score(old, new)) >= least]
    scored.sort(key=lambda each: -each[0])
    pairs: dict[A, B] = {}
    while scored:
        value, old, new = scored[0]
        if not any(each[:2] == (value, old) for each in scored[1:]):
            pairs[old] = new
        scored = [each for each in scored if each[1] != old and (each[2] != new or old not in pairs)]
    return pairs


def features_of(outline: ChartOutline, path: str, *, whole: bool = True) -> frozenset[str]:
    """What a state holds, apart from its name and its targets. Less than `whole`, only what it runs."""
    state = outline.states[path]
    features = {f"while {parts_of(call)[0]}" for call in state.activities}
    features |= {way for way in state.ways if whole or way.startswith("after ")}
    features |= {state.kind} - {"atomic"}
    for verb, digest, names in map(parts_of, (*state.activities, *state.actions) if whole else ()):
        features |= {verb, f"{verb} {digest}", *filter(None, names.split(", "))}
    return frozenset(features or {"empty"})


class Renames:
    def __init__(self, old: ChartOutline, new: ChartOutline, chart: Chart) -> None:
        self.states: dict[str, State] = {"": chart.root}  # by old path
        self._old, self._new, self._chart = old, new, chart
        self._had = {path: features_of(old, path, whole=old.whole) for path in old.states}
        self._has = {path: features_of(new, path, whole=old.whole) for path in new.states}
        self._came_by, self._children = old.arrivals(), dict[str, list[str]]()
        for path in filter(None, old.states):
            self._children.setdefault(lineage_of(path)[1], []).append(path)
        self.states |= self._declared()
        self._descend(list(self.states))
        while old.whole and (moved := self._pairs(old.states, chart.states.values(), self._if_moved)):
            self.states |= moved
            self._descend(list(moved))

    def _declared(self) -> dict[str, State]:
        """By `was`. A state that others were merged into is also still itself."""
        states = (state for state in self._chart.states.values() if state.parent)
        pairs = {path: state for state in states for name in state.was for path in self._formers(state, name)}
        return {state.path: state for state in pairs.values() if state.path in self._had} | pairs

    def _formers(self, state: State, name: str) -> list[str]:
        paths = [path for path in self._had if path and f".{path}".endswith(f".{name.strip('/.')}")]
        near = [path for path in paths if lineage_of(path)[1] == state.lineage[1].path]
        if not (self._old.whole and state.path in self._had):
            return near or [path for path in paths if path not in self._has]
        # The save may be from after the change, by when another state had taken the old name.
        own = likeness(self._had[state.path], self._has[state.path])
        closer = [path for path in near if likeness(self._had[path], self._has[state.path]) > own]
        return closer or [path for path in near or paths if path not in self._has]

    def _descend(self, parents: list[str]) -> None:
        for parent in parents:
            olds, news = self._children.get(parent, []), self.states[parent].children
            same = {
                path: state
                for path in self._free(olds)
                if (state := news.get(path.rpartition(".")[2])) and self._had[path] == self._has[state.path]
            }
            taken = set(self.states.values())
            self.states |= {path: state for path, state in same.items() if state not in taken}
            self.states |= self._pairs(olds, news.values(), self._if_sibling)
            parents += [path for path in olds if path in self.states and path in self._children]

    def _pairs(
        self, olds: Iterable[str], news: Iterable[State], score: Callable[[str, State], float]
    ) -> dict[str, State]:
        def fitting(path: str, state: State) -> float:
            is_history = self._old.states[path].kind in ("shallow", "deep")
            return score(path, state) if is_history == state.is_history else 0.0

        taken = set(self.states.values())
        return best_pairs(self._free(olds), (each for each in news if each not in taken), fitting, _ENOUGH)

    def _if_sibling(self, path: str, state: State) -> float:
        share = likeness(self._had[path], self._has[state.path])
        same_name = path.rpartition(".")[2] == state.name
        if not self._old.whole:  # too little is known of it for a near likeness to mean anything
            return 2.0 * same_name + (share == 1)
        turn = self._children[lineage_of(path)[1]].index(path)
        same_turn = list(state.lineage[1].children).index(state.name) == turn
        source, way = self._came_by.get(path, (None, ""))
        same_way = source in self.states and state.path in self._new.entered_by(self.states[source].path, way)
        return share + _SAME_NAME * same_name + _SAME_WAY_IN * same_way + _SAME_TURN * same_turn

    def _if_moved(self, path: str, state: State) -> float:
        share = likeness(self._had[path], self._has[state.path])
        if path.rpartition(".")[2] == state.name:
            return share + _SAME_NAME / 2
        return share if share >= _MOVED and len(self._had[path]) > 2 else 0.0

    def _free(self, paths: Iterable[str]) -> list[str]:
        return [path for path in paths if path not in self.states]
