"""The terrain, coloured by what grows or lies on it."""

from math import dist

from mathutils import Vector, geometry
from mathutils.kdtree import KDTree

from recipes.kit.nodes import Node
from recipes.kit.shape import Face, Shape
from recipes.palette import GRASS, LIME, PATH, SOIL, WHEAT, Colour, mix, shade, srgb
from recipes.town import land, plan, relief, shore
from recipes.town.districts import surveyed
from recipes.town.districts.farm import HAYFIELD
from recipes.town.districts.wilds import TREELINE, forested
from recipes.town.geometry import Spot, patches, ramp

DRY_GRASS, CLOVER, LITTER = srgb("#C2C465"), srgb("#5FA352"), srgb("#5E8A45")
SAND, MUD = srgb("#EBD7A4"), srgb("#9A8A5E")
CRAG, SCREE, SNOW = srgb("#7C8296"), srgb("#A29E9C"), srgb("#FAFAFF")
WET_SAND = srgb("#A69868")
# From the deepest forest to the lightest pasture.
HILL_GREENS = tuple(map(srgb, ("#3A7A48", "#4A8B4B", "#63A251", "#7DB556")))
SNOWLINE = 168
FACETED = 22  # metres beyond the limits, behind the first groves
UNSEEN = 585  # metres from the centre, where the land falls away behind the skyline
UNDER_CROPS = {"wheat": mix(WHEAT, SOIL, 0.4), "soy": srgb("#7E6142"), "sunflowers": srgb("#77683C")}


def terrain() -> Node:
    corners, triangles = land.mesh()
    trees, groves = _index("tree", "pine", "birch", "autumn_tree"), _index("grove", "pine_grove")
    colours = [_colour((corner.x, corner.z), trees, groves) for corner in corners]
    faces = (Face(tuple(corners[i] for i in t), tuple(colours[i] for i in t), smooth=True) for t in triangles)
    seen = (face for face in faces if min(dist((c.x, c.z), plan.CENTRE) for c in face.corners) < UNSEEN)
    return Node("terrain", Shape(tuple(map(_faceted, seen))))


def _faceted(face: Face) -> Face:
    """Far off, one colour to a face stays crisp where blended corners smear. Cliffs and summits are bare."""
    centre = sum(face.corners, Vector()) / 3
    spot = (centre.x, centre.z)
    if plan.beyond_limits(spot) < FACETED:
        return face
    height = centre.y + 45 * patches(spot, 60, 16)
    upness = geometry.normal(face.corners).y
    if height < TREELINE and (upness > 0.74 or centre.y < TREELINE - 25):
        colour = shade(_upland(spot), 1 + 0.36 * patches(spot, 3, 20))
    elif centre.y + 40 * patches(spot, 30, 10) + 25 * upness > SNOWLINE:
        colour = SNOW
    else:
        colour = mix(SCREE, CRAG, ramp(upness, 0.9, 0.6))
    return Face(face.corners, (colour,) * 3)


def _index(*models: str) -> KDTree:
    spots = surveyed().spots_of(models)
    tree = KDTree(len(spots))
    for i, spot in enumerate(spots):
        tree.insert((*spot, 0), i)
    tree.balance()
    return tree


def _colour(spot: Spot, trees: KDTree, groves: KDTree) -> Colour:
    out = plan.beyond_limits(spot)
    colour = mix(_meadow(spot), LITTER, 0.8 * ramp(len(trees.find_range((*spot, 0), 9)), 1, 7))
    colour = mix(colour, _upland(spot), ramp(out, 0, FACETED))
    colour = mix(colour, HILL_GREENS[0], 0.9 * ramp(groves.find((*spot, 0))[2], 26, 12) * ramp(out, -4, 8))
    return _worked(spot, colour) if out < 0 else colour


def _meadow(spot: Spot) -> Colour:
    lush = patches(spot, 34, 11) + 0.6 * patches(spot, 10, 12)
    colour = mix(GRASS, CLOVER, lush * 2.2) if lush > 0 else mix(GRASS, LIME, -lush * 2)
    colour = mix(colour, DRY_GRASS, 0.6 * ramp(patches(spot, 22, 13), 0.15, 0.5))
    return shade(colour, 0.93 + 0.24 * patches(spot, 3.1, 14))


def _upland(spot: Spot) -> Colour:
    wooded = forested(spot) + 0.15 * patches(spot, 7, 19)
    return HILL_GREENS[sum(wooded < edge for edge in (0.15, -0.08, -0.26))]


def _worked(spot: Spot, colour: Colour) -> Colour:
    colour = mix(colour, mix(DRY_GRASS, WHEAT, 0.45), ramp(dist(spot, HAYFIELD), 18, 12))
    for meadow in plan.MEADOWS:
        colour = mix(colour, LIME, 0.45 * ramp(meadow.distance(spot), 4, -3))
    for crop, field in plan.FIELDS:
        colour = mix(colour, UNDER_CROPS[crop], ramp(field.distance(spot), 1.4, 0.4))
    trodden = min(relief.off_road(spot), *(dist(spot, site.spot) - site.floor for site in plan.SITES))
    trodden = min(trodden, *(path.distance(spot) for path in surveyed().paths))
    colour = mix(colour, shade(PATH, 0.8), (0.25 + 0.5 * patches(spot, 6, 17)) * ramp(trodden, 1.6, 0.3))
    beach = ramp(dist(spot, shore.BEACH), 22, 10)
    bank = mix(MUD, SAND, beach + 0.45 + 1.5 * patches(spot, 16, 18))
    bank = mix(bank, WET_SAND, ramp(shore.inland(spot), 1.5, 0.2))
    return mix(colour, bank, ramp(shore.inland(spot) - 5 * beach, 2.8, 0.6))


RECIPES = [terrain]
