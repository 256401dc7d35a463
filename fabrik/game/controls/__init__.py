"""A control: a node that the player moves between stops, by one of a few gestures."""
