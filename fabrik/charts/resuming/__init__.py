"""Going on from a snapshot under a chart that has been edited since."""
