"""Hot reload: a running game follows its files."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from attrs import evolve

from fabrik.authoring.blamed_proof import verdict_on_game
from fabrik.authoring.check import Findings
from fabrik.authoring.validation.rigs import problems_of_interactions
from fabrik.authoring.validation.verbs import problems_of_verbs
from fabrik.charts.proof.search import Limit
from fabrik.content.assets import Assets
from fabrik.content.caches import clear_content_caches
from fabrik.content.interactions import is_interaction
from fabrik.file_changes import Signature, signatures_under
from fabrik.game.content import Content, assembled
from fabrik.game.content_folder import MachineFiles
from fabrik.game.device.fairness import problems_of_device
from fabrik.game.device_references import deals_of
from fabrik.game.manager import GameManager
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in, machines_in
from fabrik.problems import ContentError, Problem, merged_problems

Signatures = dict[Path, Signature]

_QUICK = Limit(situations=5000)  # so that a save never stalls the game; `fabrik check` goes further


def _shared_limit() -> Callable[[], Limit]:
    """For all the questions together, of which a game with many jobs asks many."""
    walked = count()
    return lambda: evolve(_QUICK, expired=lambda: next(walked) > _QUICK.situations)


class Reloader:
    def __init__(
        self, game: GameManager, base: Content, adapt: Callable[[Content], Content] = lambda content: content
    ) -> None:
        """`adapt` turns `base`, the folder's content, into what is played, as the playground does."""
        self.problems: list[Problem] = []
        self.refused = False  # the files on disk are not what is running
        self._game = game
        self._adapt = adapt
        self._base = base
        self._seen = self._look()
        self._assets_of = self._seen[1]

    def poll(self) -> bool:
        """Take in whatever has been saved since the last call. Returns whether anything had."""
        signatures = self._look()
        if signatures == self._seen:
            return False
        self._seen = signatures
        try:
            self.problems, self.refused = self._reload(signatures[1]), False
        except ContentError as error:
            self.problems, self.refused = error.problems, True
        return True

    def _look(self) -> tuple[Signatures, Signatures]:
        """The machines' and the assets'. An edit to an interaction leaves the town as it is."""
        assets = signatures_under(assets_in(self._base.folder))
        steps = {file: signature for file, signature in assets.items() if is_interaction(file)}
        machines = signatures_under(machines_in(self._base.folder))
        return machines | steps, assets | dict.fromkeys(steps, (0, 0, 0))

    def _reload(self, asset_signatures: Signatures) -> list[Problem]:
        folder, assets = self._base.folder, self._base.assets
        machines = MachineFiles.of(folder)
        if asset_signatures != self._assets_of:
            assets = Assets(assets.folder, assets.warn)
        base = assembled(folder, machines, assets, self._base)
        findings = Findings(lambda: _QUICK)
        findings.problems += verdict_on_game(base, machines, _shared_limit()).problems
        story, *missions = machines.story_and_missions.values()
        played = [story, *filter(machines.started_by, missions)]
        findings.prove_all(machines, [chart for chart in machines.charts if chart not in played])
        if loops := [problem for problem in findings.problems if problem.code == "endless-loop"]:
            raise ContentError(loops)

        game = self._game
        snapshot, running = game.snapshot(), game.content
        # A dead end is how every new state begins, so it is shown, and the game stays in it all the same.
        unfinished = any(problem.code == "soft-lock" for problem in findings.problems)
        try:
            game.content = self._adapt(base)
            detours = game.restore(snapshot, None if unfinished else _QUICK)
        except ContentError:
            game.content = running
            game.restore(snapshot)
            raise
        if assets is not self._base.assets:
            clear_content_caches()
        self._base, self._assets_of = base, asset_signatures
        charts = game.content.story_and_missions
        findings.problems += [
            charts.get(each.machine, charts[STORY]).root.location.problem("resumed", str(each), "warning")
            for each in detours
        ]
        for device in machines.devices.values():
            findings.problems += problems_of_device(device, deals_of(device, machines))
        findings.problems += problems_of_interactions(machines.performances, assets)

        def of_verbs(these: MachineFiles) -> list[Problem]:
            these.add_to(assets)
            return list(problems_of_verbs(these, assets, these.charts))

        findings.problems += machines.blamed(of_verbs(machines), of_verbs)
        found = (evolve(p, severity="warning") if p.code == "unproven" else p for p in findings.problems)
        return merged_problems(found)
