"""Files of any size, and files past each limit. Each maker fills a folder, and returns the file to read."""

import gzip
import json
import struct
import wave
import zlib

import numpy as np

from tests.gltf import Gltf, unlit, uri


def written(folder, name, data):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder / name


def chain(folder, count, lead=""):
    states = (f"  s{at}: {{on: {{go: {lead}s{(at + 1) % count}}}}}\n" for at in range(count))
    return written(folder, "m.yaml", "states:\n" + "".join(states))


def uses(folder, count):
    written(folder, "t.yaml", "params: {e: go}\nstates: {a: {on: {$e: b}}, b: }")
    return written(folder, "m.yaml", "states:\n" + "".join(f"  s{at}: {{use: t}}\n" for at in range(count)))


def town(folder, count):
    nodes = [{"name": "tree", "id": f"t{at}", "position": [at, 0, 1.5]} for at in range(count)]
    return written(folder, "map.json", json.dumps(nodes))


def cues(folder, count):
    return written(
        folder, "a.srt", "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n<i>Oui</i>\n\n" for n in range(count))
    )


def lines(folder, count):
    each = [
        {"id": f"l{at}", "voice": "v", "audio": f"/l{at}.ogg", "subtitleCueIndex": at} for at in range(count)
    ]
    return written(folder, "dialogues.json", json.dumps({"voices": [{"id": "v"}], "dialogues": each}))


def flights(folder, count):
    keyframes = [{"time": at, "position": [0, 1, 2], "target": [0, 0, 0]} for at in range(count)]
    return written(folder, "c.json", json.dumps({"cinematics": [{"id": "a", "cameraKeyframes": keyframes}]}))


def model(folder, triangles=1, copies=1, **changes):
    data = np.random.default_rng(0).random((triangles * 3, 3), np.float32).tobytes()
    written(folder, "model.bin", data)
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": list(range(copies))}],
        "nodes": [{"mesh": 0}] * copies,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": triangles * 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"uri": "model.bin", "byteLength": len(data)}],
    }
    return written(folder, "model.gltf", json.dumps(document | changes))


def aliases(folder):
    levels = (f"  v{at}: &v{at} [{', '.join([f'*v{at - 1}'] * 9)}]\n" for at in range(1, 12))
    return written(folder, "m.yaml", "vars:\n  v0: &v0 [a, a]\n" + "".join(levels))


def templates(folder, leaf="states: {a: }"):
    written(folder, "t0.yaml", leaf)
    for at in range(1, 13):
        file = written(
            folder, f"t{at}.yaml", "states:\n" + "".join(f"  s{n}: {{use: t{at - 1}}}\n" for n in range(9))
        )
    return file


def growing_text(folder):
    written(folder, "t.yaml", f'params: {{a: }}\ndescription: "{"${a}" * 50_000}"')
    return written(folder, "m.yaml", f"use: t\nwith: {{a: {'x' * 90_000}}}")


def sparse_file(folder, name):
    with (folder / name).open("wb") as stream:
        stream.truncate(3 * 2**30)
    return folder / name


def wide_texture(folder, side):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    png = b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(bytes(99))) + chunk(b"IEND", b"")
    pane = Gltf(images=[{"uri": uri(png)}], textures=[{"source": 0}])
    pane.pane(unlit(surface={"baseColorTexture": {"index": 0}})).write(folder)
    return folder / "model.gltf"


def slow_sound(folder):
    with wave.open(str(folder / "a.wav"), "wb") as file:
        file.setparams((1, 2, 1, 0, "NONE", ""))
        file.writeframes(bytes(200_000))
    return folder / "a.wav"


def many_joints(folder):
    return model(
        folder, 1, 5000, skins=[{"joints": list(range(5000))}], nodes=[{"mesh": 0, "skin": 0}] * 5000
    )


SIZED = {
    "states": (chain, 3000),
    "faulty states": (lambda folder, count: chain(folder, count, "x"), 1000),
    "uses of a template": (uses, 900),
    "map nodes": (town, 40_000),
    "cues": (cues, 20_000),
    "lines": (lines, 5000),
    "keyframes": (flights, 20_000),
    "triangles": (model, 300_000),
    "model nodes": (lambda folder, count: model(folder, copies=count), 3000),
}

_NESTED = [{"children": [at + 1]} for at in range(5000)] + [{"mesh": 0}]
PAST = {
    "a large machine": lambda folder: sparse_file(folder, "m.yaml"),
    "a large map": lambda folder: sparse_file(folder, "map.json"),
    "a large model": lambda folder: sparse_file(folder, "model.glb"),
    "large subtitles": lambda folder: sparse_file(folder, "a.srt"),
    "many YAML values": lambda folder: written(folder, "m.yaml", f"inputs: [{'a,' * 2_000_000}]"),
    "many states": lambda folder: chain(folder, 200_000),
    "deep YAML": lambda folder: written(folder, "m.yaml", "states: " + "[" * 500_000),
    "deep states": lambda folder: written(folder, "m.yaml", "{states: {a: " * 70 + "}}" * 70),
    "aliases": aliases,
    "templates": templates,
    "large templates": lambda folder: templates(folder, f"inputs: [{'a,' * 2000}]"),
    "growing text": growing_text,
    "deep JSON": lambda folder: written(folder, "map.json", "[" * 500_000),
    "many JSON objects": lambda folder: written(folder, "map.json", f"[{'{},' * 3_000_000}{{}}]"),
    "many map nodes": lambda folder: written(folder, "map.json", json.dumps([{"name": "a"}] * 500_001)),
    "a deep map": lambda folder: written(folder, "map.json", '{"name":"a","children":[' * 201 + "]}" * 201),
    "a long accessor": lambda folder: model(
        folder, accessors=[{"componentType": 5126, "count": 2**31, "type": "VEC3"}]
    ),
    "one mesh many times": lambda folder: model(folder, 10_000, 10_000),
    "many model nodes": lambda folder: model(folder, copies=100_001),
    "a deep model": lambda folder: model(folder, nodes=_NESTED),
    "many joints": many_joints,
    "a wide texture": lambda folder: wide_texture(folder, 9000),
    "a vast texture": lambda folder: wide_texture(folder, 60_000),
    "a long sound": slow_sound,
    "a packed recording": lambda folder: written(folder, "a.replay", gzip.compress(bytes(130 * 2**20), 1)),
}
