"""The gallery's grid. Only the pictures that are on screen are drawn, a few in each frame."""

from time import monotonic

from attrs import frozen
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.model_pose import ModelPose
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.model_stage import ModelStage, posed_props, stage_camera
from fabrik.editor.panels.model_view import draw_picture
from fabrik.problems import ContentError
from fabrik.view import palette
from fabrik.view.debug import theme
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.graphics_presets import Preset

_SIDE, _CAPTION = 104.0, 20.0  # pixels
_BUDGET = 0.012  # seconds of a frame, after which no other picture is begun


@frozen
class Thumbnail:
    source: object  # its file, as it was
    picture: Framebuffer | None  # None for a model that cannot be read


class ThumbnailGrid:
    def __init__(self, editor: EditorState, preset: Preset) -> None:
        self.thumbnails: dict[str, Thumbnail] = {}
        self.columns = 1
        self._editor, self._stage = editor, ModelStage(preset)
        self._deadline = 0.0

    def draw(self, names: list[str], chosen: str, *, reveal: bool) -> str | None:
        """Returns the one that was clicked."""
        self._deadline, clicked = monotonic() + _BUDGET, None
        gap = imgui.get_style().item_spacing.x
        self.columns = across = max(int((imgui.get_content_region_avail().x + gap) // (_SIDE + gap)), 1)
        wanted = names.index(chosen) // across if reveal and chosen in names else None
        for _, start in widgets.rows(range(0, len(names), across), wanted):
            for index, name in enumerate(names[start : start + across]):
                if index:
                    imgui.same_line()
                clicked = name if self._tile(index, name, name == chosen) else clicked
        return clicked

    def _tile(self, index: int, name: str, chosen: bool) -> bool:
        corner, canvas = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        clicked = imgui.selectable(f"##{index}", chosen, 0, ImVec2(_SIDE, _SIDE + _CAPTION))[0]
        widgets.tip(name)
        thumbnail = self._thumbnail(name) if imgui.is_item_visible() else None
        far = ImVec2(corner.x + _SIDE, corner.y + _SIDE)
        if thumbnail and thumbnail.picture:
            draw_picture(thumbnail.picture, corner, ImVec2(_SIDE, _SIDE))
        else:
            canvas.add_rect_filled(corner, far, theme.packed(palette.PLATE))
        is_broken = thumbnail and not thumbnail.picture
        ink = theme.packed(widgets.BAD if is_broken else palette.PAPER)
        if is_broken:
            canvas.add_text(ImVec2(corner.x + 20, corner.y + 42), ink, f"{icons.ERROR}  Broken")
        if self._editor.project.model_cache.is_built_in(name):
            canvas.add_text(ImVec2(corner.x + 4, corner.y + 1), theme.packed(palette.FADED), "built in")
        canvas.push_clip_rect(corner, ImVec2(far.x, far.y + _CAPTION), True)
        canvas.add_text(ImVec2(corner.x + 2, far.y + 2), ink, widgets.plain(name))
        canvas.pop_clip_rect()
        return clicked

    def _thumbnail(self, name: str) -> Thumbnail | None:
        """The model is not kept, so a hundred large ones cost only their pictures."""
        cache, known = self._editor.project.model_cache, self.thumbnails.get(name)
        if known and known.source == cache.sources[name]:
            return known
        self._editor.animated = True
        if monotonic() > self._deadline:
            return known
        try:
            model = cache.read(name)
        except ContentError:
            picture = None
        else:
            side = round(_SIDE * imgui.get_io().display_framebuffer_scale.x)
            picture = Framebuffer((side, side))
            self._stage.draw(model, posed_props(ModelPose(model)), stage_camera(picture.size), picture, 4)
        self.thumbnails[name] = Thumbnail(cache.sources[name], picture)
        return self.thumbnails[name]
