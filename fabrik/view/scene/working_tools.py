"""The tools that are out of the case's lid: the one that works a control, and the meter with its probe."""

import math
from collections.abc import Iterator

import numpy as np
from attrs import frozen

from fabrik.content.assets import Assets
from fabrik.content.caches import content_cache
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.close_up import stage
from fabrik.game.close_up.hotspots import outline_of
from fabrik.game.close_up.showing import instrument_for
from fabrik.game.controls.mount import point_of
from fabrik.game.geometry import Vec, clamp, ease_in_out
from fabrik.view.camera import Matrix
from fabrik.view.scene import cables
from fabrik.view.scene.case_tools import clips_of
from fabrik.view.scene.close_up_props import CloseUpProps, between
from fabrik.view.scene.device_props import affine, turning
from fabrik.view.scene.prop import Prop
from fabrik.view.scene.reuse import reused

METER, _METER_HEIGHT = 1.3 + 0.27j, 0.7  # on the stage

_ENDS = {"meter": ("tool_probe", cables.RED), "gauge": ("tool_nozzle", cables.BLUE)}
_TOOL, _PROBE = 0.62, 0.42  # lengths on the stage
_FULL_SCALE, _EXPECTED = math.radians(240), 0.75
_LEAD, _PIECES = 0.0085, 12  # its radius on the stage


def meter_scale(model: Model) -> float:
    """Of the stage, for each metre of an instrument's model."""
    (left, low, _), (right, high, _) = model.mesh.bounds
    return _METER_HEIGHT / max(high - low, 1.25 * (right - left), 0.01)


@content_cache(4)
def _body_and_needle(model: Model) -> tuple[Mesh, Mesh | None, Vec]:
    if not (needle := model.node("needle")):
        return model.mesh, None, Vec()
    return model.root.whole_mesh(without=[needle]), needle.whole_mesh(), Vec(*needle.origin)


@content_cache(8)
def _behind(case: Model, assets: Assets, instrument: str, scale: float) -> tuple[str, ...]:
    """The tools in the lid that it would partly cover. `scale` is the case's."""
    if not (model := assets.model(instrument)):
        return ()
    left, right = ((METER - stage.CASE).real + corner[0] * meter_scale(model) for corner in model.mesh.bounds)
    hung = ((name, tool, clip) for name, clip in clips_of(case).items() if (tool := assets.model(name)))
    spans = {name: (tool.mesh.positions @ clip[0, :3] + clip[0, 3]) * scale for name, tool, clip in hung}
    return tuple(name for name, xs in spans.items() if ((left < xs) & (xs < right)).any())


@frozen
class WorkingTools:
    scene: CloseUpProps

    @property
    def _tool(self) -> str:
        close_up = self.scene.close_up
        control = self.scene.work.device.controls.get(close_up.tooled)
        return control.tool if control and close_up.tool_out else ""

    @property
    def _instrument(self) -> str:
        close_up, work = self.scene.close_up, self.scene.work
        is_out = close_up.meter_out and close_up.tools and close_up.measured in work.layout.probe_station_of
        return instrument_for(work.device.nominal(close_up.measured).unit) if is_out else ""

    @property
    def out(self) -> tuple[str, ...]:
        """Their models' names, and those of the tools that make way for an instrument in front of the lid."""
        scene, instrument = self.scene, self._instrument and f"tool_{self._instrument}"
        names = tuple(filter(None, (self._tool, instrument)))
        if instrument and scene.close_up.meter_out > 0.5:
            names += _behind(scene.bench.case, scene.assets, instrument, stage.case_scale(scene.bench))
        return names

    def props(self) -> Iterator[tuple[str, Prop]]:
        if self._tool and (model := self.scene.assets.model(self._tool)):
            matrix = between(
                self._clip(self._tool), self._at_work(model), ease_in_out(self.scene.close_up.tool_out)
            )
            yield f"close_up/{self._tool}", Prop(model.mesh, matrix[:3])
        if (kind := self._instrument) and (model := self.scene.assets.model(f"tool_{kind}")):
            close_up, work = self.scene.close_up, self.scene.work
            point = work.state.probe and work.point(work.device.parts[work.state.probe].probe)
            probing = close_up.meter_out, close_up.probed, close_up.measured, point
            inputs = self.scene.viewed, probing, work.state.readings.get(work.state.probe)
            yield from reused(work.layout, "meter", inputs, lambda: list(self._measuring(kind, model)))

    def _clip(self, name: str) -> Matrix:
        """One that the lid has no place for comes out of its hinge."""
        bench = self.scene.bench
        clip = clips_of(bench.case).get(name)
        return self.scene.lid_matrix @ (affine(np.eye(3) * 0.01, bench.hinge) if clip is None else clip)

    def _held(self, model: Model, tip: Vec, lean: complex, length: float, spin: float = 0.0) -> Matrix:
        """Its handle leans from the line of sight, so that it never hides its own tip."""
        lens = self.scene.lens
        (right, up, _), back = lens.axes, lens.eye - tip
        along = back * (1 / max(back.length, 1e-6)) + right * lean.real + up * lean.imag
        along *= 1 / along.length
        across = up.cross(along)
        across = across * (math.cos(spin) / across.length) + along.cross(across) * (
            math.sin(spin) / across.length
        )
        size = length * max(lens.depth_of(tip), 0.2) * stage.HALF / max(model.mesh.bounds[1][2], 0.01)
        return affine(np.array([across.xyz, along.cross(across).xyz, along.xyz]).T * size, tip)

    def _at_work(self, model: Model) -> Matrix:
        work, close_up, lens = self.scene.work, self.scene.close_up, self.scene.lens
        layout, name = work.layout, close_up.tooled
        control, value = work.device.controls[name], work.state.controls[name].value
        outward, extent = (
            layout.viewpoints[layout.station_of[name]].outward,
            layout.movers[control.node].extent,
        )
        face = extent.centre + outward * (min(extent.along(outward), min(extent.size.xyz) * 1.5) / 2)
        tip = layout.in_world(face, control.node, work.values)
        if control.gesture != "rub":
            return self._held(model, tip, 0.85 - 0.7j, _TOOL, layout.mounts[name].angle * value)
        middle, reach = outline_of(layout, lens, name, work.values)
        offset = complex(close_up.x, close_up.y) - middle
        if not close_up.down:  # one press scrubs it by itself
            offset = complex(reach.real * math.sin(value * 22), reach.imag * math.cos(value * math.pi)) * 0.6
        offset = complex(
            clamp(offset.real, -reach.real, reach.real), clamp(offset.imag, -reach.imag, reach.imag)
        )
        return self._held(
            model, lens.at(middle + offset, lens.depth_of(tip) * 0.99), 0.9 - 0.9j, _TOOL * 0.85
        )

    def _measuring(self, kind: str, model: Model) -> Iterator[tuple[str, Prop]]:
        scene, (end, colour) = self.scene, _ENDS[kind]
        close_up, work = scene.close_up, scene.work
        shown = scene.on_stage(METER + stage.case_at(scene.share) - stage.CASE, meter_scale(model), 0.1)
        matrix = between(self._clip(f"tool_{kind}"), shown, ease_in_out(close_up.meter_out))
        body, needle, pivot = _body_and_needle(model)
        yield f"close_up/{kind}", Prop(body, matrix[:3])
        if needle:
            amount = work.state.readings.get(work.state.probe, 0.0) if close_up.probed == 1 else 0.0
            share = clamp(
                _EXPECTED * amount / (work.device.nominal(close_up.measured).amount or 1), -0.03, 1.03
            )
            turned = matrix @ turning(pivot, Vec(0.0, 0.0, -_FULL_SCALE * share))
            yield "close_up/needle", Prop(needle, turned[:3])
        if (probe := scene.assets.model(end)) and (lead := scene.assets.model("lead")):
            socket = Vec(*(matrix @ (*(point_of(model, "lead") or Vec()).xyz, 1))[:3].tolist())
            tip = self._tip(socket)
            room = stage.CASE.real - stage.CASE_WIDTH / 2 - scene.lens.project(tip).real
            held = self._held(
                probe, tip, complex(clamp(4 * room - 1, -0.7, 1.0), -0.8), _PROBE * close_up.meter_out
            )
            outward = work.layout.viewpoints[work.layout.probe_station_of[close_up.measured]].outward
            if is_behind := work.layout.turned(outward).dot(scene.lens.axes[2]) > 0:
                held = turning(tip, scene.lens.axes[1] * math.pi) @ held  # or it would stick through
            yield f"close_up/{end}", Prop(probe.mesh, held[:3])
            butt = Vec(*(held @ (0, 0, probe.mesh.bounds[1][2], 1))[:3].tolist())
            yield from self._lead(socket, butt, Prop(lead.mesh, held, dye=colour), is_behind=is_behind)

    def _tip(self, socket: Vec) -> Vec:
        """It comes from the point that it was on, or else from the meter."""
        work, close_up = self.scene.work, self.scene.close_up
        point = work.point(work.device.parts[close_up.measured].probe)
        if work.state.probe:
            share = ease_in_out(close_up.probed)
            point = work.point(work.device.parts[work.state.probe].probe).towards(point, share)
            point = point.towards(self.scene.lens.eye, 0.1 * math.sin(math.pi * share))
        return socket.towards(point, ease_in_out(min(close_up.meter_out, close_up.tools)))

    def _lead(self, socket: Vec, butt: Vec, like: Prop, *, is_behind: bool) -> Iterator[tuple[str, Prop]]:
        """It is laid out on the stage, so that it runs along the hinge, clear of the spares."""
        lens = self.scene.lens
        start, end = lens.project(socket), stage.on_stage(lens.project(butt), -1.5)
        near, far = lens.depth_of(socket), max(lens.depth_of(butt), 0.2)
        out = start + max(stage.case_at(self.scene.share).real - stage.CASE_WIDTH / 2 - start.real, -0.5)
        slack = min(abs(end - out), 1.0)
        bends = np.array([out, out - 0.12 * slack, end + slack * (0.15 - 0.4j), end])
        depths = near, *[far * 1.3 if is_behind else near] * 2, far
        along = cables.curve(np.column_stack([bends.real, bends.imag, depths]), _PIECES)
        x, y, depth = np.vstack([(start.real, start.imag, near), along]).T
        ways = np.stack([x * stage.HALF, y * stage.HALF, np.ones(len(x))], axis=1) * depth[:, None]
        points = ways @ np.array([axis.xyz for axis in lens.axes]) + lens.eye.xyz
        return cables.strung("close_up/lead", points, depth[1:] * (_LEAD * stage.HALF), like)
