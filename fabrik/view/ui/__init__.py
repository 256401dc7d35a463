"""What is drawn over the world: the HUD, subtitles, labels and menus."""
