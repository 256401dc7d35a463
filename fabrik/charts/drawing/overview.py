"""One diagram of how machines relate: which starts which, and which takes in which template."""

from pathlib import Path

from attrs import evolve, frozen

from fabrik.charts.chart import Chart
from fabrik.charts.drawing import dot, mermaid
from fabrik.charts.verbs import Call
from fabrik.decoding import composed

_TEMPLATE = "#6B4FA8"

Performed = dict[Call, list[str]]  # the interactions that each call plays, which only the map can tell


@frozen
class Link:
    source: str
    target: str
    text: str
    uses: bool = False


@frozen
class Overview:
    machines: dict[str, Chart]
    templates: list[str]
    links: list[Link]

    @classmethod
    def of(cls, charts: list[Chart], performed: Performed) -> "Overview":
        """A verb starts the `mission` that it refers to, what it performs, and what its class `runs`."""
        links: dict[Link, None] = {}
        machines = {chart.name: chart for chart in charts}
        for chart in charts:
            links |= {Link(chart.name, _stem(file), "use", uses=True): None for file in chart.templates}
            missions = 0
            for _, call in chart.calls():
                for name in (each.name for each in call.references if each.kind == "mission"):
                    missions += 1
                    links[Link(_stem(call.place.file), name, f"mission {missions}")] = None
                for name in filter(None, [*performed.get(call, ()), getattr(call.value, "runs", "")]):
                    links[Link(_stem(call.place.file), name, call.verb.name)] = None
        # What a template starts goes without saying for each machine that uses it.
        uses = [each for each in links if each.uses]
        implied = {
            evolve(each, source=use.source) for use in uses for each in links if each.source == use.target
        }
        links = {each: None for each in links if each not in implied}
        templates = [
            name for name in dict.fromkeys(each.target for each in links if each.uses) if name not in machines
        ]
        order = [each.target for each in links]
        machines = dict(
            sorted(machines.items(), key=lambda item: order.index(item[0]) if item[0] in order else -1)
        )
        return cls(machines, templates, [each for each in links if each.uses or each.target in machines])

    def _id(self, name: str) -> str:
        return f"m{[*self.machines, *self.templates].index(name)}"

    def to_dot(self) -> str:
        entries = [
            ("——→", dot.INK, "starts it, by that verb"),
            ("- - →", _TEMPLATE, "takes its states from a template"),
        ]
        lines = [*dot.HEAD, "graph [rankdir=LR, ranksep=0.45, nodesep=0.2]", dot.legend(entries)]
        for name, chart in self.machines.items():
            about = dot.row(chart.root.description, dot.FAINT, tag="i", width=44)
            size = dot.row(f"{len(chart.states) - 1} state{'s' * (len(chart.states) != 2)}", dot.FAINT)
            lines.append(
                f"{self._id(name)} [label={dot.table(dot.row(name, size=13, tag='b'), about, size)}]"
            )
        for name in self.templates:
            label = dot.table(dot.row(name, size=13, tag="b"), dot.row("a template", _TEMPLATE, tag="i"))
            lines.append(f'{self._id(name)} [label={label}, shape=note, style=filled, fillcolor="#F1ECFA"]')
        for link in self.links:
            colour, style = (_TEMPLATE, "dashed") if link.uses else (dot.INK, "solid")
            look = (
                f'label={dot.table(dot.row(link.text, colour), padding=3)}, color="{colour}", style={style}'
            )
            lines.append(f"{self._id(link.source)} -> {self._id(link.target)} [{look}]")
        return dot.digraph(lines)

    def to_mermaid(self) -> str:
        lines = [f'{self._id(name)}("{mermaid.escaped(name)}")' for name in self.machines]
        lines += [f'{self._id(name)}[/"{mermaid.escaped(name)} (template)"/]' for name in self.templates]
        for link in self.links:
            arrow = "-.->" if link.uses else "-->"
            lines.append(
                f'{self._id(link.source)} {arrow}|"{mermaid.escaped(link.text)}"| {self._id(link.target)}'
            )
        return "flowchart LR\n" + "".join(f"  {line}\n" for line in lines)


def _stem(file: Path) -> str:
    return composed(file.stem)
