"""Finding the line of a designer's own that has broken a template, so that they are told once, and there.

Each override that may be the cause is undone in turn, and the problems are looked for again.
"""

from collections.abc import Callable, Iterator

from fabrik.charts.chart import Chart, State
from fabrik.charts.override_wording import caused_by
from fabrik.charts.overrides import Override, Undone
from fabrik.charts.template_problems import is_at, is_of, tidied
from fabrik.charts.yaml.nodes import Mapping, nodes_in
from fabrik.problems import Problem

Suspect = tuple[Chart, Override]
Retry = Callable[[Chart, Undone], list[Problem] | None]  # None if they cannot be looked for without those

_FEW, _MOST_TRIES = 3, 60
_MOST_STATES = 2000  # reading a larger machine again and again would keep its errors waiting


def blamed(problems: list[Problem], charts: list[Chart], retry: Retry) -> list[Problem]:
    """The same problems, but with all that one override causes as one, at its line."""
    users = [chart for chart in charts if chart.templates and len(chart.states) <= _MOST_STATES]
    if not (users and problems):
        return problems
    search, found = _Search(users, problems, retry), list[Problem]()
    for problem in sorted(problems, key=lambda each: (each.severity != "error", not each.users)):
        if problem not in search.explained and (cause := search.cause_of(problem)):
            found.append(caused_by(cause[1], search.explain(cause, problem)))
    rest = [each for each in problems if each not in search.explained]
    return found + tidied(rest, users, found)


def _identity(problem: Problem) -> object:
    """The proof may give another reason, at another line, for the same trap."""
    what = problem.code, problem.remark.partition(". ")[0]
    return what if problem.code == "soft-lock" else (what, problem.file, problem.line, problem.users)


def _states_at(chart: Chart, problem: Problem) -> Iterator[State]:
    for state in chart.states.values():
        places = [state.location, *(way.location for way in state.transitions())]
        places += (call.location for call in (*state.entry, *state.activities, *state.exit))
        if any(is_at(each, problem) for each in places):
            yield state


class _Search:
    def __init__(self, users: list[Chart], problems: list[Problem], retry: Retry) -> None:
        self.explained: set[Problem] = set()
        self._users, self._problems, self._retry = users, problems, retry
        self._has_errors = any(each.severity == "error" for each in problems)
        self._before = set(map(_identity, problems))
        self._tried: dict[tuple[Chart, Undone], dict[object, Problem] | None] = {}

    def cause_of(self, problem: Problem) -> Suspect | None:
        if problem.severity != "error" and (not problem.users or self._has_errors):
            return None
        near, far = self._suspects(problem)
        if len(near + far) > _FEW:  # if the fault is the template's own, one try says so
            charts = dict.fromkeys(chart for chart, _ in near + far)
            cleared = [it for it in charts if _identity(problem) in (self._without(it, it.overrides) or ())]
            near, far = ([each for each in some if each[0] not in cleared] for some in (near, far))
        # Behind one trap there may be a second, which shows only once the first has gone.
        for suspects, allowed in ((near, ()), (near, ("soft-lock",)), (far, ())):
            for suspect in suspects:
                if self._mends(suspect, problem, allowed):
                    return suspect
        return None

    def explain(self, cause: Suspect, first: Problem) -> list[Problem]:
        """All that goes when it is undone."""
        left = (each for each in self._problems if each is not first and each not in self.explained)
        effects = [first, *(each for each in left if self._mends(cause, each, ("soft-lock",)))]
        self.explained.update(effects)
        return effects

    def _suspects(self, problem: Problem) -> tuple[list[Suspect], list[Suspect]]:
        """Those on the state that has the problem or round it, the innermost first, and then the rest."""
        everywhere = [
            (chart, it) for chart in self._users for it in chart.overrides if problem.trace is not None
        ]
        near = [each for each in everywhere if _changes_the_ends(each[1])]
        far = [each for each in everywhere if _loses_a_value(each[1])]
        for chart in (each for each in self._users if is_of(each, problem)):
            paths = {each.path for state in _states_at(chart, problem) for each in state.lineage} | {""}
            for each in sorted(chart.overrides, key=lambda each: -len(each.trail.state)):
                is_near = ".".join(each.trail.state) in paths and each.change != "given"
                if each.location.file == problem.file:  # so that line is the designer's own already
                    near += [(chart, each)] * (each.loses and is_near)
                elif problem.users and each.can_be_undone:
                    (near if is_near else far).append((chart, each))
        return near, sorted(far, key=lambda each: (not is_of(each[0], problem), not each[1].loses))

    def _mends(self, suspect: Suspect, problem: Problem, allowed: tuple[str, ...]) -> bool:
        if not self._goes_with(suspect, problem):
            return False
        new = [each for key, each in (self._after(suspect) or {}).items() if key not in self._before]
        if not problem.users and any(each.code == "unreachable" and not each.users for each in new):
            return False  # it only leads round a state of the designer's own, where the fault is
        return all(each.severity != "error" or each.code in allowed for each in new)

    def _goes_with(self, suspect: Suspect, problem: Problem) -> bool:
        if _is_within(suspect[1], problem):
            return False
        after = self._after(suspect)
        return after is not None and _identity(problem) not in after

    def _after(self, suspect: Suspect) -> dict[object, Problem] | None:
        return self._without(suspect[0], (suspect[1],))

    def _without(self, chart: Chart, overrides: tuple[Override, ...]) -> dict[object, Problem] | None:
        trial = chart, frozenset(each for each in overrides if each.can_be_undone)
        if trial not in self._tried and len(self._tried) < _MOST_TRIES:
            problems = self._retry(*trial)
            self._tried[trial] = None if problems is None else {_identity(p): p for p in problems}
        return self._tried.get(trial)


def _changes_the_ends(override: Override) -> bool:
    """How a machine begins and ends may trap the player in another, as may a fact that is left unset."""
    state, key = override.trail.state, override.trail.keys[0]
    if state:
        return len(state) == 1 and key == "final" and override.loses
    return key in ("parallel", "initial") or (key == "states" and override.loses)


def _loses_a_value(override: Override) -> bool:
    lost = nodes_in(override.theirs) if override.loses and override.theirs else ()
    return any(isinstance(each, Mapping) and each.entries.keys() & {"set", "add"} for each in lost)


def _is_within(override: Override, problem: Problem) -> bool:
    """A slip in what the designer has written there, such as a misspelt target, is a problem of its own."""
    if problem.trace is not None or override.change == "removed":
        return False
    return any(is_at(node.location, problem) for node in nodes_in(override.own))
