"""The café's radio and the baker's mixer, and what the square gains when each is mended."""

from math import pi, radians

from recipes.town import plan
from recipes.town.geometry import Plot, step
from recipes.town.survey import Survey


def _facing_the_square(degrees: float, radius: float) -> Plot:
    return Plot(step(plan.SQUARE, radians(degrees), radius), yaw=radians(degrees) + pi)


RADIO = _facing_the_square(247.5, 11.9)
_UNDER_THE_AWNING = _facing_the_square(305, 17.85)
MIXER = Plot(_UNDER_THE_AWNING.at(-0.2, 0), yaw=_UNDER_THE_AWNING.yaw)

# Where each owner watches from, and the yaw that they face.
MARKS = {
    "radio_watch": (RADIO.at(-1.75, 0.35), RADIO.yaw + radians(75)),
    "mixer_watch": (MIXER.at(-1.65, 0.55), MIXER.yaw + radians(70)),
}


def cafe_and_bakery(survey: Survey) -> None:
    survey.put("radio", RADIO.centre, RADIO.yaw, lift=plan.PAVING)
    survey.put("mixer", MIXER.centre, MIXER.yaw, lift=0.02)
    survey.put("terrace_dressing", _facing_the_square(254, 14.2).centre, 0, lift=plan.PAVING)
    for fitted in ("market_shutters", "market_wares"):
        survey.put(fitted, plan.SQUARE, 0, lift=plan.PAVING)
