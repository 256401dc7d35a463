"""What goes with the fountain and the jetty. Each is at (x, y, z) of its host, and turned by degrees."""

THINGS: dict[str, dict[str, tuple[float, float, float, float]]] = {
    "fountain": {"fountain_leaves": (0, 0, 0, 0), "fountain_birds": (0, 0, 0, 0)},
    "jetty": {"jetty_lamp": (0, 0.3, 9.35, 180), "jetty_lamp_lit": (0, 0.3, 9.35, 180)},
}
# Each is on the ground, at (x, z) of its host.
MARKS: dict[str, dict[str, tuple[float, float, float]]] = {
    "fountain": {"fountain_watch": (-2.4, 2.7, 110)},
    "jetty": {"jetty_lamp_watch": (-1.9, -0.2, 8)},
}
