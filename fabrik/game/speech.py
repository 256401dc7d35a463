"""The queue of spoken lines. Every line ends, whatever the sound device does."""

from fabrik.content.assets import Assets
from fabrik.game.input import TICK, Input, share_of
from fabrik.game.world import Speech, Utterance

GRACE = 1.0  # how long after its clip a line waits for the device's word
CEILING = 6.0  # how long a line with no clip lasts, unless a verb says otherwise

_LOGGED = 200


def enqueue(speech: Speech, line: str, owner: str, ceiling: float = CEILING, *, remark: bool = False) -> None:
    """Lines never talk over each other, and one owner never has the same line waiting twice."""
    if not any(each.line == line and each.owner == owner for each in speech.queue):
        speech.count += 1
        kept = [each for each in speech.queue if remark or not each.remark]
        speech.queue = [*kept, Utterance(speech.count, line, owner, ceiling, remark=remark)]


def cancel(speech: Speech, owner: str) -> None:
    speech.queue = [each for each in speech.queue if each.owner != owner]


def is_pending(speech: Speech, owner: str) -> bool:
    return any(each.owner == owner for each in speech.queue)


def listen(speech: Speech, controls: Input, assets: Assets) -> None:
    if not speech.queue:
        return
    spoken = speech.queue[0]
    spoken.ticks += 1
    if spoken.ticks == 1:
        speech.log = [*speech.log[1 - _LOGGED :], spoken.line]
    length = assets.length(spoken.line)
    overdue = share_of(spoken.ticks, length + GRACE if length else spoken.ceiling) == 1
    if controls.skip or (not controls.patient and (overdue or controls.audio_ended == spoken.id)):
        speech.queue.pop(0)


def silent_end(speech: Speech, assets: Assets) -> int | None:
    """`Input.audio_ended` where there is no sound device: a line lasts as long as its clip."""
    for spoken in speech.queue[:1]:
        length = assets.length(spoken.line)
        if length and (spoken.ticks + 1) * TICK >= length:
            return spoken.id
    return None
