import numpy as np
from PIL import Image


def pixels_of(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


def share_near(image, colour):
    return (np.abs(image - colour).max(axis=2) < 24).mean()
