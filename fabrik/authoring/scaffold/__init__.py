"""Starting points for designers: a copy of the game, and a new mission in it."""
