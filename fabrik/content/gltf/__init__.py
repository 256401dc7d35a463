"""From a glTF file to a model. `loader` puts the rest in order."""
