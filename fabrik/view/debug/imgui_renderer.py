"""ImGui's lists, drawn through pyglet. Its own backend spends over a millisecond in PyOpenGL's wrappers."""

from typing import Any

from imgui_bundle import imgui
from pyglet import gl

_INDEX = gl.GL_UNSIGNED_SHORT if imgui.INDEX_SIZE == 2 else gl.GL_UNSIGNED_INT


def render(backend: Any, data: imgui.ImDrawData) -> None:
    """With the backend's program, buffers and textures. No state is restored: every pass sets its own."""
    backend._update_textures()
    backend._handle_mouse_cursor()
    (width, height), scale = data.display_size, data.framebuffer_scale.x
    if min(width, height) <= 0:
        return
    gl.glViewport(0, 0, round(width * scale), round(height * scale))
    gl.glDisable(gl.GL_CULL_FACE)
    gl.glDisable(gl.GL_DEPTH_TEST)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    gl.glEnable(gl.GL_BLEND)
    gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
    gl.glActiveTexture(gl.GL_TEXTURE0)
    gl.glUseProgram(int(backend._shader_handle))
    projection = (gl.GLfloat * 16)(2 / width, 0, 0, 0, 0, -2 / height, 0, 0, 0, 0, -1, 0, -1, 1, 0, 1)
    gl.glUniformMatrix4fv(int(backend._attrib_proj_mtx), 1, False, projection)
    gl.glBindVertexArray(int(backend._vao_handle))
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, int(backend._vbo_handle))
    gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, int(backend._elements_handle))
    for each in data.cmd_lists:
        for target, buffer, size in (
            (gl.GL_ARRAY_BUFFER, each.vtx_buffer, imgui.VERTEX_SIZE),
            (gl.GL_ELEMENT_ARRAY_BUFFER, each.idx_buffer, imgui.INDEX_SIZE),
        ):
            gl.glBufferData(target, buffer.size() * size, buffer.data_address(), gl.GL_STREAM_DRAW)
        for command in each.cmd_buffer:
            clip = command.clip_rect
            across, down = int((clip.z - clip.x) * scale), int((clip.w - clip.y) * scale)
            if across > 0 and down > 0:
                gl.glBindTexture(gl.GL_TEXTURE_2D, command.tex_ref.get_tex_id())
                gl.glScissor(int(clip.x * scale), int((height - clip.w) * scale), across, down)
                gl.glDrawElements(
                    gl.GL_TRIANGLES, command.elem_count, _INDEX, command.idx_offset * imgui.INDEX_SIZE
                )
    gl.glDisable(gl.GL_SCISSOR_TEST)
    gl.glBindVertexArray(0)
