"""`fabrik check --every-line` on the documents as they stand, in a process for which no frame waits."""

import os
import pickle
import sys
from pathlib import Path
from time import monotonic

from fabrik.editor.documents.errands import Errand
from fabrik.editor.documents.project import Project, Whereabouts
from fabrik.game.checking import Findings, timed
from fabrik.problems import Problem, tidied
from fabrik.textfiles import drafted


def problems_of(where: Whereabouts, drafts: dict[Path, bytes | None]) -> list[Problem]:
    """The errors first."""
    findings = Findings(timed(monotonic), every_line=True)
    with drafted(drafts):
        findings.check_content(where.content) if where.content else findings.check_assets(where.map)
    return sorted(tidied(findings.problems), key=lambda problem: problem.severity != "error")


class Checker:
    def __init__(self, project: Project) -> None:
        self.problems: list[Problem] = []
        self.is_current = False
        self._project = project
        self._errand: Errand | None = None

    def outdate(self) -> None:
        if self._errand:
            self._errand.stop()
        self._errand, self.is_current = None, False

    def start(self) -> None:
        if not (self.is_current or self._errand):
            self._errand = Errand([__name__], pickle.dumps((self._project.where, self._project.drafts())))

    def poll(self) -> bool:
        """Returns whether there is news."""
        if not (self._errand and (ended := self._errand.ended())):
            return False
        if ended.failed:
            remark = f"the check has failed ({ended.complaint}). Run `fabrik check` to see why."
            self.problems = [Problem("unproven", self._project.where.folder, 1, remark)]
        else:
            self.problems = pickle.loads(ended.output)
        self._errand, self.is_current = None, True
        return True


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    sys.stdout.buffer.write(pickle.dumps(problems_of(*pickle.load(sys.stdin.buffer))))
