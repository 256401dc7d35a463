"""Which signs a sheet uses, so that its legend explains no others."""

from typing import Literal

from fabrik.charts.drawing.sheets import Sheet
from fabrik.charts.drawing.wording import Kind

Sign = Kind | Literal["guard", "actions", "initial", "final", "history", "regions", "folded", "outside"]


def signs_on(sheet: Sheet) -> set[Sign]:
    boxes = list(filter(sheet.shows, sheet.chart.states.values()))
    notes = [note for each in sheet.notes.values() for note in each]
    transitions = [each for arrow in sheet.arrows for each in arrow.transitions]
    transitions += [note.transition for note in notes]
    used: dict[Sign, bool] = {
        "guard": any(each.guard for each in transitions),
        "actions": any(each.actions for each in transitions),
        "initial": any(box.kind == "compound" and sheet.is_open(box) for box in boxes),
        "final": any(box.kind == "final" for box in boxes),
        "history": any(box.is_history for box in boxes),
        "regions": any(box.kind == "parallel" and sheet.is_open(box) for box in boxes),
        "folded": bool(sheet.folded),
        "outside": not all(sheet.shows(each.source) and sheet.shows(each.target) for each in sheet.arrows),
    }
    signs: set[Sign] = {sign for sign, is_used in used.items() if is_used}
    return signs.union((arrow.kind for arrow in sheet.arrows), (note.kind for note in notes))
