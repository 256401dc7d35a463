"""How many fists the model finds in the outside data's photos, altered. Run by hand: make benchmarks"""

import random
from collections import Counter
from contextlib import closing

import numpy as np
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from fabrik.devices.hands.model import HandModel
from fabrik.stderr import silenced_stderr
from tests.places import OUTSIDE_DATA


def altered(file):
    """Each picture, with how many hands it has."""
    photo, chance = Image.open(file).convert("RGB"), random.Random(file.name)
    backing = photo.getpixel((5, 5))
    for number in range(20):
        width = 640 / chance.uniform(0.6, 1.8)
        x, y = (middle + chance.uniform(-0.1, 0.1) * width for middle in (320, 240))
        box = x - width / 2, y - width * 3 / 8, x + width / 2, y + width * 3 / 8
        turned = photo.rotate(chance.uniform(-180, 180), Image.BICUBIC, fillcolor=backing)
        moved = turned.transform(photo.size, Image.EXTENT, box, Image.BICUBIC, fillcolor=backing)
        dimmed = ImageEnhance.Brightness(moved).enhance(chance.uniform(0.5, 1.2))
        blurred = dimmed.filter(ImageFilter.GaussianBlur(chance.uniform(0, 1.5)))
        yield (ImageOps.mirror(blurred) if number % 2 else blurred), 1
    for turn in (0, -90):
        for scale in (1, 0.75):
            hand = ImageOps.scale(photo.crop((160, 120, 480, 360)).rotate(turn, expand=True), scale)
            pair = Image.new("RGB", photo.size, backing)
            pair.paste(hand, (0, 100))
            pair.paste(ImageOps.mirror(hand), (320, 100))
            yield pair, 2


def main():
    shown, fists = Counter(), Counter()
    with silenced_stderr(), closing(HandModel(moving=False)) as model:
        for file in sorted((OUTSIDE_DATA / "hands").glob("*.jpg")):
            for picture, count in altered(file):
                kind = "fists" if file.name.startswith("rock") else "open hands"
                shown[kind] += count
                fists[kind] += min(sum(hand.fist for hand in model.find(np.asarray(picture))), count)
    for kind in shown:
        print(f"Of {shown[kind]} {kind}, {fists[kind]} are taken for fists")


if __name__ == "__main__":
    main()
