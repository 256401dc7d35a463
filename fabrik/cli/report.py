"""What `simulate` and `replay` print."""

from typing import Any

from attrs import asdict

from fabrik.game.autoplay.run import Run
from fabrik.game.input import TICKS_PER_SECOND


def report_of(playing: Run, wall_seconds: float) -> dict[str, Any]:
    game = playing.game
    return {
        "finished": game.finished,
        "ticks": game.world.tick,
        "game_seconds": game.world.tick / TICKS_PER_SECOND,
        "wall_seconds": round(wall_seconds, 3),
        "digest": game.digest(),
        "active": game.active,
        "transitions": [asdict(change) for change in playing.changes],
    }


def print_steps(playing: Run, wall_seconds: float) -> None:
    game = playing.game
    last: dict[str, tuple[str, ...]] = {}
    for change in playing.changes:
        if change.machine in game.content.story_and_missions and change.active != last.get(change.machine):
            last[change.machine] = change.active
            print(f"{change.tick / TICKS_PER_SECOND:7.1f} s  {change.machine}: {_short(change.active)}")
    ending = "Finished" if game.finished else "Stopped"
    print(f"{ending} after {game.world.seconds:.1f} s of play, run in {wall_seconds:.1f} s.")


def _short(paths: tuple[str, ...]) -> str:
    """`a.b.c` and `a.b.d` as `a.b (c, d)`."""
    if len(paths) < 2:
        return "".join(paths)
    steps = [path.split(".") for path in paths]
    shared = next(at for at, names in enumerate(zip(*steps, strict=False)) if len(set(names)) > 1)
    return (
        f"{'.'.join(steps[0][:shared])} ({', '.join('.'.join(names[shared:]) for names in steps)})".lstrip()
    )
