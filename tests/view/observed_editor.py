"""`fabrik edit`, printing after each frame what is on screen, for a test to read."""

import json
import sys

import numpy as np

from fabrik.cli import main
from fabrik.editor.panels import map_tab, waveform
from fabrik.editor.panels.window import EditorWindow

draw, drawn = EditorWindow.on_draw, {"boxed": [], "captions": []}


def noting(module, name, kind, what):
    real = getattr(module, name)
    setattr(module, name, lambda *given: drawn[kind].append(what(*given)) or real(*given))


noting(map_tab, "draw_boxes", "boxed", lambda lens, survey, at, *_: len(at))
noting(waveform, "draw_caption", "captions", lambda text, desk: text)


def draw_and_report(self):
    for each in drawn.values():
        each.clear()
    draw(self)
    self.feed.stir()
    seen = {"dialog": self.dialogs[0].title if self.dialogs else None, "busy": bool(self.feed)}
    if bench := self.bench:
        desk, project, machines = bench.desk, bench.project, bench.machines
        named = {node.title: node for name in ("bench", "well") for node in project.map.named(name)[:1]}
        places = {title: desk.survey.position(node).xyz for title, node in named.items()}
        seen |= {
            "busy": bool(self.feed) or desk.held_back,
            "tab": desk.tab,
            "tool": bench.map.tool.name,
            "selection": [node.title for node in desk.selection],
            "places": places,
            "spots": {
                title: bench.viewport.lens.project(np.array(at))[0].round().tolist()
                for title, at in places.items()
            },
            "eye": desk.viewpoint.eye.xyz,
            "steps": [step.label for step in project.history.done],
            "unsaved": [each.file.name for each in bench.unsaved],
            "problems": [each.message for each in bench.checker.problems],
            "line": desk.line,
            "previewing": bench.cinematics.playhead.is_running,
            "kept": bench.recovery.file.exists(),
        }
        if machines.diagram and machines.diagram._placed[0]:
            left, top, zoom = machines.diagram._placed[0]
            seen["cursor"] = machines.code.line
            seen["boxes"] = {
                state.path: [round(left + zoom * (x0 + x1) / 2), round(top + zoom * (y0 + y1) / 2)]
                for state, ((x0, y0), (x1, y1)) in machines.diagram.layout.boxes.items()
            }
    print(json.dumps(seen | drawn), flush=True)


EditorWindow.on_draw = draw_and_report
sys.exit(main())
