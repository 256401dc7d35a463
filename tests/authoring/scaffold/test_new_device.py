import base64
import json
import math

import numpy as np
import pytest

from fabrik.authoring.check import Findings
from fabrik.authoring.scaffold.from_model.node_names import label_of, role_of
from fabrik.authoring.scaffold.new_device import add_device, new_device
from fabrik.authoring.sightlines import ALL_SIDES, Sightlines
from fabrik.content.models.mesh import box
from fabrik.content.models.textures import decoded
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.controls.mount import Extent
from fabrik.game.manager import GameManager
from fabrik.textfiles import write_together
from tests.gltf import Gltf, compressed, glb, image

STORY = "# Mine\r\nstates:\r\n  walking:\r\n    after: {10: the_end}\r\n  the_end: {final: true}\r\n"
# As it is quickest to model: a closed block, with a plate laid on its back and the parts sunk in it.
RADIO = [
    ("Body", (0, 0.12, 0), (0.4, 0.24, 0.16)),
    ("電源ボタン", (0.17, 0.245, 0.06), (0.04, 0.02, 0.03)),
    ("Tuning Knob", (0.1, 0.08, 0.09), (0.05, 0.05, 0.03)),
    ("Back Plate.001", (0, 0.12, -0.083), (0.36, 0.2, 0.006)),
    ("Screw", (-0.16, 0.2, -0.088), (0.014, 0.014, 0.006)),
    ("Screw", (0.16, 0.04, -0.088), (0.014, 0.014, 0.006)),
    ("Батарея", (-0.07, 0.1, 0), (0.09, 0.05, 0.04)),
    ("007", (0.07, 0.14, 0), (0.06, 0.03, 0.03)),
]


def boxes(folder, rows, **wrapper):
    model = Gltf()
    for name, centre, size in rows:
        mesh = box(centre, size, (1, 1, 1))
        primitive = {"attributes": {"POSITION": model._accessor(mesh.positions[mesh.triangles.ravel()])}}
        model.node(name=name, mesh=model._add("meshes", {"primitives": [primitive]}))
    if wrapper:
        scene = model.document["scenes"][0]
        scene["nodes"] = [model._add("nodes", wrapper | {"children": scene["nodes"]})]
    model.write(folder)
    return folder / "model.gltf"


def files_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine/machines").mkdir(parents=True)
    (tmp_path / "mine/machines/game.yaml").write_bytes(STORY.encode())
    return tmp_path / "mine"


def added(folder, file, name="thing"):
    """Its bench, without the proof, which is most of the command's time."""
    write_together(new_device(load_content(folder), name, file).files)
    return load_content(folder).benches[name]


def is_seen(bench, content, name):
    """From its station, with the covers away."""
    layout, model = bench.layout, content.assets.model(bench.placement.name)
    side = ALL_SIDES[layout.viewpoints[layout.station_of[name]].station.name.partition("_")[0]]
    away = [model.node(layout.node_of(cover)) for cover in layout.device.covers.get(name, ())]
    return Sightlines(model).share(model.node(layout.node_of(name)), side, away) > 0.5


def test_a_radio_and_a_bare_block_become_two_jobs_that_are_proven_seen_and_finished(
    command, folder, tmp_path
):
    radio = boxes(tmp_path / "a", RADIO, name="root", scale=[-1000, 1000, 1000], translation=[9000, 0, 0])
    done = command("new", "device", "radio", "--model", radio, cwd=folder)
    assert "'Screw_2' holds 'Back Plate.001'" in done.stdout
    assert "millimetres" in done.stdout
    assert "No font in assets/fonts can draw '電源ボタン'" in done.stdout
    assert "It is proven.\nTo try it: fabrik play --debug --at radio:inspected" in done.stdout
    added(folder, boxes(tmp_path / "b", [(None, (0, 0, 0), (2, 2, 2))]), "true")

    story = (folder / "machines/game.yaml").read_bytes().decode()
    assert story == STORY.replace("states", 'while: [job: radio, job: "true"]\r\nstates')
    findings = Findings()
    findings.check_content(folder)
    assert findings.problems == []
    content = load_content(folder)
    radio, block = content.benches["radio"], content.benches["true"]
    assert radio.layout.device.covers["батарея"] == radio.layout.device.covers["part"] == ("back_plate",)
    assert (radio.radius, radio.origin.y) == pytest.approx((0.2, 0.95))
    assert (radio.origin - block.origin).ground_length > 3
    for bench in (radio, block):
        assert all(is_seen(bench, content, name) for name in bench.layout.station_of)
        for name in bench.layout.device.removable:
            node = bench.layout.node_of(name)
            assert not bench.layout.movers[node].extent.is_near(bench.layout.points[node][0], 0.01)
    game = GameManager(content)
    Run(game, style="thorough").until(lambda: False)
    assert game.machines["radio"].finished
    assert game.machines["true"].finished


def test_it_supplies_what_the_story_and_the_map_name_already_and_leaves_both_alone(folder, tmp_path):
    story = "states:\n  a: {while: [mission: radio, job: later], on: {mission.done: b}}\n  b: {final: true}\n"
    own = {
        folder / "machines/game.yaml": story.encode(),
        folder / "assets/map.json": b'[{"name": "radio", "position": [2, 0, 3]}]',
    }
    write_together(own)
    made, proven = add_device(folder, "radio", boxes(tmp_path, RADIO))
    assert not proven, "the job is still to be written"
    assert [file.parent.name for file in made.files] == ["radio", "devices", "missions"]
    assert own.items() < files_of(folder).items()
    assert made.notes[0].startswith("Nothing was made of 'Body', which")
    (folder / "machines/game.yaml").write_text(story.replace(", job: later", ""))
    assert load_content(folder).benches["radio"].origin.xyz == (2, 0, 3)


def test_a_knob_is_right_as_modelled_and_a_cover_over_nothing_is_reported(folder, tmp_path):
    rows = [*RADIO, ("Glass Hood", (-0.1, 0.243, 0), (0.1, 0.006, 0.1))]
    made = new_device(load_content(folder), "radio", boxes(tmp_path, rows))
    assert made.notes[0].startswith("Nothing was made of 'Body', 'Glass Hood', which")
    write_together(made.files)
    assert load_content(folder).benches["radio"].layout.device.adjustments == {"tuning_knob": 0}


def test_nodes_with_no_names_are_told_by_their_shapes(folder, tmp_path):
    device = added(folder, boxes(tmp_path, [(None, *row[1:]) for row in RADIO])).layout.device
    nodes = {name: each.node for name, each in (device.controls | device.parts).items() if each.node}
    assert nodes == {"button": "node_1", "cover": "node_3", "node_4": "node_4", "node_5": "node_5"} | {
        "part_1": "node_6",
        "part_2": "node_7",
    }


@pytest.mark.parametrize(
    ("cover", "hinge"),
    [
        (("Lid", (0, 1.01, 0), (1, 0.02, 1)), (0, 1.01, -0.5)),
        (("Door", (0, 0.5, 0.51), (0.8, 0.8, 0.02)), (-0.4, 0.5, 0.51)),
    ],
)
def test_a_lid_and_a_door_open_outwards_on_an_edge_and_gain_something_to_hide(folder, tmp_path, cover, hinge):
    layout = added(folder, boxes(tmp_path, [("Body", (0, 0.5, 0), (1, 1, 1)), cover])).layout
    mount, middle = layout.mounts[cover[0].lower()], layout.movers[cover[0]].extent.centre
    assert mount.pivot.xyz == pytest.approx(hinge)
    assert not layout.movers[cover[0]].extent.is_near(mount.moved(middle, 1), 0.3)
    assert max(mount.moved(middle, 1).y - 1, mount.moved(middle, 1).z - 0.5) > 0.3
    assert layout.device.covers["fuse"] == (cover[0].lower(),)


def test_autoplay_opens_a_flap_whose_way_doubles_back_on_screen(folder, tmp_path):
    added(folder, boxes(tmp_path, [("Body", (0, 1, 0), (2, 2, 2)), ("Lid", (0, 1, 1.01), (1, 0.25, 0.02))]))
    game = GameManager(load_content(folder))
    assert Run(game, style="thorough", patience=40).until(lambda: game.is_in("thing:done"))


def test_a_gltf_is_packed_with_what_it_links_to_and_a_missing_texture_is_no_warning(folder, tmp_path):
    model = Gltf(images=[{"uri": "tex%20tures/bois%20%C3%A9.png"}, {"uri": "C:/art/gone.png"}])
    model.document["textures"] = [{"source": 0}, {"source": 1}]
    for index in (0, 1):
        model.pane({"pbrMetallicRoughness": {"baseColorTexture": {"index": index}}}, z=-index)
    first = model.document["buffers"][0]
    (tmp_path / "my mesh.bin").write_bytes(base64.b64decode(first["uri"].partition(",")[2]))
    first["uri"] = "my%20mesh.bin"
    (tmp_path / "tex tures").mkdir()
    (tmp_path / "tex tures/bois é.png").write_bytes(image([[(255, 0, 0)]]))
    model.write(tmp_path)
    added(folder, tmp_path / "model.gltf")
    materials = load_content(folder).assets.model("thing").mesh.materials
    colours = [decoded(each.texture, 1).getpixel((0, 0))[:3] for each in materials if each.texture]
    assert colours == [(255, 0, 0), (255, 255, 255)]


def test_draco_stays_packed_and_a_size_can_be_given(folder, tmp_path):
    document, data = compressed()
    (tmp_path / "a.glb").write_bytes(glb(document, data + bytes(-len(data) % 4)))
    write_together(new_device(load_content(folder), "sheet", tmp_path / "a.glb", 0.6).files)
    assert Extent.of(load_content(folder).assets.model("sheet").mesh).size.x == pytest.approx(0.6, abs=0.001)


def test_in_a_small_room_it_is_shrunk_and_keeps_out_of_the_doorway_and_its_case_out_of_the_wall(
    folder, tmp_path
):
    walls = [
        (0, -2.5, 5, 0.2),
        (-2.5, 0, 0.2, 5),
        (2.5, 0, 0.2, 5),
        (-1.6, 2.5, 1.8, 0.2),
        (1.6, 2.5, 1.8, 0.2),
    ]
    boxes(
        folder / "assets/models/room", [("wall", (x, 1.5, z), (wide, 3, deep)) for x, z, wide, deep in walls]
    )
    spawn = {"name": "start", "role": "spawn", "position": [0, 0, -1.5]}
    (folder / "assets/map.json").write_text(json.dumps([{"name": "room"}, spawn]))
    bench = added(folder, boxes(tmp_path / "a", [("a", (0, 3, 0), (6, 6, 6))]))
    assert np.abs(bench.origin.xyz[::2]).max() + bench.radius < 2.4
    assert math.dist(bench.origin.xyz[::2], (0, 2.5)) > bench.radius + 1
    game = GameManager(load_content(folder))
    assert Run(game, style="thorough").until(lambda: game.is_in("thing:opening_the_case"))
    Run(game).until(lambda: game.world.repairs["thing"].case.size == 1)
    assert np.abs(game.works["thing"].case_pose().position.xyz[::2]).max() < 2.2


@pytest.mark.parametrize(
    ("name", "file", "words"),
    [
        ("Case", "model.gltf", "taken by a model"),
        ("OLD", "model.gltf", "taken by a machine"),
        ("well", "model.gltf", "taken by a node of the map"),
        ("../up", "model.gltf", "Use letters"),
        ("new", "absent.glb", "there is no such file"),
        ("new", "radio.OBJ", "File > Export"),
        ("new", "cut.glb", "cut short"),
        ("new", "lone.gltf", "needs 'lone.bin', which is missing"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(command, folder, tmp_path, name, file, words):
    document = json.loads(boxes(tmp_path, RADIO[:1]).read_text())
    document["buffers"][0]["uri"] = "lone.bin"
    (tmp_path / "lone.gltf").write_text(json.dumps(document))
    (tmp_path / "radio.OBJ").write_text("v 0 0 0\n")
    (tmp_path / "cut.glb").write_bytes(glb(document, b"")[:60])
    (folder / "machines/old.yaml").write_text("states: {a: {final: true}}\n")
    write_together({folder / "assets/map.json": b'[{"name": "Well", "role": "site"}]'})
    before = files_of(folder)
    done = command("new", "device", name, "--model", tmp_path / file, cwd=folder)
    assert done.returncode
    assert words in done.stderr
    assert "Nothing was written." in done.stderr
    assert files_of(folder) == before


@pytest.mark.parametrize(
    ("name", "role", "label"),
    [
        ("SM_batteryCover.001", "cover", "Battery cover"),
        ("fuse_holder", "body", "Fuse holder"),
        ("Status LED", "lamp", "Status LED"),
        ("電源ボタン", "button", "電源ボタン"),
        ("Tür", "door", "Tür"),
        ("Cube.001", "", "Part"),
    ],
)
def test_a_name_gives_a_role_and_a_label(name, role, label):
    assert (role_of(name), label_of(name, "part")) == (role, label)
