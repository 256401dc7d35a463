import numpy as np

from fabrik.content.models.mesh import box, grid_triangles, joined, painted
from fabrik.view.rendering.lod import automatic_lods, clustered, lumps_of, tiles_of
from tests.gltf import Gltf, unlit

THING = [{"name": "thing"}]


def test_a_model_gives_way_to_its_simpler_scene_and_then_to_nothing(scene, shoot):
    model = Gltf(scenes=[{"nodes": [], "extras": {"range": 60}}, {"nodes": [], "extras": {"from": 20}}])
    game = scene(THING, thing=model.pane(unlit(1, 0, 0)).pane(unlit(0, 0, 0), scene=1))
    near, far, gone = (shoot(game, eye=(0, 2, metres))[31, 32] for metres in (10, 30, 70))
    assert near[0] > 200 > 20 > max(near[1], *far)
    assert gone.min() > 100
    assert len(game.content.town.models["thing"].mesh.triangles) == 2


def test_a_heavy_mesh_is_simplified_and_tiled_without_losing_its_extent():
    points = np.array([(x, np.sin(x / 9), z) for x in range(101) for z in range(101)])
    mesh = painted(points, grid_triangles(101, 101), (1, 1, 1))
    (nearer, fine), (further, coarse) = automatic_lods(mesh)
    assert nearer < further
    assert len(coarse.triangles) < len(fine.triangles) / 4 < len(mesh.triangles) / 16
    assert np.allclose(coarse.bounds, mesh.bounds, atol=5)
    tiles = tiles_of(mesh, 160)
    corners = [np.sort(each.positions[each.triangles].sum(axis=1), axis=0) for each in (joined(tiles), mesh)]
    assert len(tiles) > 16
    assert np.array_equal(*corners)


def test_print_stays_in_front_of_a_board_that_is_simplified():
    grid = np.array([(x, 0, z) for x in range(21) for z in range(21)]) / 20
    board = painted(grid, grid_triangles(21, 21), (1, 1, 1)).faceted()
    mesh = joined([board, box((0.5, 0.002, 0.5), (0.5, 0.002, 0.5), (0, 0, 0))])
    simpler = clustered(mesh, 0.2, lumps_of(mesh))
    is_print = simpler.colours[:, 0] == 0
    assert len(np.unique(lumps_of(mesh))) == 2
    assert len(simpler.triangles) < len(mesh.triangles) / 5
    assert simpler.positions[is_print, 1].min() > 0.001 > simpler.positions[~is_print, 1].max() == 0
