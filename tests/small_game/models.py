"""Every model is a few boxes."""

import math
from itertools import product

import numpy as np

from tests.gltf import Gltf

_FACES = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
_TRIANGLES = _FACES[:, [0, 1, 2, 0, 2, 3]].ravel()
_UPRIGHT, _ABOUT_FACE = (0, 0, 0, 1), (0, 1, 0, 0)
_LYING = (-math.sin(0.7), 0, 0, math.cos(0.7))

GREY, GREEN, BROWN = (0.5, 0.5, 0.55), (0.2, 0.5, 0.15), (0.4, 0.25, 0.1)
RED, BLUE, YELLOW = (0.7, 0.1, 0.1), (0.1, 0.2, 0.7), (0.9, 0.7, 0.1)


def paint(colour, name="paint", **more):
    return {
        "name": name,
        "pbrMetallicRoughness": {"baseColorFactor": [*colour, 1], "metallicFactor": 0},
    } | more


class Boxes(Gltf):
    """One top node, whose children are the parts."""

    def __init__(self, **extras):
        super().__init__()
        self.node(name="top", extras=extras)

    def box(self, name, size, centre=(0, 0, 0), colour=GREY, parent="top", material=None, **node):
        corners = np.array(list(product((-0.5, 0.5), repeat=3))) * size + centre
        primitive = {
            "attributes": {"POSITION": self._accessor(corners[_TRIANGLES])},
            "material": self._add("materials", material or paint(colour)),
        }
        return self.bone(name, parent, mesh=self._add("meshes", {"primitives": [primitive]}), **node)

    def point(self, name, at, parent="top", **node):
        return self.bone(name, parent, translation=at, **node)


def _pylon():
    model = (
        Boxes()
        .box("footing", (1.2, 0.4, 1.2), (0, 0.2, 0))
        .box("mast", (0.3, 3, 0.3), (0, 1.9, 0), extras={"explode": [0, 0.5, -0.4]})
        .box("relay", (0.4, 0.4, 0.3), (0.4, 1.3, 0.3), RED, extras={"explode": [0.8, 0, 0.2]})
        .box("panel", (0.6, 0.5, 0.1), (-0.4, 2.3, 0.3), BLUE, extras={"explode": [-0.8, 0, 0.2]})
        .box("transformer", (0.5, 0.6, 0.4), (-0.4, 0.8, -0.3), BROWN)
        .box("lever", (0.05, 0.3, 0.05), (0, 0.15, 0), YELLOW, "transformer", translation=(-0.7, 1.1, -0.3))
        .point("lever_grip", (0, 0.3, 0), "lever")
        .point("at_lever", (-1.15, 0, -0.3), rotation=(0, math.sqrt(0.5), 0, math.sqrt(0.5)))
        .point("sparks", (0.4, 1.3, 0.5), "relay", extras={"emit": "sparks"})
        .point("hauler", (0, 0, 3), rotation=_ABOUT_FACE)
        .point("hauler_grip.L", (-0.1, 1.2, 2.65))
        .point("hauler_grip.R", (0.1, 1.2, 2.7))
        .point("helper", (-1.2, 0, 3), rotation=_ABOUT_FACE)
    )
    for clip, turns in {
        "fall": (_UPRIGHT, _LYING),
        "fallen": (_LYING,) * 2,
        "rise": (_LYING, _UPRIGHT),
    }.items():
        model.clip(clip, ("mast", "rotation", (0, 1), turns))
    return model.clip("throw", ("lever", "rotation", (0, 0.5), (_UPRIGHT, _LYING)))


def _case():
    model = Boxes().box("base", (1.6, 0.17, 1.1), (0, 0.085, 0), BLUE)
    model.box("lid", (1.6, 0.08, 1.1), (0, 0.04, 0.55), BLUE, translation=(0, 0.17, -0.55))
    for number, (z, x) in enumerate(product((0.3, -0.24), (-0.56, -0.19, 0.19, 0.56)), 1):
        model.point(f"placeholder_{number}", (x, 0.29, z))
    return model


def _radio():
    """It stands on a table, and has a control of every gesture."""
    model = Boxes().box("table", (0.1, 0.9, 0.1), (0, 0.45, 0), BROWN)

    def box(name, size, at, colour=GREY, parent="top"):
        model.box(name, size, (at[0], at[1] + 1.1, at[2]), colour, parent)

    box("cabinet", (0.6, 0.4, 0.1), (0, 0, 0.05), BROWN)
    box("power_button", (0.05, 0.05, 0.03), (0.22, -0.13, 0.11), RED)
    box("tuning_knob", (0.08, 0.08, 0.03), (0.2, 0.02, 0.11), YELLOW)
    box("dial_lamp", (0.2, 0.04, 0.01), (0.12, 0.14, 0.105))
    box("fluff", (0.2, 0.2, 0.01), (-0.14, 0, 0.11), GREEN)
    box("back_plate", (0.5, 0.32, 0.01), (0, 0, -0.08), BLUE)
    box("latch", (0.06, 0.02, 0.02), (0, 0.18, -0.08), YELLOW)
    box("screw_1", (0.025, 0.025, 0.02), (-0.22, 0.12, -0.09))
    box("screw_2", (0.025, 0.025, 0.02), (-0.22, -0.12, -0.09))
    box("fuse", (0.08, 0.03, 0.03), (0.12, 0.08, -0.03), YELLOW)
    box("soot", (0.03, 0.034, 0.034), (0.12, 0.08, -0.03), (0, 0, 0), "fuse")
    box("amplifier", (0.12, 0.1, 0.04), (-0.1, 0.04, -0.03), GREEN)
    box("lead", (0.03, 0.03, 0.04), (0.04, -0.08, -0.03), RED)
    for name, at in {"fuse": (0.04, 0.08), "lead": (-0.03, -0.08), "amplifier": (-0.19, -0.05)}.items():
        model.point(f"after_{name}", (at[0], at[1] + 1.1, -0.02))
    return model.point("other_socket", (0.16, 1.02, -0.03)).point(
        "fumes", (0, 1.3, 0), extras={"emit": "smoke"}
    )


def _gate():
    return (
        Boxes()
        .box("half.L", (3, 3, 0.3), (3.5, 1.5, 0))
        .box("half.R", (3, 3, 0.3), (-3.5, 1.5, 0))
        .box("leaf", (4, 3, 0.1), (0, 1.5, 0), GREEN, extras={"solid": False})
        .clip("open", ("leaf", "translation", (0, 0.7), ((0, 0, 0), (4, 0, 0))))
    )


def _models():
    lit = paint(GREY, "glass", emissiveFactor=YELLOW, extras={"powered": True})
    spares = {"cable_16a": RED, "cable_25a": BROWN, "cable_6a": YELLOW, "cooling_core": BLUE}
    spares |= {"panel_24v": BLUE, "panel_12v": GREY}
    return {
        "terrain": Gltf().floor(0, 50, paint(GREEN)),
        "pylon": _pylon(),
        "case": _case(),
        "gate": _gate(),
        "radio": _radio(),
        "wall": Boxes().box("wall", (1, 3, 1), (0, 1.5, 0)),
        "crates": Boxes().box("crate", (1, 1, 1), (0, 0.5, 0), BROWN),
        "house": Boxes()
        .box("walls", (6, 4, 5), (0, 2, 0), (0.8, 0.75, 0.6))
        .box("roof", (6.6, 0.6, 5.6), (0, 4.3, 0), RED)
        .box("window", (2, 1, 0.1), (0, 2.4, 2.5), material=lit),
        "lamp": Boxes()
        .box("post", (0.15, 3, 0.15), (0, 1.5, 0))
        .box("bulb", (0.4, 0.3, 0.4), (0, 3.15, 0), material=lit)
        .point("light", (0, 3.1, 0), extras={"light": 7}),
        "tree": Boxes(vegetation=True)
        .box("trunk", (0.4, 2.4, 0.4), (0, 1.2, 0), BROWN)
        .box("crown", (2.4, 2, 2.4), (0, 3.4, 0), GREEN, extras={"sway": 0.05}),
        "plants": Boxes(solid=False, crop=True).box("leaves", (2, 0.8, 2), (0, 0.4, 0), GREEN),
        "screwdriver": Boxes().box("shaft", (0.03, 0.03, 0.3), (0, 0, 0.1), YELLOW),
        **{name: Boxes().box("body", (0.4, 0.3, 0.2), colour=colour) for name, colour in spares.items()},
    }


def write_models(folder):
    for name, model in _models().items():
        model.write(folder / name)
