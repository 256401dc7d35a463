"""One recipe for each folder of assets/models."""
