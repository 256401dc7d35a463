"""Telling the story: speech, cinematics, missions, objectives and the tutorial."""
