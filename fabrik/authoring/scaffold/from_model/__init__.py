"""From any glTF to a device: the copy that is taken in, the guesses at its nodes, and a place for it."""
