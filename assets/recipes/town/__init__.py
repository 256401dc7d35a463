"""The town of Altera: its plan, its ground, and what stands where."""

# Importing Blender is what makes mathutils importable.
import bpy  # noqa: F401
