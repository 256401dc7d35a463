"""The editor's figures in docs/performance.md, in a real window. Run by hand: make benchmarks

Mesa's driver that draws nothing leaves Python's share of a frame.
"""

import gc
import json
import math
import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import numpy as np
from imgui_bundle import ImVec2

from fabrik.content.map.reader import read_map
from fabrik.editor.documents.camera import EditorCamera
from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.project import Project, ProjectPaths
from fabrik.editor.documents.saving import save
from fabrik.game.geometry import Vec
from fabrik.view.opengl_context import open_visible
from tests.playing import Copy

NODES = 50_000
LEFT = 1
COUNT_AT = {"glDrawElements": 1, "glDrawElementsInstanced": 1, "glMultiDrawElementsIndirect": 3}


def crowded(folder):
    """The town, and more of its placements on all sides. One group holds them all, and each has a model."""
    file = Copy(folder).folder / "assets/map.json"
    town, root, random = read_map(file), json.loads(file.read_text("utf-8")), Random(0)
    kinds = [
        node
        for node in town.placements
        if any(node.position) and not node.id and len(town.named[node.name]) > 3
    ]
    more = [
        node.source.value
        | {
            "position": np.add(node.position, (random.uniform(-450, 450), 0, random.uniform(-450, 450)))
            .round(2)
            .tolist()
        }
        for node in random.choices(kinds, k=NODES - town.nodes)
    ]
    file.write_text("[\n" + ",\n".join(map(json.dumps, [root, *more])) + "\n]\n")
    assert read_map(file).nodes == NODES
    return folder


def empty_the_draws():
    """The no-op driver never frees a buffer that it has drawn from, so new arrays would cost page faults."""
    from pyglet import gl

    for name, at in COUNT_AT.items():
        real = getattr(gl, name)
        setattr(gl, name, lambda *given, real=real, at=at: real(*given[:at], 0, *given[at + 1 :]))


def timed(job):
    began = perf_counter()
    job()
    return perf_counter() - began


def report(title, times):
    middle, high, most = np.percentile(times, (50, 95, 100)) * 1000
    print(
        f"{title}: median {middle:.2f} ms, 95th percentile {high:.2f} ms, longest {most:.0f} ms", flush=True
    )


def main(folder):
    window = open_visible((1280, 720))
    window.set_vsync(False)
    window._enable_event_queue = False  # as in pyglet's own loop
    empty_the_draws()
    from fabrik.editor.panels.editor_state import Tab
    from fabrik.editor.panels.window import EditorWindow

    began = perf_counter()
    editor_window = EditorWindow(window, project := Project(ProjectPaths.of(folder)), folder, "high")
    window.draw(0)
    print(f"Opening {NODES:,} nodes: {perf_counter() - began:.1f} s")
    gc.freeze()
    gc.set_threshold(50_000)
    view, inputs = editor_window.view, editor_window.inputs
    editor, random = view.editor, Random(1)

    def frames(title, count, each):
        report(title, [timed(lambda at=at: (each(at), window.draw(0))) for at in range(count)])

    def settle():
        while inputs or editor.animated:
            window.draw(0)

    def dragging(title, x, y, path):
        inputs.on_mouse_press(x, y, LEFT, 0)
        settle()
        frames(title, 300, lambda at: inputs.on_mouse_motion(*np.add((x, y), path(at)).tolist(), 0, 0))
        inputs.on_mouse_release(x, y, LEFT, 0)
        print(f"  and letting go: {timed(lambda: window.draw(0)) * 1000:.0f} ms")

    low = EditorCamera(Vec(42, 6.5, 45), math.pi, math.atan2(-1.5, 45), 45)
    for title, camera in {"from above": editor.camera, "at eye level": low}.items():
        editor.camera = camera
        inputs.wake()
        window.draw(0)
        projection = view.viewport.projection
        spots = [ImVec2(random.uniform(250, 970), random.uniform(70, 670)) for _ in range(500)]
        rays = map(projection.ray, spots)
        report(
            f"Picking, {title}",
            [
                timed(lambda ray=ray, eye=projection.camera.eye: pick(editor.world, eye, ray, 2.5))
                for ray in rays
            ],
        )
        frames(
            f"A frame, pointing, {title}",
            500,
            lambda at, spots=spots: inputs.on_mouse_motion(spots[at].x, 720 - spots[at].y, 0, 0),
        )
        dragging(f"A frame, orbiting, {title}", 300, 100, lambda at: (6 + 3 * at, 0))

    editor.selection = [project.map.named("house")[-1]]
    editor.frame(editor.targets)
    window.draw(0)
    window.draw(0)
    x, y = view.viewport.projection.project(
        np.array(editor.world.middle([editor.targets[0].number]).tolist())
    )[0].tolist()
    dragging("A frame, dragging the gizmo", x, 720 - y, lambda at: (10 + 80 * math.sin(at / 30), 0))
    assert len(project.history.done) == 1
    sleep(0.5)
    frames("The frames that light it again", 5, lambda _: None)
    inputs.on_mouse_motion(100, 300, 0, 0)
    frames("A frame, scrolling the tree", 300, lambda _: inputs.on_mouse_scroll(100, 300, 0, 20))
    tree_rows = view.map.tree.tree_rows
    frames(
        "A frame, with a letter typed in its search",
        9,
        lambda at: setattr(tree_rows, "search", "tall_fence"[: at + 1]),
    )
    tree_rows.search = ""
    frames("A frame, duplicating", 5, lambda _: view.map.duplicate())
    frames("A frame, grouping", 3, lambda _: view.map.tree.moves.group())
    view.switch(Tab.MODELS)
    view.models.turning = False
    inputs.on_mouse_motion(600, 300, 0, 0)  # or the wheel would stay with the tree
    settle()
    inputs.on_mouse_motion(100, 300, 0, 0)
    frames("A frame, scrolling the gallery", 120, lambda _: inputs.on_mouse_scroll(100, 300, 0, -0.5))
    print(f"  which drew {len(view.models.grid.thumbnails)} thumbnails")
    print(f"Saving: {timed(lambda: save(project)):.1f} s")
    view.close()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        os.environ |= {"GALLIUM_NOOP": "1", "FABRIK_HOME": temporary}
        main(crowded(Path(temporary, "crowded")))
