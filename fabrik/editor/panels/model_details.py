"""What the gallery says of one model: its size, and its nodes, points and clips to choose from."""

import numpy as np
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.model_pose import ModelPose, NodeRow
from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState, Playhead

_ICONS = {
    "part": icons.OF_KIND["piece"],
    "mesh": icons.OF_KIND["placement"],
    "group": icons.FOLDER,
    "bone": icons.BONE,
    "point": icons.OF_KIND["site"],
}


def copy_button(editor: EditorState, name: str, *, beside: bool = False) -> None:
    with imgui_ctx.push_id(name):
        if widgets.button(icons.COPY, f"Copy the name {name}", beside=beside):
            copy_name(editor, name)


def copy_name(editor: EditorState, name: str) -> None:
    imgui.set_clipboard_text(name)
    editor.notify(f"Copied {widgets.plain(name)}.")


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


class ModelDetails:
    def __init__(self, editor: EditorState, pose: ModelPose) -> None:
        self.pose, self.playhead = pose, Playhead()
        self.row: NodeRow | None = None  # the chosen node
        self.listed = "Parts"
        self._editor, self._search = editor, ""
        self._known: NodeRow | None = None  # one that was chosen in the view is scrolled to
        self._lists = {
            "Parts": [row for row in pose.rows if row.kind == "part"],
            "Nodes": pose.rows,
            "Points": [row for row in pose.rows if row.kind == "point"],
        }

    @property
    def name(self) -> str:
        """Of what is chosen in the list that shows, or else of the model."""
        chosen = self.pose.clip if self.listed == "Clips" else self.row and self.row.node.name
        return chosen or self.pose.model.name

    def choose(self, row: NodeRow | None) -> None:
        """From the view. In the list of parts, a node stands for its part."""
        if row and self.listed == "Parts":
            lineage = (self.pose.rows[number] for number in self.pose.model.rig.lineage(row.number))
            row = next((each for each in lineage if each.kind == "part"), row)
        if row and row not in self._lists.get(self.listed, ()):
            self.listed = "Nodes"
        self.row, self._search = row, ""

    def draw(self) -> None:
        model = self.pose.model
        size = " × ".join(
            f"{each:.3g}" if each < 100 else f"{each:,.0f}" for each in np.ptp(model.mesh.bounds, 0)
        )
        widgets.note(f"{size} m, and {_counted(len(model.mesh.triangles), 'triangle')}")
        widgets.tip("Its width along X, its height along Y, and its depth along Z")
        for problem in model.omissions:
            widgets.show_problem(problem.severity, problem.message)
        counts = {title: len(rows) for title, rows in self._lists.items()} | {
            "Clips": len(model.rig.animations)
        }
        imgui.spacing()
        for title, count in counts.items():
            if widgets.button(f"{title} {count:,}###{title}", lit=title == self.listed):
                self.listed = title
            imgui.same_line(0, 2)
        imgui.new_line()
        self._search = widgets.search_field(self._search, f"Search its {self.listed.lower()}")
        with imgui_ctx.begin_child("list", ImVec2(0, -34)):
            self._clips() if self.listed == "Clips" else self._nodes()
        copy_button(self._editor, self.name)
        imgui.same_line()
        imgui.text_unformatted(widgets.plain(self.name))

    def _nodes(self) -> None:
        rows = [row for row in self._lists[self.listed] if matches_search(self._search, row.node.name)]
        wanted = (
            rows.index(self.row) if self.row and self.row is not self._known and self.row in rows else None
        )
        for _, row in widgets.rows(rows, wanted):
            indent = "   " * min(row.depth, 8) * (self.listed == "Nodes" and not self._search)
            if widgets.row(f"{indent}{_ICONS[row.kind]}  {row.node.name}", row is self.row):
                self.row = None if row is self.row else row
            x, y, z = row.node.origin
            lines = [f"A {row.kind} at {x:.3f}, {y:.3f}, {z:.3f}, with {_counted(row.triangles, 'triangle')}"]
            if imgui.is_item_hovered():
                widgets.tip(
                    "\n".join([*lines, *(f"{key}: {value}"[:200] for key, value in row.node.extras.items())])
                )
        self._known = self.row

    def _clips(self) -> None:
        animations, pose = self.pose.model.rig.animations, self.pose
        for _, clip in widgets.rows([each for each in animations if matches_search(self._search, each)]):
            if widgets.row(f"{icons.PLAY}  {clip}", clip == pose.clip):
                pose.clip = None if clip == pose.clip else clip
                self.playhead.run(0) if pose.clip else self.playhead.stop(0)
            imgui.same_line(imgui.get_window_width() - 62)
            imgui.text_disabled(f"{animations[clip].seconds:.2f} s")
