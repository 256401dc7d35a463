"""Cutting a chart into sheets that can each be read at a glance."""

from attrs import Factory, evolve, frozen

from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.drawing.wording import Kind, Worded, worded

MOST_BOXES = 11  # on a sheet, as far as folding can bring it about
LONGEST_RUN = 7  # of boxes in one column
_ALWAYS_OPEN = 2  # a state with no more than this inside is not worth a sheet


@frozen
class Arrow:
    source: State  # each is a box of the sheet, or a state outside it
    target: State
    kind: Kind
    text: str
    transitions: tuple[Transition, ...]


@frozen(eq=False)
class Sheet:
    chart: Chart
    scope: State
    folded: frozenset[State]  # drawn as one box, with a sheet of their own
    arrows: list[Arrow] = Factory(list)
    notes: dict[State, list[Worded]] = Factory(dict)  # transitions that are written inside their box

    @property
    def name(self) -> str:
        return name_of(self.chart, self.scope)

    def is_open(self, state: State) -> bool:
        return bool(state.children) and state not in self.folded

    def shows(self, state: State) -> bool:
        return self.scope in state.lineage and self.box_of(state) is state

    def box_of(self, state: State) -> State:
        return next((above for above in state.lineage if above in self.folded), state)


def name_of(chart: Chart, scope: State) -> str:
    return f"{chart.name}.{scope.path}" if scope.path else chart.name


def sheets_of(chart: Chart, *, whole: bool = False) -> list[Sheet]:
    """The machine first, then each folded state, in document order. With `whole`, none is folded."""
    words, sheets, waiting = worded(chart), [], [chart.root]
    while waiting:
        scope = waiting.pop()
        sheet = Sheet(chart, scope, frozenset() if whole else _folded(scope))
        _connect(sheet, words)
        sheets.append(sheet)
        waiting += sorted(sheet.folded, key=lambda state: -state.order)
    return sheets


def _size(state: State) -> int:
    return sum(1 + _size(child) for child in state.children.values())


def _folded(scope: State) -> frozenset[State]:
    """States are opened from the smallest up, each whole, for as long as the sheet has room."""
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
    return frozenset(folded)


def _connect(sheet: Sheet, words: dict[State, list[Worded]]) -> None:
    grouped: dict[tuple[State, State, Kind], list[Worded]] = {}
    for state, all_worded in words.items():
        source, inside = sheet.box_of(state), sheet.scope in state.lineage
        for each in all_worded:
            targets = [sheet.box_of(target) for target in each.transition.targets]
            within = [target for target in targets if source in target.lineage]
            if not inside:  # the usual way in is the initial mark's to show
                targets = [target for target in targets if target.is_inside(sheet.scope)]
            elif within or not targets:
                own_loop = (
                    source is state and each.transition.targets == (state,) and not sheet.is_open(state)
                )
                if not own_loop:
                    targets = [target for target in targets if target not in within]
                    if source is state and state not in sheet.folded:
                        sheet.notes.setdefault(state, []).append(each)
            for target in targets:
                text = each.text if source is state else f"from {state.name}, {each.text}"
                grouped.setdefault((source, target, each.kind), []).append(evolve(each, text=text))
    for (source, target, kind), group in grouped.items():
        text = "\n".join(dict.fromkeys(each.text for each in group))
        sheet.arrows.append(Arrow(source, target, kind, text, tuple(each.transition for each in group)))


def note_text(note: Worded) -> str:
    targets = ", ".join(target.name for target in note.transition.targets)
    return f"{'on ' * (note.kind in ('event', 'losable'))}{note.text}{f' → {targets}' if targets else ''}"


def first_entered(state: State) -> tuple[State, ...]:
    """Where a state's initial mark points."""
    return state.initial or tuple(state.substates[:1] if state.kind == "compound" else ())
