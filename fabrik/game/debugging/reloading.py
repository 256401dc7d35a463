"""Hot reload: a running game follows its files."""

from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from fabrik.charts.proof.walk import Limit
from fabrik.content.assets import Assets
from fabrik.content.derived import forget_derived
from fabrik.content.interactions import is_interaction
from fabrik.game.casting import Casting
from fabrik.game.checking import Findings
from fabrik.game.content import Content, assembled
from fabrik.game.folder import Machines
from fabrik.game.manager import GameManager
from fabrik.paths import found
from fabrik.problems import ContentError, Problem, tidied

Stamps = dict[Path, tuple[int, int, int]]

_QUICK = Limit(situations=5000)  # so that a save never stalls the game; `fabrik check` goes further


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
        stamps = self._look()
        if stamps == self._seen:
            return False
        self._seen = stamps
        try:
            self.problems, self.refused = self._reload(stamps[1]), False
        except ContentError as error:
            self.problems, self.refused = error.problems, True
        return True

    def _look(self) -> tuple[Stamps, Stamps]:
        """The machines' and the assets'. An edit to an interaction leaves the town as it is."""
        assets = self._stamps("assets")
        steps = {file: stamp for file, stamp in assets.items() if is_interaction(file)}
        return self._stamps("machines") | steps, assets | dict.fromkeys(steps, (0, 0, 0))

    def _stamps(self, name: str) -> Stamps:
        stamps = {}
        for file in found(self._base.folder, name).glob("**/*.*"):
            try:
                status = file.stat()
            except OSError:  # an editor has moved it aside while saving
                continue
            if not file.name.startswith((".", "#")) and not file.name.endswith("~"):
                stamps[file] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps

    def _reload(self, asset_stamps: Stamps) -> list[Problem]:
        folder, assets = self._base.folder, self._base.assets
        machines = Machines.of(folder)
        if asset_stamps != self._assets_of:
            assets = Assets(assets.folder, assets.warn)
        base = assembled(folder, machines, assets, self._base)
        findings = Findings(lambda: _QUICK)
        findings.prove_all(machines, machines.charts)
        if loops := [problem for problem in findings.problems if problem.code == "endless-loop"]:
            raise ContentError(loops)

        game = self._game
        snapshot, running = game.snapshot(), game.content
        try:
            game.content = self._adapt(base)
            game.restore(snapshot)
        except ContentError:
            game.content = running
            game.restore(snapshot)
            raise
        if assets is not self._base.assets:
            forget_derived()
        self._base, self._assets_of = base, asset_stamps
        # A dead end is how every new state begins, so it is shown and the edit is played all the same.
        return tidied(
            evolve(each, severity="warning") if each.code == "unproven" else each
            for each in (*findings.problems, *Casting(machines, assets).problems())
        )
