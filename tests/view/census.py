"""Counting what the OpenGL driver itself holds."""

_NAMES_APART = 4000  # a run of unused names this long is taken for the end


def gl_objects():
    from pyglet import gl

    def count(exists):
        found, name, last = 0, 0, 0
        while (name := name + 1) < last + _NAMES_APART:
            if exists(name):
                found, last = found + 1, name
        return found

    kinds = "Buffer", "VertexArray", "Texture", "Framebuffer", "Renderbuffer", "Program", "Shader"
    return {kind: count(getattr(gl, f"glIs{kind}")) for kind in kinds}
