"""A device: its file, what flows through it, and what can be worked out about its faults."""
