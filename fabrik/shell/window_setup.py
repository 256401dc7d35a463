"""All that a window is given."""

from attrs import Factory, define

from fabrik.devices.sound.playback import SoundPlayer
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.faults import Faults
from fabrik.game.recording.replay import Replay
from fabrik.shell.shell import Shell


@define
class WindowSetup:
    """With a `bot` or a `replay`, the player only watches."""

    shell: Shell
    sound_player: SoundPlayer
    faults: Faults = Factory(Faults)
    bot: Autoplay | None = None
    replay: Replay | None = None
