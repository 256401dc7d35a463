"""Winding a long run of states down one column and up the next, so that no diagram is a strip."""

import math

from fabrik.charts.chart import State
from fabrik.charts.drawing.sheets import LONGEST_RUN, Sheet, first_entered


def columns_of(sheet: Sheet) -> dict[State, int]:
    """Each box's column. Empty where one column will do, or where boxes hold boxes and cannot be wound."""
    boxes = list(sheet.scope.children.values())
    if sheet.scope.kind != "compound" or any(map(sheet.is_open, boxes)):
        return {}
    onward: dict[State, list[State]] = {box: [] for box in boxes}
    for arrow in sheet.arrows:
        if arrow.source in onward and arrow.target in onward:
            onward[arrow.source].append(arrow.target)
    depths: dict[State, int] = {}
    for start in (*map(sheet.box_of, first_entered(sheet.scope)), *boxes):
        waiting = [] if start in depths else [start]
        depths.setdefault(start, 0)
        for box in waiting:
            fresh = [other for other in dict.fromkeys(onward[box]) if other not in depths]
            depths.update(dict.fromkeys(fresh, depths[box] + 1))
            waiting += fresh
    longest = max(depths.values()) + 1
    if longest <= LONGEST_RUN:
        return {}
    height = math.ceil(longest / math.ceil(math.sqrt(longest / 2.2)))
    return {box: depth // height for box, depth in depths.items()}
