"""What autoplay is to do next: the first step of the proof's way to the end, or to a job's."""

from collections.abc import Iterator
from itertools import chain

from fabrik.game.autoplay.planner import Planner, Race, Task
from fabrik.game.autoplay.visiting import visit_in_passing, visit_to, visit_to_a_stranger, visit_to_anyone
from fabrik.game.content import Content
from fabrik.game.manager import GameManager
from fabrik.game.narrative.jobs import listed_jobs, open_jobs
from fabrik.game.narrative.missions import is_done
from fabrik.game.proof.access import POCKET
from fabrik.game.proof.game_proof import GameProof, proof_of
from fabrik.game.proof.goals import Goal, end_of, story_goals


class Guide:
    def __init__(self, game: GameManager, first: Goal | None = None, *, every_job: bool = False) -> None:
        """It leads to the `first` goal for as long as it knows a way there."""
        self._game, self._first, self._every_job = game, first, every_job
        self._content: Content | None = None
        self._planners: dict[str, Planner] = {}
        self._asked: object = None
        self._task: Task | None = None
        self._race: tuple[Planner, Race] | None = None
        self._has_pockets = self._lasts = False
        self.calls_on = ""  # the person whom it talks to before it does any job
        self.is_visiting = False  # the task is one that no goal needs

    @property
    def proof(self) -> GameProof:
        return proof_of(self._game.content)

    @property
    def goes_past_the_end(self) -> bool:
        return self._every_job or self._first is not None

    def task(self) -> Task | None:
        """None if the proof knows no way on, or nothing is left to do."""
        game = self._game
        if game.content is not self._content:
            self._content, self._planners, self._asked = game.content, {}, None
        pocket = (
            self.proof.solver.access.ground.pocket_at(game.world.player.feet) if self._has_pockets else None
        )
        if (asked := (game.machines, game.machines.facts.steps, pocket)) != self._asked:
            self._asked, self._task, self._race = asked, None, None
            self._plan()
        return (
            self._race[0].task_in_a_race(self._race[1], game.machines, game.world)
            if self._race
            else self._task
        )

    def leads_to_the_end(self) -> bool:
        """Whether the way that it knows is to the story's end, or to a job's, and not just to its `goal`."""
        return self.task() is not None and self._lasts

    def _plan(self) -> None:
        game = self._game
        for planner in self._in_turn():
            self.is_visiting = isinstance(planner, Task)
            if isinstance(planner, Task):
                self._task, self._lasts = planner, False
                return
            now = planner.situation(game.machines, game.world)
            self._has_pockets |= POCKET in planner.space.layout.fields
            self._task = planner.task(now)
            race = None if self._task else planner.race(now, game.machines)
            self._race = race and (planner, race)
            if self._task or self._race:
                self._lasts = planner.goal.lasts or planner.goal.owed is not None
                return

    def _in_turn(self) -> Iterator[Planner | Task]:
        for goal in filter(None, chain([self._first], self._beside_the_story(), self._of_the_story())):
            if isinstance(goal, Task):
                yield goal
                continue
            if goal.words not in self._planners:
                self._planners[goal.words] = Planner(self.proof, goal)
            yield self._planners[goal.words]

    def _of_the_story(self) -> Iterator[Goal]:
        return reversed(list(story_goals(self.proof.model)))

    def _beside_the_story(self) -> Iterator[Goal | Task | None]:
        """It comes first, since the story may take a job back. A job is asked for before it is looked for."""
        game, proof = self._game, self.proof
        if not self._every_job:
            return
        known = [*filter(None, [game.world.followed]), *listed_jobs(game.world, game.machines)]
        yield visit_to(self.calls_on, game, proof) if self.calls_on else None
        yield visit_in_passing(game, proof)
        yield from self._ends_of(known)
        yield visit_to_a_stranger(game, proof)
        yield from self._ends_of([*open_jobs(game.machines), *proof.model.jobs])
        yield visit_to_anyone(game, proof)

    def _ends_of(self, jobs: list[str]) -> Iterator[Goal]:
        machines = self._game.machines
        return (end_of(self.proof.model, name) for name in dict.fromkeys(jobs) if not is_done(machines[name]))
