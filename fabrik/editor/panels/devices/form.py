"""The kinds of field that a device's entries have. Each sets one key, as one step."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial

from imgui_bundle import imgui, imgui_ctx

from fabrik.editor.documents.devices.covers import put_under
from fabrik.editor.documents.devices.fields import line_of, set_field, set_line, spoken, value_of
from fabrik.editor.documents.devices.outline import Address, names_in, positions_in
from fabrik.editor.documents.devices.values import renamed
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.devices.state import DeviceTabState
from fabrik.text_encoding import composed

_NONE, _BARE = "(none)", "(no stop)"

_typing: tuple[int, str] = 0, ""  # only one field is ever being typed in


def typed_field(title: str, value: str, hint: str = "") -> str | None:
    """The new text, once Enter is pressed or the field is left."""
    global _typing
    name = widgets.label(title)
    key, flags = imgui.get_id(name), imgui.InputTextFlags_.auto_select_all
    text = imgui.input_text_with_hint(name, hint, _typing[1] if _typing[0] == key else value, flags)[1]
    if imgui.is_item_active():
        _typing = key, text
    elif _typing[0] == key:
        _typing = 0, ""
    return composed(text.strip()) if imgui.is_item_deactivated() and text != value else None


def draw_member(title: str, words: str, remove: Callable[[], None]) -> None:
    """One line of a list."""
    widgets.label(title)
    if widgets.button(f"×##{widgets.plain(words)}", "Remove it"):
        remove()
    imgui.same_line()
    imgui.text_unformatted(widgets.plain(words))


@contextmanager
def group(title: str, *, is_open: bool = False) -> Iterator[bool]:
    flags = imgui.TreeNodeFlags_.default_open * is_open | imgui.TreeNodeFlags_.span_avail_width
    shown = imgui.tree_node_ex(title, flags | imgui.TreeNodeFlags_.no_tree_push_on_open)
    with imgui_ctx.push_id(title):
        yield shown


class Form:
    def __init__(self, state: DeviceTabState, address: Address) -> None:
        self.state, self.address = state, address

    def word(self, key: str) -> str:
        value = value_of(self.state.device, self.address, key)
        return ", ".join(names_in({key: value}, key))

    def set(self, key: str, value: object) -> None:
        self.state.edit(set_field, self.address, key, value)

    def text(self, title: str, key: str, hint: str = "", tip: str = "") -> None:
        """The `hint` is what the game takes, while it is empty."""
        if (text := typed_field(title, self.word(key), hint)) is not None:
            self.set(key, text)
        widgets.tip(tip)

    def flag(self, title: str, key: str, tip: str = "") -> None:
        if widgets.tick(title, is_on := self.word(key).lower() == "true"):
            self.set(key, not is_on)
        widgets.tip(tip)

    def one_of(
        self, title: str, key: str, options: Collection[str], tip: str = "", *, needed: bool = False
    ) -> None:
        shown = options if needed else [_NONE, *options]
        if (picked := widgets.choice(title, self.word(key) or _NONE, shown)) is not None:
            self.set(key, "" if picked is _NONE else picked)
        widgets.tip(tip)

    def node(self, title: str, key: str, tip: str = "", *, drawn: bool = False, needed: bool = False) -> None:
        """With `drawn`, one that has a mesh."""
        rows = sorted(self.state.named.values(), key=lambda row: (bool(row.triangles), row.number))
        self.one_of(
            title, key, [row.node.name for row in rows if row.triangles or not drawn], tip, needed=needed
        )

    def names(self, title: str, key: str, options: Collection[str], tip: str = "") -> None:
        names = names_in(self.state.reading.outline.entry(self.address), key)
        with imgui_ctx.push_id(key):
            for at, name in enumerate(names):
                others = [each for each in names if each != name]
                draw_member(title * (not at), name, partial(self.set, key, others))
            if picked := self._adding(title * (not names), [it for it in options if it not in names], tip):
                self.set(key, [*names, picked])

    def positions(
        self,
        title: str,
        key: str,
        options: Collection[str],
        tip: str,
        change: Callable[[str, str | None], None] | None = None,
        remove: Callable[[str], None] | None = None,
    ) -> None:
        """Controls, each at a stop or bare."""
        outline = self.state.reading.outline
        now = positions_in(outline.entry(self.address), key)
        change = change or (lambda name, stop: self.set(key, now | {name: stop or ""}))
        remove = remove or (lambda name: self.set(key, renamed(now, name, None)))
        with imgui_ctx.push_id(key):
            for at, (name, stop) in enumerate(now.items()):
                draw_member(title * (not at), name, partial(remove, name))
                if stops := outline.stops_of(name):
                    imgui.same_line(imgui.get_window_width() - 112)
                    if picked := widgets.choice(f"##{widgets.plain(name)}", stop or _BARE, [_BARE, *stops]):
                        change(name, "" if picked is _BARE else picked)
            others = [each for each in options if each not in now and each != self.address.name]
            if picked := self._adding(title * (not now), others, tip):
                change(picked, None)

    def movement(self) -> None:
        """A slider that shows the chosen control moving. It changes nothing."""
        state, playhead = self.state, self.state.playhead
        if not (control := state.control):
            return
        widgets.label("Move it")
        title = f"{icons.PAUSE if playhead.is_running else icons.PLAY}###move"
        if widgets.button(title, "Show it moving (Space)") or state.editor.pressed(imgui.Key.space):
            playhead.stop() if playhead.is_running else playhead.run(0)
        imgui.same_line(0, 2)
        stop = widgets.plain(control.stops[round(state.value * control.last)]).replace("%", "%%")
        flags = imgui.SliderFlags_.no_input | imgui.SliderFlags_.no_round_to_format
        moved, value = imgui.slider_float(widgets.label("##value"), state.value, 0, 1, stop, flags)
        if moved:
            playhead.stop()
            state.value = value

    def line(self, tip: str) -> None:
        """Written in place, or else one of the manifest's."""
        state = self.state
        speaker, text = line_of(state.reading.outline.entry(self.address))
        speaker = speaker if text else state.speakers.get(self.address, "")
        if not self.word("line"):
            if (typed := typed_field("Speaker", speaker, "nobody")) is not None:
                if text:
                    state.edit(set_line, self.address, typed, text)
                else:
                    state.speakers[self.address] = typed
            if (typed := typed_field("Says", text, "nothing")) is not None:
                state.edit(set_line, self.address, *spoken(typed, speaker))
            widgets.tip(tip)
        if not text and (self.word("line") or state.editor.project.dialogue.lines):
            self.one_of("Line", "line", state.editor.project.dialogue.lines, f"{tip}, from the Dialogue tab")

    def under(self) -> None:
        outline, name = self.state.reading.outline, self.address.name
        above = [it for it, its in outline.controls.items() if name in names_in(its, "over")]
        covers = [it for it in dict.fromkeys([*outline.section("covers"), *above]) if it != name]
        if covers and (picked := widgets.choice("Under", ", ".join(above) or _NONE, [_NONE, *covers])):
            self.state.edit(put_under, name, "" if picked is _NONE else picked)

    def _adding(self, title: str, options: list[str], tip: str) -> str | None:
        with widgets.enabled(options):
            picked = widgets.choice(title, "Add…", options)
        widgets.tip(tip)
        return picked
