"""How much the renderer spends on a frame."""

from attrs import frozen

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "basic render", "software")
_INTEGRATED = (
    "intel",
    "radeon(tm) graphics",
    "radeon graphics",
    "vega",
    "mali",
    "adreno",
    "v3d",
    "svga",
    "virgl",
)


@frozen
class Preset:
    samples: int  # of multisampling
    detail: float  # multiplies each model's distances: those of its simpler shapes, and its range
    per_pixel: bool  # lighting, or else for each vertex
    reflections: bool  # of the town in water, or else of the sky alone
    shadow_side: int  # in texels
    shadow_reach: float  # metres from the centre of the shadow map to its edge
    shadow_taps: int
    shadow_frames: int  # over which a new shadow map is drawn
    # How far, in metres and radians, the view may move before what to draw is chosen again.
    slack: float
    turn_slack: float


PRESETS = {
    "low": Preset(0, 0.8, False, False, 2048, 64.0, 1, 12, 0.5, 0.03),
    "medium": Preset(2, 1.6, True, False, 3072, 110.0, 4, 4, 2.0, 0.1),
    "high": Preset(4, 2.5, True, True, 4096, 140.0, 12, 1, 3.0, 0.2),
}


def preset_for(renderer: str) -> str:
    """A preset's name, from OpenGL's name for what draws."""
    if is_software(renderer):
        return "low"
    return "medium" if any(word in renderer.lower() for word in _INTEGRATED) else "high"


def is_software(renderer: str) -> bool:
    return any(word in renderer.lower() for word in _SOFTWARE)
