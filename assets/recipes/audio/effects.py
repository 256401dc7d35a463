"""Synthesise the sound effects. From `assets`: `python -m recipes.audio.effects [NAME ...]`."""

from .cafe_and_bakery import BAKERY_EFFECTS
from .clockwork import CLOCKWORK_EFFECTS
from .controls import CONTROLS
from .foley import FOLEY
from .machinery import MACHINERY
from .samples import SOUNDS, Samples, band_pass, chosen, fade, level, save, seeded
from .shapes import RATE, glide, hinge, knock, mix, noise, note, struck
from .watersides import WATERSIDE_EFFECTS
from .workbench import WORKBENCH

PEAK = 0.52


def repair_effects() -> dict[str, tuple[float, Samples]]:
    """Each effect's level in dBFS, and its sound. The most often heard are the quietest."""
    chime = [(0.11 * beat, 1.0, note(hertz, 1.1)) for beat, hertz in enumerate((523.3, 659.3, 784.0, 1046.5))]
    return {
        "case_pop": (-26, mix((0, 1, struck(glide(220, 900, 0.16))), (0.07, 0.3, note(784, 0.3)))),
        "case_open": (
            -29,
            mix((0, 1, knock(1300, 0.05)), (0.09, 0.9, knock(1050, 0.06)), (0.18, 0.4, hinge(70, 130, 0.6))),
        ),
        "case_close": (
            -28,
            mix((0, 0.25, hinge(120, 80, 0.22)), (0.2, 1, knock(190, 0.18)), (0.28, 0.5, knock(1200, 0.05))),
        ),
        "press": (-30, mix((0, 1, note(660, 0.09)), (0, 0.3, knock(1400, 0.02)))),
        "grab": (
            -30,
            mix((0, 1, struck(glide(280, 520, 0.13), 0.015)), (0, 0.4, struck(noise(600, 2000, 0.08)))),
        ),
        "snap": (
            -27,
            mix((0, 0.6, knock(1500, 0.03)), (0.04, 1, knock(520, 0.09)), (0.04, 0.3, note(1047, 0.22))),
        ),
        "drop": (-28, mix((0, 1, knock(180, 0.16)), (0.13, 0.35, knock(220, 0.1)))),
        "wrong": (-28, mix((0, 1, struck(glide(370, 300, 0.16))), (0.13, 1, struck(glide(330, 230, 0.26))))),
        "scan": (-33, note(1319, 0.06)),
        "fault": (-26, mix((0, 1, note(220, 0.45)), (0.22, 1, note(174.6, 0.7)))),
        "success": (-27, mix(*chime)),
    }


def main() -> None:
    repairs, recipes = repair_effects(), FOLEY | MACHINERY | CONTROLS | WORKBENCH
    recipes |= WATERSIDE_EFFECTS | CLOCKWORK_EFFECTS | BAKERY_EFFECTS
    for name in chosen([*repairs, *recipes]):
        if name in repairs:
            dbfs, sound = repairs[name]
            sound = level(sound, RATE, dbfs)
        else:
            dbfs, recipe = recipes[name]
            centred = band_pass(recipe(seeded(name)), RATE, (45, 14_000))
            sound = level(fade(centred, RATE, 0.001, 0.03), RATE, dbfs, PEAK)
        save(SOUNDS / "effects" / f"{name}.ogg", sound, RATE)
        print(f"{name:20}{len(sound) / RATE:4.2f} s")


if __name__ == "__main__":
    main()
