"""Comparing a save with other saves, and with a game."""

from typing import Any

from attrs import frozen

from fabrik.charts.resuming.renames import features_of, likeness
from fabrik.game.content import Content
from fabrik.game.running_machines import STORY
from fabrik.game.saving.resuming.outlines import ContentOutline, content_outline
from fabrik.game.saving.snapshots import from_data, structured


@frozen(order=True)
class Progress:
    """Of two games, the greater has come further. Time counts last, since it passes for one who idles."""

    finished: int  # missions, and the story
    story: int  # transitions from its start
    missions: int  # the same, for those under way
    seconds: float
    chapter: str


def progress_of(snapshot: Any) -> Progress:
    """Raises `ValueError` if it is no save."""
    saved = from_data(snapshot)
    outlines, world = structured(saved.outline, ContentOutline).machines, saved.world
    active = {each.role.name: each.snapshot.active for each in saved.machines if each.role.name in outlines}

    def depth(name: str) -> int:
        depths = outlines[name].depths() if name in active else {}
        return max((depths.get(path, 0) for path in active.get(name, ())), default=0)

    finished = sum(outlines[name].is_finished(leaves) for name, leaves in active.items())
    return Progress(finished, depth(STORY), sum(map(depth, world.missions)), world.seconds, world.chapter)


def resemblance(snapshot: Any, content: Content) -> float:
    """From 0 to 1, how like this content's story the save's was. Raises `ValueError` if it is no save."""
    old = structured(from_data(snapshot).outline, ContentOutline).machines.get(STORY)
    new = content_outline(content).machines[STORY]
    if old is None or not old.whole:
        return float(old is not None and old.states.keys() <= new.states.keys())
    had, has = (
        {*each.states, *(f for p in each.states for f in features_of(each, p))} for each in (old, new)
    )
    return likeness(had, has)
