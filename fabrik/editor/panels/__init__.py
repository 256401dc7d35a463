"""The editor's window, drawn with Dear ImGui round the game's own renderer."""

import fabrik.view.debug  # noqa: F401  # it sets pyglet and PyOpenGL up, before either opens anything
