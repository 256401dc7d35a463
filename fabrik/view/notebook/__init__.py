"""Drawing the notebook: its paper, its lists, the map and the sketches."""
