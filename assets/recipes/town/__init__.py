"""The town of Altera: its plan, its ground, and what stands where."""
