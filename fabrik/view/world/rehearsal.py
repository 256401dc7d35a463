"""A picture that is drawn and never shown, so that no shader is compiled in the middle of play."""

import numpy as np
from attrs import evolve

from fabrik.game import standins
from fabrik.game.world import Bubble
from fabrik.view.picture import Picture
from fabrik.view.props import Prop, Shadow


def with_everything(picture: Picture) -> Picture:
    """A plain prop and its shadow, an outlined one, a ghost, and a bubble whose floor is fading in."""
    prop = Prop(standins.cube("prop", 0.1).mesh, np.eye(3, 4))
    props = {"plain": prop, "outlined": evolve(prop, outlined=True), "ghost": evolve(prop, opacity=0.5)}
    bubble = Bubble(picture.sight.eye, "#000000", 0.0, 1.0, full_radius=1.0, radius=0.8)
    return evolve(picture, props=props, shadows=(Shadow(prop, (0, 1, 0, 0)),), bubble=bubble)
