"""What there is to draw, as plain data between two ticks."""
