"""A mission whose `workpiece` has `devices`, which take turns on a table."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, ClassVar

from attrs import frozen

from fabrik.charts.verbs import Refers
from fabrik.game.device.dealing import Dealer
from fabrik.game.repair.bench import Bench
from fabrik.game.verb import Text
from fabrik.game.world import World


@frozen
class Tag:
    """The `text` that its `owner` has tied to a device."""

    owner: Text
    text: Text


@frozen
class QueuedDevice:
    """A `device`, which comes with each of its `tags` in turn. `faults` limits what is dealt to it."""

    device: Annotated[str, Refers("device")]
    tags: tuple[Tag, ...] = ()
    faults: tuple[tuple[Annotated[str, Refers("fault")], ...], ...] = ()


@frozen(eq=False)
class RepairQueue:
    only_in: ClassVar[str] = "devices"

    benches: dict[str, Bench]  # by device
    tags: dict[str, tuple[Tag, ...]]
    dealer: Dealer

    def bench_in(self, world: World, mission: str) -> Bench:
        """That of the device last dealt. Before any, or if an edit has removed that one, it is the first."""
        device = queue.device if (queue := world.queues.get(mission)) else ""
        return self.benches.get(device) or next(iter(self.benches.values()))


@frozen
class HandedBack:
    device: str
    bench: Bench  # with its model, its pieces and its layout
    count: int
    faults: list[str]  # of the last


def mended_devices(world: World, queues: Mapping[str, RepairQueue]) -> list[HandedBack]:
    """Each kind of device that the player has mended and handed back, in the order of the first of each."""
    benches = {device: bench for queue in queues.values() for device, bench in queue.benches.items()}
    counts = Counter(device for queue in world.queues.values() for device in queue.mended)
    faults = {device: its for queue in world.queues.values() for device, its in queue.last_faults.items()}
    return [
        HandedBack(name, benches[name], count, faults.get(name, []))
        for name, count in counts.items()
        if name in benches
    ]
