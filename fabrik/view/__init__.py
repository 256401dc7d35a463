"""Drawing, with pyglet. It reads the game and never changes it, except by handing it an Input."""

import pyglet

pyglet.options.debug_gl = False  # it checks for an error after every call
pyglet.options.shadow_window = False  # or importing pyglet.window would need a display
pyglet.options.dpi_scaling = "stretch"
