"""The window, and its keyboard, mouse and gamepads."""
