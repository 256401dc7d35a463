"""A body going through the steps of an interaction."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from attrs import frozen

from fabrik.content.interactions import Interaction, InteractionStep
from fabrik.content.models.rig import Rig
from fabrik.game.bodies.body import FADE, Body, Motion, Place
from fabrik.game.bodies.root_motion import travel_in
from fabrik.problems import suggestion

_INSTANT = 1e-6  # a clip's length is a single-precision number, and sums of ticks are not exact either


@frozen
class Scene:
    """All that an interaction asks of the world. An apparatus is any name that these functions know."""

    interactions: Mapping[tuple[str, str], Interaction]  # by kind and name
    rig: Callable[[str], Rig]  # of a body's model
    kind: Callable[[str], str | None]  # of an apparatus, or None once it is removed
    point: Callable[[str, str], Place | None]  # where one of its points is now
    pose: Callable[[str, str, float], None] = lambda *_: None  # told of its clip, and the time in that


class StepProgress(NamedTuple):
    name: str  # of the step
    done: bool  # the interaction has just ended


def interaction_of(scene: Scene, kind: str, name: str) -> Interaction | None:
    return scene.interactions.get((kind, name))


def place_of(scene: Scene, apparatus: str, point: str) -> Place:
    """Raises `LookupError` for a point that the apparatus does not have."""
    place = scene.point(apparatus, point)
    if place is None:
        raise LookupError(f"{apparatus} has no point '{point}'. Add an empty node of that name to its model.")
    return place


def travel_of(scene: Scene, interaction: Interaction, step: InteractionStep, seconds: float) -> Place:
    """Where a step has the body some seconds into it, in its point's frame."""
    turned = Place(yaw=math.radians(step.turn))
    if not step.travel:
        return turned
    travel = travel_in(scene.rig(interaction.body), step.clip)
    start = turned.then(travel.whole.undone()) if step.travel == "to" else turned
    return start.then(travel.whole if seconds >= travel.seconds else travel.at(seconds))


def start_of(scene: Scene, apparatus: str, name: str) -> Place:
    """Where a body stands as it begins. Raises `LookupError` if the apparatus has no such interaction."""
    interaction = _needed(scene, apparatus, name)
    return _place(scene, apparatus, interaction, interaction.steps[0], 0.0)


def finish_of(scene: Scene, apparatus: str, name: str) -> Place:
    interaction = _needed(scene, apparatus, name)
    return _place(scene, apparatus, interaction, interaction.steps[-1], math.inf)


def begin(body: Body, scene: Scene, apparatus: str, name: str, step: str | None = None) -> None:
    """Start at the first step, or at another. Raises `LookupError` as `start_of` does."""
    interaction = _needed(scene, apparatus, name)
    first = interaction.steps[interaction.index(step or "") or 0]
    _stand(body, scene, apparatus, interaction, first, 0.0)
    body.fade_to(Motion(first.name, apparatus, name))


def advance(body: Body, scene: Scene, seconds: float, in_clip: float | None = None) -> StepProgress | None:
    """Call it after the apparatus has moved. Returns None for a body that is in no interaction.

    With `in_clip`, the clip moves on by that much, or back, while the `seconds` pass.
    """
    motion = body.motion
    if not motion.interaction:
        return None
    body.grow_older(seconds)
    if not (found := step_in(scene, motion)):
        end(body)
        return StepProgress(motion.name, True)
    interaction, index = found
    motion.seconds += seconds if in_clip is None else in_clip
    for step, following in zip(
        interaction.steps[index:], (*interaction.steps[index + 1 :], None), strict=True
    ):
        length = travel_in(scene.rig(interaction.body), step.clip).seconds
        if step.hold or motion.seconds < length - _INSTANT:
            _stand(body, scene, motion.apparatus, interaction, step, motion.seconds)
            break
        past, motion.seconds = motion.seconds - length, length
        _stand(body, scene, motion.apparatus, interaction, step, math.inf)
        age = min(max(past, 0.0), FADE)
        motion = (
            Motion(following.name, motion.apparatus, motion.interaction, past, age)
            if following
            else Motion(age=age)
        )
        body.motions.append(motion)
    body.grow_older(0)
    return StepProgress(step.name, not motion.interaction)


def end(body: Body) -> None:
    """Leave the interaction where it is, and go back to the body's own clips."""
    if body.motion.interaction:
        body.motions.append(Motion())


def step_of(body: Body) -> str | None:
    return body.motion.name if body.motion.interaction else None


def step_in(scene: Scene, motion: Motion) -> tuple[Interaction, int] | None:
    """What a motion plays, unless its apparatus or its step is gone."""
    kind = scene.kind(motion.apparatus) if motion.interaction else None
    interaction = interaction_of(scene, kind, motion.interaction) if kind else None
    index = interaction.index(motion.name) if interaction else None
    return (interaction, index) if interaction and index is not None else None


def _needed(scene: Scene, apparatus: str, name: str) -> Interaction:
    kind = scene.kind(apparatus)
    if kind and (interaction := interaction_of(scene, kind, name)):
        return interaction
    names = [each for its_kind, each in scene.interactions if its_kind == kind]
    raise LookupError(f"{apparatus} has no interaction '{name}'. {suggestion(name, names)}")


def _place(
    scene: Scene, apparatus: str, interaction: Interaction, step: InteractionStep, seconds: float
) -> Place:
    return place_of(scene, apparatus, step.at).then(travel_of(scene, interaction, step, seconds))


def _stand(
    body: Body, scene: Scene, apparatus: str, interaction: Interaction, step: InteractionStep, seconds: float
) -> None:
    if step.apparatus_clip:
        length = travel_in(scene.rig(interaction.body), step.clip).seconds
        scene.pose(apparatus, step.apparatus_clip, seconds % length if step.hold and length else seconds)
    body.stand(_place(scene, apparatus, interaction, step, seconds))
