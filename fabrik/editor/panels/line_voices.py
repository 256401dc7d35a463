"""A line's clip in each of the game's languages, and the clips that no line plays."""

from functools import lru_cache, partial

from imgui_bundle import imgui, imgui_ctx

from fabrik.content.languages import english_name
from fabrik.content.script import AnyLine
from fabrik.content.sound.clips import read_clip
from fabrik.editor.documents.recordings import UNUSED, LooseClip
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.clip_buttons import ClipButtons
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.waveform import Waveform
from fabrik.textfiles import drafted, exists
from fabrik.view.debug import theme

_NAME = 190.0  # pixels, for a language's
_LOOSE = 40  # clips that are offered to a line, those most like it first


@lru_cache(maxsize=1)
def _likeliest(loose: tuple[LooseClip, ...], line: str) -> list[LooseClip]:
    return sorted(loose, key=lambda clip: -clip.likeness(line))[:_LOOSE]


class LineVoices:
    def __init__(self, editor: EditorState, wave: Waveform, buttons: ClipButtons) -> None:
        self._editor, self._wave, self._buttons = editor, wave, buttons
        self._recordings = editor.project.recordings

    def draw(self, line: AnyLine, *, with_words: bool) -> None:
        editor, script = self._editor, self._editor.project.script
        imgui.separator_text("Its voice in each language")
        for language in script.languages:
            with imgui_ctx.push_id(f"voice {language}"):
                self._language(line, language)
                if with_words:
                    imgui.set_cursor_pos_x(_NAME)
                    theme.write(" ".join(cue.text for cue in script.cues(line, language)))
        if loose := self._recordings.loose:
            imgui.separator_text("Clips that no line plays")
            for clip in _likeliest(tuple(loose), line.id):
                with imgui_ctx.push_id(editor.project.shown(clip.file)):
                    self._loose(line, clip)

    def _language(self, line: AnyLine, language: str) -> None:
        editor, recordings = self._editor, self._recordings
        if imgui.radio_button(widgets.plain(english_name(language)), editor.language == language):
            editor.language = language
            self._wave.stop(0.0)
        imgui.same_line(max(_NAME, imgui.get_item_rect_size().x + 16))

        def voice(job: partial[None], given: object) -> None:
            job(given)
            editor.language = language

        use = partial(recordings.use_file, line.id, language)
        keep = partial(recordings.keep, line.id, language, suffix=".wav")
        self._buttons.draw((line.id, language), partial(voice, use), partial(voice, keep))
        own, hint = recordings.file_of(line.id, language), f"The clip is kept in {language}/{UNUSED}."
        if widgets.button("Detach", hint, usable=own, beside=True):
            self._wave.stop(0.0)
            with editor.editing():
                recordings.detach(line.id, language)
        imgui.same_line()
        script = editor.project.script
        if own and not script.clip_length(own):
            widgets.text(f"{icons.ERROR} {widgets.plain(own.name)} cannot be played.", widgets.BAD)
        elif own:
            imgui.text_unformatted(f"{icons.SOUND} {script.clip_length(own):.1f} s")
            widgets.tip(editor.project.shown(own))
        else:
            imgui.text_disabled(self._fallback(line, language))

    def _fallback(self, line: AnyLine, language: str) -> str:
        script = self._editor.project.script
        file = script.clip_file(line.id, language)
        for other in script.languages:
            if file and file == self._recordings.file_of(line.id, other):
                return f"It plays the {english_name(other)} clip."
        return "It plays its usual clip." if file and exists(file) else "It is only shown."

    def _loose(self, line: AnyLine, clip: LooseClip) -> None:
        editor = self._editor
        if widgets.button(icons.PLAY, "Listen to it"):
            self._wave.stop(0.0)
            with editor.editing(), drafted(editor.project.script.drafts):
                editor.play(read_clip(clip.file), radio=False)
        if widgets.button(
            "Attach", f"Make it this line's voice in {english_name(clip.language)}", beside=True
        ):
            with editor.editing():
                self._recordings.attach(line.id, clip)
                editor.language = clip.language
        imgui.same_line()
        imgui.text_unformatted(widgets.plain(f"{clip.language}/{clip.file.name}"))
        imgui.same_line()
        imgui.text_disabled("was set aside" if clip.is_set_aside else "has lost its line")
