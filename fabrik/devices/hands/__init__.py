"""Hand tracking. The game's own process imports neither MediaPipe nor OpenCV."""
