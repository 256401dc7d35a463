"""The e-bike, and whatever else can be ridden."""
