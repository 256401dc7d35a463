"""A designer's own glTF, drawn by real OpenGL. The eye is 3 m in front of a pane, which fills the view."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.gltf import Gltf, image, unlit, uri

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
QUARTERS = [[RED, GREEN], [BLUE, WHITE]]
TEXTURED = {"baseColorTexture": {"index": 0}}
THING = [{"name": "thing"}]
BEHIND = (0, 2, -3)


def textured(source, material=None):
    return Gltf(textures=[{"source": 0}], images=[{"uri": source}]).pane(material or unlit(surface=TEXTURED))


def quarters(pixels):
    return pixels[16::32, 16::32]


def middle(pixels):
    return pixels[30, 32]


@pytest.mark.parametrize("graphics", ["low", "medium", "high"])
def test_light_is_encoded_as_srgb(scene, shoot, graphics):
    game = scene(THING, thing=Gltf().pane(unlit(0.2159, 0.0144, 0.5271)))
    assert middle(shoot(game, graphics)) == pytest.approx((128, 32, 192), abs=1)


@pytest.mark.parametrize("moves", [False, True])
def test_a_placements_tint_multiplies_its_colours(scene, shoot, moves):
    """One with a `mount` is a vehicle, and is not drawn as scenery."""
    steps = b'{"body": "person", "steps": [{"name": "on", "clip": "on", "at": "seat"}]}'
    mount = {"assets/models/thing/thing.mount.interaction.json": steps}
    white, red = (
        middle(
            shoot(scene([{"name": "thing", "tint": tint}], files=mount if moves else (), thing=Gltf().pane()))
        )
        for tint in ("another tool's", "#F00")
    )
    assert white.min() > 100
    assert red[0] > 100 > 3 * red[1:].max()


@pytest.mark.parametrize("moves", [False, True])
def test_a_placement_changes_one_of_its_models_materials_and_no_other_copy(scene, shoot, moves):
    steps = b'{"body": "person", "steps": [{"name": "on", "clip": "on", "at": "seat"}]}'
    mount = {"assets/models/thing/thing.mount.interaction.json": steps} if moves else ()
    thing = Gltf().pane(unlit(1, 0, 0, name="paint")).pane(unlit(0, 0, 1, name="wall"), z=-0.5)
    wishes = {}, {"colour": "#0F0"}, {"opacity": 0}
    nodes = [
        {"name": "thing", "position": [9 * at, 0, 0], "materials": {"paint": wish}}
        for at, wish in enumerate(wishes)
    ]
    game = scene(nodes, files=mount, thing=thing)
    for at, colour in enumerate((RED, GREEN, BLUE)):
        assert middle(shoot(game, eye=(9 * at, 2, 3), target=(9 * at, 2, 0))) == pytest.approx(colour, abs=15)


@pytest.mark.parametrize(("kind", "linked"), [("PNG", False), ("JPEG", True)])
def test_a_texture_is_the_right_way_up(scene, shoot, kind, linked):
    data = image(QUARTERS, kind)
    model = textured("peinture%20%C3%A9.img" if linked else uri(data))
    game = scene(THING, files={"assets/models/thing/peinture é.img": data}, thing=model)
    assert quarters(shoot(game)) == pytest.approx(np.array(QUARTERS), abs=15)


def test_a_texture_keeps_its_colours_and_its_transform(scene, shoot):
    moved = {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [0.5, 0.5]}}}
    model = textured(
        uri(image([[RED, (128, 64, 32)], [RED, RED]])), unlit(surface={"baseColorTexture": moved})
    )
    assert middle(shoot(scene(THING, thing=model))) == pytest.approx((128, 64, 32), abs=1)


def test_a_lit_texture_is_multiplied_by_the_vertex_colours(scene, shoot):
    model = Gltf(textures=[{"source": 0}], images=[{"uri": uri(image([[(255, 255, 0)]]))}])
    model.pane({"pbrMetallicRoughness": TEXTURED}, colours=[(0, 1, 1)] * 4)
    red, green, blue = middle(shoot(scene(THING, thing=model)))
    assert (red, blue) == (0, 0)
    assert green > 150


@pytest.mark.parametrize("source", ["missing.png", "../outside.png", uri(b"not an image")])
def test_a_texture_that_cannot_be_read_costs_one_warning(scene, shoot, source):
    game = scene(THING * 2, thing=textured(source, unlit(0, 0, 0.5271, surface=TEXTURED)))
    assert middle(shoot(game)) == pytest.approx((0, 0, 192), abs=1)
    assert [(each.severity, "drawn without it" in each.remark) for each in game.warnings] == [
        ("warning", True)
    ]


@pytest.mark.parametrize(("mode", "seen"), [("OPAQUE", [0, 0]), ("MASK", [0, 1]), ("BLEND", [0, 0.75])])
def test_alpha_follows_its_mode(scene, shoot, mode, seen):
    veil = uri(image([[(0, 0, 0, 255), (0, 0, 0, 64)]]))
    model = textured(veil, unlit(surface=TEXTURED, alphaMode=mode)).pane(unlit(0.5271, 0, 0), z=-0.1)
    assert quarters(shoot(scene(THING, thing=model)))[0, :, 0] / 192 == pytest.approx(seen, abs=0.02)


@pytest.mark.parametrize("width", [64, 4096])
def test_an_opaque_material_keeps_its_colour_where_its_textures_alpha_is_0(scene, shoot, width):
    Image.new("RGBA", (width, 64), (192, 64, 0, 0)).save(data := BytesIO(), "PNG")
    nodes = [*THING, {"name": "thing", "position": [9, 0, 0], "materials": {"#0": {"opacity": 0.98}}}]
    game = scene(nodes, thing=textured(uri(data.getvalue())))
    for x, away in ((0, 3), (0, 20), (9, 3)):
        assert middle(shoot(game, eye=(x, 2, away), target=(x, 2, 0))) == pytest.approx((192, 64, 0), abs=12)


def extended(**extensions):
    return {
        "extensions": {f"KHR_materials_{name}": each for name, each in ({"unlit": {}} | extensions).items()}
    }


@pytest.mark.parametrize(
    ("glossy", "seen"),
    [
        ({"diffuseFactor": [1, 0, 0, 1]}, [[RED] * 2] * 2),
        ({"diffuseTexture": {"index": 0}}, QUARTERS),
        ({"diffuseFactor": [0, 0, 0, 1], "specularFactor": [0, 1, 0]}, [[GREEN] * 2] * 2),
    ],
)
def test_specular_glossiness_has_its_colour_and_its_texture(scene, shoot, glossy, seen):
    model = textured(uri(image(QUARTERS)), extended(pbrSpecularGlossiness=glossy))
    assert quarters(shoot(scene(THING, thing=model))) == pytest.approx(np.array(seen), abs=15)


@pytest.mark.parametrize(("more", "clear"), [({}, [1, 1]), ({"transmissionTexture": {"index": 0}}, [1, 0])])
def test_transmission_shows_what_is_behind_it(scene, shoot, more, clear):
    glass = extended(transmission={"transmissionFactor": 1} | more)
    model = textured(uri(image([[RED, BLUE]])), glass).pane(unlit(0, 1, 0), z=-0.1)
    seen = quarters(shoot(scene(THING, thing=model)))[0]
    assert 1 - seen[:, 0] / seen[:, 1] == pytest.approx(np.array(clear) * 0.75, abs=0.04)


def test_an_emissive_texture_has_coordinates_of_its_own(scene, shoot):
    moved = {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}}
    black = TEXTURED | {"baseColorFactor": [0, 0, 0, 1]}
    material = {"pbrMetallicRoughness": black, "emissiveFactor": [1, 1, 1], "emissiveTexture": moved}
    seen = quarters(shoot(scene(THING, thing=textured(uri(image([[RED, GREEN]])), material))))[0]
    assert seen.argmax(axis=1).tolist() == [1, 0]


def test_each_instance_is_drawn_at_its_place_in_its_colour(scene, shoot):
    places = [(-1.5, 2, 0), (1.5, 2, 0), (-1.5, 0, 0), (1.5, 0, 0)]
    sizes = [(0.7, 0.5, 1), (-0.7, 0.5, 1)] * 2
    model = (
        Gltf()
        .pane(unlit())
        .instanced(TRANSLATION=places, SCALE=sizes, _COLOR_0=np.reshape(QUARTERS, (4, 3)) / 255)
    )
    assert quarters(shoot(scene(THING, thing=model))) == pytest.approx(np.array(QUARTERS), abs=15)


def test_of_two_clear_panes_the_nearer_is_on_top_from_either_side(scene, shoot):
    def glass(*colour):
        return unlit(*colour, 0.8, alphaMode="BLEND", doubleSided=True)

    game = scene(THING, thing=Gltf().pane(glass(1, 0, 0), z=0.2).pane(glass(0, 0, 1), z=-0.2))
    front, back = middle(shoot(game)), middle(shoot(game, eye=BEHIND))
    assert front[0] > 3 * front[2]
    assert back[2] > 3 * back[0]


@pytest.mark.parametrize("double", [False, True])
def test_only_a_double_sided_surface_is_seen_from_behind(scene, shoot, double):
    game = scene(THING, thing=Gltf().pane(unlit(0.5271, 0, 0, doubleSided=double)))
    assert (tuple(middle(shoot(game, eye=BEHIND))) == (192, 0, 0)) == double


@pytest.mark.parametrize(("node", "placement"), [(-1, 1), (1, -1), (-1, -1)])
def test_what_is_mirrored_is_lit_and_faces_as_before(scene, shoot, node, placement):
    def drawn(node, placement):
        model = Gltf().pane(colours=[(0.5, 0.2, 0.1)] * 4, scale=[node, 1, 1])
        return middle(shoot(scene([{"name": "thing", "scale": [placement, 1, 1]}], thing=model)))

    assert drawn(node, placement) == pytest.approx(drawn(1, 1), abs=1)


@pytest.mark.parametrize("files", [{}, {"assets/models/thing/model.glb": b"glTF and then nonsense"}])
def test_a_model_that_cannot_be_read_is_a_labelled_cube_and_one_warning(scene, shoot, files):
    cubes = [{"name": "thing", "position": [x, 2, -2], "scale": [4, 4, 4]} for x in (0, 10)]
    game = scene(cubes, files=files, **{"thing": Gltf()} if files else {})
    face = shoot(game).mean(axis=2)[4:-4, 4:-4]
    ink = face < face.max() / 2
    assert (ink[:28].mean() > 0.05, ink[32:].mean()) == (True, 0), "its name is on the upper half"
    assert [each.severity for each in game.warnings] == ["warning"]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("scale", [[0, 0, 0], [1, 0, 1], [1e6, 1, 1]])
def test_a_copy_of_any_scale_leaves_the_others_alone(scene, shoot, scale):
    nodes = [*THING, {"name": "thing", "position": [0, 0, -5], "scale": scale}]
    assert tuple(middle(shoot(scene(nodes, thing=Gltf().pane(unlit(0.5271, 0, 0)))))) == (192, 0, 0)
