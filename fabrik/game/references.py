"""Checking what machines refer to: lines, sounds, places, zones, missions and the nodes of models."""

from collections.abc import Iterator

from attrs import frozen

from fabrik.charts.chart import Chart, State
from fabrik.charts.verbs import Call, Reference
from fabrik.content.assets import Assets
from fabrik.game.stage import BENCH_PLACES
from fabrik.game.town import Town
from fabrik.game.verbs.workpiece import Workpiece
from fabrik.problems import Problem, suggestion

_HOMES = {
    "line": "Add it to dialogues.json.",
    "sound": "Put it in assets/sounds/effects.",
    "mission": "Write it in machines/missions.",
}


def workpieces_of(chart: Chart) -> list[tuple[State, Call]]:
    return [(state, call) for state, call in chart.calls() if isinstance(call.value, Workpiece)]


@frozen
class References:
    assets: Assets
    town: Town
    missions: list[str]
    story_and_missions: dict[str, Chart]  # those that loaded

    def problems_in(self, interactions: dict[str, Chart]) -> list[Problem]:
        problems: list[Problem] = []
        for chart in self.story_and_missions.values():
            works = workpieces_of(chart)
            problems += self._calls(chart, {"machine", "workpiece"} if works else {"machine"})
            for _, call in works[:1]:
                problems += self._workpiece(call)
            for _, call in works[1:]:
                message = "a machine has one `workpiece`. Make this repair a mission of its own."
                problems.append(call.place.problem("bad-value", message))
        for chart in interactions.values():
            problems += self._calls(chart, {chart.name})
        return problems

    def _calls(self, chart: Chart, has: set[str]) -> Iterator[Problem]:
        for _, call in chart.calls():
            needs = getattr(call.value, "needs", "")
            if needs and needs not in has:
                homes = {"workpiece": "a mission that has a `workpiece`", "machine": "the story or a mission"}
                home = homes.get(needs, f"machines/interactions/{needs}.yaml")
                yield call.place.problem(
                    "bad-value", f"`{call.verb.name}` cannot work here. Use it in {home}."
                )
            for reference in call.references:
                if message := self._fault(reference, chart, "workpiece" in has):
                    yield reference.place.problem("missing-content", message)

    def _fault(self, reference: Reference, chart: Chart, has_bench: bool) -> str | None:
        kind, name = reference.kind, reference.name
        named = self.town.named
        match kind:
            case "line":
                known = list(self.assets.dialogues.lines)
            case "sound":
                known = list(self.assets.effect_files)
            case "mission":
                known = self.missions
            case "place":
                known = [*BENCH_PLACES, *named] if has_bench else list(named)
            case "zone":
                known = [key for key, nodes in named.items() if any(node.role == "zone" for node in nodes)]
            case "placement":
                known = [key for key, nodes in named.items() if not nodes[0].role]
            case _:
                return None
        if name not in known:
            fix = suggestion(name, known, _HOMES.get(kind, "Add it to map.json."))
            return f"there is no {kind} '{name}'. {fix}"
        if kind == "mission" and chart.name in self._started_by(name):
            return f"the mission '{name}' would start itself. Start it from the story instead."
        on_bench = has_bench and kind == "place" and name in BENCH_PLACES
        if (
            kind in ("place", "placement")
            and not on_bench
            and len(named[name]) > 1
            and not named[name][0].role
        ):
            return f"map.json has {len(named[name])} of '{name}'. Give one an \"id\" there, and use that."
        return None

    def _started_by(self, mission: str) -> list[str]:
        """A mission, and all that it starts, however indirectly."""
        found = [mission]
        for name in found:
            calls = self.story_and_missions[name].calls() if name in self.story_and_missions else ()
            started = (each.name for _, call in calls for each in call.references if each.kind == "mission")
            found += [other for other in dict.fromkeys(started) if other not in found]
        return found

    def _workpiece(self, call: Call) -> Iterator[Problem]:
        work: Workpiece = call.value
        placed = self.town.named.get(work.object, [])
        model = self.assets.model(placed[0].name) if placed and not placed[0].role else None
        broken = [each.node for each in work.broken]
        seen: list[str] = []
        for reference in call.references:
            name = reference.name
            if reference.kind == "node":
                if name in seen:
                    yield reference.place.problem("duplicate-key", f"'{name}' is broken twice. Remove one.")
                elif model and not model.node(name):
                    parts = ", ".join(part.name for part in model.parts)
                    message = f"the model '{model.name}' has no node '{name}'. Its parts are: {parts}."
                    yield reference.place.problem("missing-content", message)
                seen.append(name)
            elif reference.kind == "socket" and name not in broken:
                message = f"no broken part is named '{name}'. {suggestion(name, broken)}"
                yield reference.place.problem("missing-content", message)
