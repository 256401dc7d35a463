"""The lines: who speaks each, in which clip, and with which words."""

import re
from pathlib import Path

from imgui_bundle import imgui

from fabrik.content import clips
from fabrik.content.assets import FALLBACK_SUBTITLES
from fabrik.content.dialogues import Line
from fabrik.content.subtitles import UNWRITTEN
from fabrik.editor.panels import icons, waveform, widgets
from fabrik.editor.panels.browser import Browser
from fabrik.editor.panels.code import Mender
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.dialogs import Prompt
from fabrik.editor.panels.lines import LANGUAGE_NAMES, LineList
from fabrik.view.debug import look

_NEW_VOICE = "A new voice…"


class DialogueTab:
    def __init__(self, desk: Desk, wave: waveform.Waveform) -> None:
        self.mender = Mender(desk, desk.project.script.document)
        self._desk, self._script, self._wave = desk, desk.project.script, wave
        self._list = LineList(desk)
        self._recording = ""  # the line
        self._last_folder = desk.project.script.document.file.parent

    def draw(self) -> None:
        desk, script = self._desk, self._script
        if self.mender.draw(script.problems):
            return
        with widgets.pane("lines", 330, resizable=True):
            self._adding(script.lines.get(desk.line))
            self._list.draw(list(script.lines.values()))
        imgui.same_line()
        imgui.begin_group()
        if line := script.lines.get(desk.line):
            with widgets.pane("line", 0, -waveform.HEIGHT - 5):
                imgui.push_id(list(script.lines).index(line.id))
                for part in (self._identity, self._clip, self._timing, self._words):
                    part(script.lines[desk.line])
                imgui.pop_id()
            with widgets.pane("wave"):
                self._wave.draw(script.lines[desk.line])
        imgui.end_group()

    def leave(self) -> None:
        self._wave.stop()
        self._finish_the_take()

    def delete(self) -> None:
        desk, names = self._desk, list(self._script.lines)
        if desk.line in names:
            with desk.trying():
                desk.project.delete_line(desk.line)
                desk.say(f"Deleted {desk.line}, with its cues. Its clip stays on disk.")
                at = names.index(desk.line)
                desk.line = (names[at + 1 :] or names[:at][::-1] or [""])[0]

    def _adding(self, line: Line | None) -> None:
        desk, script = self._desk, self._script
        voice = line.voice if line else next(iter(script.voices.values()), None)
        if widgets.button("+ Add a line", "With the next free cue of this voice"):
            with desk.trying(), desk.project.history.step("Add a line"):
                if not voice:
                    script.add_voice("narrator")
                desk.line = script.add(voice or script.voices["narrator"])
            self._list.search = ""
        imgui.same_line()
        if widgets.button(f"{icons.TRASH} Delete", "With its cues (Delete)", usable=line):
            self.delete()

    def _identity(self, line: Line) -> None:
        desk, script = self._desk, self._script
        if (name := widgets.text_field("Id", line.id, width=320)) is not None:
            with desk.trying():
                at = list(script.lines).index(line.id)
                desk.project.rename_line(line.id, name)
                desk.line = list(script.lines)[at]
        widgets.label("Voice", 320)
        voice = widgets.choice("voice", line.voice.id, [*script.voices, _NEW_VOICE])
        if voice in script.voices:
            with desk.trying():
                script.recast(desk.line, script.voices[voice])
        elif voice:
            desk.ask(Prompt("A new voice", "Its id", self._new_voice))

    def _new_voice(self, name: str) -> None:
        with self._desk.project.history.step(f"Add the voice {name}"):
            self._script.add_voice(name)
            self._script.recast(self._desk.line, list(self._script.voices.values())[-1])

    def _clip(self, line: Line) -> None:
        desk, script = self._desk, self._script
        if (audio := widgets.text_field("Audio", line.written_audio, width=-210)) is not None:
            with desk.trying():
                script.set(line.id, "audio", audio)
        imgui.same_line()
        if widgets.button(f"{icons.FOLDER} Choose…", "A sound file. One from elsewhere is copied in."):
            desk.ask(Browser("Choose a clip", self._last_folder, "Use it", self._use, clips.SUFFIXES))
        imgui.same_line()
        if (seconds := desk.booth.recorded) is not None:
            desk.animated = True
            if widgets.button(f"{icons.STOP} {seconds:.1f} s###record", "Stop, and keep the take", lit=True):
                self._finish_the_take()
        elif widgets.button(f"{icons.RECORD} Record###record", "From the microphone"):
            self._wave.stop()
            with desk.trying():
                desk.booth.record()
                self._recording = line.id

    def _use(self, file: Path) -> None:
        self._script.use_clip(self._desk.line, file)
        self._last_folder = file.parent

    def _finish_the_take(self) -> None:
        if self._desk.booth.recorded is not None:
            with self._desk.trying():
                take = self._desk.booth.finish()
                if self._recording in self._script.lines:
                    self._script.keep_clip(self._recording, take, ".wav")

    def _timing(self, line: Line) -> None:
        desk, script = self._desk, self._script
        changed, timecode = widgets.timecode_field(line.timecode)
        if changed:
            with desk.trying():
                script.set(line.id, "timecode", timecode)
        if line.timecode is not None and (cinematics := desk.project.flights.cueing(line.id)):
            warning = f"The cinematic '{cinematics[0]}' cues it too, so it is spoken twice. Remove one."
            look.write(f"{icons.WARNING}  {warning}", widgets.ACCENT)
        if (
            cues := widgets.text_field("Cues", ", ".join(map(str, line.cues)), "their numbers", 160)
        ) is not None:
            with desk.trying():
                script.set_cues(line.id, [int(each) for each in re.findall(r"[0-9]{1,9}", cues)])
        imgui.same_line()
        if widgets.button(
            f"+ Add cue {script.next_cue(line.voice)}###cue", "The next free number of this voice"
        ):
            with desk.trying():
                script.add_cue(line.id)

    def _words(self, line: Line) -> None:
        desk, script = self._desk, self._script
        for language in line.voice.subtitles:
            imgui.push_id(language)
            imgui.spacing()
            if imgui.radio_button(
                widgets.plain(LANGUAGE_NAMES.get(language, language)), desk.language == language
            ):
                desk.language = language
            subtitles = script.subtitles(line.voice, language)
            for problem in subtitles.problems:
                widgets.remark_on(problem)
            for cue in subtitles.cues(tuple(dict.fromkeys(line.cues))):
                words = "" if cue.text == UNWRITTEN else subtitles.words(cue.index).replace("\n", " | ")
                widgets.label(f"Cue {cue.index}")
                changed, words = imgui.input_text_with_hint(
                    f"##{cue.index}", "Its words. A | between spaces breaks the line.", words
                )
                if imgui.is_item_activated():
                    desk.language, self._wave.cue = language, cue.index
                if changed:
                    with desk.trying():
                        subtitles.reword(cue.index, words.replace(" | ", "\n") or UNWRITTEN)
            if missing := script.missing(line, language):
                icon, colour = (
                    (icons.ERROR, widgets.BAD)
                    if language == FALLBACK_SUBTITLES
                    else (icons.WARNING, widgets.ACCENT)
                )
                if widgets.button("Create it" if len(missing) == 1 else "Create them"):
                    with desk.trying():
                        script.create_cues(line.id, language)
                imgui.same_line()
                look.write(f"{icon}  There is no cue {', '.join(map(str, missing))}.", colour)
            imgui.pop_id()
