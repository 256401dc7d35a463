"""One model alone, drawn by the game's renderer. It is scaled to one size, from a fuse to a hill."""

import math
from collections.abc import Collection

import numpy as np
from attrs import evolve

from fabrik.content.models.model import Model
from fabrik.editor.documents.model_pose import ModelPose
from fabrik.editor.documents.world_transforms import Array
from fabrik.game.affordances import Aim
from fabrik.game.environment import HOURS, Environment, Fade
from fabrik.game.geometry import Vec, facing
from fabrik.game.sight import Sight
from fabrik.game.world import Bubble
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.graphics_presets import Preset
from fabrik.view.rendering.placement_table import StaticScene
from fabrik.view.rendering.renderer import Renderer
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.prop import Prop

YAW, PITCH = math.pi + 0.6, -0.35  # from the front, a little to one side and above
RADIUS = 2.0  # metres, of the sphere round any model

_FIELD = math.radians(32)
_FADED = 0.16  # the opacity of all but the chosen nodes
_BACKDROP = Bubble(Vec(), "#566079", 1.0, 0.0, full_radius=1000.0, radius=200.0)  # too young for a floor


def stage_matrix(model: Model) -> Array:
    """From the model's space to the stage's, where its middle is on the origin."""
    ends = np.array(model.mesh.bounds)
    scale = 2 * RADIUS / max(float(np.linalg.norm(ends[1] - ends[0])), 1e-6)
    return np.block([[np.eye(3) * scale, -ends.mean(axis=0)[:, None] * scale], [np.zeros(3), 1]])


def stage_camera(
    size: tuple[int, int], yaw: float = YAW, pitch: float = PITCH, zoom: float = 1.0, target: Vec = Vec()
) -> Camera:
    """At a zoom of 1, the whole model fits."""
    half = math.atan(math.tan(_FIELD / 2) * min(size[0] / size[1], 1))
    return Camera.at(target - facing(yaw, pitch) * (RADIUS / math.sin(half) / zoom), yaw, pitch, size, _FIELD)


def posed_props(pose: ModelPose, chosen: Collection[int] = ()) -> list[Prop]:
    """On the stage. If some nodes are chosen, by their numbers, those are lit and the rest fade."""
    rig, matrix = pose.model.rig, stage_matrix(pose.model)[:3]
    skinning = rig.skinning(pose.placed()) if pose.clip and len(rig.joints) else None
    if not (pose.spread or chosen):
        return [Prop(pose.model.mesh, matrix, skinning=skinning)]
    props, matrices = [], np.tile(matrix, (len(pose.rows), 1, 1))
    matrices[:, :, 3] += pose.offsets() @ matrix[:, :3].T
    for row in pose.rows:
        if mesh := row.node.mesh:
            prop = Prop(mesh, matrices[row.number], skinning=skinning)
            if row.number in chosen:
                prop = evolve(prop, glow=0.15, outlined=True)
            elif chosen:
                prop = evolve(prop, opacity=_FADED)
            props.append(prop)
    return props


class ModelStage:
    def __init__(self, preset: Preset) -> None:
        self._preset = evolve(preset, per_pixel=True, reflections=False, shadow_side=16, shadow_frames=1)
        self._renderer: Renderer | None = None  # made when it is first needed
        self._model: Model | None = None
        self._sampled: Framebuffer | None = None

    def draw(
        self, model: Model, props: list[Prop], camera: Camera, target: Framebuffer, samples: int
    ) -> None:
        """`props` are of that model. What the GPU holds of the last one is let go."""
        if not self._renderer:
            self._renderer = Renderer(StaticScene([], True, lambda _: 0.0, lambda _: None), self._preset)
        if model is not self._model:
            self._model = model
            self._renderer.forget_props()
        if samples and not (self._sampled and self._sampled.size == target.size):
            self._sampled = Framebuffer(target.size, samples)
        frame = self._sampled if samples and self._sampled else target
        sight = Sight(0, camera.eye, camera.yaw, camera.pitch, Aim(camera.eye))
        picture = Picture.bare(sight, Environment(Fade(HOURS["noon"], HOURS["noon"])))
        named = {str(index): prop for index, prop in enumerate(props)}
        self._renderer.draw(evolve(picture, props=named, bubble=_BACKDROP), camera, frame)
        if frame is not target:
            frame.copy_to(target)
