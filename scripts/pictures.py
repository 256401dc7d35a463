"""Draw the manual's pictures of the game: `make pictures`."""

import sys
from pathlib import Path

from fabrik.cli import main

PICTURES = {
    "street": "",
    "town": "--view=100,48,140:32,0,18",
    "lake": "--at ebike:done --view=42,1.9,8:8,2,-16",
    "outage": "--at pylon:waiting --view=70,2.2,-76:50,4,-40",
    "ebike": "--at ebike:diagnosing --after 2",
    "pylon": "--at pylon:repairing",
    "farm": "--at farm:repairing",
    "case": "--at pylon:fitting --after 0.7",
    "dusk": "--at game:outro --view=-45,28,30:40,5,30",
}

if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else "docs/pictures")
    for name in sys.argv[2:] or PICTURES:
        if main(["screenshot", *PICTURES[name].split(), "-o", str(folder / f"{name}.jpg")]):
            sys.exit(1)
