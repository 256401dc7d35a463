"""Going on from a save under content that has been edited since. Hot reload takes the same way."""
