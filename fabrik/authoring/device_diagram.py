"""A picture of a device's flow: its parts, the controls on the way, its covers, and its faults."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from fabrik.charts.drawing import dot, mermaid
from fabrik.charts.drawing.export import Diagram
from fabrik.game.device.definition import Device, DeviceFault, DevicePart, Symptom
from fabrik.game.device.flow import flow_of, settled
from fabrik.game.device.procedure import settings
from fabrik.game.device.setup import after, dealt
from fabrik.game.device.statechart import machine_name_of

_PROBE, _WORKS, _HARM, _COVER = "#1C64B4", "#1F7A4D", "#B8321E", "#6B4FA8"
_LOOKS = {
    "part": "",
    "control": ', fillcolor="#E4EBF2", penwidth=0.5',
    "fault": f', shape=note, style=filled, fillcolor="#FDECE8", color="{_HARM}"',
}
_BRACKETS = {"part": "[]", "control": "()", "fault": ">]"}
_LEGEND = [
    ("——→", dot.INK, "the flow"),
    ("■", "#B5C3D1", "a control on the way"),
    ("●", _PROBE, "a test point"),
    ("- - -", _COVER, "a cover"),
    ("- - →", _HARM, "a fault, and its cause"),
    ("· · →", _HARM, "what that harms"),
]

Line = tuple[str, str]  # with its colour


@frozen
class _Box:
    kind: Literal["part", "control", "fault"]
    name: str
    lines: tuple[Line, ...]
    covers: tuple[str, ...] = ()  # that it is drawn inside, the outermost first


def flow_diagram(device: Device, kind: str) -> Diagram:
    picture = _FlowPicture(device)
    source = picture.to_mermaid() if kind == "mermaid" else picture.to_dot()
    about = "What flows through the device, and what can go wrong."
    return Diagram(f"{machine_name_of(device)}.flow", about, source, kind)


class _FlowPicture:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.boxes: dict[str, _Box] = {}
        self.flows: list[tuple[str, str]] = []
        self.harms: list[tuple[str, str, bool]] = []  # a fault, what it acts on, and if that is its cause
        self._ids: dict[str, str] = {}  # a control that is on several ways has a box on each, and this first
        for part in device.parts.values():
            ends = [self._ids[source] for source in part.sources]
            on_the_way = [self._add("control", name, self._of_control(name, at)) for name, at in part.through]
            for box in (*on_the_way, self._add("part", part.name, self._of_part(part))):
                self.flows += [(end, box) for end in ends]
                ends = [box]
        for fault in device.faults.values():
            box = self._add("fault", fault.name, self._of_fault(fault))
            for name in dict.fromkeys((*fault.own, *fault.killed)):
                target = self._ids.get(name) or self._add("control", name, iter(()))
                self.harms.append((box, target, name in fault.own))

    def _add(self, kind: Literal["part", "control", "fault"], name: str, lines: Iterator[Line]) -> str:
        key = f"b{len(self.boxes)}"
        self.boxes[key] = _Box(
            kind, name, tuple(lines), () if kind == "fault" else self.device.covers.get(name, ())
        )
        if kind != "fault":
            self._ids.setdefault(name, key)
        return key

    def _held(self, name: str) -> Iterator[Line]:
        if holders := self.device.holders.get(name):
            yield f"held by {', '.join(holder for holder, _ in holders)}", dot.FAINT

    def _of_control(self, name: str, stop: int) -> Iterator[Line]:
        control, is_isolator = self.device.controls[name], name == self.device.isolator
        yield f"{control.gesture}: {control.stops[stop]}{' (the isolator)' * is_isolator}", dot.INK
        yield from self._held(name)

    def _of_part(self, part: DevicePart) -> Iterator[Line]:
        if part.gives:
            yield f"gives {part.gives.text}", dot.INK
        if part.rating and part.rating != part.gives:
            yield f"rated {part.rating.text}", dot.INK
        if part.probe:
            yield f"● {part.probe}: {self.device.nominal(part.name).text}", _PROBE
        if part.shares:
            yield "shares it among its branches", dot.INK
        if part.one_way:
            yield "one way only", dot.INK
        for word, symptom in part.symptoms.items():
            yield f"{word}: {_in_words(symptom)}", _WORKS if word == "working" else _HARM
        for spare in self.device.spares_for(part.name):
            yield f"spare: {spare.name}{f', {spare.rating.text}' if spare.rating else ''}", dot.FAINT
        yield from self._held(part.name)

    def _of_fault(self, fault: DeviceFault) -> Iterator[Line]:
        """What is wrong, and then what the player finds with every switch on."""
        device = self.device
        yield from ((text, _HARM) for text in self._harms_of(fault))
        setup = dealt(device, (fault.name,))
        for deed in settings(device, device.switches):
            setup = after(device, setup, deed)
        flow = flow_of(device, settled(device, setup))
        failing: dict[str, list[str]] = {}
        for name in (name for name, part in device.parts.items() if part.working or part.failing):
            if flow.status(name) != "working":
                level = flow.levels[name]
                how = "backwards" if level < 0 else f"at {level:.0%}" if level else "off"
                failing.setdefault(how, []).append(name)
        yield from ((f"leaves {', '.join(names)} {how}", dot.INK) for how, names in failing.items())

    def _harms_of(self, fault: DeviceFault) -> Iterator[str]:
        yield from (f"{name}: dead" for name in fault.dead)
        yield from (f"{name}: {self.device.controls[name].stops[stop]}" for name, stop in fault.positions)
        yield from (f"{name}: {spare}" for name, spare in fault.wrong)
        yield from (f"blows {name}" for name in fault.blows)
        yield from (f"stalls {name}" for name in fault.stalls)

    def _inside(self, covers: tuple[str, ...]) -> tuple[dict[str, _Box], list[tuple[str, ...]]]:
        """The boxes that are just inside these covers, and the covers that come next."""
        depth, boxes = len(covers), self.boxes
        deeper = (it.covers[: depth + 1] for it in boxes.values() if it.covers[:depth] == covers != it.covers)
        return {key: box for key, box in boxes.items() if box.covers == covers}, list(dict.fromkeys(deeper))

    def _cover_id(self, covers: tuple[str, ...]) -> str:
        return "cluster_" + "_".join(str(self.device.control_numbers[name]) for name in covers)

    def to_dot(self) -> str:
        lines = [*dot.HEAD, "graph [ranksep=0.35, nodesep=0.35, newrank=true]", dot.legend(_LEGEND)]
        lines += self._dot_boxes(())
        lines += [f"{source} -> {target} [weight=20, penwidth=1.6]" for source, target in self.flows]
        for fault, target, is_cause in self.harms:
            lines.append(f'{fault} -> {target} [color="{_HARM}", style={"dashed" if is_cause else "dotted"}]')
        return dot.digraph(lines)

    def _dot_boxes(self, covers: tuple[str, ...]) -> Iterator[str]:
        boxes, inner = self._inside(covers)
        for key, box in boxes.items():
            title = dot.row(box.name, _HARM if box.kind == "fault" else dot.INK, 12, tag="b")
            label = dot.table(
                title, *(dot.row(*line, width=26 if box.kind == "fault" else 46) for line in box.lines)
            )
            yield f"{key} [label={label}{_LOOKS[box.kind]}]"
        for each in inner:
            held = (dot.row(text, colour, width=22) for text, colour in self._held(each[-1]))
            label = dot.table(dot.row(f"under {each[-1]}", _COVER, 12, tag="b"), *held)
            yield f"subgraph {self._cover_id(each)} {{"
            look = f'style="rounded,filled,dashed", color="{_COVER}", fillcolor="#F7F4FC"'
            yield f'graph [label="", margin=14, {look}]'
            # A node, since Graphviz draws arrows through a cluster's own label.
            yield f'{self._cover_id(each).upper()} [label={label}, style="", penwidth=0, margin=0]'
            yield from self._dot_boxes(each)
            first = next(key for key, box in self.boxes.items() if box.covers[: len(each)] == each)
            yield f"{self._cover_id(each).upper()} -> {first} [style=invis, minlen=0, weight=5]"
            yield "}"

    def to_mermaid(self) -> str:
        lines = [*self._mermaid_boxes(()), *(f"{source} ==> {target}" for source, target in self.flows)]
        lines += [f"{fault} -.-> {target}" for fault, target, _ in self.harms]
        return "flowchart TB\n" + "".join(f"  {line}\n" for line in lines)

    def _mermaid_boxes(self, covers: tuple[str, ...]) -> Iterator[str]:
        boxes, inner = self._inside(covers)
        for key, box in boxes.items():
            words = "<br>".join(map(mermaid.escaped, (box.name, *(text for text, _ in box.lines))))
            yield f'{key}{_BRACKETS[box.kind][0]}"{words}"{_BRACKETS[box.kind][1]}'
        for each in inner:
            words = ", ".join((f"under {each[-1]}", *(text for text, _ in self._held(each[-1]))))
            yield f'subgraph {self._cover_id(each)} ["{mermaid.escaped(words)}"]'
            yield from (f"  {line}" for line in self._mermaid_boxes(each))
            yield "end"


def _in_words(symptom: Symptom) -> str:
    signs = {"glow": symptom.glow, "spin": symptom.spin, "emit": symptom.emit, "sound": symptom.sound}
    return ", ".join(filter(None, (symptom.text, *(f"{key} {name}" for key, name in signs.items() if name))))
