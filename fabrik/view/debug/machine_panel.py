"""The panel of one running machine: its diagram, vars and timers, and what can be done to it."""

from imgui_bundle import imgui

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.charts import selection
from fabrik.charts.chart import Chart, State
from fabrik.charts.drawing.labels import plain, rule_text
from fabrik.charts.drawing.sheets import Sheet, sheets_of
from fabrik.charts.machine import Machine
from fabrik.charts.scheduler import Timer
from fabrik.charts.yaml.nodes import Value
from fabrik.content.interactions import is_interaction
from fabrik.game.manager import GameManager
from fabrik.game.narrative.jobs import open_jobs
from fabrik.game.narrative.missions import under_way
from fabrik.game.running_machines import STORY
from fabrik.problems import short_path
from fabrik.view import palette
from fabrik.view.debug import theme
from fabrik.view.debug.live_diagram import LiveDiagram


class MachinePanel:
    def __init__(self, debugger: Debugger, fonts: theme.PanelFonts) -> None:
        self.name = ""
        self._debugger = debugger
        self._fonts = fonts
        self._follow = True
        self._scope: str | None = None  # the path of the sheet that was chosen
        self._event = ""
        self._clicked: State | None = None
        self._chart: Chart | None = None
        self._sheets: dict[str, Sheet] = {}
        self._diagrams: dict[Sheet, LiveDiagram] = {}
        self._footer = 100.0

    def draw(self) -> None:
        machine = self._choose_machine()
        diagram = self._choose_sheet(machine)
        lit = set(selection.active_in(machine.chart.root, machine))
        timers = [(what.state, left) for left, what in reversed(machine.timers) if isinstance(what, Timer)]
        if clicked := diagram.draw(lit, imgui.get_content_region_avail().y - self._footer, timers):
            self._clicked = clicked
            imgui.open_popup("state")
        self._state_menu(machine, diagram.sheet)
        top = imgui.get_cursor_pos_y()
        self._values(machine)
        if machine not in self._debugger.game.machines.followers.values():
            self._events(machine)
        self._footer = imgui.get_cursor_pos_y() - top + 2

    def _choose_machine(self) -> Machine:
        game = self._debugger.game
        if self._follow or self.name not in game.machines:
            benches, feet = game.content.benches, game.world.player.feet
            story, *missions = under_way(game.machines)
            away = {
                each.name: (benches[each.name].origin - feet).length if each.name in benches else 0
                for each in missions
                if each.name not in game.world.jobs
            }
            away |= {game.world.followed: -0.5} if game.world.followed else {}
            for each in game.machines:  # an interaction is too short to be picked from the list
                if is_interaction(each.chart.file) and each.chart.goal and each.chart.goal not in each:
                    away[each.name] = -1
            self.name, self._scope = min(away, key=away.__getitem__, default=story.name), None
        imgui.set_next_item_width(170)
        if imgui.begin_combo("##machine", self.name, imgui.ComboFlags_.height_large):
            for machine in game.machines:
                title = machine.name.replace("##", "# #") + " (paused)" * _is_put_aside(game, machine)
                if imgui.selectable(title, machine.name == self.name)[0]:
                    self.name, self._follow, self._scope = machine.name, False, None
            imgui.end_combo()
        imgui.same_line()
        self._follow = imgui.checkbox("Follow", self._follow)[1]
        if self.name in game.content.story_and_missions and self.name != next(iter(game.machines)).name:
            imgui.same_line()
            if imgui.button("Roll back"):
                self._debugger.roll_back(self.name)
        return game.machines[self.name]

    def _choose_sheet(self, machine: Machine) -> LiveDiagram:
        if machine.chart is not self._chart:
            self._chart, self._diagrams = machine.chart, {}
            self._sheets = {sheet.scope.path: sheet for sheet in sheets_of(machine.chart)}
        if self._scope in self._sheets:
            sheet = self._sheets[self._scope]
        else:
            sheet = [sheet for sheet in self._sheets.values() if sheet.scope in machine][-1]
        for state in reversed(sheet.scope.lineage):
            if state.path in self._sheets and state is not sheet.scope:
                imgui.same_line()
                if imgui.button(f"‹ {state.name}##{state.path}"):
                    self._open(state)
        if sheet not in self._diagrams:
            self._diagrams[sheet] = LiveDiagram(sheet, self._fonts)
        return self._diagrams[sheet]

    def _open(self, state: State) -> None:
        self._scope, self._follow = state.path, False

    def _state_menu(self, machine: Machine, sheet: Sheet) -> None:
        if not imgui.begin_popup("state"):
            return
        state = self._clicked
        if state is None or machine.chart.states.get(state.path) is not state:
            imgui.close_current_popup()
        else:
            if imgui.selectable(f"Jump to {state.path or state.name}", False)[0]:
                self._debugger.jump(machine.name, state)
            if state in sheet.folded and imgui.selectable("Look inside", False)[0]:
                self._open(state)
            imgui.text_disabled(f"{short_path(state.location.file)}:{state.location.line}")
        imgui.end_popup()

    def _values(self, machine: Machine) -> None:
        active = ", ".join(".".join(path.split(".")[-2:]) for path in machine.active)
        game = self._debugger.game
        if _is_put_aside(game, machine):
            theme.write(f"Paused, since no state runs this job: {active}", palette.USABLE)
        else:
            theme.write(f"Active: {active}", theme.LIT)
        timers = (
            f"{what.state.name if isinstance(what, Timer) else f'send {what}'} in {left:.1f} s"
            for left, what in machine.timers
        )
        values = _listed(machine.vars, machine.chart)
        theme.write(f"Timers: {', '.join(timers) or 'none'}      Vars: {values or 'none'}", palette.FADED)
        if facts := _listed(machine.facts.values, game.machines[STORY].chart):
            theme.write(f"Facts: {facts}", palette.FADED)
        if jobs := "      ".join(
            f"{word}: {', '.join(names)}" for word, names in _jobs(game).items() if names
        ):
            theme.write(jobs, palette.FADED)
        for rule in (rule for rule in machine.chart.never if selection.holds(rule.guard, machine)):
            theme.write(f"Broken now: {rule_text(rule)}", palette.BROKEN)

    def _events(self, machine: Machine) -> None:
        """A field for any event, and a button for each that an active state listens for."""
        imgui.set_next_item_width(150)
        entered, self._event = imgui.input_text_with_hint(
            "##event", "Send an event", self._event, imgui.InputTextFlags_.enter_returns_true
        )
        if entered and self._event.strip():
            self._debugger.send(machine.name, self._event.strip())
            self._event = ""
        if self.name not in self._debugger.game.machines:
            return
        states = selection.active_in(machine.chart.root, machine)
        right = imgui.get_window_pos().x + imgui.get_window_width() - 24
        for event in dict.fromkeys(each for state in states for patterns, _ in state.on for each in patterns):
            if imgui.get_item_rect_max().x + imgui.calc_text_size(event).x < right:
                imgui.same_line()
            if imgui.button(event) and event != "*":
                self._debugger.send(machine.name, event)


def _listed(values: dict[str, Value], chart: Chart) -> str:
    tops = {name: f" of {counter.high}" for name, counter in chart.counters.items()}
    return ", ".join(f"{name} = {plain(value)}{tops.get(name, '')}" for name, value in values.items())


def _is_put_aside(game: GameManager, machine: Machine) -> bool:
    return game.machines.is_paused(machine.name) and not machine.finished


def _jobs(game: GameManager) -> dict[str, list[str]]:
    begun = [game.machines[name] for name in game.world.jobs]
    paused = [each.name for each in begun if _is_put_aside(game, each)]
    done = [each.name for each in begun if each.finished]
    return {"Open jobs": open_jobs(game.machines), "Paused jobs": paused, "Finished jobs": done}
