"""`fabrik check --every-line` on the documents as they stand, in a process for which no frame waits."""

import os
import pickle
import sys
from pathlib import Path
from time import monotonic

from fabrik.authoring.check import Findings, timed
from fabrik.editor.documents.background_process import BackgroundProcess
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.problems import Problem, merged_problems
from fabrik.textfiles import drafted


def problems_of(paths: ProjectPaths, drafts: dict[Path, bytes | None]) -> list[Problem]:
    """The errors first."""
    findings = Findings(timed(monotonic), every_line=True)
    with drafted(drafts):
        findings.check_content(paths.content) if paths.content else findings.check_assets(paths.map)
    return sorted(merged_problems(findings.problems), key=lambda problem: problem.severity != "error")


class BackgroundChecker:
    def __init__(self, project: Project) -> None:
        self.problems: list[Problem] = []
        self.is_current = False
        self._project = project
        self._process: BackgroundProcess | None = None

    def invalidate(self) -> None:
        if self._process:
            self._process.stop()
        self._process, self.is_current = None, False

    def start(self) -> None:
        if not (self.is_current or self._process):
            job = self._project.paths, self._project.drafts()
            self._process = BackgroundProcess([__name__], pickle.dumps(job))

    def poll(self) -> bool:
        """Returns whether there is news."""
        if not (self._process and self._process.has_ended()):
            return False
        if (failure := self._process.failure) is not None:
            remark = f"the check has failed ({failure}). Run `fabrik check` to see why."
            self.problems = [Problem("unproven", self._project.paths.folder, 1, remark)]
        else:
            self.problems = pickle.loads(self._process.output)
        self._process, self.is_current = None, True
        return True


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    sys.stdout.buffer.write(pickle.dumps(problems_of(*pickle.load(sys.stdin.buffer))))
