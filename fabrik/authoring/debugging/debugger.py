"""The debug overlay's hold on the game."""

from collections import deque
from collections.abc import Callable

from fabrik.authoring.debugging import jump_to_state
from fabrik.authoring.hot_reload import Reloader
from fabrik.charts.chart import State
from fabrik.charts.machine import Step
from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.game.narrative.following import follow_next
from fabrik.game.narrative.missions import UNLOCK, restart
from fabrik.problems import ContentError

_KEPT = 500  # entries of the log
_STAND_OFF = 2.0  # metres from an objective


class Debugger:
    def __init__(self, game: GameManager, reloader: Reloader) -> None:
        self.game = game
        self.reloader = reloader
        self.log: deque[tuple[int, Step]] = deque(maxlen=_KEPT)  # with the tick of each
        self.paused = False
        self.speed = 1.0
        self.steps = 0  # ticks to run although paused
        game.listeners.append(lambda step: self.log.append((game.world.tick, step)))

    def send(self, name: str, event: str) -> None:
        """An outcome goes to its owner, as in play."""
        machine = self.game.machines[name]
        self.attempt(lambda: machine.send(event, machine.source_of(event)))

    def jump(self, machine: str, state: State) -> None:
        self.attempt(lambda: jump_to_state.jump(self.game.machines[machine], state))

    def roll_back(self, mission: str) -> None:
        """Back to its beginning. One that the story waits for, or a job that has begun, is unlocked again."""

        def roll_back() -> None:
            restart(self.game.world, self.game.machines[mission])
            if mission in (*self.game.world.missions, *self.game.world.jobs):
                self.game.machines[mission].send(UNLOCK)

        self.attempt(roll_back)

    def follow_next_job(self) -> None:
        self.attempt(lambda: follow_next(self.game.world, self.game.machines))

    def go_to_objective(self) -> None:
        objective, player, town = self.game.sight.objective, self.game.world.player, self.game.town
        if objective and (marker := objective.marker):
            offset = (player.feet - marker.centre).at_height(0).at_most(marker.radius + _STAND_OFF)
            feet = (marker.centre + offset).at_height(town.ground(marker.centre + offset))
            player.feet = town.obstacles.pushed_out(feet, player.gait.radius, player.gait.eye_height) or feet
            view = marker.centre - player.eye
            player.yaw, player.pitch, player.velocity, player.grounded = view.yaw, view.pitch, Vec(), False
            self.game.refresh()

    def attempt(self, job: Callable[[], None]) -> None:
        """A machine that loops for ever pauses the game with its problem on screen, to be edited."""
        try:
            job()
        except ContentError as error:
            self.reloader.problems, self.paused = error.problems, True
        self.game.refresh()
