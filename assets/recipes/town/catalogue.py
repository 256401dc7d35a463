"""How much ground each model needs, and how it meets that ground."""

from dataclasses import dataclass
from typing import Literal

from recipes.town.plan import SIGNPOSTS

# A pad is levelled under it; it stands upright; it leans along its length; it lies on the slope; it floats.
Footing = Literal["pad", "upright", "along", "lying", "afloat"]


@dataclass(frozen=True)
class Kind:
    width: float
    depth: float
    footing: Footing = "upright"
    solid: bool = True
    crown: float = 0  # the radius that it needs overhead
    uneven: float = 0  # of furniture, the most by which the ground under it may rise and fall


def _all(names: str, kind: Kind) -> dict[str, Kind]:
    return dict.fromkeys(names.split(), kind)


# How far each tree's furthest leaf is from its trunk. Crowns may mingle, but may not enter a building.
SPREADS = {
    "tree": 3, "blossom_tree": 2.9, "autumn_tree": 2.6, "willow": 3.1,
    "birch": 2, "pine": 2.5, "fruit_tree": 2.3, "poplar": 1.6, "grove": 12, "pine_grove": 11.1,
}  # fmt: skip

KINDS = {
    **_all("house villa", Kind(8.4, 8.4, "pad")),
    **_all("townhouse cottage", Kind(7.8, 7.4, "pad")),
    "narrow_house": Kind(6.2, 8.4, "pad"),
    **_all("shop cafe", Kind(9, 9, "pad")),
    **_all("apartments tall_apartments", Kind(15, 11, "pad")),
    "workshop": Kind(17, 11, "pad"),
    "school": Kind(22, 12, "pad"),
    "energy_centre": Kind(18, 12, "pad"),
    "farm_tower": Kind(14, 14, "pad"),
    "barn": Kind(10, 13, "pad"),
    "greenhouse": Kind(5.4, 9.2, "pad"),
    "shed": Kind(3.5, 3, "pad"),
    "turbine": Kind(3, 3, "pad", crown=6),
    "line_pylon": Kind(3, 3, "pad", crown=3.5),
    **_all("tree blossom_tree autumn_tree willow", Kind(1, 1, crown=2.1)),
    **_all("birch pine fruit_tree", Kind(1, 1, crown=1.6)),
    "poplar": Kind(1, 1, crown=1.1),
    **_all("grove pine_grove", Kind(1, 1, solid=False, crown=6)),
    "bush": Kind(1.6, 1.6, "lying", solid=False),
    **_all("grass flowers", Kind(0.5, 0.5, "lying", solid=False)),
    "reeds": Kind(1, 1, solid=False),
    **_all("wheat soy sunflowers", Kind(3, 3, "lying", solid=False)),
    "rock": Kind(1.2, 1.2, "lying"),
    "boulder": Kind(3, 3, "lying"),
    **_all("hedge fence stone_wall", Kind(2.2, 0.5, "along")),
    "tall_fence": Kind(3, 0.3),
    "vegetable_bed": Kind(3, 1.5, uneven=0.3),
    "hay_bale": Kind(1.6, 1.6, "lying"),
    "lamp": Kind(0.4, 0.4, crown=0.6),
    **dict.fromkeys(("mailbox", *SIGNPOSTS), Kind(0.4, 0.4)),
    **_all("beehive scarecrow", Kind(0.8, 0.8)),
    "planter": Kind(1.2, 1.2),
    "bench": Kind(1.9, 0.8, uneven=0.16),
    "bike_rack": Kind(3, 2, uneven=0.16),
    "market_stall": Kind(3.2, 2.6, crown=2),
    "fountain": Kind(4.4, 4.4),
    "cafe_table": Kind(2.2, 2.2, crown=1.2),
    "radio": Kind(1, 0.6),
    "mixer": Kind(1.6, 0.7),
    **_all("terrace_dressing market_shutters market_wares", Kind(0, 0, solid=False)),
    "cable_drum": Kind(1.7, 1.7),
    "switch_box": Kind(1.9, 1),
    "sprinkler": Kind(0.4, 0.4, solid=False),
    "crates": Kind(2, 1.5, uneven=0.16),
    "washing_line": Kind(5, 1, crown=1.5, uneven=0.4),
    "swing": Kind(4, 2.5, crown=2, uneven=0.4),
    "solar_panel": Kind(4, 2.5, "lying", crown=2),
    "bunting": Kind(0, 0, solid=False),
    "jetty": Kind(2.4, 2, "afloat"),
    "boat": Kind(1.6, 3.6, "afloat"),
    "lily_pads": Kind(2, 2, "afloat", solid=False),
}
