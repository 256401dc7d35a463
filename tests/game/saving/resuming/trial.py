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
from tests.game.saving.resuming.edits import EDITS
from tests.game.saving.resuming.quest_edits import QUEST_EDITS, QuestDraft, with_jobs
from tests.places import PROJECT
from tests.playing import Copy
from tests.small_game import write_small_game


def with_its_own_interactions(folder):
    """So that they are edited too."""
    shutil.copytree(defaults.MACHINES / "interactions", folder / "machines/interactions", dirs_exist_ok=True)
    return folder


def trial(folder, saves, seed, kinds, played, loaded=None):
    """Makes an edit of each kind, and undoes it. Returns counts of what happened, and each fault."""
    chance = random.Random(seed)
    draft = QuestDraft(folder, chance)
    what = f"seed {seed}, {'; '.join(getattr(draft, kind)() for kind in kinds)}"
    draft.write()
    try:
        findings = Findings()
        findings.check_content(folder)
        if not findings.ok:
            return Counter(["refused by check"]), []
        counts, faults = _resume(load_content(folder), _some(saves, draft, loaded), draft, played)
        return counts, [f"{what}: {fault}" for fault in faults]
    finally:
        draft.undo()


def _some(saves, draft, count):
    """Up to half of them are from the states that the edit has touched."""
    if count is None:
        return saves
    touched = [each for each in saves if _is_touched(each[1], draft)]
    some = draft.chance.sample(touched, min(count // 2, len(touched)))
    others = [each for each in saves if not any(each is one for one in some)]
    return some + draft.chance.sample(others, min(count - len(some), len(others)))


def _is_touched(active, draft):
    return any(draft.touched.intersection(path.split(".")) for paths in active.values() for path in paths)


def _resume(content, saves, draft, played):
    """Every save is loaded. Of those played to the end, a third are any, and the rest those most at risk."""
    counts, faults, games = Counter(["passed check"]), [], []
    for snapshot, active, mended in saves:
        game = Hurrying(content, snapshot)
        kept = {draft.renamed.get(name, name) for name in mended} & content.story_and_missions.keys()
        game.tick(Input())
        if not kept <= game.mended:
            faults.append(f"at tick {game.world.tick}, {kept - game.mended} is no longer finished")
        games.append((bool(game.detours) + _is_touched(active, draft) + draft.chance.random(), game, kept))
        counts.update(
            ["saves loaded", *{"given values" if each.given else "stepped back" for each in game.detours}]
        )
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
    parser.add_argument("--kinds", nargs="+", choices=EDITS + QUEST_EDITS, metavar="KIND")
    parser.add_argument("--loaded", type=int, help="saves loaded after each edit, if not all")
    parser.add_argument("--played", type=int, default=3, help="saves played to the end after each edit")
    parser.add_argument("--shipped", action="store_true", help="edit the shipped game, which is slower")
    given, total = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (
            Copy(Path(scratch), PROJECT).folder
            if given.shipped
            else with_jobs(write_small_game(Path(scratch)))
        )
        kinds = given.kinds or (EDITS if given.shipped else EDITS + QUEST_EDITS)
        saves, seed = saves_of(load_content(with_its_own_interactions(folder))), given.first
        while total["passed check"] < given.edits:
            kind = kinds[seed % len(kinds)]
            counts, faults = trial(folder, saves, seed, [kind], given.played, given.loaded)
            total += counts + Counter(faults=len(faults))
            print(seed, kind, dict(counts), *faults, sep="\n  " if faults else " ", flush=True)
            seed += 1
    print(dict(total), f"faults: {total['faults']}")


if __name__ == "__main__":
    main()
