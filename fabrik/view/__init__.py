"""Drawing, with pyglet. It reads the game and never changes it, except by handing it an Input."""
