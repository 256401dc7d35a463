"""Lines and cinematics that play by themselves, at a time on the game's clock."""

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.cinematics import CinematicTimeline
from fabrik.content.dialogues import Line
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.narrative import cinematics, speech
from fabrik.game.running_machines import STORY
from fabrik.game.world import World


def start_those_due(world: World, assets: Assets) -> None:
    for each in _by_tick(assets).get(world.tick, ()):
        if isinstance(each, Line):
            speech.enqueue(world.speech, each.id, STORY)
        else:
            cinematics.enqueue(world, assets, each.id, "")


@content_cache(2)
def _by_tick(assets: Assets) -> dict[int, list[Line | CinematicTimeline]]:
    timed: list[Line | CinematicTimeline] = [*assets.dialogues.lines.values(), *assets.cinematics.values()]
    due: dict[int, list[Line | CinematicTimeline]] = {}
    for each in timed:
        if each.timecode is not None:
            due.setdefault(round(each.timecode * TICKS_PER_SECOND), []).append(each)
    return due
