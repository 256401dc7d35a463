"""`simulate --frames`: a picture of each step of a run."""

from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from fabrik.cli import starting
from fabrik.game.autoplay.run import Change, Run
from fabrik.game.manager import GameManager
from fabrik.view.display import open_offscreen

SIZE = (1280, 720)

_BEFORE_THE_END = 4  # ticks: by then a step's work is nearly done, and its prompt is still up
_LONG_WALK = 600  # ticks: a story step longer than this is drawn as it begins, too


def draw_steps(finished: Run, start: dict[str, Any], folder: Path, language: str) -> None:
    """A step's best moment is known only once it is over, so the run is played again from `start`."""
    game = GameManager(finished.game.content)
    game.restore(start)
    shots = _shots(game, finished.changes, finished.game.world.tick)
    camera, again = open_offscreen(game.content, SIZE, language), Run(game)
    with Progress(console=Console(stderr=True)) as progress:
        for number, (tick, name) in enumerate(progress.track(shots, description="Drawing each step"), 1):
            while game.world.tick < tick:
                again.tick()
            camera.save(game, folder / f"{number:03}-{name}.png")
    starting.tell(f"Drew {len(shots)} frames in {folder}.")


def _shots(game: GameManager, changes: list[Change], end: int) -> list[tuple[int, str]]:
    """A step lasts from one change of the story or a mission to the next, and is named after the mission."""
    story, *missions = game.machines.under_way()
    now = missions[-1] if missions else story
    steps = {game.world.tick: (now.name, "".join(now.active[:1]))}
    last = {machine.name: machine.active for machine in game.machines}
    for change in changes:
        if change.machine in game.content.story_and_missions and change.tick > game.world.tick:
            if new := [path for path in change.active if path not in last[change.machine]]:
                steps[change.tick] = (change.machine, new[0])
            last[change.machine] = change.active
    shots = []
    for (began, (machine, path)), ended in zip(steps.items(), [*list(steps)[1:], end + 1], strict=True):
        if ended - began > _LONG_WALK and machine == story.name:
            shots.append((began + _LONG_WALK // 5, f"{machine}-{path}"))
        if ended - began > _BEFORE_THE_END or ended > end:
            shots.append((max(ended - _BEFORE_THE_END, began), f"{machine}-{path}"))
    return shots
