"""The debug overlay, drawn with Dear ImGui. The editor shares its look and its diagram."""

import os
import sys

if sys.platform == "linux":
    # ImGui draws through PyOpenGL, which on Wayland would look for an EGL context, and pyglet's is GLX.
    os.environ.setdefault("PYOPENGL_PLATFORM", "glx")
