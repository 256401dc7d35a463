"""Which machines `fabrik diagram` draws."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from attrs import Factory, define

from fabrik.authoring.validation.verbs import performed_by_verbs
from fabrik.charts import load_chart
from fabrik.charts.chart import Chart
from fabrik.charts.drawing.overview import Performed
from fabrik.charts.loading.templates import SUFFIXES
from fabrik.charts.verbs import Vocabulary
from fabrik.cli import CommandError
from fabrik.cli.find_content import content_folder
from fabrik.content.assets import Assets
from fabrik.content.interactions import is_interaction, read_interaction
from fabrik.game.actors.interaction_steps import chart_of
from fabrik.game.content_folder import MachineFiles, content_around, machine_files, runs_alone
from fabrik.game.device.definition import Device
from fabrik.paths import assets_in, is_content
from fabrik.problems import ContentError, suggestion
from fabrik.text_encoding import composed


@define
class DiagramSources:
    arguments: Namespace
    is_a_set: bool = False  # a whole folder, which gets an overview and an index
    performed: Performed = Factory(dict)
    devices: dict[Chart, Device] = Factory(dict)
    _alone: MachineFiles = Factory(MachineFiles)

    @property
    def started(self) -> dict[tuple[str, str], str]:
        """The machines that a verb starts by naming something else."""
        return {("device", device.name): chart.name for chart, device in self.devices.items()}

    def charts(self) -> list[Chart]:
        names = self.arguments.names
        charts = [chart for name in names for chart in self._named(name)]
        if not names:
            charts = self._of_a_game(content_folder(self.arguments), None)
        if self._alone.problems:
            raise ContentError(self._alone.problems)
        self.devices |= self._alone.device_charts
        return list({chart.file.resolve(): chart for chart in charts}.values())

    def _named(self, name: str) -> list[Chart]:
        """A template stands for the machines that use it."""
        path = Path(name)
        if is_interaction(path):
            return [chart_of(read_interaction(path))]
        if path.suffix.lower() in SUFFIXES:
            game = None if runs_alone(path) else content_around(path.absolute().parent)
            return self._of_a_game(game, composed(path.stem)) if game else self._read(path)
        if is_content(path):
            return self._of_a_game(path.absolute(), None)
        if path.is_dir() and (files := list(filter(runs_alone, machine_files(path)))):
            self.is_a_set = True
            return [chart for file in files for chart in self._read(file)]
        return self._of_a_game(content_folder(self.arguments), composed(name))

    def _read(self, file: Path) -> list[Chart]:
        if self.arguments.own_verbs:
            return [load_chart(file, Vocabulary(takes_any=True))]
        return list(filter(None, [self._alone.read(file)]))

    def _of_a_game(self, folder: Path, wanted: str | None) -> list[Chart]:
        machines = MachineFiles.of(folder)
        known = {
            chart: [chart.name, *(composed(each.stem) for each in chart.templates)]
            for chart in (*machines.charts, *machines.device_charts)
        }
        self.devices |= machines.device_charts
        if wanted is None:
            found = [chart for chart in known if not machines.is_built_in(chart)]
        else:
            found = [chart for chart, names in known.items() if wanted in names]
        if machines.problems and (wanted is None or not found or machines.faulty.intersection(found)):
            raise ContentError(machines.problems)
        if wanted is None:
            self.is_a_set = True
            with suppress(ContentError):  # a fault in the map costs only some arrows of the overview
                self.performed |= performed_by_verbs(machines, Assets(assets_in(folder), lambda _: None))
        elif not found:
            files = [wanted + suffix for suffix in SUFFIXES if Path(wanted + suffix).is_file()]
            fix = suggestion(wanted, files or (each for names in known.values() for each in names))
            raise CommandError(f"there is no machine '{wanted}'. {fix}")
        return found
