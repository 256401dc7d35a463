"""The proofs, with each trap in a template told at the designer's own line that causes it."""

from collections.abc import Callable
from functools import cache

from fabrik.charts.blame import blamed
from fabrik.charts.chart import Chart
from fabrik.charts.overrides import Undone
from fabrik.charts.proof.search import Limit
from fabrik.charts.proof.verdict import prove
from fabrik.game.content import Content, built
from fabrik.game.content_folder import MachineFiles
from fabrik.game.proof.verdict import GameVerdict, prove_game
from fabrik.game.references import References
from fabrik.problems import ContentError, Problem


def verdict_on_game(content: Content, machines: MachineFiles, new_limit: Callable[[], Limit]) -> GameVerdict:
    """All the second tries share one limit."""
    limit = cache(new_limit)

    def find(other: MachineFiles) -> list[Problem]:
        if unmet := References(other, content.assets).unmet():
            raise ContentError(unmet)
        return prove_game(built(content.folder, other, content.assets, content), limit).problems

    verdict = prove_game(content, new_limit)
    verdict.problems = machines.blamed(verdict.problems, find)
    return verdict


def verdict_alone(
    chart: Chart, machines: MachineFiles, new_limit: Callable[[], Limit]
) -> tuple[list[Problem], int]:
    """A machine's problems, and the number of its situations."""
    limit, started_by = cache(new_limit), machines.started_by(chart)

    def retry(chart: Chart, undone: Undone) -> list[Problem] | None:
        other = machines.undoing(chart, undone)
        return list(prove(other, limit(), started_by=started_by).problems) if other else None

    verdict = prove(chart, new_limit(), started_by=started_by)
    return blamed(list(verdict.problems), [chart], retry), verdict.situations
