"""Glyphs of Font Awesome, which imgui-bundle carries."""

SHOWN, HIDDEN, LOCKED, UNLOCKED = "\uf06e", "\uf070", "\uf023", "\uf3c1"
PLAY, STOP, RECORD, SAVE, TRASH = "\uf04b", "\uf04d", "\uf130", "\uf0c7", "\uf1f8"
MOVE, TURN, SCALE, FLY, FRAME = "\uf0b2", "\uf2f1", "\uf424", "\uf072", "\uf05b"
SNAP, GROUND, GRID, CAMERA = "\uf076", "\uf6fc", "\uf84c", "\uf03d"
FOLDER, FILE, SEARCH, SHUT, OPEN = "\uf07b", "\uf15b", "\uf002", "\uf0da", "\uf0d7"
ERROR, WARNING, GOOD = "\uf057", "\uf071", "\uf00c"
CUT = "\uf0c4"
COPY, BONE, PAUSE, SOUND = "\uf0c5", "\uf5d7", "\uf04c", "\uf028"

OF_KIND = {
    "group": FOLDER,
    "placement": "\uf1b2",
    "piece": "\uf12e",
    "site": "\uf3c5",
    "spawn": "\uf183",
    "zone": "\uf1ce",
    "road": "\uf018",
}
