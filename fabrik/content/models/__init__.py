"""A model as the game sees it: nodes, meshes, materials, a rig and its clips."""
