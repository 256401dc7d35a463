"""Shapes to build models from, in glTF space: metres, Y up, the front towards +Z."""

# Importing Blender is what makes bmesh and mathutils importable.
import bpy  # noqa: F401
