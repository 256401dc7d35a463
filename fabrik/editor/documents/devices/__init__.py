"""A device as it is being made. It need not load: a half-made one is edited like any other."""
