"""`fabrik edit`, a frame at a time: it prints what is on screen, and waits for a line before the next.

Once its input is closed, it runs by itself.
"""

import json
import sys

import numpy as np

from fabrik.cli import main
from fabrik.editor.panels import map_tab, waveform, window

draw, drawn = window.EditorWindow.on_draw, {"boxed": [], "captions": []}


def noting(module, name, kind, what):
    real = getattr(module, name)
    setattr(module, name, lambda *given: drawn[kind].append(what(*given)) or real(*given))


noting(map_tab, "draw_boxes", "boxed", lambda projection, world, at, *_: len(at))
noting(waveform, "draw_caption", "captions", lambda text, editor: text)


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
            "tool": view.map.tool.name,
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
            "kept": view.draft_store.file.exists(),
        }
        details = view.models.details
        seen["tree"] = [[node.depth, node.title] for node in view.map.tree.tree_rows.rows]
        seen["handles"] = {f"{kind} {place}": [x, y] for kind, place, x, y in view.map.roads.handles}
        seen["roads"] = {node.title: node.value for node in editor.world.nodes(editor.world.markers)}
        seen["gallery"] = {name: bool(each.picture) for name, each in view.models.grid.thumbnails.items()}
        seen["model"] = details and [details.name, details.pose.spread, details.pose.seconds]
        seen["status"] = editor.status.words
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
window._AWAKE_PAUSE = window._IDLE_PAUSE = 0  # it rests while it waits for its line
sys.exit(main())
