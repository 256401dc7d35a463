"""Where a sheet's boxes go: in the order of play, and wound into columns so that no diagram is a strip."""

import math

from fabrik.charts.chart import State
from fabrik.charts.drawing.sheets import LONGEST_RUN, Sheet, first_entered


def flow_of(sheet: Sheet) -> dict[State, tuple[int, ...]]:
    """A key for each box, by which only an arrow that closes a loop leads backward."""
    onward: dict[State, set[State]] = {}
    for arrow in sheet.arrows:
        holder = arrow.source.shared_with(arrow.target)
        if holder not in (arrow.source, arrow.target):
            onward.setdefault(_under(holder, arrow.source), set()).add(_under(holder, arrow.target))
    keys: dict[State, tuple[int, ...]] = {sheet.scope: ()}
    holders = [sheet.scope]
    for holder in holders:
        boxes = list(holder.children.values())
        if holder.kind == "compound":
            boxes = _walked([*(_under(holder, each) for each in first_entered(holder)), *boxes], onward)
        keys |= {box: (*keys[holder], at) for at, box in enumerate(boxes)}
        holders += filter(sheet.is_open, boxes)
    return keys


def _under(holder: State, state: State) -> State:
    return state.lineage[state.lineage.index(holder) - 1]


def _walked(starts: list[State], onward: dict[State, set[State]]) -> list[State]:
    """Depth first from each start in turn, with each box ahead of all that it leads to."""
    seen: set[State] = set()
    order: list[State] = []
    for start in starts:
        left: list[State] = []
        waiting = [(start, False)]
        while waiting:
            box, leaving = waiting.pop()
            if leaving:
                left.append(box)
            elif box not in seen:
                seen.add(box)
                following = sorted(onward.get(box, ()), key=lambda each: -each.order)
                waiting += [(box, True), *((each, False) for each in following)]
        order += reversed(left)
    return order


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
