"""Where a player on foot can stand and go, worked out along rows that are drawn across the town."""
