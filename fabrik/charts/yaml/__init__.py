"""YAML text as nodes that know their lines, or why it is not what its author meant."""
