"""Files to values: the map, models, dialogue, subtitles and interface text."""
