"""The town: its ground, colliders, zones, paths, gates and sounds."""
