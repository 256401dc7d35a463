"""The devices that stand on shelves, closed and clean."""

from collections.abc import Iterator

from fabrik.content.caches import content_cache
from fabrik.content.map.reader import UNTINTED
from fabrik.content.models.mesh import Mesh
from fabrik.game.geometry import Vec
from fabrik.game.manager import GameManager
from fabrik.game.repair.bench import Bench
from fabrik.game.sight import Shelved
from fabrik.view.scene.device_props import affine, turning
from fabrik.view.scene.prop import Prop

_LAMPLIGHT = 0.9, 0.74, 0.56


def shelved_props(game: GameManager) -> Iterator[tuple[str, Prop]]:
    """A bubble dims them as it does the scenery, so that they are not taken for the work in hand."""
    clear = 1 - max(
        (
            each.opacity * each.radius / each.full_radius
            for each in game.world.bubbles.values()
            if each.full_radius
        ),
        default=0.0,
    )
    for each in game.sight.shelved:
        bench = game.content.queues[each.mission].benches[each.device]
        yield f"shelf/{each.position.xyz}/{each.device}", _prop(each, bench, round(clear**2, 2))


@content_cache(64)
def _prop(shelved: Shelved, bench: Bench, light: float) -> Prop:
    matrix = affine(turning(Vec(), Vec(0.0, shelved.yaw, 0.0))[:3, :3], shelved.position)
    red, green, blue = (light * each for each in (_LAMPLIGHT if shelved.unlit else UNTINTED))
    return Prop(_outside(bench), matrix[:3], unlit=shelved.unlit, dye=(red, green, blue))


@content_cache(32)
def _outside(bench: Bench) -> Mesh:
    assert bench.layout
    device, model = bench.layout.device, bench.model
    covered = (bench.layout.node_of(name) for name, covers in device.covers.items() if covers)
    dirt = (control.node for control in device.controls.values() if control.gesture == "rub")
    damage = (part.damage for part in device.parts.values())
    return model.root.whole_mesh(filter(None, map(model.node, filter(None, (*covered, *dirt, *damage)))))
