"""Cutting a chart into sheets that can each be read at a glance."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from attrs import Factory, evolve, frozen

from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.drawing.labels import Kind, TransitionLabel, labels_of

MOST_BOXES = 11  # on a sheet, as far as folding can bring it about
LONGEST_RUN = 7  # of boxes in one column
_ALWAYS_OPEN = 2  # a state with no more than this inside is not worth a sheet

Sign = Kind | Literal["guard", "actions", "initial", "final", "history", "regions", "folded", "outside"]


@frozen
class Arrow:
    source: State  # each is a box of the sheet, or a state outside it
    target: State
    kind: Kind
    labels: tuple[TransitionLabel, ...]

    @property
    def transitions(self) -> tuple[Transition, ...]:
        return tuple(each.transition for each in self.labels)

    @property
    def text(self) -> str:
        return "\n".join(self.texts_among(()))

    def texts_among(self, marked: Collection[Transition]) -> dict[str, bool]:
        """Each of its texts, and whether it stands for one of these."""
        among = {each.text for each in self.labels if each.transition in marked}
        return {each.text: each.text in among for each in self.labels}


@frozen(eq=False)
class Sheet:
    chart: Chart
    scope: State
    folded: frozenset[State]  # drawn as one box, with a sheet of their own
    arrows: list[Arrow] = Factory(list)
    notes: dict[State, list[TransitionLabel]] = Factory(dict)  # transitions that are written inside their box

    @property
    def name(self) -> str:
        return name_of(self.chart, self.scope)

    def is_open(self, state: State) -> bool:
        return bool(state.children) and state not in self.folded

    def shows(self, state: State) -> bool:
        return self.scope in state.lineage and self.box_of(state) is state

    def box_of(self, state: State) -> State:
        return next((above for above in state.lineage if above in self.folded), state)

    @property
    def boxes(self) -> list[State]:
        return list(filter(self.shows, self.chart.states.values()))

    def signs(self) -> set[Sign]:
        """Those that it uses, so that its legend explains no others."""
        boxes, notes = self.boxes, [note for each in self.notes.values() for note in each]
        transitions = [each for arrow in self.arrows for each in arrow.transitions]
        transitions += [note.transition for note in notes]
        used: dict[Sign, bool] = {
            "guard": any(each.guard for each in transitions),
            "actions": any(each.actions for each in transitions),
            "initial": any(box.kind == "compound" and self.is_open(box) for box in boxes),
            "final": any(box.kind == "final" for box in boxes),
            "history": any(box.is_history for box in boxes),
            "regions": any(box.kind == "parallel" and self.is_open(box) for box in boxes),
            "folded": bool(self.folded),
            "outside": not all(self.shows(each.source) and self.shows(each.target) for each in self.arrows),
        }
        signs: set[Sign] = {sign for sign, is_used in used.items() if is_used}
        return signs.union((arrow.kind for arrow in self.arrows), (note.kind for note in notes))


def name_of(chart: Chart, scope: State) -> str:
    return f"{chart.name}.{scope.path}" if scope.path else chart.name


def sheets_of(chart: Chart, *, whole: bool = False) -> list[Sheet]:
    """The machine first, then each folded state, in document order. With `whole`, none is folded."""
    labels, sheets, waiting = labels_of(chart), [], [chart.root]
    while waiting:
        scope = waiting.pop()
        sheet = Sheet(chart, scope, frozenset() if whole or chart.unfolded else _folded(scope))
        _connect(sheet, labels)
        sheets.append(sheet)
        waiting += sorted(sheet.folded, key=lambda state: -state.order)
    return sheets


def _size(state: State) -> int:
    return sum(1 + _size(child) for child in state.children.values())


def _folded(scope: State) -> frozenset[State]:
    """States are opened from the smallest up, each whole, while the sheet has room and is not too tall."""
    if scope.kind == "parallel" and len(scope.substates) <= 6:  # regions are read side by side
        shown = [child for region in scope.substates for child in region.children.values() or [region]]
    else:
        shown = list(scope.children.values())
    if scope.kind == "compound" and len(shown) > LONGEST_RUN:  # only closed boxes can be wound into columns
        return frozenset(state for state in shown if state.children)
    count, folded = len(shown), set()
    for state in sorted((state for state in shown if state.children), key=_size):
        if count + _size(state) <= MOST_BOXES or (_size(state) <= _ALWAYS_OPEN and count < 2 * MOST_BOXES):
            count += _size(state)
        elif len(shown) == 1:
            return _folded(state)
        else:
            folded.add(state)
    if scope.kind == "compound" and len(shown) > 1:
        opened = sorted((state for state in shown if state.children and state not in folded), key=_size)
        while opened and _run(scope, folded) > LONGEST_RUN:
            folded.add(opened.pop())
    return frozenset(folded)


def _run(state: State, folded: Collection[State]) -> int:
    """How many boxes stand one above another in it."""
    if state in folded or not state.substates:
        return 1
    if state.kind == "parallel":
        return max(_run(each, folded) for each in state.substates)
    total, seen, row = 0, set[State](), _holders(state, first_entered(state))
    while row:
        total += max(_run(each, folded) for each in row)
        seen |= row
        row = _holders(state, (target for each in row for target in _targets_from(each))) - seen
    return total


def _holders(scope: State, states: Iterable[State]) -> set[State]:
    """The children of `scope` that these are, or are inside."""
    return {above for each in states for above in each.lineage if above.parent is scope}


def _targets_from(state: State) -> Iterator[State]:
    yield from (target for transition in state.transitions() for target in transition.targets)
    for child in state.children.values():
        yield from _targets_from(child)


def _connect(sheet: Sheet, labels: dict[State, list[TransitionLabel]]) -> None:
    grouped: dict[tuple[State, State, Kind], list[TransitionLabel]] = {}
    for state, of_state in labels.items():
        source, inside = sheet.box_of(state), sheet.scope in state.lineage
        for each in of_state:
            targets = [sheet.box_of(target) for target in each.transition.targets]
            within = [target for target in targets if source in target.lineage]
            if not inside:  # the usual way in is the initial mark's to show
                targets = [target for target in targets if target.is_inside(sheet.scope)]
            elif within or not targets:
                is_loop = source is state and each.transition.targets == (state,)
                if not is_loop or sheet.is_open(state):
                    targets = [target for target in targets if target not in within]
                    if source is state and state not in sheet.folded:
                        sheet.notes.setdefault(state, []).append(each)
            for target in targets:
                text = each.text if source is state else f"from {state.name}, {each.text}"
                grouped.setdefault((source, target, each.kind), []).append(evolve(each, text=text))
    for (source, target, kind), group in grouped.items():
        sheet.arrows.append(Arrow(source, target, kind, tuple(group)))


def note_text(note: TransitionLabel) -> str:
    targets = ", ".join(target.name for target in note.transition.targets)
    return f"{'on ' * (note.kind in ('event', 'losable'))}{note.text}{f' → {targets}' if targets else ''}"


def first_entered(state: State) -> tuple[State, ...]:
    """Where a state's initial mark points."""
    return state.initial or tuple(state.substates[:1] if state.kind == "compound" else ())
