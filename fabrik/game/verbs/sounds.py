"""Verbs for effects, music and ambience."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import define

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import Refers, progress
from fabrik.game.geometry import Vec, blend, clamp
from fabrik.game.input import TICK
from fabrik.game.soundscape import RANGE, Noise
from fabrik.game.stage import Action, Activity, PlaceName, Sounding, SoundName, Stage, action, activity

AmbienceName = Annotated[str, Refers("ambience")]
Range = Annotated[float, Between(1, 10_000)]
Volume = Annotated[float, Between(0, 2)]


@action("sound")
@define
class Sound(Action):
    """Play an effect `at` a place, from which it carries for `range` metres.

    By default it comes from the machine's own part, case, vehicle or object. The story's come from nowhere.
    """

    name: SoundName
    at: PlaceName | None = None
    range: Range = RANGE

    def run(self, stage: Stage) -> None:
        at = stage.spot(self.at).centre if self.at else _source(stage)
        stage.game.sounds.append(Noise("sound", self.name, at, self.range))


def _source(stage: Stage) -> Vec | None:
    bench = stage.game.content.benches.get(stage.mission)
    if spot := stage.moving(stage.subject):
        return spot.centre
    if bench and stage.subject in bench.parts:
        return bench.part_pose(stage.repair, stage.subject).position
    if bench:
        return (bench.case_spot if stage.subject else bench.whole)(stage.repair).centre
    return None


@activity("music")
@define
class Music(Sounding):
    """Loop a piece, fading from the last. An inner state's wins over an outer's, and a mission's over all."""

    name: Annotated[str, Refers("music")]
    volume: Volume = 1.0

    def loops(self, stage: Stage) -> Iterator[tuple[str, Noise]]:
        yield "music", Noise("music", self.name, volume=self.volume)


@activity("ambience")
@define
class Ambience(Sounding):
    """Loop a sound everywhere, or `at` a place. With `when`, only while the town is so."""

    name: AmbienceName
    at: PlaceName | None = None
    range: Range = RANGE
    volume: Volume = 1.0
    when: Literal["always", "light", "dark", "powered", "unpowered", "watered"] = "always"

    def loops(self, stage: Stage) -> Iterator[tuple[str, Noise]]:
        town, now = stage.world.town, stage.world.seconds
        dark = clamp(abs(town.hour.at(now) % 24 - 12.5) - 5.25, 0, 1)
        shares = {"light": 1 - dark, "dark": dark, "watered": 1 - town.wilt.at(now)}
        shares |= {"always": 1.0, "powered": town.power.on, "unpowered": not town.power.on}
        if share := shares[self.when]:
            at = stage.spot(self.at).centre if self.at else None
            yield f"{self.name}/{self.at}", Noise("ambience", self.name, at, self.range, self.volume * share)


@activity("motor")
@define
class Motor(Sounding):
    """Loop a sound at the vehicle. It rises with the speed, and is as recorded at `speed` metres a second."""

    needs = "ride"
    name: AmbienceName
    speed: Annotated[float, Between(0.5, 100)] = 9.0

    def loops(self, stage: Stage) -> Iterator[tuple[str, Noise]]:
        if vehicle := stage.world.vehicles.get(stage.subject):
            share = min(abs(vehicle.speed) / self.speed, 1.5)
            at = vehicle.at.raised(1.0)
            yield (
                stage.machine,
                Noise("ambience", self.name, at, RANGE, math.sqrt(share), blend(0.45, 1, share)),
            )


@activity("footsteps")
@define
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

    def tick(self, stage: Stage) -> None:
        player, before = stage.world.player, self.walked
        if self.aloft == player.grounded:
            self.aloft = not player.grounded
            name = self.land if player.grounded else self.jump if player.velocity.y > 0 else None
            if name and stage.world.tick > 1:
                stage.game.sounds.append(Noise("sound", name))
        elif player.grounded:
            self.walked += player.velocity.ground_length * TICK / self.stride
            if (step := int(self.walked)) > int(before):
                pitch = 1 + 0.09 * math.sin(step * 2.4)  # so that no two are alike
                stage.game.sounds.append(Noise("sound", self._underfoot(stage), pitch=pitch))

    def _underfoot(self, stage: Stage) -> str:
        town, feet = stage.game.content.town, stage.world.player.feet
        if town.surface(feet) > town.ground(feet):
            return self.paving or self.ground
        return (self.water if town.depth(feet.x, feet.z) else None) or self.ground
