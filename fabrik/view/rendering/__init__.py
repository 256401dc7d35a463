"""Drawing the 3D world. `renderer` puts the rest in order."""
