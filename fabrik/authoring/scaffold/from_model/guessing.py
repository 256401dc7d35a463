"""Which of a model's nodes are its cover, its switch and its parts: by their names, or else their shapes."""

from collections.abc import Iterator

from fabrik.authoring.covering import is_behind, is_enclosed
from fabrik.authoring.scaffold.from_model.node_names import Role, is_plural, label_of, role_of, words_of
from fabrik.authoring.scaffold.from_model.things import COVERS, SHOWN, SWAPPED, Thing, Things
from fabrik.authoring.sightlines import ALL_SIDES, SEEN, Side, Sightlines
from fabrik.content.models.model import Model, ModelNode
from fabrik.game.controls.mount import Extent
from fabrik.game.device.building import MOST_SCREWS
from fabrik.game.device.layout import side_of

_MOST: dict[Role, int] = {
    "battery": 1, "fuse": 1, "part": 2, "bulb": 1, "plug": 1, "knob": 2,
    "dirt": 1, "lamp": 1, "fan": 1, "speaker": 1,
}  # fmt: skip
_MOST_COVERS = 2
_TRIED = 30  # nodes for each role, in a model that has hundreds
_NAMED, _SHAPED = "its name", "its shape"


class Guesser:
    def __init__(self, model: Model, sightlines: Sightlines) -> None:
        self._sight, self._whole = sightlines, Extent.of(model.mesh)
        self._model, self._longest = model, max(self._whole.size.xyz)
        self._used: dict[Thing, ModelNode] = {}
        self._things = Things()
        self._roles = dict(self._candidates(model.root, ""))

    def things(self) -> Things:
        for node in self._named(*COVERS):
            if len(self._things.of(*COVERS)) < _MOST_COVERS and (side := self._face_of(node)):
                self._add_cover(self._roles[node], node, side, _NAMED)
        if not self._things.of(*COVERS):
            self._cover_by_shape()
        self._choose_switch()
        for role, most in _MOST.items():
            for node in self._named(role):
                if len(self._things.of(role)) < most:
                    self._place(role, node, _NAMED)
        self._parts_by_shape()
        return self._things

    def _candidates(self, node: ModelNode, inherited: Role) -> Iterator[tuple[ModelNode, Role]]:
        """The nodes that draw one thing each. Those in a group such as `Screws` are what it says."""
        for child in (each for each in node.children if any(it.mesh for it in each.walk())):
            role = role_of(child.name) or inherited
            is_group = not child.mesh and is_plural(child.name) and len(child.children) > 1 and role != "fan"
            is_one = child.mesh or role or (len(child.children) == 1 and not child.children[0].children)
            is_whole = self._size(child) > 0.9 and len(child.walk()) > len(self._model.root.walk()) / 2
            if is_one and not is_group and not is_whole:
                yield child, role
            yield from self._candidates(child, role if is_group else "")

    def _size(self, node: ModelNode) -> float:
        """As a share of the whole."""
        return max(self._sight.extent(node).size.xyz) / self._longest

    def _named(self, *roles: Role) -> list[ModelNode]:
        return [node for node, role in self._roles.items() if role in roles][:_TRIED]

    def _plain(self, least: float, most: float) -> list[ModelNode]:
        """Those of such a size whose names say nothing, the largest first."""
        nodes = (node for node, role in self._roles.items() if not role and least < self._size(node) <= most)
        return sorted(filter(self._is_unused, nodes), key=self._size, reverse=True)

    def _is_unused(self, node: ModelNode) -> bool:
        return not any(node in each.walk() or each in node.walk() for each in self._used.values())

    def _sides(self, node: ModelNode) -> list[Side]:
        """Those on which it is mounted come first, and of those the nearest."""
        nearest = side_of(self._sight.extent(node).centre, self._whole)
        sides = ALL_SIDES.values()
        return sorted(sides, key=lambda side: (not self._sight.is_mounted(node, side), side.name != nearest))

    def _add(self, role: Role, node: ModelNode, side: Side, why: str, cover: Thing | None = None) -> Thing:
        label = label_of(node.name, role)
        thing = Thing(role, node.name, label, side, self._sight.extent(node), why, cover)
        self._used[thing] = node
        self._things.all.append(thing)
        return thing

    def _face_of(self, node: ModelNode) -> Side | None:
        """The side that a flat thing faces, if it is on the outside."""
        size = self._sight.extent(node).size
        if not self._is_unused(node) or sorted(size.xyz)[1] < 0.06 * self._longest:
            return None
        nearest = side_of(self._sight.extent(node).centre, self._whole)
        sides = sorted(ALL_SIDES.values(), key=lambda side: side.name != nearest)
        broad = (each for each in sides if abs(size.dot(each.out)) < 1.2 * min(size.xyz) + 1e-4)
        free = (
            each for each in broad if self._things.is_free(each, each.box(self._sight.extent(node)), None)
        )
        return next((each for each in free if self._sight.share(node, each) >= SEEN), None)

    def _cover_by_shape(self) -> None:
        """A flat node that hides a smaller one, and is not one of the walls of the whole."""
        inner = self._plain(0.04, 0.6)[:_TRIED] + self._named(*SWAPPED)
        extents = {node: sorted(self._sight.extent(node).size.xyz) for node in self._plain(0.15, 0.99)}
        for node in [node for node, (thin, wide, _) in extents.items() if thin < 0.15 * wide][:_TRIED]:
            if side := self._face_of(node):
                behind = (each for each in inner if is_behind(self._sight, each, node, side))
                if any(is_enclosed(self._sight, each) for each in behind):
                    self._add_cover("cover", node, side, _SHAPED)
                    return

    def _add_cover(self, role: Role, node: ModelNode, side: Side, why: str) -> None:
        cover = self._add(role, node, side, why)
        across = max(cover.box.size.xyz)
        tiny = [it for it in self._plain(0.005, 0.1 * across / self._longest) if not words_of(it.name)]
        screws = [it for it, its in self._roles.items() if its == "screw"] or tiny * (role == "cover")
        on_it = [
            each
            for each in screws
            if cover.extent.is_near(self._sight.extent(each).centre, 0.08 * across)
            and max(side.box(self._sight.extent(each)).size.xyz[:2]) < 0.3 * across
            and each not in self._used.values()
        ][:_TRIED]
        on_it.sort(key=lambda each: -(self._sight.extent(each).centre - cover.extent.centre).length)
        for each in on_it:
            is_free = self._things.is_free(side, side.box(self._sight.extent(each)), cover)
            if len(self._things.screws_of(cover)) < MOST_SCREWS and is_free and self._sight.share(each, side):
                self._add("screw", each, side, _NAMED if self._roles[each] else _SHAPED, cover)

    def _choose_switch(self) -> None:
        def is_compact(node: ModelNode) -> bool:
            _, wide, long = sorted(self._sight.extent(node).size.xyz)
            return 0.5 * long < wide and long < 0.25

        named = self._named("button", "lever")
        named.sort(key=lambda node: "power" not in node.name.lower())
        knobs = sorted(self._named("knob"), key=lambda node: "vol" not in node.name.lower())
        shaped = (node for node in reversed(self._plain(0.03, 0.2)) if is_compact(node))
        for node in [*named, *knobs, *[each for each in shaped if not words_of(each.name)][:_TRIED]]:
            role = self._roles[node]
            if thing := self._place(role or "button", node, _NAMED if role else _SHAPED, hidden=False):
                thing.is_switch = True
                return

    def _place(self, role: Role, node: ModelNode, why: str, *, hidden: bool | None = None) -> Thing | None:
        """Behind a cover, or else in the open, unless `hidden` says which."""
        extent, covers = self._sight.extent(node), self._things.of(*COVERS)
        others = (each for thing, each in self._used.items() if thing not in covers)
        is_shared = any(node in each.walk() or each in node.walk() for each in others)
        if is_shared or any(self._used[cover] in node.walk() for cover in covers):
            return None
        on_a_cover = any(node in self._used[cover].walk() for cover in covers)
        if role not in SHOWN and (on_a_cover or self._size(node) > 0.7):
            return None
        for cover in covers if hidden is not False and not on_a_cover else ():
            if is_behind(self._sight, node, self._used[cover], cover.side):
                is_free = self._things.is_free(cover.side, cover.side.box(extent), cover)
                if is_free and (role not in SHOWN or is_enclosed(self._sight, node)):
                    return self._add(role, node, cover.side, why, cover)
        for side in self._sides(node) if not hidden else ():
            is_free = role in SHOWN or self._things.is_free(side, side.box(extent), None)
            if is_free and self._sight.share(node, side) >= (0.1 if role in SHOWN else SEEN):
                return self._add(role, node, side, why)
        return None

    def _parts_by_shape(self) -> None:
        """What is behind a cover. With no cover and no part by name, some of what is on the outside."""
        hidden = bool(self._things.of(*COVERS))
        if not hidden and self._things.of(*SWAPPED):
            return
        for node in self._plain(0.04, 0.6 if hidden else 0.4)[:_TRIED]:
            if len(self._things.of(*SWAPPED)) < 3 and self._is_unused(node):
                self._place("part", node, _SHAPED, hidden=hidden)
