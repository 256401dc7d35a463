"""map.json to nodes."""
