"""What comes into view with the close-up: the case, the mat, what lies on each, and what is in the hand.

They are fixed to the camera, and drawn small and near, so that they are always whole and in front.
"""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from attrs import frozen

from fabrik.content.assets import Assets
from fabrik.content.models.mesh import Mesh
from fabrik.game.close_up import stage
from fabrik.game.close_up.dropping import sockets_for
from fabrik.game.close_up.hotspots import slot_of
from fabrik.game.close_up.stage import Lens
from fabrik.game.controls.mount import Extent
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import OWN, CloseUp, HotspotId, InHand
from fabrik.game.geometry import Vec, blend, ease_in_out, ease_out, facing
from fabrik.game.repair.bench import Bench
from fabrik.game.repair.tilts import matrix_of_tilt
from fabrik.view.camera import Matrix
from fabrik.view.scene.case_tools import lid_with_tools
from fabrik.view.scene.device_props import Item, affine, item_of, turning
from fabrik.view.scene.prop import Prop
from fabrik.view.scene.reuse import reused

_DEPTH = 0.5  # of the way to the device
IN_HAND, HELD_UP, SWELL = 0.2, 0.42, 1.7  # half a part's size on the stage, and how it grows when aimed at
_LEAST_ON_THE_MAT = 0.024  # half a screw's size on the stage. Larger things there are in proportion.
_LID = math.radians(150)


@frozen(slots=False)
class CloseUpProps:
    work: DeviceWork
    bench: Bench
    close_up: CloseUp
    lens: Lens  # as far as it has come from the player's eye
    assets: Assets
    matrices: dict[str, Matrix]  # of the movers
    aimed: HotspotId | None

    def props(self, tools_out: tuple[str, ...]) -> Iterator[tuple[str, Prop]]:
        work, in_hand = self.work, self.close_up.in_hand
        if self.close_up.tools:
            common, asides = (
                (self.viewed, self.aimed),
                [work.state.controls[it].aside for it in work.state.mat],
            )
            inputs = common, tools_out, work.setup, in_hand and (in_hand.item, in_hand.part)
            yield from reused(work.layout, "case", inputs, lambda: list(self._case(tools_out)))
            lying = common, tuple(work.state.mat), asides
            is_flying = any(0 < each < 1 for each in asides)
            yield from (
                self._mat() if is_flying else reused(work.layout, "mat", lying, lambda: list(self._mat()))
            )
        if in_hand:
            yield from self._in_hand(in_hand)

    @property
    def viewed(self) -> object:
        """All that a place on the stage depends on."""
        return self.lens, self.close_up.distance, self.close_up.tools

    @property
    def share(self) -> float:
        return ease_out(self.close_up.tools)

    def on_stage(self, at: complex, scale: float, nearer: float = 0.0) -> Matrix:
        """From a space whose X is right and whose Z is towards the eye, in units of the stage times `scale`.

        It is sheared to face the eye, so that what is at the side looks as it would in the middle.
        """
        depth = self.close_up.distance * _DEPTH * (1 - nearer)
        (right, up, _), centre = self.lens.axes, self.lens.at(at, depth)
        back = (self.lens.eye - centre) * (1 / depth)
        return affine(np.array([right.xyz, up.xyz, back.xyz]).T * (scale * depth * stage.HALF), centre)

    def shown(self, extent: Extent, station: int, at: complex, half: float, nearer: float = 0.06) -> Matrix:
        """From the model's space: a thing as its station sees it, at a place and a size on the stage."""
        outward = self.work.layout.viewpoints[station].outward
        axes = (
            facing(outward.yaw + math.pi / 2),
            facing(outward.yaw + math.pi, math.pi / 2 - outward.pitch),
            outward,
        )
        basis = matrix_of_tilt(Vec(0.15, -0.3, 0.0)) @ np.array([axis.xyz for axis in axes])
        middle = affine(basis, Vec(*(basis @ (extent.centre * -1).xyz).tolist()))
        return self.on_stage(at, 2 * half / max(*extent.size.xyz, 1e-3), nearer) @ middle

    @cached_property
    def case_matrix(self) -> Matrix:
        tipped = affine(matrix_of_tilt(Vec(stage.CASE_TIP, 0.0, 0.0)), Vec())
        return self.on_stage(stage.case_at(self.share), stage.case_scale(self.bench)) @ tipped

    @cached_property
    def lid_matrix(self) -> Matrix:
        return self.case_matrix @ turning(self.bench.hinge, Vec(-_LID, 0.0, 0.0))

    def _case(self, tools_out: tuple[str, ...]) -> Iterator[tuple[str, Prop]]:
        work, in_hand = self.work, self.close_up.in_hand
        yield "close_up/case", Prop(self.bench.case_base, self.case_matrix[:3])
        yield (
            "close_up/lid",
            Prop(lid_with_tools(self.bench.case, self.assets, tools_out), self.lid_matrix[:3]),
        )
        spares = [(HotspotId("spare", name), each.fits[0], name) for name, each in work.device.spares.items()]
        old = [(HotspotId("old", name), name, OWN) for name in work.old_parts]
        for its, part, name in (*spares, *old):
            if not (in_hand and name == OWN and (in_hand.item, in_hand.part) == (OWN, part)):
                item = item_of(work, self.assets, part, name, blown=False, out=True)
                matrix = self._in_the_case(item, part, its)
                yield from _props(f"close_up/{its.kind}/{its.name}", item, matrix, outlined=its == self.aimed)

    def _in_the_case(self, item: Item, part: str, its: HotspotId) -> Matrix:
        at = stage.slot_at(self.bench, slot_of(self.bench, self.work.layout, its), self.share)
        half, nearer = (SWELL, 0.16) if its == self.aimed else (1.0, 0.11)
        return self.shown(
            item.extent, self.work.layout.station_of[part], at, stage.SLOT_REACH.real * 0.92 * half, nearer
        )

    def _mat(self) -> Iterator[tuple[str, Prop]]:
        work, layout = self.work, self.work.layout
        nodes = (each.node for each in work.device.controls.values() if each.comes_off)
        sizes = [max(layout.movers[node].extent.size.xyz) for node in nodes]
        if sizes and (mat := self.assets.model("mat")):
            size = np.diag([stage.MAT_REACH.real * 2, 0.3, stage.MAT_REACH.imag * 2])
            upright = affine(matrix_of_tilt(Vec(math.pi / 2, 0.0, 0.0)) @ size, Vec())
            yield (
                "close_up/mat",
                Prop(mat.mesh, (self.on_stage(stage.mat_at(self.share), 1.0) @ upright)[:3]),
            )
        for name in work.state.mat:
            if aside := work.state.controls[name].aside:
                mover, (at, half) = (
                    layout.movers[layout.node_of(name)],
                    stage.place_on_the_mat(work.device, name, self.share),
                )
                largest = max(*sizes, 0.4 * layout.viewpoints[layout.station_of[name]].station.size)
                share = max(mover.extent.size.xyz) / largest
                half = max(half * 0.92 * share, min(half * 0.7, _LEAST_ON_THE_MAT))
                lying = self.shown(mover.extent, layout.station_of[name], at, half)
                matrix = between(self.matrices[mover.name], lying, ease_in_out(aside))
                yield (
                    f"close_up/mat/{name}",
                    Prop(mover.mesh, matrix[:3], outlined=self.aimed == HotspotId("aside", name)),
                )

    def _in_hand(self, in_hand: InHand) -> Iterator[tuple[str, Prop]]:
        work, layout = self.work, self.work.layout
        part = in_hand.landing or in_hand.part or sockets_for(work, in_hand)[0]
        item = item_of(work, self.assets, part, in_hand.item, blown=in_hand.blown, out=True)
        socket = self.matrices[layout.node_of(part)]
        home = HotspotId("old", part) if in_hand.item == OWN else HotspotId("spare", in_hand.item)
        slot, up = self._in_the_case(item, part, home), ease_in_out(in_hand.shown)
        at = complex(self.close_up.x, self.close_up.y) * (1 - up) + stage.MIDDLE * up
        matrix = self.shown(item.extent, layout.station_of[part], at, blend(IN_HAND, HELD_UP, up), 0.22)
        matrix = between(socket if in_hand.source.kind == "part" else slot, matrix, ease_out(in_hand.lifted))
        matrix = between(matrix, socket if in_hand.landing else slot, ease_in_out(in_hand.landed))
        yield from _props("close_up/in_hand", item, matrix)


def between(start: Matrix, end: Matrix, share: float) -> Matrix:
    return start + (end - start) * share


def _props(key: str, item: Item, matrix: Matrix, *, outlined: bool = False) -> Iterator[tuple[str, Prop]]:
    meshes: tuple[Mesh, ...] = item.meshes
    for index, mesh in enumerate(meshes):
        yield f"{key}/{index}", Prop(mesh, (matrix @ item.matrix)[:3], outlined=outlined, dye=item.dye)
