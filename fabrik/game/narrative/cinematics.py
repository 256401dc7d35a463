"""Cinematics in play: one at a time takes the camera from the player, speaks its lines, and hands it back."""

from typing import Annotated

from fabrik.charts.verbs import Refers, handed
from fabrik.content.assets import Assets
from fabrik.content.cinematics import CinematicTimeline
from fabrik.game.check_context import CheckContext, seconds_of
from fabrik.game.forecast import (
    Forecast,
    Happening,
)
from fabrik.game.geometry import clamp, ease_in_out, shortest_turn
from fabrik.game.input import TICK, share_of, tick_of
from fabrik.game.narrative import speech
from fabrik.game.narrative.camera_path import still_at, view_at
from fabrik.game.sight import Framing
from fabrik.game.verb import Activity, activity
from fabrik.game.world import Shot, View, World

_GLIDE, _SLOWEST_GLIDE = 1.2, 3.0  # seconds, for the camera to come from where it was
_GLIDING_SPEED = 25.0
_ARC = 0.6  # of the distance: a long glide goes over the roofs


def enqueue(world: World, assets: Assets, name: str, owner: str) -> None:
    from_the_eye = not world.shots and world.tick > 0  # a game that opens on one has no view to come from
    world.shots.append(Shot(name, owner, from_the_eye))
    if from_the_eye:
        _take_from(world.shots[0], assets, _own_view(world))


def cut_to(world: World, assets: Assets, name: str, owner: str) -> None:
    """With no glide, unless it has to wait for another."""
    if all(shot.over for shot in world.shots):
        world.shots[:] = [Shot(name, owner)]
    else:
        enqueue(world, assets, name, owner)


def is_pending(world: World, owner: str) -> bool:
    return any(shot.owner == owner and not shot.over for shot in world.shots)


def showing(world: World) -> Shot | None:
    """The one that can be skipped."""
    return world.shots[0] if world.shots and not world.shots[0].over else None


def cut(world: World, assets: Assets, owner: str) -> None:
    """End an owner's cinematics and lines."""
    speech.cancel(world.speech, owner)
    world.shots[1:] = [shot for shot in world.shots[1:] if shot.owner != owner]
    if (shot := showing(world)) and shot.owner == owner:
        _hand_back(world, assets, shot)


def cut_short(world: World, assets: Assets, shot: Shot) -> float:
    """End the one that is showing at its last view, and return the seconds that it had left."""
    cinematic = assets.cinematics.get(shot.cinematic)
    left = max(_ticks(cinematic) - shot.ticks, 0) if cinematic else 0
    shot.ticks += left
    speech.cancel(world.speech, shot.owner)
    _hand_back(world, assets, shot)
    return left * TICK


def advance(world: World, assets: Assets) -> None:
    """The camera holds on the last keyframe until the cinematic's lines have been spoken."""
    if not world.shots:
        return
    shot = world.shots[0]
    if shot.over and (len(world.shots) > 1 or _glided(shot) == 1):
        view = _camera(world, assets, shot)
        del world.shots[0]
        if not world.shots:
            return
        _take_from(shot := world.shots[0], assets, view)
    shot.ticks += 1
    if not shot.over:
        cinematic = assets.cinematics.get(shot.cinematic)
        for seconds, line in cinematic.cues if cinematic else ():
            if tick_of(seconds) == shot.ticks:
                speech.enqueue(world.speech, line, shot.owner)
        if not cinematic or (
            shot.ticks >= _ticks(cinematic) and not speech.is_pending(world.speech, shot.owner)
        ):
            _hand_back(world, assets, shot)


def framing(world: World, assets: Assets) -> Framing | None:
    if not world.shots:
        return None
    shot = world.shots[0]
    glided = ease_in_out(_glided(shot))
    share = 1 - glided if shot.over else glided if shot.from_the_eye else 1.0
    cinematic = None if shot.over else assets.cinematics.get(shot.cinematic)
    still = still_at(cinematic, shot.ticks * TICK) if cinematic else None
    return Framing(_camera(world, assets, shot), share, not shot.over, still)


def _ticks(cinematic: CinematicTimeline) -> int:
    return tick_of(max([cinematic.seconds, *(seconds for seconds, _ in cinematic.cues)]))


def _hand_back(world: World, assets: Assets, shot: Shot) -> None:
    shot.astray = _between(_own_view(world), _camera(world, assets, shot))
    shot.over, shot.ticks = True, 0


def _take_from(shot: Shot, assets: Assets, view: View) -> None:
    if cinematic := assets.cinematics.get(shot.cinematic):
        shot.astray = _between(view_at(cinematic, 0), view)


def _camera(world: World, assets: Assets, shot: Shot) -> View:
    cinematic, astray = None if shot.over else assets.cinematics.get(shot.cinematic), shot.astray
    view = view_at(cinematic, shot.ticks * TICK) if cinematic else _own_view(world)
    left = 1 - ease_in_out(_glided(shot))
    arc = max(astray.eye.ground_length - abs(astray.eye.y), 0) * _ARC * left * (1 - left)
    eye = view.eye + (astray.eye * left).raised(arc)
    return View(eye, view.yaw + astray.yaw * left, view.pitch + astray.pitch * left)


def _glided(shot: Shot) -> float:
    astray = shot.astray
    seconds = max(astray.eye.length / _GLIDING_SPEED, abs(astray.yaw) * 0.8)
    return share_of(shot.ticks, clamp(seconds, _GLIDE, _SLOWEST_GLIDE))


def _own_view(world: World) -> View:
    return View(world.player.eye, world.player.yaw, world.player.pitch)


def _between(start: View, end: View) -> View:
    return View(end.eye - start.eye, shortest_turn(end.yaw - start.yaw), end.pitch - start.pitch)


@activity("cinematic", outcomes=["cinematic.ended.{name}"])
class PlayCinematic(Activity):
    """Play a flight of cinematics.json, after any that is playing. The player stops, and watches or skips."""

    needs = "machine"
    name: Annotated[str, Refers("cinematic")]
    world = handed(World)
    assets = handed(Assets)

    def start(self) -> None:
        enqueue(self.world, self.assets, self.name, self.key)

    def tick(self) -> str | None:
        return None if is_pending(self.world, self.key) else f"cinematic.ended.{self.name}"

    def stop(self) -> None:
        cut(self.world, self.assets, self.key)

    def forecast(self, content: CheckContext) -> Forecast:
        """Skipping it saves no time, since the clocks run on."""
        cinematic = self.assets.cinematics[self.name]
        spoken = (at + seconds_of(self.assets, line) for at, line in cinematic.cues)
        seconds = max([_ticks(cinematic) * TICK, *spoken])
        ending = Happening((f"cinematic.ended.{self.name}",), "time", seconds, loose=bool(cinematic.cues))
        return Forecast((ending,), holds_the_player=True)
