"""What is chosen of one device, and what is hidden or opened to reach it. None of it is saved."""

from fabrik.editor.documents.devices.document import DeviceDocument, DeviceReading
from fabrik.editor.documents.devices.outline import CONTROLS, Address, gesture_of, names_in, positions_in
from fabrik.editor.documents.devices.preview import preview_layout
from fabrik.editor.documents.model_pose import ModelPose, NodeRow
from fabrik.game.controls.control import Control
from fabrik.game.device.definition import Deal
from fabrik.game.device.layout import DeviceLayout


class DeviceSelection:
    def __init__(self, device: DeviceDocument) -> None:
        self.device = device
        self.node = ""
        self.address: Address | None = None
        self.hidden: frozenset[NodeRow] = frozenset()  # with all below them
        self.opened: frozenset[str] = frozenset()  # covers
        self.value = 0.0  # of the chosen control, from its first stop to its last
        self.changed: Control | None = None  # the chosen control, while its gizmo is held
        self.layout: DeviceLayout | None = None
        self.rows: list[NodeRow] = []
        self.named: dict[str, NodeRow] = {}  # the one that the game takes for each name
        self.roles: dict[str, tuple[str, str]] = {}  # by node: its kind, and a few words
        self._deal: Deal = ()
        self.reading: DeviceReading = device.reading
        self._take(None)

    def refresh(self) -> None:
        """After an edit or an undo, the choice stays on the same node."""
        if (reading := self.device.reading) is not (before := self.reading):
            self.reading = reading
            self._take(before)

    def choose(self, address: Address | None) -> None:
        self.refresh()
        node = self.reading.outline.node_of(address) if address else ""
        self.address, self.node, self.value = address, node * (node in self.named), 0.0
        if address and address.section == "faults":
            self._deal = (address.name,)
        self._uncover()

    def choose_node(self, node: str) -> None:
        self.address, self.node, self.value = self.reading.outline.owner_of(node), node, 0.0
        self._uncover()

    def toggle_covers(self) -> None:
        outline = self.reading.outline
        covers = (
            it for it, its in outline.controls.items() if its.get("over") or it in outline.section("covers")
        )
        self.opened = frozenset(() if self.open_covers else covers)

    def _uncover(self) -> None:
        """The covers over what is chosen open, and one that it is or holds closes."""
        outline = self.reading.outline
        chosen = [self.address.name] if self.address else []
        names = [
            use.address.name for use in outline.other_uses() if (use.node, use.key) == (self.node, "probe")
        ]
        names += [it for name in chosen for it in (name, *outline.screws.get(name, ()))]
        over = list[str]()
        for name in names:
            found = [
                it for it, its in outline.controls.items() if name in names_in(its, "over") and it not in over
            ]
            over += found
            names += found
        holding = (it for it, its in outline.controls.items() if positions_in(its, "held_by").keys() & chosen)
        self.opened = self.opened.difference(chosen, holding).union(over)

    def clicked(self, row: NodeRow) -> NodeRow | None:
        """The nearest node round it that is something, and after that the node itself, if it has a name."""
        named = [each for each in self.lineage(row) if each.node.name]
        owned = (each for each in named if self.reading.outline.owner_of(each.node.name))
        first = next(owned, next(iter(named), None))
        return named[0] if first and first.node.name == self.node else first

    def lineage(self, row: NodeRow) -> list[NodeRow]:
        """Itself first."""
        assert self.reading.model
        numbers = sorted(self.reading.model.rig.lineage(row.number), reverse=True)
        return [self.rows[number] for number in numbers]

    @property
    def control(self) -> Control | None:
        """The chosen one, if it can be shown moving."""
        if not (self.address and self.layout and self.address.section in (*CONTROLS, "screws")):
            return None
        return self.changed or self.layout.device.controls.get(self.address.name)

    @property
    def open_covers(self) -> set[str]:
        """With the screws and latches that hold them."""
        outline = self.reading.outline
        found = self.opened & outline.controls.keys()
        holders = (name for cover in found for name in positions_in(outline.controls[cover], "held_by"))
        return {*found, *(name for name in holders if name != outline.data.get("isolator"))}

    @property
    def deals(self) -> list[Deal]:
        """Those that can be tried: its missions', and each fault alone."""
        return list(
            dict.fromkeys([*self.reading.deals, *((it,) for it in self.reading.outline.section("faults"))])
        )

    @property
    def deal(self) -> Deal:
        return self._deal if self._deal in self.deals else next(iter(self.deals), ())

    @deal.setter
    def deal(self, deal: Deal) -> None:
        self._deal = deal

    def _take(self, before: DeviceReading | None) -> None:
        reading, outline = self.reading, self.reading.outline
        if not before or before.model is not reading.model:
            self.rows, self.hidden = ModelPose(reading.model).rows if reading.model else [], frozenset()
            by_use = sorted(self.rows, key=lambda row: (not row.triangles, row.number), reverse=True)
            self.named = {row.node.name: row for row in by_use if row.node.name}
        self.layout, self.changed = preview_layout(self.device.file, reading), None
        self.roles = {use.node: (use.key, f"{use.key} of {use.address.name}") for use in outline.other_uses()}
        self.roles |= {name: ("screws", f"holds {held[0]}") for name, held in outline.screws.items()}
        for address, entry in outline.entries(*CONTROLS, "parts"):
            words = "part" if address.section == "parts" else gesture_of(entry)
            self.roles[outline.node_of(address)] = address.section, words
        self.node *= self.node in self.named
        if self.address and outline.has(self.address):
            node = outline.node_of(self.address)
            self.node = node * (node in self.named)
        elif before and self.address and (new := _in_place_of(self.address, before, reading)):
            self.address = new
        else:
            self.address = outline.owner_of(self.node)


def _in_place_of(address: Address, before: DeviceReading, now: DeviceReading) -> Address | None:
    """The entry that has taken its place, by a renaming or the undoing of one."""
    old, new = (list(each.outline.section(address.section)) for each in (before, now))
    is_renamed = len(old) == len(new) and address.name in old
    return Address(address.section, new[old.index(address.name)]) if is_renamed else None
