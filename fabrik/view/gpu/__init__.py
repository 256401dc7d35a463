"""Thin wrappers on OpenGL 3.3. Each frees what it holds when it is dropped."""
