"""Holding the proof's verdict on a game against brute force, a dry run of each trace, and autoplay.

By hand: python -m tests.game.proof.comparison GAMES [FIRST_SEED]
"""

import gc
import math
import sys
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from pytest import MonkeyPatch

from fabrik.authoring.check import SECONDS
from fabrik.charts import clock
from fabrik.charts.proof.search import Limit
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.dry_run import DryRun
from fabrik.game.input import TICK, TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.narrative.jobs import open_jobs
from fabrik.game.proof.game_proof import proof_of
from fabrik.game.proof.verdict import prove_game
from fabrik.problems import ContentError
from tests.caching import read_once
from tests.game.proof.brute_force import BruteForce, TooBigError, can_end, due_now, later, soonest
from tests.game.proof.product import Product, visible
from tests.game.proof.random_games import random_game, write_game

LONGEST_PLAY = 240 * TICKS_PER_SECOND
FINER = "with a fault that only its trace, between steps of 0.2 s, shows to brute force"
LIMIT = Limit(30_000)
FAULTS = ("endless-loop", "no-end", "soft-lock", "broken-rule", "unproven")


class DisagreementError(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise DisagreementError(complaint)


def compare(content, limit=LIMIT):
    """Returns the kinds that a game is of. Raises `DisagreementError` or `TooBigError`."""
    charts = content.story_and_missions
    try:
        force = BruteForce(Product(charts))
        force.walk(force.start)
    except ContentError:
        force = None
    verdict = prove_game(content, lambda: limit)
    errors = {code: [each for each in verdict.problems if _is_error(each, code)] for code in FAULTS}
    kinds = {code for code in FAULTS if errors[code]}
    if any("its limit" in each.message for each in errors["unproven"]):
        return {"unproven", "unproven at its limit"}
    for problem in errors["endless-loop"]:
        require(_loops(charts, problem.game_trace), "the trace of an endless loop does not loop")
    if force is None:
        is_doubted = errors["unproven"] and not _loops_in_the_usual_order(charts)
        require(errors["endless-loop"] or is_doubted, "an endless loop is missed")
        return kinds
    if errors["endless-loop"]:
        return kinds | {FINER}
    kinds |= _checked(force, charts, errors)
    if not kinds.intersection(FAULTS):
        kinds |= {"proven"} | _played(content, "direct")
        kinds |= _played(content, "thorough") if verdict.jobs else set()
    reduced = any(errands.units for _, errands in proof_of(content).solver.spaces.values())
    return kinds | ({"with parts that may be reduced"} if reduced else set())


def _checked(force, charts, errors):
    story = charts["game"]
    has_end = bool(story.goal or can_end(story.root))
    require(has_end != bool(errors["no-end"]), "whether it has an end")
    goals = [None] * has_end + sorted({job for each in force.product.positions.values() for job in each.jobs})
    forces, broken = [force], force.broken
    if force.product.hides_a_question:
        forces.append(BruteForce(Product(charts, in_turn=True)))
        forces[1].walk(forces[1].start)
    losses = [any(each.lost(goal) for goal in goals) for each in forces]
    is_lost = any(losses)
    notes = {"with a tie": force.has_a_tie, "with a race": _has_a_race(force)}
    notes["lost only by a hidden question"] = losses == [False, True]
    doubts = {_place(each) for each in errors["unproven"]}
    rules = {_place(rule.location) for chart in charts.values() for rule in chart.never}
    told = {_place(each) for each in errors["broken-rule"]}
    require(errors["soft-lock"] or doubts - rules or not is_lost, "a soft-lock is missed")
    require({_place(rule.location) for rule in broken} <= told | doubts, "a broken rule is missed")
    if doubts and not (force.piles_up or force.stops_a_clock):
        usuals = [BruteForce(each.product, any_order=False) for each in forces]
        for each in usuals:
            each.walk(each.start)
        unsure = {_place(rule.location) for rule in broken - usuals[0].broken_for_a_while}
        require(doubts & rules <= unsure, "a rule is unproven that no tie decides")
        pairs = zip(forces, usuals, strict=True)
        is_unsure = any(one.lost(goal) and not usual.lost(goal) for one, usual in pairs for goal in goals)
        require(is_unsure or doubts <= rules, "a goal is unproven that no tie decides")
    for problem in errors["broken-rule"]:
        for position, _ in _ends(force, charts, problem):
            places = {_place(rule.location) for rule in position.broken}
            require(_place(problem) in places, "a trace breaks no rule")
    for problem in errors["soft-lock"]:
        shown = (_leads_to_a_loss(each, charts, problem, goals) for each in forces)
        require(any(shown), "a trace leads to no soft-lock")
    notes[FINER] = (errors["soft-lock"] and not is_lost) or told - {_place(rule.location) for rule in broken}
    return {note for note, holds in notes.items() if holds}


def _leads_to_a_loss(force, charts, problem, goals):
    ends = [force.walk(end) for end in _ends(force, charts, problem)]
    return all(any(end in force.lost(goal) for goal in goals) for end in ends)


def _place(written):
    return written.file, written.line


def _is_error(problem, code):
    return problem.code == code and problem.severity == "error"


def _has_a_race(force):
    """Whether time can take away an answer or an alarm before its turn."""
    for (position, _), rings in zip(force.situations, force.rings, strict=True):
        for after in (force.situations[each][0] for each in rings):
            if (
                set(position.answers) - set(after.answers)
                or len(set(position.alarms) - set(after.alarms)) > 1
            ):
                return True
    return False


def _dry_run(charts, steps):
    run = DryRun(charts)
    for step in steps:
        run.take(step)
    return run


def _loops_in_the_usual_order(charts):
    try:
        force = BruteForce(Product(charts), any_order=False)
        force.walk(force.start)
    except ContentError:
        return True
    return False


def _loops(charts, steps):
    try:
        _dry_run(charts, steps)
    except ContentError as error:
        return error.problems[0].code == "endless-loop"
    return False


def _ends(force, charts, problem):
    """Where a trace leads as it is written, and where with the outcomes that it has no need to name."""
    literal, played = (_replayed(force, problem.game_trace, fills_in=each) for each in (False, True))
    require(
        literal[0].seen == visible(_dry_run(charts, problem.game_trace).machines), "a dry run ends elsewhere"
    )
    return literal, played


def _replayed(force, steps, fills_in):
    now = force.start
    for step in steps:
        if step.startswith("+"):
            now = _waited(force, now, clock.flicks(float(step)), fills_in)
            continue
        machine, _, event = step.rpartition(":")
        position, left = now
        ending = [
            at for at, each in enumerate(position.alarms) if each.activity and left[at] <= clock.flicks(TICK)
        ]
        causes = {at: position.alarms[at] for at in ending if position.awake[at]}
        causes |= {each: each for each in position.asked}
        named = [key for key, each in causes.items() if each[:2] == (machine or "game", event)]
        require(named, f"{step} cannot come where its trace has it")
        now = force.after(now, named[0])
    return now


def _waited(force, now, flicks, fills_in):
    while True:
        position, left = now
        counted = [at for at, each in enumerate(position.alarms) if position.awake[at] and not each.activity]
        due = [at for at in counted if not left[at]] or (due_now(now) if fills_in and flicks else [])
        if due:
            now = force.after(now, due[0])
        elif not flicks:
            return now
        else:
            step = min([flicks, *([soonest(now) or flicks] if fills_in else (left[at] for at in counted))])
            now, flicks = later(now, step), flicks - step


def _played(content, style):
    run = Run(GameManager(content), style=style)
    run.until(lambda: run.game.world.tick > LONGEST_PLAY)
    require(run.finished, f"{style} autoplay does not finish")
    require(style == "direct" or not open_jobs(run.game.machines), "thorough autoplay leaves a job open")
    return set()


def _within(seconds):
    end = process_time() + seconds
    return Limit(LIMIT.situations, lambda: process_time() > end)


def compare_seeds(games, first_seed, folder, seconds=math.inf):
    """With a bound on the `seconds` of each proof, the counts depend on the computer."""
    """Returns the count of each kind of game, and each disagreement by its seed."""
    counts, disagreements = Counter(), {}
    for seed in count(first_seed):
        if counts["compared"] == games:
            return counts, disagreements
        try:
            counts.update(
                compare(load_content(write_game(folder / str(seed), random_game(seed))), _within(seconds))
            )
        except TooBigError:
            counts["too big for brute force"] += 1
            continue
        except DisagreementError as error:
            disagreements[seed] = str(error)
        except Exception:
            disagreements[seed] = traceback.format_exc(-2)
        counts["compared"] += 1
    raise AssertionError


if __name__ == "__main__":
    gc.set_threshold(50_000)
    read_once(MonkeyPatch())
    with TemporaryDirectory() as scratch:
        found, wrong = compare_seeds(int(sys.argv[1]), int([*sys.argv, 0][2]), Path(scratch), SECONDS)
    for seed, complaint in wrong.items():
        print(f"seed {seed}: {complaint}")
    print(
        *(f"{number:6} {kind}" for kind, number in found.most_common()),
        f"{len(wrong):6} disagreements",
        sep="\n",
    )
    sys.exit(bool(wrong))
