"""What must stay within reach in a game."""

from collections.abc import Iterator

from attrs import frozen

from fabrik.charts.chart import AnyOf, Guard, In, IsTrue
from fabrik.game.proof.cone import Need, needs_of
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import GameModel, Scope, completion
from fabrik.game.proof.space import loop_in
from fabrik.game.proof.stepping import PASSED


@frozen(eq=False)
class Goal:
    scope: Scope
    guard: Guard
    words: str
    lasts: bool = True  # once it is reached
    owed: Guard | None = None  # when it must be within reach, if not always

    @property
    def machine(self) -> str:
        return self.scope.chart.name

    def needs(self) -> list[Need]:
        return [self.scope.chart.root, *needs_of(self.scope, self.guard), *needs_of(self.scope, self.owed)]

    def is_reached(self, layout: SituationLayout, situation: Situation) -> bool:
        return not loop_in(situation) and layout.holds(situation, self.scope, self.guard)

    def is_owed(self, layout: SituationLayout, situation: Situation) -> bool:
        return not loop_in(situation) and (
            self.owed is None or layout.holds(situation, self.scope, self.owed)
        )


def end_of(model: GameModel, name: str) -> Goal:
    """For a job that has no end, its `goal` stands in."""
    chart = model.charts[name]
    if chart is model.story:
        return Goal(Scope(chart), completion(chart.root), "the end")
    if chart.goal and model.is_job(name) and not chart.root.can_complete:
        words = f"'{chart.goal.title}' in the job '{name}'"
        return Goal(Scope(chart), In(chart.goal), words, lasts=False, owed=model.running(name))
    words = f"the end of the {'job' if model.is_job(name) else 'mission'} '{name}'"
    return Goal(Scope(chart), completion(chart.root), words, owed=model.running(name))


def story_goals(model: GameModel) -> Iterator[Goal]:
    """Its `goal` and its end, as far as it has them. It is the first that is proven."""
    story = model.story
    if story.goal:
        guard = AnyOf((In(story.goal), IsTrue(PASSED.name)))
        yield Goal(
            Scope(story),
            guard,
            f"'{story.goal.title}'",
            lasts=story.goal.kind == "final" and story.goal.parent is story.root,
        )
    if story.root.can_complete:
        yield end_of(model, story.name)
