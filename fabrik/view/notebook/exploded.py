"""A mended thing, cut into the pieces that the notebook takes it apart into."""

from collections.abc import Iterator

import numpy as np
from attrs import frozen

from fabrik.content.models.mesh import Mesh, joined
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.geometry import Vec
from fabrik.game.repair.bench import Bench

_SPREAD = 0.36  # how far the piece that goes furthest goes, in diagonals of the whole
_DRAWN_OUT = 0.26  # and how far a part goes from its piece
_TALLER = 0.4  # than in a scan: a long thing opens out so much more, and a tall one less, to fit the page


@frozen(eq=False)
class LoosePiece:
    """Its mesh is in the model's space, and the rest is turned and scaled as the placement is."""

    mesh: Mesh
    centre: Vec
    way: Vec  # from there to where it is when all is apart
    label: str = ""
    at_fault: bool = False


def loose_pieces(bench: Bench, culprits: tuple[str, ...]) -> list[LoosePiece]:
    """The modeller's groups. What was at fault comes out of its group, and so does each cover over it."""
    layout, basis = bench.layout, bench.placement.basis
    movers = list(_sound_movers(layout)) if layout else []
    whole = joined([*(piece.mesh for piece in bench.pieces), *(mesh for _, _, mesh in movers)])
    sides = np.ptp(np.array(whole.bounds), axis=0) * np.abs(bench.placement.scale)
    size, taller = float(np.linalg.norm(sides)), _TALLER * (-1 if sides.argmax() == 1 else 1)
    stretch = size * _SPREAD / max(*(piece.direction.length for piece in bench.pieces), 1e-6)
    drawn_out = dict(_drawn_out(layout, culprits)) if layout else {}
    found = []
    for piece in bench.pieces:
        own = [(node, mesh) for node, its, mesh in movers if its == piece.name]
        way, label = (
            piece.direction.raised(piece.direction.y * taller) * stretch,
            piece.name.partition("#")[0],
        )
        if piece.name in bench.broken:
            label = bench.parts[piece.name].label
        rest = joined([piece.mesh, *(mesh for node, mesh in own if node not in drawn_out)])
        found.append(LoosePiece(rest, piece.centre, way, label, not layout and piece.name in culprits))
        for node, mesh in own:
            if layout and (name := drawn_out.get(node)):
                outward = layout.turned(layout.viewpoints[layout.station_of[name]].outward) * (
                    1 / layout.scale
                )
                further = (
                    outward * _DRAWN_OUT if name in culprits else (outward + Vec(0, 1.0, 0)) * _DRAWN_OUT
                )
                centre = Vec(*(basis @ np.mean(mesh.bounds, axis=0)).tolist())
                found.append(
                    LoosePiece(
                        mesh, centre, way + further * size, layout.device.label(name), name in culprits
                    )
                )
    return [each for each in found if len(each.mesh.triangles)]


def _sound_movers(layout: DeviceLayout) -> Iterator[tuple[str, str, Mesh]]:
    """Each node with its piece and its mesh, without the dirt and the damage."""
    device = layout.device
    gone = {part.damage for part in device.parts.values()}
    gone |= {control.node for control in device.controls.values() if control.gesture == "rub"}
    return ((name, it.piece, it.mesh) for name, it in layout.movers.items() if name not in gone)


def _drawn_out(layout: DeviceLayout, culprits: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each node, with the name of its part or control."""
    covers = (cover for name in culprits for cover in layout.device.covers.get(name, ()))
    return ((layout.node_of(name), name) for name in (*covers, *culprits) if name in layout.station_of)
