"""All that a window is given."""

from attrs import Factory, define

from fabrik.devices.speakers import Speakers
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.faults import Faults
from fabrik.game.replaying import Replay
from fabrik.shell.shell import Shell


@define
class Showing:
    """With a `bot` or a `replay`, the player only watches."""

    shell: Shell
    speakers: Speakers
    faults: Faults = Factory(Faults)
    bot: Autoplay | None = None
    replay: Replay | None = None
