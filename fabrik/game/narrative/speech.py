"""The queue of spoken lines. Every line ends, whatever the sound device does."""

from collections.abc import Iterator
from textwrap import shorten

from fabrik.charts import clock
from fabrik.charts.arguments import Seconds
from fabrik.charts.chart import IsTrue, Not
from fabrik.charts.verbs import handed
from fabrik.content.assets import Assets
from fabrik.content.written_lines import WrittenLine
from fabrik.game.check_context import CheckContext, seconds_of
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Notes,
)
from fabrik.game.input import TICK, Input, share_of
from fabrik.game.presence import Presence
from fabrik.game.verb import Activity, Complaints, LineId, activity
from fabrik.game.world import Speech, Utterance, World
from fabrik.problems import Problem

GRACE = 1.0  # how long after its clip a line waits for the device's word
CEILING = 6.0  # how long a line with no clip lasts, unless a verb says otherwise

_LOGGED = 200


def enqueue(speech: Speech, line: str, owner: str, ceiling: float = CEILING, *, remark: bool = False) -> None:
    """Lines never talk over each other, and one owner never has the same line waiting twice."""
    if not any(each.line == line and each.owner == owner for each in speech.queue):
        append(speech, line, owner, ceiling, remark=remark)


def append(speech: Speech, line: str, owner: str, ceiling: float = CEILING, *, remark: bool = False) -> None:
    speech.count += 1
    kept = [each for each in speech.queue if remark or not each.remark]
    speech.queue = [*kept, Utterance(speech.count, line, owner, ceiling, remark=remark)]


def interrupt(speech: Speech, line: str, owner: str) -> None:
    """Ahead of the others. One that is being spoken will start again."""
    append(speech, line, owner)
    *others, own = speech.queue
    for each in others[:1]:
        each.ticks = 0
    speech.queue = [own, *others]


def cancel(speech: Speech, owner: str) -> None:
    speech.queue = [each for each in speech.queue if each.owner != owner]


def is_pending(speech: Speech, owner: str) -> bool:
    return any(each.owner == owner for each in speech.queue)


def listen(speech: Speech, controls: Input, assets: Assets, waiting: int = 0) -> None:
    """The utterance that is `waiting` stays until the player moves it on, as all do for a patient one."""
    if not speech.queue:
        return
    spoken = speech.queue[0]
    spoken.ticks += 1
    if spoken.ticks == 1:
        speech.log = [*speech.log[1 - _LOGGED :], spoken.line]
    length = assets.longest(spoken.line)
    overdue = share_of(spoken.ticks, length + GRACE if length else spoken.ceiling) == 1
    stays = controls.patient or spoken.id == waiting
    if controls.skip or (not stays and (overdue or controls.audio_ended == spoken.id)):
        speech.queue.pop(0)


def silent_end(speech: Speech, assets: Assets, language: str = "") -> int | None:
    """`Input.audio_ended` where there is no sound device: a line lasts just its length."""
    for spoken in speech.queue[:1]:
        length = assets.length(spoken.line, language)
        if length and (spoken.ticks + 1) * TICK >= length:
            return spoken.id
    return None


@activity("say", outcomes=["audio.ended.{line}"])
class Say(Activity):
    """Speak a line, after those already waiting: a `speaker` and a `text`, or the id of a recorded `line`.

    A text is shown for its reading time. A recorded line whose clip cannot be loaded lasts `ceiling` seconds.

    With `once`, it is not said again until the mission is rolled back or started afresh. A `remark` is
    dropped, even half spoken, as soon as a line that is not one comes after it. Nobody makes one to a player
    who is in conversation, nor a job to one who is away from it, nor the story to one who follows a job.
    """

    line: LineId
    ceiling: Seconds = CEILING
    once: bool = False
    remark: bool = False
    world = handed(World)
    presence = handed(Presence)

    @property
    def queues(self) -> bool:
        return not (self.once or self.remark)  # those may end before the lines ahead of them

    def run(self) -> None:
        self._speak(self.role.mission)

    def start(self) -> None:
        self._speak(self.key)

    def tick(self) -> str | None:
        return None if is_pending(self.world.speech, self.key) else f"audio.ended.{self.line}"

    def stop(self) -> None:
        cancel(self.world.speech, self.key)

    def _speak(self, owner: str) -> None:
        if self.remark and self._would_interrupt():
            return
        if self.once:
            said = self.world.speech.said.setdefault(self.role.mission, [])
            if self.line in said:
                return
            said.append(self.line)
        enqueue(self.world.speech, self.line, owner, self.ceiling, remark=self.remark)

    def _would_interrupt(self) -> bool:
        presence, world = self.presence, self.world
        return presence.away or world.meeting is not None or (bool(world.followed) and not presence.job)

    def undo(self) -> None:
        speech, speaker = self.world.speech, self.role.mission
        speech.queue = [each for each in speech.queue if (each.owner, each.line) != (speaker, self.line)]
        if speaker in speech.said:
            speech.said[speaker] = [line for line in speech.said[speaker] if line != self.line]

    def check(self, content: CheckContext) -> Complaints:
        if content.call in content.state.activities:
            calls = [*content.state.entry, *content.state.activities]
            queued = [
                each.value for each in calls[: calls.index(content.call) + 1] if isinstance(each.value, Say)
            ]
            yield from cut_short(
                content, self.line, sum(seconds_of(content.assets, say.line) for say in queued)
            )
            yield from never_heard(content)

    def forecast(self, content: CheckContext) -> Forecast:
        """It waits for the lines that its state's entry has begun."""
        said, ended = f"@said {self.line}", (f"audio.ended.{self.line}",)
        if content.call not in content.state.activities:
            return Forecast(on_start={said: True} if self.once else {})
        seconds = begun_on_entry(content) + (seconds_of(content.assets, self.line) or self.ceiling)
        if not self.once:
            return Forecast((Happening(ended, "time", seconds, loose=True),))
        first = Happening(ended, "time", seconds, Not(IsTrue(said)), loose=True)
        return Forecast((first, Happening(ended, "time", when=IsTrue(said))), on_stop={said: True})

    def notes(self) -> Notes:
        speech = self.world.speech
        said = self.line in speech.said.get(self.role.mission, ())
        return {f"@said {self.line}": said and not any(each.line == self.line for each in speech.queue)}


def begun_on_entry(content: CheckContext) -> float:
    """The seconds of the lines that a state's entry has queued."""
    said = (each.value for each in content.state.entry if isinstance(each.value, Say))
    return sum(seconds_of(content.assets, each.line) or each.ceiling for each in said if not each.remark)


def never_heard(content: CheckContext) -> Iterator[Problem]:
    """Of two lines in one `while`, the end of the first is `audio.ended` too."""
    state = content.state
    earlier = state.activities[: state.activities.index(content.call)]
    ways = (way for events, choice in state.on if {"audio", "audio.ended"} & {*events} for way in choice)
    leaves = any(way.targets and not way.guard and state.is_inside(way.domain) for way in ways)
    if leaves and any(event.name.startswith("audio.ended.") for each in earlier for event in each.outcomes):
        message = (
            f"this is never heard, since audio.ended leaves {state.path or state.name} as the line "
            "before it ends. List both lines in one `conversation`."
        )
        yield content.call.location.problem("cut-short", message, "warning")


def cut_short(content: CheckContext, line: str, end: float) -> Iterator[Problem]:
    """Each timer that leaves a state while the line that it waits for is still being spoken."""
    state = content.state
    for delay, choice in (timer for above in state.lineage for timer in above.after.items()):
        for transition in choice:
            if transition.targets and state.is_inside(transition.domain) and clock.seconds(delay) < end:
                known = content.assets.lines.get(line)
                name = shorten(str(known), 50) if isinstance(known, WrittenLine) else line
                message = (
                    f"this timer leaves {state.path or state.name} after {clock.seconds(delay):g} s, but "
                    f"the line '{name}' lasts until {end:.1f} s. Lengthen it, or wait for audio.ended."
                )
                yield transition.location.problem("cut-short", message, "warning")
