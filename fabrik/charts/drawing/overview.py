"""One diagram of how machines relate: which starts which, and which takes in which template."""

from attrs import evolve, frozen

from fabrik.charts.chart import Chart
from fabrik.charts.drawing import dot, mermaid
from fabrik.charts.verbs import Call
from fabrik.text_encoding import composed

_TEMPLATE = "#6B4FA8"

Performed = dict[Call, list[str]]  # the interactions that each call plays, which only the map can tell
Started = dict[tuple[str, str], str]  # the machine that runs for a reference, by its kind and name


@frozen
class Link:
    source: str
    target: str
    text: str
    uses: bool = False


class Overview:
    def __init__(self, charts: list[Chart], performed: Performed, started: Started | None = None) -> None:
        """A verb starts the `mission` that it refers to, what it performs, and what its class `runs`."""
        links: list[Link] = []
        started = started or {}
        for chart in charts:
            links += [Link(chart.name, composed(file.stem), "use", uses=True) for file in chart.templates]
            missions = 0
            for _, call in chart.calls():
                source = composed(call.location.file.stem)
                for name in (each.name for each in call.references if each.kind == "mission"):
                    in_turn = call.verb.name == "mission"  # jobs have no order
                    missions += in_turn
                    links.append(Link(source, name, f"mission {missions}" if in_turn else call.verb.name))
                for name in (*performed.get(call, ()), *getattr(call.value, "runs", ())):
                    links.append(Link(source, name, call.verb.name))
                for each in (each for each in call.references if (each.kind, each.name) in started):
                    links.append(Link(chart.name, started[each.kind, each.name], each.kind))
        # What a template starts goes without saying for each machine that uses it.
        uses = [(each.source, each.target) for each in links if each.uses]
        implied = {evolve(each, source=user) for user, used in uses for each in links if each.source == used}
        links = [each for each in dict.fromkeys(links) if each not in implied]
        order = [each.target for each in links]
        charts = sorted(charts, key=lambda chart: order.index(chart.name) if chart.name in order else -1)
        self.machines = {chart.name: chart for chart in charts}
        self.links = [each for each in links if each.uses or each.target in self.machines]
        targets = dict.fromkeys(each.target for each in self.links)
        self.templates = [name for name in targets if name not in self.machines]

    def _id(self, name: str) -> str:
        return f"m{[*self.machines, *self.templates].index(name)}"

    def to_dot(self) -> str:
        starts = ("——→", dot.INK, "starts it, by that verb")
        legend = dot.legend([starts, ("- - →", _TEMPLATE, "takes its states from a template")])
        lines = [*dot.HEAD, "graph [rankdir=LR, ranksep=0.45, nodesep=0.2]", legend]
        for name, chart in self.machines.items():
            about = dot.row(chart.root.description, dot.FAINT, tag="i", width=44)
            size = dot.row(f"{len(chart.states) - 1} state{'s' * (len(chart.states) != 2)}", dot.FAINT)
            label = dot.table(dot.row(name, size=13, tag="b"), about, size)
            lines.append(f"{self._id(name)} [label={label}]")
        for name in self.templates:
            label = dot.table(dot.row(name, size=13, tag="b"), dot.row("a template", _TEMPLATE, tag="i"))
            lines.append(f'{self._id(name)} [label={label}, shape=note, style=filled, fillcolor="#F1ECFA"]')
        for link in self.links:
            colour, style = (_TEMPLATE, "dashed") if link.uses else (dot.INK, "solid")
            label = dot.table(dot.row(link.text, colour), padding=3)
            look = f'label={label}, color="{colour}", style={style}'
            lines.append(f"{self._id(link.source)} -> {self._id(link.target)} [{look}]")
        return dot.digraph(lines)

    def to_mermaid(self) -> str:
        lines = [f'{self._id(name)}("{mermaid.escaped(name)}")' for name in self.machines]
        lines += [f'{self._id(name)}[/"{mermaid.escaped(name)} (template)"/]' for name in self.templates]
        for link in self.links:
            arrow = f'{"-.->" if link.uses else "-->"}|"{mermaid.escaped(link.text)}"|'
            lines.append(f"{self._id(link.source)} {arrow} {self._id(link.target)}")
        return "flowchart LR\n" + "".join(f"  {line}\n" for line in lines)
