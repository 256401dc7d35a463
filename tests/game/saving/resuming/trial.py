"""One edit, and then saves from all through a run, under the edited content.

For many more than the tests make, with the options that --help lists:

    python -m tests.game.saving.resuming.trial 500
"""

import random
import shutil
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from fabrik import defaults
from fabrik.authoring.check import Findings
from fabrik.game.content import load_content
from fabrik.game.input import Input
from tests.game.saving.hurrying import Hurrying, saves_of
from tests.game.saving.resuming.edits import EDITS, Draft
from tests.places import PROJECT
from tests.playing import Copy
from tests.small_game import write_small_game


def with_its_own_interactions(folder):
    """So that they are edited too."""
    shutil.copytree(defaults.MACHINES / "interactions", folder / "machines/interactions", dirs_exist_ok=True)
    return folder


def trial(folder, saves, seed, kinds, played):
    """Makes an edit of each kind, and undoes it. Returns counts of what happened, and each fault."""
    chance = random.Random(seed)
    draft = Draft(folder, chance)
    what = f"seed {seed}, {'; '.join(getattr(draft, kind)() for kind in kinds)}"
    draft.write()
    try:
        findings = Findings()
        findings.check_content(folder)
        if not findings.ok:
            return Counter(["refused by check"]), []
        counts, faults = _resume(load_content(folder), saves, draft, played)
        return counts, [f"{what}: {fault}" for fault in faults]
    finally:
        draft.undo()


def _resume(content, saves, draft, played):
    """Every save is loaded. Of those played to the end, a third are any, and the rest those most at risk."""
    counts, faults, games = Counter(["passed check"]), [], []
    for snapshot, active, mended in saves:
        game = Hurrying(content, snapshot)
        kept = {draft.renamed.get(name, name) for name in mended} & content.benches.keys()
        game.tick(Input())
        if not kept <= game.mended:
            faults.append(f"at tick {game.world.tick}, {kept - game.mended} is no longer finished")
        names = {name for paths in active.values() for path in paths for name in path.split(".")}
        games.append((bool(game.detours) + bool(names & draft.touched) + draft.chance.random(), game, kept))
        counts.update(["saves loaded", *["stepped back"] * bool(game.detours)])
    games.sort(key=lambda each: -each[0])
    others = draft.chance.sample(games[played:], played // 3)
    for _, game, kept in games[: played - len(others)] + others:
        began = f"from tick {game.world.tick} ({', '.join(map(str, game.detours))})"
        if game.finishes():
            counts["played to the end"] += 1
        elif not Hurrying(content).finishes():
            return counts + Counter(["a new game is stuck too"]), faults
        else:
            faults.append(f"{began}, autoplay is stuck in {game.active}")
        if again := kept & game.played:
            faults.append(f"{began}, {again} was played again")
    return counts, faults


def main():
    parser = ArgumentParser()
    parser.add_argument("edits", type=int, help="how many must pass check")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--played", type=int, default=3, help="saves played to the end after each edit")
    parser.add_argument("--shipped", action="store_true", help="edit the shipped game, which is slower")
    given, total = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Copy(Path(scratch), PROJECT).folder if given.shipped else write_small_game(Path(scratch))
        saves, seed = saves_of(load_content(with_its_own_interactions(folder))), given.first
        while total["passed check"] < given.edits:
            kind = EDITS[seed % len(EDITS)]
            counts, faults = trial(folder, saves, seed, [kind], given.played)
            total += counts + Counter(faults=len(faults))
            print(seed, kind, dict(counts), *faults, sep="\n  " if faults else " ", flush=True)
            seed += 1
    print(dict(total), f"faults: {total['faults']}")


if __name__ == "__main__":
    main()
