"""What the map holds inside the workshop. Each is at (x, z) of the hall's model, and turned by degrees."""

MARKS = {"marthe_bench": (-3.8, 1.7, -90)}
FURNITURE = {"mending_bench": (0, 0.1, 0), "waiting_shelf": (-3.15, -2.4, 0), "mended_shelf": (3.15, -2.4, 0)}
