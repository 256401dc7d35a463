"""What machines refer to, and play cannot do without: lines, sounds, places, missions and nodes of models."""

from collections.abc import Iterator

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.content.assets import SOUND_FOLDERS, Assets
from fabrik.game.content_folder import MachineFiles
from fabrik.game.device.model_check import problems_of_nodes
from fabrik.game.device_references import problems_of_a_deal, problems_of_arms
from fabrik.game.level.sounds import Music
from fabrik.game.menu_verbs import MENUS
from fabrik.game.mission_references import problems_of_missions
from fabrik.game.repair.work import OWN_PLACES
from fabrik.game.repair.workpiece import Workpiece
from fabrik.game.verb import GameVerb
from fabrik.problems import Problem, nearest, suggestion
from fabrik.textfiles import exists

_ADD_IT = {
    "line": "Add it to dialogues.json.",
    **{kind: f"Put it in assets/sounds/{folder}." for kind, folder in SOUND_FOLDERS.items()},
    "device": "Write it in machines/devices.",
    "cinematic": "Add it to cinematics.json.",
}
_LINE_IS_AN_ID = (
    "Write its words in place, as {speaker: Mara, text: Hello}, or name an `id` of dialogues.json. "
    "If this is the rest of a text, put the whole text in quotes, since a comma ends it."
)
_HOMES = {
    "workpiece": "a mission that has a `workpiece`",
    "device": "a mission whose `workpiece` has a `device`",
    "devices": "a mission whose `workpiece` has `devices`",
    "machine": "the story or a mission",
    "person": "a file of machines/people",
    MENUS: "machines/menus.yaml",
}


@frozen
class References:
    machines: MachineFiles
    assets: Assets

    def problems(self) -> list[Problem]:
        return self.machines.blamed(self.unmet(), lambda other: References(other, self.assets).unmet())

    def unmet(self) -> list[Problem]:
        """Each where it is written, even if that is in a template."""
        problems = list(problems_of_missions(self.machines))
        for chart in self.machines.story_and_missions.values():
            works = [call for call in chart.written_calls() if call.verb.cls is Workpiece]
            # In a faulty chart, the workpiece may be what could not be read.
            has_bench = bool(works) or chart in self.machines.faulty
            readable = [call for call in works if call.value is not None]
            has_queue = any(call.value.devices for call in readable) or chart in self.machines.faulty
            has_device = any(call.value.device for call in readable) or has_queue
            has = {
                "machine": True,
                "person": self.machines.is_a_person(chart),
                "workpiece": has_bench,
                "device": has_device,
                "devices": has_queue,
            }
            problems += self._calls(chart, {name for name in has if has[name]})
            if has["person"] and (fault := self._fault("placement", chart.name)):
                message = f"a person's file is named after their placement, and {fault}"
                problems.append(chart.root.location.problem("missing-content", message))
            for call in readable:
                problems += problems_of_a_deal(call, self.machines, self.assets)
            for call in works[1:]:
                message = "a machine has one `workpiece`. Make this repair a mission of its own."
                problems.append(call.location.problem("bad-value", message))
        for device in self.machines.devices.values():
            model = self.assets.model(device.model) if exists(self.assets.model_file(device.model)) else None
            problems += problems_of_nodes(device, model) if model else ()
            problems += problems_of_arms(device, self.machines, self.assets)
            faults = (
                (each, self._fault(each.kind, each.name)) for each in device.references if not each.inline
            )
            problems += (each.location.problem("missing-content", fault) for each, fault in faults if fault)
        for chart in self.machines.interactions.values():
            problems += self._calls(chart, {chart.name})
        if menus := self.machines.menus:
            problems += self._calls(menus, {MENUS})
            for name in menus.facts_used():
                message = f"the menus run outside any game, so they cannot use the fact '{name}'. Use a var."
                problems.append(menus.root.location.problem("bad-value", message))
            for call in menus.written_calls():
                if getattr(call.verb.cls, "needs", None) == "" and call.verb.cls is not Music:
                    message = (
                        f"`{call.verb.name}` cannot work in the menus. Use it in the story or a mission."
                    )
                    problems.append(call.location.problem("bad-value", message))
        return problems

    def _calls(self, chart: Chart, has: set[str]) -> Iterator[Problem]:
        for call in chart.written_calls():
            needs = getattr(call.verb.cls, "needs", "")
            if needs and needs not in has:
                home = _HOMES.get(needs, f"machines/interactions/{needs}.yaml")
                message = f"`{call.verb.name}` cannot work here. Use it in {home}."
                yield call.location.problem("bad-value", message)
            if issubclass(call.verb.cls, GameVerb):
                yield from call.verb.cls.check_names(call, self.assets)
            for reference in call.references:
                on_bench = "workpiece" in has and reference.kind == "place" and reference.name in OWN_PLACES
                if not (on_bench or reference.inline) and (
                    fault := self._fault(reference.kind, reference.name)
                ):
                    yield reference.location.problem("missing-content", fault)

    def _known(self, kind: str) -> list[str] | None:
        named = self.assets.map.named
        match kind:
            case "line":
                return list(self.assets.dialogues.lines)
            case "sound" | "music" | "ambience":
                return list(self.assets.sound_files[kind])
            case "device":
                return list(self.machines.device_files)
            case "cinematic":
                return list(self.assets.cinematics)
            case "place":
                return list(named)
            case "zone":
                return [name for name, nodes in named.items() if any(node.role == "zone" for node in nodes)]
            case "placement":
                return [name for name, nodes in named.items() if not nodes[0].role]
        return None

    def _fault(self, kind: str, name: str) -> str | None:
        known = self._known(kind)
        if known is not None and name not in known:
            fix = self._instead_of(kind, name, known)
            return f"there is no {kind} '{name}'. {fix}"
        nodes = self.assets.map.named[name] if kind in ("place", "placement") else []
        if len(nodes) > 1 and not nodes[0].role:
            return f"map.json has {len(nodes)} of '{name}'. Give one an \"id\" there, and use that."
        return None

    def _instead_of(self, kind: str, name: str, known: list[str]) -> str:
        add_it = _ADD_IT.get(kind, "Add it to map.json.")
        if kind == "line" and (" " in name or not nearest(name, known)):
            return _LINE_IS_AN_ID
        if kind in ("placement", "zone") and (nodes := self.assets.map.named.get(name)):
            add_it = f"In map.json that is a {nodes[0].role or 'placement'}, so name a {kind} instead."
            return f"{add_it} {nearest(name, known)}".rstrip()
        return suggestion(name, known, add_it)
