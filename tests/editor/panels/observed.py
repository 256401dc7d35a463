"""`fabrik edit`, a frame at a time: it prints what is on screen, and waits for a line before the next.

Once its input is closed, it runs by itself.
"""

import json
import os
import sys

import numpy as np
from imgui_bundle import imgui

from fabrik.cli import main
from fabrik.editor.documents import checker
from fabrik.editor.panels import map_tab, waveform, widgets, window

draw, drawn = window.EditorWindow.on_draw, {"boxed": [], "captions": [], "buttons": {}}


def noting(module, name, kind, what):
    real = getattr(module, name)
    setattr(module, name, lambda *given: drawn[kind].append(what(*given)) or real(*given))


noting(map_tab, "draw_boxes", "boxed", lambda projection, world, at, *_: len(at))
noting(waveform, "draw_caption", "captions", lambda text, editor: text)


def placing(module, name):
    """Where each button or row is, by its words."""
    real = getattr(module, name)

    def placed(title, *given, **named):
        answer = real(title, *given, **named)
        words = "".join(filter(str.isascii, title.partition("##")[0])).strip()
        drawn["buttons"][words] = np.mean(
            [[*imgui.get_item_rect_min()], [*imgui.get_item_rect_max()]], 0
        ).tolist()
        return answer

    setattr(module, name, placed)


for each in ((widgets, "button"), (widgets, "row"), (imgui, "menu_item")):
    placing(*each)


def of_the_device(tab, trial):
    state = tab.state
    pose, seen = tab.view.pose(state.reading.model), {}
    middles = {name: pose.ends_of([row]).mean(axis=0) for name, row in state.named.items()}
    if trial and (close_up := trial.game.sight.at_a_device):
        at = trial._screen.hud.close_up.layout.at
        spots = {
            each.id.name: np.multiply(at(each.centre), trial._screen.canvas.scale)
            for each in close_up.hotspots
        }
        seen["hotspots"] = {name: [x, trial._window.height - y] for name, (x, y) in spots.items()}
        seen["trial"] = trial.game.active[f"{state.device.name}-device[trial]"]
    return seen | {
        "yaml": state.device.document.text,
        "chosen": state.node,
        "nodes": {name: tab.model_view.projection.project(at)[0].tolist() for name, at in middles.items()},
        "knobs": {name: at.tolist() for name, at in tab.view.gizmo.spots.items()},
        "flow": {name: box._asdict() for name, box in tab.graph.boxes.items()},
        "device problems": [each.remark for each in state.reading.problems],
    }


def draw_and_report(self):
    for each in drawn.values():
        each.clear()
    draw(self)
    seen = {"dialog": self.dialogs[0].title if self.dialogs else None, "busy": bool(self.inputs)}
    if view := self.view:
        editor, project, machines = view.editor, view.project, view.machines
        named = {node.title: node for name in ("lamp", "well") for node in project.map.named(name)[:1]}
        places = {title: editor.world.middle([node.number]).tolist() for title, node in named.items()}
        seen |= {
            "busy": bool(self.inputs) or editor.command_pending,
            "tab": editor.tab,
            "tool": view.map.toolbar.tool.name,
            "selection": [node.title for node in editor.selection],
            "places": places,
            "spots": {
                title: view.viewport.projection.project(np.array(at))[0].round().tolist()
                for title, at in places.items()
            },
            "eye": editor.camera.eye.xyz,
            "steps": [step.label for step in project.history.done],
            "unsaved": [each.file.name for each in view.unsaved],
            "problems": [each.message for each in view.checker.problems],
            "line": editor.line,
            "previewing": view.cinematics.playhead.is_running,
            "kept": view.drafts.store.file.exists(),
        }
        details = view.models.details
        seen["tree"] = [[node.depth, node.title] for node in view.map.tree.tree_rows.rows]
        seen["handles"] = {f"{kind} {place}": [x, y] for kind, place, x, y in view.map.roads.handles}
        seen["roads"] = {node.title: node.value for node in editor.world.nodes(editor.world.markers)}
        seen["gallery"] = {name: bool(each.picture) for name, each in view.models.grid.thumbnails.items()}
        seen["model"] = details and [details.name, details.pose.spread, details.pose.seconds]
        seen["text_line"] = machines.code and machines.code.line
        seen["status"] = editor.status.words
        if view.devices.state and view.devices.state.reading.model:
            seen |= of_the_device(view.devices, self.trial)
        if machines.diagram and machines.diagram._placed[0]:
            left, top, zoom = machines.diagram._placed[0]
            seen["cursor"] = machines.code.line
            seen["boxes"] = {
                state.path: [round(left + zoom * (x0 + x1) / 2), round(top + zoom * (y0 + y1) / 2)]
                for state, ((x0, y0), (x1, y1)) in machines.diagram.layout.boxes.items()
            }
    print(json.dumps(seen | drawn), flush=True)
    sys.stdin.readline()


window.EditorWindow.on_draw = draw_and_report
if "UNCHECKED" in os.environ:  # each check is a process, which costs more than the rest of a test
    checker.BackgroundChecker.start = lambda self: None
window._AWAKE_PAUSE = window._IDLE_PAUSE = 0  # it rests while it waits for its line
sys.exit(main())
