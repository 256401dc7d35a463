import numpy as np

from tests.view.conftest import display  # noqa: F401
from tests.view.pixels import pixels_of


def test_a_screenshot_is_the_same_with_and_without_a_display(fabrik, small, display, tmp_path):  # noqa: F811
    words = "screenshot", "--content", small.folder, "--graphics", "low", "--size", "641x361", "-o"
    assert fabrik(*words, "without.png").returncode == 0
    assert fabrik(*words, "with.png", DISPLAY=display).returncode == 0
    image = pixels_of(tmp_path / "without.png")
    assert image.shape == (361, 641, 3)
    assert np.abs(image - pixels_of(tmp_path / "with.png")).mean() < 1
    red, green, blue = image[88:96, 280:360].mean(axis=(0, 1))
    assert blue > green > red, "the sky is at the top"
    assert image[:40, :400].max() == image[-40:].max() == 0, "the opening flight is letterboxed"
