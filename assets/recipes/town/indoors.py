"""What the map holds inside the workshop. Each is at (x, z) of the hall's model, and turned by degrees."""

MARKS = {"marthe_bench": (-3.5, 1.5, -90)}
