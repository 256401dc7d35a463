"""A mission's object, its parts, its case and the bubble round them."""
