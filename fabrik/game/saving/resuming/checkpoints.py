"""What the world itself says of how far the story had come: its missions and its chapter."""

from collections.abc import Collection

from fabrik.charts.chart import Chart, State
from fabrik.charts.resuming.outline import ChartOutline
from fabrik.game.content import Content
from fabrik.game.narrative.missions import Mission
from fabrik.game.narrative.titles import Chapter
from fabrik.game.running_machines import STORY
from fabrik.game.saving.resuming.outlines import content_outline
from fabrik.game.saving.resuming.plan import Plan
from fabrik.game.world import World


def passed_in(chart: Chart, outline: ChartOutline, finished: Collection[str], world: World) -> list[State]:
    """The states that the player must have come to: any whose mission is under way, and then the latest."""
    depths, ranks = outline.depths(), dict[State, tuple[bool, int]]()
    for state, call in chart.calls():
        match call.value:
            case Mission(name) if name in world.missions or name in finished:
                ranks[state] = name in world.missions, depths.get(state.path, 0)
            case Chapter(title) if title == world.chapter:
                ranks.setdefault(state, (False, depths.get(state.path, 0)))
    reached = (state for state in ranks if state.path in depths)
    return sorted(reached, key=ranks.__getitem__, reverse=True)


def chapter_titles(content: Content) -> list[str]:
    charts = content.story_and_missions.values()  # the story is the first
    return list(dict.fromkeys(each.title for chart in charts for each in chart.verbs(Chapter)))


def mend_the_chapter(plan: Plan, world: World, content: Content) -> None:
    """A chapter whose title is gone gives way to the last that begins on the way to where the story is."""
    story = next((each.snapshot for each in plan.machines if each.role.name == STORY), None)
    if not story or not world.chapter or world.chapter in chapter_titles(content):
        return
    chart, outline = content.story_and_missions[STORY], content_outline(content).machines[STORY]
    titles = {
        state.path: call.value.title for state, call in chart.calls() if isinstance(call.value, Chapter)
    }
    arrivals, path = outline.arrivals(), max(story.active, key=len, default="")
    while path in arrivals:
        source, way = arrivals[path]
        if begun := [titles[each] for each in outline.entered_by(source, way) if each in titles]:
            world.chapter = begun[-1]
            return
        path = source
