"""A picture that is drawn and never shown, so that no shader is compiled in the middle of play."""

import numpy as np
from attrs import evolve

from fabrik.game.level import fallback_models
from fabrik.game.world import Bubble
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.prop import Prop, PropShadow


def warmup_picture(picture: Picture) -> Picture:
    """A plain prop and its shadow, an outlined one, a ghost, and a bubble whose floor is fading in."""
    prop = Prop(fallback_models.cube("prop", 0.1).mesh, np.eye(3, 4))
    props = {"plain": prop, "outlined": evolve(prop, outlined=True), "ghost": evolve(prop, opacity=0.5)}
    bubble = Bubble(picture.sight.eye, "#000000", 0.0, 1.0, full_radius=1.0, radius=0.8)
    return evolve(picture, props=props, shadows=(PropShadow(prop, (0, 1, 0, 0)),), bubble=bubble)
