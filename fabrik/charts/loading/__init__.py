"""From YAML files to a chart. `loader` puts the rest in order."""
