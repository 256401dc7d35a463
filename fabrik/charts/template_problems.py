"""Tidying the problems of a machine that uses a template, where no one override is their cause."""

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from fabrik import defaults
from fabrik.charts.chart import Chart
from fabrik.charts.yaml.nodes import Location, Node, Scalar, nodes_in
from fabrik.problems import Problem, nearest, short_path


def is_of(chart: Chart, problem: Problem) -> bool:
    """Whether it is in that machine's file, or in a template as that file uses it."""
    if problem.users:
        return problem.users[-1].rpartition(":")[0] == short_path(chart.file)
    return problem.file == chart.file


def is_at(location: Location, problem: Problem) -> bool:
    return (location.line, location.file) == (problem.line, problem.file)


def tidied(problems: list[Problem], charts: list[Chart], others: list[Problem]) -> list[Problem]:
    """`others` are told besides these."""
    errors = [each for each in (*problems, *others) if each.severity == "error"]
    kept: dict[object, Problem] = {}
    for problem in problems:
        chart = next((each for each in charts if is_of(each, problem)), None)
        if chart is None:
            kept[problem] = problem
        elif problem.code != "unreachable" or not problem.users:
            told = _out_of_a_built_in(chart, _with_the_state_meant(chart, problem))
            kept.setdefault(_complaint(chart, problem), told)
        elif not any(is_of(chart, each) for each in errors):  # whatever lies beyond a trap is not reached
            kept[problem] = _out_of_a_built_in(chart, problem)
    return list(kept.values())


def _given(chart: Chart) -> Iterator[Node]:
    return (node for each in chart.overrides if each.change == "given" for node in nodes_in(each.own))


def _complaint(chart: Chart, problem: Problem) -> object:
    """A template may use one wrong value in several ways, and each of them complains of it."""
    if problem.trace is not None or not any(is_at(node.location, problem) for node in _given(chart)):
        return problem
    what = re.sub(r"^there is no \w+", "", problem.remark.partition(". ")[0])
    return problem.code, problem.file, problem.line, problem.users, what


def _with_the_state_meant(chart: Chart, problem: Problem) -> Problem:
    """A template's state that is misspelt, or nested in the wrong place, makes a new one."""
    if problem.code != "unreachable":
        return problem
    theirs = {state.path: state.name for state in chart.states.values() if state.location.used_at}
    for state in chart.states.values():
        if is_at(state.location, problem) and f" {state.path}. " in problem.remark:
            like = (path for path, name in theirs.items() if nearest(state.name, [name], 0.8))
            if meant := next(like, None):
                fix = f"It is a new state. To change the template's {meant}, name it and nest it just so."
                return evolve(problem, remark=f"nothing ever enters {state.path}. {fix}")
    return problem


def _out_of_a_built_in(chart: Chart, problem: Problem) -> Problem:
    """A designer cannot edit that file. They are sent to the value that the problem names, or to `use`."""
    if not _is_built_in(problem.file) or _is_built_in(chart.file):
        return problem
    named = re.findall(r"'([^']+)'", problem.remark.partition(". Did you mean")[0])
    places = [node.location for node in _given(chart) if isinstance(node, Scalar) and node.text in named]
    uses = (state.location.users for state in chart.states.values())
    places += next((each for each in uses if tuple(map(str, each)) == problem.users), [])
    place = next((each for each in places if not _is_built_in(each.file)), chart.root.location)
    remark = f"{problem.remark} (That is at line {problem.line} of the built-in {problem.file.name}.)"
    return evolve(
        problem, file=place.file, line=place.line, remark=remark, users=tuple(map(str, place.users))
    )


def _is_built_in(file: Path) -> bool:
    return file.is_relative_to(defaults.MACHINES)
