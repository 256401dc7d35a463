"""Whatever is proven after one slip, autoplay must finish. For what is refused, a trap is looked for.

For many more than the tests make, with the options that --help lists:

    python -m tests.game.proof.slip_trial 300 --shipped
"""

import gc
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

import pytest

from fabrik.charts.trace import wait_of
from fabrik.game.autoplay.run import Run
from fabrik.game.content import assembled, load_content
from fabrik.game.manager import GameManager
from fabrik.game.running_machines import STORY
from fabrik.problems import ContentError
from tests.caching import read_once
from tests.game.proof.judging import errors_in
from tests.game.proof.slips import MAP, slip_in
from tests.game.saving.resuming.trial import with_its_own_interactions
from tests.places import PROJECT
from tests.playing import Copy
from tests.small_game import write_small_game

FINISHED, STUCK = "proven, and finished", "PROVEN, AND STUCK"

_PATIENCE = 90  # seconds, where being stuck is what is expected


def trial(content, slip, *, with_evidence=True):
    """What came of a slip in the content's folder, and some lines that say more."""
    with slip.made_in(content.folder):
        errors, slipped = _checked(content, slip)
        if not errors:
            run = Run(GameManager(slipped))
            return (FINISHED, []) if run.until(lambda: run.done) else (STUCK, [_position(run.game)])
        told = [str(each).replace(f"{content.folder}/", "") for each in errors]
        return f"refused: {_evidence(slipped, errors)}" if with_evidence else "refused", told


def _checked(content, slip):
    """The errors, and the content if it loads. A town that is as it was is not built and surveyed again."""
    loaded = [None]

    def assemble(folder, machines, assets):
        loaded[0] = assembled(folder, machines, assets if slip.file == MAP else content.assets, content)
        return loaded[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("fabrik.authoring.check.assembled", assemble)
        return errors_in(content.folder), loaded[0]


def _evidence(content, errors):
    if others := {each.code for each in errors} - {"soft-lock", "unproven"}:
        return f"another error ({min(others)})"
    if all("and it may never come" in each.remark for each in errors):
        return "a losable event is counted on"
    if any(_is_stuck(_forced(content, each.game_trace)) for each in errors[:2] if each.game_trace):
        return "autoplay is stuck after the trace"
    if _is_stuck(GameManager(content)):
        return "autoplay is stuck"
    return "TO BE READ"


def _forced(content, steps):
    """The machines are taken through a trace, and the world is left as that leaves it."""
    game = GameManager(content)
    for step in steps:
        name, _, event = step.rpartition(":")
        if (seconds := wait_of(step)) is None:
            machine = game.machines[name or STORY]
            machine.send(event, machine.source_of(event))
        for machine in list(game.machines.awake()) if seconds else ():
            machine.advance(seconds)
    game.refresh()
    return game


def _is_stuck(game):
    run = Run(game, patience=_PATIENCE)
    try:
        return not run.until(lambda: run.done)
    except ContentError:  # an endless loop
        return True


def _position(game):
    feet = game.world.player.feet
    return f"at ({feet.x:.1f}, {feet.y:.1f}, {feet.z:.1f}), in {game.active}"


def main():
    parser = ArgumentParser()
    parser.add_argument("slips", type=int)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first")
    parser.add_argument("--shipped", action="store_true", help="slip in the shipped game, which is slower")
    parser.add_argument("--no-evidence", action="store_true", help="do not play what is refused")
    given, total = parser.parse_args(), Counter()
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        read_once(patch)
        folder = Copy(Path(scratch), PROJECT).folder if given.shipped else write_small_game(Path(scratch))
        content = load_content(with_its_own_interactions(folder))
        gc.freeze()
        for seed in range(given.first, given.first + given.slips):
            slip = slip_in(content, seed)
            try:
                result, more = trial(content, slip, with_evidence=not given.no_evidence)
            except Exception as error:
                result, more = "CRASHED", [repr(error)]
            total[result] += 1
            print(f"{seed} {result} <- {slip}", *more, sep="\n    ", flush=True)
    print(*(f"{count:4} {result}" for result, count in sorted(total.items())), sep="\n")


if __name__ == "__main__":
    main()
