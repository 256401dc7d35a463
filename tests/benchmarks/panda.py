"""Flies Panda3D through the same town, and prints each frame's seconds: plain | cells | levels

It has the low preset's lighting: sun, sky light and haze for each vertex, and one tap of a shadow map. It is
let off the sky, wind, water, particles and interface, and draws its shadow map only once.
"""

import json
import math
import sys
from time import perf_counter

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from fabrik.content.map.reader import matrices_of
from fabrik.content.models.model import number_in
from fabrik.game.content import load_content
from fabrik.game.geometry import facing
from fabrik.view.camera import FAR, FIELD_OF_VIEW, NEAR
from fabrik.view.graphics_presets import PRESETS
from fabrik.view.rendering.daylight import Daylight
from tests.benchmarks.flight import SIZE, flight

CELL = 32.0
EVERY = 10  # frames of the flight, since it is slow

VERTEX = """#version 330
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;
uniform struct { vec4 position; sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
in vec4 p3d_Vertex, p3d_Color;
in vec3 p3d_Normal;
out vec3 shaded, sunned, in_map;
void main() {
    vec4 seen = p3d_ModelViewMatrix * p3d_Vertex;
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal), haze = vec3(0.75, 0.82, 0.86);
    float sun = max(dot(normal, p3d_LightSource[0].position.xyz), 0.0), far = length(seen.xyz);
    far /= far + 700.0;
    shaded = mix(pow(p3d_Color.rgb * vec3(0.4, 0.45, 0.7), vec3(0.4545)), haze, far);
    vec3 light = vec3(0.4, 0.45, 0.7) + sun * vec3(1, 0.9, 0.7);
    sunned = mix(pow(p3d_Color.rgb * light, vec3(0.4545)), haze, far);
    in_map = (p3d_LightSource[0].shadowViewMatrix * (seen + vec4(normal * 0.3, 0))).xyz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}"""
FRAGMENT = """#version 330
uniform struct { vec4 position; sampler2DShadow shadowMap; mat4 shadowViewMatrix; } p3d_LightSource[1];
in vec3 shaded, sunned, in_map;
out vec4 fragment;
void main() { fragment = vec4(mix(shaded, sunned, texture(p3d_LightSource[0].shadowMap, in_map)), 1); }"""


def node_of(mesh):
    layout = core.GeomVertexArrayFormat()
    layout.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    layout.add_column("normal", 3, core.Geom.NT_float32, core.Geom.C_normal)
    layout.add_column("color", 4, core.Geom.NT_float32, core.Geom.C_color)
    data = core.GeomVertexData("", core.GeomVertexFormat.register_format(layout), core.Geom.UH_static)
    data.modify_array_handle(0).set_data(np.hstack([mesh.positions, mesh.normals, mesh.colours]).tobytes())
    triangles = core.GeomTriangles(core.Geom.UH_static)
    triangles.set_index_type(core.Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().set_data(np.ascontiguousarray(mesh.triangles).tobytes())
    geom, node = core.Geom(data), core.GeomNode("")
    geom.add_primitive(triangles)
    node.add_geom(geom)
    return core.NodePath(node)


def with_levels(model):
    levels = [(0.0, model.mesh), *model.far]
    switch = core.NodePath(core.LODNode(""))
    ends = [*(metres for metres, _ in model.far), number_in(model.extras, "range", 1e5)]
    for (start, mesh), end in zip(levels, ends, strict=True):
        switch.node().add_switch(end, start)
        node_of(mesh).reparent_to(switch)
    return switch


def build(content, root, way):
    models = {
        name: with_levels(model) if way == "levels" else node_of(model.mesh)
        for name, model in content.town.models.items()
    }
    placements, cells = content.assets.map.placements, {}
    for node, matrix in zip(placements, matrices_of(placements), strict=True):
        wide = math.dist(*content.town.models[node.name].mesh.bounds) > 2 * CELL
        key = (node.position[0] // CELL, node.position[2] // CELL) if way != "plain" and not wide else None
        if key and key not in cells:
            cells[key] = root.attach_new_node("cell")
        copy = models[node.name].copy_to(cells.get(key, root))
        copy.set_mat(core.Mat4(*np.vstack([matrix, (0, 0, 0, 1)]).T.ravel()))
    for cell in cells.values() if way == "cells" else ():
        cell.flatten_strong()


def main(way, picture=None):
    settings = f"win-size {SIZE[0]} {SIZE[1]}\nsync-video 0\ncoordinate-system y-up-right\ngl-finish 1"
    core.load_prc_file_data("", f"{settings}\naudio-library-name null\nbackground-color 0.55 0.75 0.9")
    content, base = load_content(), ShowBase()
    base.disable_mouse()
    base.camLens.set_min_fov(math.degrees(FIELD_OF_VIEW))
    base.camLens.set_near_far(NEAR, FAR)
    build(content, base.render, way)

    sun = base.render.attach_new_node(core.DirectionalLight("sun"))
    sun.node().set_shadow_caster(True, *[PRESETS["low"].shadow_side] * 2)
    sun.node().get_lens().set_film_size(340)
    sun.node().get_lens().set_near_far(-300, 300)
    sun.look_at(core.Point3(*(Daylight.at(9.5).light * -1).xyz))
    base.render.set_light(sun)
    base.render.set_shader(core.Shader.make(core.Shader.SL_GLSL, VERTEX, FRAGMENT))
    for _ in range(3):
        base.graphicsEngine.render_frame()
    sun.node().set_active(False)
    sun.node().get_shadow_buffer(base.win.get_gsg()).set_active(False)

    times = []
    for eye, yaw, pitch in flight(content)[::EVERY]:
        began = perf_counter()
        base.camera.set_pos(*eye.xyz)
        base.camera.look_at(core.Point3(*(eye + facing(yaw, pitch)).xyz))
        base.graphicsEngine.render_frame()
        times.append(perf_counter() - began)
        if picture and len(times) == 12:
            base.win.save_screenshot(picture)
    print(json.dumps({"times": times[1:]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
