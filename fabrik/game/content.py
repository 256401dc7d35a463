"""A content folder, loaded for play: its machines, its assets, and what is derived from them."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.content.assets import Assets
from fabrik.content.interactions import Interaction
from fabrik.defaults import SHIPPED
from fabrik.game.content_folder import MachineFiles
from fabrik.game.device.definition import Device
from fabrik.game.geometry import Spot
from fabrik.game.level.town import Town
from fabrik.game.references import References
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.bench_builder import build_bench, build_queue
from fabrik.game.repair.bubble import vicinity_of
from fabrik.game.repair.repair_queue import RepairQueue
from fabrik.game.repair.workpiece import Workpiece
from fabrik.game.townsfolk.acquaintances import Character
from fabrik.game.world import World
from fabrik.paths import assets_in, folded
from fabrik.problems import ContentError, Problem


@frozen(eq=False)
class Content:
    folder: Path
    story_and_missions: dict[str, Chart]
    interactions: dict[str, Chart]
    assets: Assets
    town: Town
    benches: dict[str, Bench]  # by mission
    performances: dict[tuple[str, str], Interaction]  # by model and name
    menus: Chart
    queues: dict[str, RepairQueue]  # by mission. In `benches`, each has that of its first device.

    def benches_in(self, world: World) -> dict[str, Bench]:
        """By mission, with that of the device which each queue last dealt."""
        return self.benches | {name: queue.bench_in(world, name) for name, queue in self.queues.items()}

    @cached_property
    def every_bench(self) -> list[Bench]:
        dealt = (bench for queue in self.queues.values() for bench in queue.benches.values())
        return list(dict.fromkeys([*self.benches.values(), *dealt]))

    @cached_property
    def mended(self) -> frozenset[str]:
        """The keys of the missions' objects."""
        return frozenset(bench.key for bench in self.benches.values())

    @cached_property
    def speakers(self) -> dict[str, str]:
        """The key of the person who has each name, which is folded."""
        charts = self.story_and_missions.items()
        return {
            folded(each.name): self.town.key(who) for who, chart in charts for each in chart.verbs(Character)
        }

    @cached_property
    def vicinities(self) -> dict[str, Spot]:
        """By mission, the ground round its object."""
        return {name: vicinity_of(each, self.story_and_missions[name]) for name, each in self.benches.items()}


def load_content(
    folder: Path | None = None, warn: Callable[[Problem], None] = lambda _: None, *, no_models: bool = False
) -> Content:
    """Raises `ContentError` with every error. What the game can do without goes to `warn`, when it is met.

    With `no_models`, the models of the objects to repair fail to load.
    """
    folder = folder or SHIPPED
    machines = MachineFiles.of(folder)
    try:
        assets = Assets(assets_in(folder), warn)
    except ContentError as error:
        raise ContentError(machines.problems + error.problems) from None
    if no_models:
        objects = (work.object for work in _workpieces(machines.story_and_missions).values())
        assets.unloadable = frozenset(
            node.name for name in objects for node in assets.map.named.get(name, ())
        )
    return assembled(folder, machines, assets)


def assembled(
    folder: Path, machines: MachineFiles, assets: Assets, earlier: Content | None = None
) -> Content:
    """What has not changed since `earlier` is kept from it."""
    if problems := machines.problems + References(machines, assets).problems():
        raise ContentError(problems)
    return built(folder, machines, assets, earlier)


def built(folder: Path, machines: MachineFiles, assets: Assets, earlier: Content | None = None) -> Content:
    """From machines whose references are all met."""
    machines.add_to(assets)
    same = earlier if earlier and earlier.assets is assets else None
    town = same.town if same else Town(assets)
    kept = _workpieces(same.story_and_missions) if same else {}
    works = _workpieces(machines.story_and_missions)
    queues = {
        name: same.queues[name]
        if same
        and kept.get(name) == work
        and all(each is machines.devices[each.name] for each in same.benches[name].in_turn)
        else build_queue(work, machines.devices, assets, town)
        for name, work in works.items()
        if work.devices
    }
    benches = {
        name: queues[name].benches[work.devices[0].device]
        if work.devices
        else same.benches[name]
        if same
        and kept.get(name) == work
        and _device_of(same.benches[name]) is machines.devices.get(work.device)
        else build_bench(work, machines.devices.get(work.device), assets, town)
        for name, work in works.items()
    }
    assert machines.menus  # or there was a problem
    charts = machines.story_and_missions, machines.interactions
    return Content(folder, *charts, assets, town, benches, machines.performances, machines.menus, queues)


def _device_of(bench: Bench) -> Device | None:
    return bench.layout.device if bench.layout else None


def _workpieces(charts: dict[str, Chart]) -> dict[str, Workpiece]:
    return {name: verb for name, chart in charts.items() for verb in chart.verbs(Workpiece)}
