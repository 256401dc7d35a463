"""The sound of the player's feet."""

import math
from typing import Annotated

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import handed, progress
from fabrik.game.input import TICK
from fabrik.game.level.town import Town
from fabrik.game.soundscape import Noise, SoundEffects
from fabrik.game.verb import Activity, SoundName, activity
from fabrik.game.world import World


@activity("footsteps")
class Footsteps(Activity):
    """Sound a step for each `stride` of so many metres on foot, by what is underfoot, and each jump."""

    ground: SoundName
    paving: SoundName | None = None
    water: SoundName | None = None
    jump: SoundName | None = None
    land: SoundName | None = None
    stride: Annotated[float, Between(0.2, 10)] = 1.9
    walked: float = progress(0.0)  # strides
    aloft: bool = progress(False)
    world = handed(World)
    town = handed(Town)
    effects = handed(SoundEffects)

    def tick(self) -> None:
        player, before = self.world.player, self.walked
        if self.aloft == player.grounded:
            self.aloft = not player.grounded
            name = self.land if player.grounded else self.jump if player.velocity.y > 0 else None
            if name and self.world.tick > 1:
                self.effects.append(Noise("sound", name))
        elif player.grounded:
            self.walked += player.velocity.ground_length * TICK / self.stride
            if (step := int(self.walked)) > int(before):
                pitch = 1 + 0.09 * math.sin(step * 2.4)  # so that no two are alike
                self.effects.append(Noise("sound", self._underfoot(), pitch=pitch))

    def _underfoot(self) -> str:
        town, feet = self.town, self.world.player.feet
        if town.surface(feet) > town.ground(feet):
            return self.paving or self.ground
        return (self.water if town.depth(feet.x, feet.z) else None) or self.ground
