"""Where a content folder keeps its machines, and reading them all."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from attrs import Factory, define, evolve

from fabrik import defaults
from fabrik.charts.blame import blamed
from fabrik.charts.chart import Chart
from fabrik.charts.loading.loader import read_chart
from fabrik.charts.loading.templates import SUFFIXES, is_template
from fabrik.charts.overrides import Undone
from fabrik.charts.verbs import Reference
from fabrik.content.assets import model_folders_in
from fabrik.content.interactions import (
    SUFFIX,
    Interaction,
    interaction_files,
    is_interaction,
    name_of,
    read_interaction,
)
from fabrik.content.script import Script
from fabrik.game.actors.interaction_steps import chart_of
from fabrik.game.device import reader as devices
from fabrik.game.device.definition import Device
from fabrik.game.device.statechart import device_chart
from fabrik.game.menu_verbs import MENUS
from fabrik.game.narrative.missions import UNLOCK
from fabrik.game.running_machines import STORY
from fabrik.game.verb_registry import vocabulary
from fabrik.paths import assets_in, find_path, is_content, machines_in
from fabrik.problems import ContentError, Problem, short_path
from fabrik.text_encoding import composed
from fabrik.textfiles import files_in

MISSIONS, PEOPLE = "missions", "people"

Finder = Callable[["MachineFiles"], list[Problem]]


def content_around(path: Path) -> Path | None:
    return next((folder for folder in (path, *path.parents) if is_content(folder)), None)


def machine_files(folder: Path, *, deep: bool = True) -> list[Path]:
    files = files_in(folder, deep=deep)
    return [file for file in files if file.suffix.lower() in SUFFIXES and not file.name.startswith(".")]


def runs_alone(file: Path) -> bool:
    """A template is read through the files that use it."""
    try:
        return not is_template(file)
    except ContentError:
        return True  # reading it will say what is wrong


@define
class MachineFiles:
    """A folder's machines and the built-in ones that it does not replace, as far as each can be read."""

    story_and_missions: dict[str, Chart] = Factory(dict)
    interactions: dict[str, Chart] = Factory(dict)
    missions: list[str] = Factory(list)  # and people, even those that cannot be read
    problems: list[Problem] = Factory(list)
    faulty: set[Chart] = Factory(set)
    menus: Chart | None = None
    performances: dict[tuple[str, str], Interaction] = Factory(dict)  # by model and name
    top: Path | None = None  # the folder's machines/
    devices: dict[str, Device] = Factory(dict)
    device_files: dict[str, Path] = Factory(dict)  # even those that cannot be read

    @classmethod
    def of(cls, folder: Path) -> "MachineFiles":
        top = machines_in(folder)
        self = cls(top=top)
        beside = self._over_defaults(top)
        self.story_and_missions = self._read({STORY: beside.get(STORY, top / f"{STORY}.yaml")})
        self.menus = self.read(beside[MENUS])
        files = [file for inner in (MISSIONS, PEOPLE) for file in machine_files(find_path(top, inner))]
        missions = self._named(files, [STORY])
        self.missions = list(missions)
        self.story_and_missions |= self._read(missions)
        self.interactions = self._read(self._over_defaults(top, "interactions"))
        files = machine_files(find_path(top, devices.FOLDER), deep=False)
        self.device_files = self._named(list(filter(devices.is_device, files)), [])
        for file in self.device_files.values():
            self._read_device(file)
        for model in model_folders_in(assets_in(folder)).values():
            for file in interaction_files(model):
                self.read(file)
        return self

    @property
    def charts(self) -> list[Chart]:
        return [*self.story_and_missions.values(), *self.interactions.values(), *filter(None, [self.menus])]

    @property
    def device_charts(self) -> dict[Chart, Device]:
        """They are not among the `charts`, which are proven by walking them."""
        return {device_chart(device).chart: device for device in self.devices.values()}

    @property
    def lines(self) -> list[Reference]:
        """Each place that names a line, or writes one."""
        of_charts = (each for chart in self.charts for each in chart.references("line"))
        of_devices = (each for device in self.devices.values() for each in device.references)
        return [each for each in (*of_charts, *of_devices) if each.kind == "line"]

    def add_to(self, script: Script) -> None:
        """Their written lines, and the story's language."""
        story = self.story_and_missions.get(STORY)
        script.take_in([each.inline or each.name for each in self.lines], story.language if story else "")

    def is_built_in(self, chart: Chart) -> bool:
        """Whether the folder has no part in it."""
        files = chart.file, *chart.templates
        is_another_game = self.top is not None and self.top.resolve() != defaults.MACHINES.resolve()
        return is_another_game and all(file.is_relative_to(defaults.MACHINES) for file in files)

    def is_a_person(self, chart: Chart) -> bool:
        return self.top is not None and chart.file.is_relative_to(find_path(self.top, PEOPLE))

    def started_by(self, chart: Chart) -> str | None:
        """The event that starts a mission which some machine runs."""
        return UNLOCK if chart in self._awaited else None

    @cached_property
    def _awaited(self) -> set[Chart | None]:
        names = (each.name for chart in self.charts for each in chart.references("mission"))
        return set(map(self.story_and_missions.get, names))

    def blamed(self, problems: list[Problem], find: Finder) -> list[Problem]:
        """The `problems` that `find` has found here, each at the line of a designer's own that causes it."""
        return blamed(problems, self.charts, partial(self._found_without, find))

    def undoing(self, chart: Chart, undone: Undone) -> Chart | None:
        """As it would be without those overrides, if it is sound then."""
        story = self.story_and_missions.get(STORY)
        other, problems = read_chart(chart.file, vocabulary(), top=self.top, story=story, undone=undone)
        return None if problems else other

    def _found_without(self, find: Finder, chart: Chart, undone: Undone) -> list[Problem] | None:
        if chart in self.faulty or not (other := self.undoing(chart, undone)):
            return None
        story_and_missions, interactions = (
            {name: other if each is chart else each for name, each in charts.items()}
            for charts in (self.story_and_missions, self.interactions)
        )
        menus = other if self.menus is chart else self.menus
        try:
            return find(
                evolve(self, story_and_missions=story_and_missions, interactions=interactions, menus=menus)
            )
        except ContentError:
            return None

    def read(self, file: Path) -> Chart | None:
        if is_interaction(file):
            return self._read_steps(file)
        chart, problems = read_chart(
            file, vocabulary(), top=self.top, story=self.story_and_missions.get(STORY)
        )
        if (problems or devices.is_among_devices(file)) and devices.is_device(file):
            return self._read_lone_device(file)
        self.problems += problems
        if chart and problems:
            self.faulty.add(chart)
        return chart

    def _read_lone_device(self, file: Path) -> Chart | None:
        if self.top is None:
            return device_chart(device).chart if (device := self._read_device(file)) else None
        message = f"this is a device, and is not where the game looks. Move it to machines/{devices.FOLDER}."
        self.problems.append(Problem("bad-value", file, 1, message))
        return None

    def _read_device(self, file: Path) -> Device | None:
        try:
            device = devices.read_device(file)
        except ContentError as error:
            self.problems += error.problems
            return None
        self.devices[device.name] = device
        return device

    def _read_steps(self, file: Path) -> Chart | None:
        (model, name), title = name_of(file), file.name[: -len(SUFFIX)]
        try:
            interaction = read_interaction(file)
        except ContentError as error:
            self.problems += error.problems
            return None
        chart = chart_of(interaction)
        if not name:
            fix = f"Name it {model}.{title.rpartition('.')[2] or 'NAME'}{SUFFIX}."
            message = f"an interaction is named after the model that it stands beside. {fix}"
            self.problems.append(Problem("bad-value", file, 1, message))
        elif chart.name in self.interactions:
            self._clash(file, chart.name, short_path(self.interactions[chart.name].file))
        else:
            self.interactions[chart.name], self.performances[model, name] = chart, interaction
        return chart

    def _clash(self, file: Path, name: str, other: str) -> None:
        message = f"{other} is named '{name}' too. Rename this file."
        self.problems.append(Problem("duplicate-key", file, 1, message))

    def _read(self, files: dict[str, Path]) -> dict[str, Chart]:
        return {name: chart for name, file in files.items() if (chart := self.read(file))}

    def _over_defaults(self, top: Path, *inner: str) -> dict[str, Path]:
        own = self._named(machine_files(find_path(top, *inner), deep=False), [])
        return {file.stem: file for file in defaults.machines_in(Path(*inner))} | own

    def _named(self, files: list[Path], taken: list[str]) -> dict[str, Path]:
        named: dict[str, Path] = {}
        for file in filter(runs_alone, files):
            name = composed(file.stem)
            if name in named or name in taken:
                self._clash(file, name, short_path(named[name]) if name in named else "the story")
            else:
                named[name] = file
        return named
