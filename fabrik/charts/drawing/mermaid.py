"""A sheet as a Mermaid state diagram."""

from fabrik.charts.chart import State
from fabrik.charts.drawing.dot import RED, Marks, node_id
from fabrik.charts.drawing.labels import printable, root_lines, verb_lines
from fabrik.charts.drawing.sheets import Arrow, Sheet, Sign, first_entered, name_of, note_text

_LEGEND: dict[Sign, str] = {
    "losable": "(losable): it may never come",
    "timer": "after: a timer",
    "automatic": "always, done: with no event",
    "guard": "[ ]: a guard",
    "actions": "/: actions",
    "history": "(H), (H*): shallow, deep history",
    "regions": "Dashed boxes: parallel regions",
    "folded": "See: it has a diagram of its own",
}


def escaped(text: str) -> str:
    """Plain text, with all that could mean something to Mermaid written as a character code."""
    return "".join(c if c.isalnum() or c in " _.,/=()" else f"#{ord(c)};" for c in printable(text))


def to_mermaid(sheet: Sheet, marks: Marks | None = None) -> str:
    """Mermaid has one kind of arrow, so losable events and the way into an error are said in words."""
    marks = marks or Marks()
    ends = dict.fromkeys(state for arrow in sheet.arrows for state in (arrow.source, arrow.target))
    lines = [f'state "{escaped(end.title)}" as {node_id(end)}' for end in ends if not sheet.shows(end)]
    lines += _state(sheet, sheet.scope)
    # Mermaid moves a state into any box that mentions it, so arrows are written outside them all.
    for history in (box for box in sheet.boxes if box.is_history):
        lines += [f"{node_id(history)} --> {node_id(sheet.box_of(each))}" for each in history.initial]
    labels: dict[str, list[str]] = {}  # two arrows into one box would have their labels drawn over each other
    for arrow in sheet.arrows:
        pair = f"{node_id(arrow.source)} --> {node_id(arrow.target)}"
        labels.setdefault(pair, []).append(_label(arrow, marks))
    lines += [f"{pair}: {'<br>'.join(texts)}" for pair, texts in labels.items()]
    marked = dict.fromkeys(map(sheet.box_of, sorted(marks.states, key=node_id)))
    if stuck := [node_id(box) for box in marked if sheet.shows(box)]:
        lines += [f"classDef stuck stroke:{RED},stroke-width:3px", f"class {','.join(stuck)} stuck"]
    signs = sheet.signs()
    if legend := [escaped(meaning) for sign, meaning in _LEGEND.items() if sign in signs]:
        lines.append(f"note left of {node_id(sheet.scope)}: {'<br>'.join(['Legend', *legend])}")
    return "stateDiagram-v2\n" + "".join(f"  {line}\n" for line in lines)


def _label(arrow: Arrow, marks: Marks) -> str:
    texts = arrow.texts_among(marks.transitions).items()
    lines = (escaped(text) + f" (to {marks.error})" * marked for text, marked in texts)
    return "<br>".join(lines) + " (losable)" * (arrow.kind == "losable")


def _state(sheet: Sheet, state: State) -> list[str]:
    name = node_id(state)
    title = sheet.name if state is sheet.scope else state.name
    title += {"shallow": " (H)", "deep": " (H*)"}.get(state.kind, "")
    details = [state.description, *(() if state.parent else root_lines(sheet.chart)), *verb_lines(state)]
    details += map(note_text, sheet.notes.get(state, []))
    details.append(f"See {name_of(sheet.chart, state)}" if state in sheet.folded else "")
    words = "<br>".join(escaped(line) for line in details if line)
    if not sheet.is_open(state):
        lines = [f'state "{escaped(title)}" as {name}', *([f"{name}: {words}"] if words else [])]
        return lines + [f"{name} --> [*]"] * (state.kind == "final")
    inner = []
    for index, child in enumerate(state.children.values()):
        inner += ["--"] * (state.kind == "parallel" and index > 0) + _state(sheet, child)
    if state.kind == "compound":
        for target in first_entered(state):
            child = next(each for each in target.lineage if each.parent is state)
            inner.append(f"[*] --> {node_id(child)}" + f": {escaped(target.name)}" * (child is not target))
    note = [f"note right of {name}: {words}"] if words else []
    return [f'state "{escaped(title)}" as {name} {{', *(f"  {line}" for line in inner), "}", *note]
