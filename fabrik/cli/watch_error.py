"""`fabrik play --error`: a game that is played up to just before one of the proof's errors."""

from time import monotonic

from attrs import evolve

from fabrik.authoring.blamed_proof import verdict_on_game
from fabrik.authoring.check import timed
from fabrik.cli import CommandError, tell
from fabrik.game.autoplay.trace_follower import TraceFollower
from fabrik.game.content_folder import MachineFiles
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end
from fabrik.problems import merged_problems

_SHOWN = 4  # steps. Those before are played with no window,
_LONGEST = 600 * TICKS_PER_SECOND  # unless one takes longer than this


def follower_for(game: GameManager, address: str) -> TraceFollower:
    """With no `address`, it follows the first error."""
    verdict = verdict_on_game(game.content, MachineFiles.of(game.content.folder), timed(monotonic))
    errors = [each for each in merged_problems(verdict.problems) if each.game_trace is not None]
    name = address.replace("\\", "/").rpartition("/")[2]
    problem = next((each for each in errors if name in ("", each.address)), None)
    if problem is None or problem.game_trace is None:
        known = ", ".join(dict.fromkeys(each.address for each in errors))
        raise CommandError(
            f"the proof finds no error at {address}. Use one of: {known}."
            if errors
            else "the proof finds no error to show in this game."
        )
    tell(problem)
    follower, count, since = TraceFollower(game, list(problem.game_trace)), 0, 0
    while len(follower.left) > _SHOWN and game.world.tick - since < _LONGEST:
        game.tick(
            evolve(
                follower.choose(game.sight), audio_ended=silent_end(game.world.speech, game.content.assets)
            )
        )
        if len(follower.left) != count:
            count, since = len(follower.left), game.world.tick
    return follower
