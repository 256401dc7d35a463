"""A player who does everything wrong for a while, and then gets on with it."""

import math
import random
from functools import lru_cache, partial

from attrs import evolve

from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.fumbling import Fumbling
from fabrik.game.autoplay.handiwork import loose_parts, sockets_for
from fabrik.game.autoplay.luck import Luck
from fabrik.game.close_up.leaning_in import way_in
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.device.setup import Deed
from fabrik.game.geometry import clamp, in_view, shortest_turn
from fabrik.game.input import SIDES, TICKS_PER_SECOND, Hand, Input, Side
from fabrik.game.manager import GameManager
from fabrik.game.narrative.following import job_for
from fabrik.game.sight import Label, Sight

_SPELL = 12 * TICKS_PER_SECOND  # a whim begins a spell, and the rest of it is played properly
# Each whim's odds in the town, among loose parts and at a device, and the most of a spell that it takes.
_WHIMS = {
    "none": (8, 3, 2, 0.0),
    "wander": (3, 1, 0, 0.5),
    "mash": (2, 2, 2, 0.3),
    "leave": (1, 1, 1, 0.5),
    "throw": (0, 3, 0, 0.6),
    "meddle": (1, 6, 0, 0.8),
    "pause": (1, 1, 1, 0.1),
    "poke": (0, 0, 4, 0.7),
    "force": (0, 0, 1, 0.4),
    "misfit": (0, 0, 3, 0.7),
    "guess": (0, 0, 4, 1.0),
    "skip_steps": (0, 0, 1, 0.4),
    "rush": (0, 0, 2, 0.7),
    "peer": (0, 0, 1, 0.3),
    "hint": (0, 0, 1, 0.3),
    "keys": (0, 0, 2, 1.0),
    "fist": (0, 0, 2, 0.8),
}
_IN_THE_OBJECT = ("socket", "broken", "fitted")
_MOOD = 4  # spells on end,
_DOZES, _ROAMS = 0.08, 0.1  # and the odds that it spends them doing nothing, or going as far as it can
_GUESSES = 0.7  # the share of spells in which it does not read the spares' labels
_SKIPS = 0.6  # the share of spells in which it skips what it hears
_CHATS, _NEAR_BY = 0.6, 14.0  # that in which it turns aside for something within so many metres
_WAVES = 0.3  # and that in whose first half it waves its hands about, if the webcam is asked for


class Careless(Autoplay):
    """Its whims come from the seed and the clock alone, so it too can take over any game at any moment."""

    def __init__(self, game: GameManager, seed: int = 0) -> None:
        super().__init__(game, seed)
        self._luck = Luck(seed)

    def choose(self, sight: Sight) -> Input:
        spell, within = divmod(sight.tick, _SPELL)
        mood = self._luck.chance("mood", spell // _MOOD)
        if mood < _DOZES:
            return Input()
        roams = mood < _DOZES + _ROAMS and spell % _MOOD < 2 and not (sight.focus or sight.close_up)
        controls = self._wander(sight, 0.012, 200) if roams else self._whimsical(sight)
        is_asked = sight.webcam is not None and not sight.close_up
        if is_asked and within < _SPELL / 2 and self._luck.chance("waves", spell) < _WAVES:
            controls = evolve(
                controls, hands=tuple(filter(None, (self._waved(sight, side) for side in SIDES)))
            )
        skips = self._luck.chance("skips", spell) < _SKIPS and within % 75 == 0
        return evolve(controls, skip=True) if skips and (sight.speaking or sight.framing) else controls

    def pauses(self, sight: Sight) -> bool:
        return sight.tick % _SPELL == 0 and self._whim(sight) == "pause"

    def _whimsical(self, sight: Sight) -> Input:
        swing, whim = partial(self._swing, sight), self._whim(sight)
        if (close_up := sight.close_up) and close_up.active and whim != "pause":
            return self._fumbling(sight, close_up).controls(whim, partial(super().choose, sight))
        match whim:
            case "wander":
                return self._wander(sight, 0.03, 50)
            case "mash":
                forward, right, turn, yaw, pitch = (swing(name, 9) for name in ("f", "r", "t", "y", "p"))
                if sight.choice and sight.tick % 30 == 0:
                    return Input(
                        choose=1 + int(self._luck.chance("option", sight.tick) * len(sight.choice.options))
                    )
                jump, use, skip, view = (swing(name, 4) > 0.3 for name in ("j", "u", "s", "v"))
                return Input(
                    round(forward), round(right), yaw / 12, pitch / 25, jump, use, turn, skip, view=view
                )
            case "leave":
                return self._leave(sight)
            case "throw" if sight.aim.held:
                return Input(yaw=swing("fling", 40) * 0.12, pitch=0.02, use=sight.tick % 40 < 34)
            case "pause":
                return Input()
        return super().choose(sight)

    def _fumbling(self, sight: Sight, close_up: CloseUpSight) -> Fumbling:
        return Fumbling(self._layout_of(close_up), close_up, self._luck, sight.tick, sight.tick // _SPELL)

    def _deed(self, sight: Sight, close_up: CloseUpSight) -> Deed | None:
        return self._fumbling(sight, close_up).deed(self._whim(sight))

    def _waved(self, sight: Sight, side: Side) -> Hand | None:
        """It jumps from one thing to another, opens and closes, and leaves the picture."""
        spots = [each.spot for each in sight.labels] + [each.spot for each in sight.aim.targets.values()]
        if not spots or self._swing(sight, f"{side} seen", 45) < -0.7:
            return None
        spot = spots[int(self._luck.chance(f"{side} at", sight.tick // 55) * len(spots))]
        across, up = (clamp(each, -1, 1) for each in in_view(sight.yaw, sight.pitch, spot.centre - sight.eye))
        size = 0.15 + 0.08 * self._swing(sight, f"{side} size", 30)
        return Hand(side, across, up, size, self._swing(sight, f"{side} fist", 80) > -0.4)

    def _swing(self, sight: Sight, name: str, ticks: int) -> float:
        return self._luck.swing(name, sight.tick, ticks)

    def _wander(self, sight: Sight, turning: float, ticks: int) -> Input:
        yaw, jump = self._swing(sight, "turn", ticks) * turning, self._swing(sight, "jump", 25) > 0.8
        return Input(forward=1.0, yaw=yaw, pitch=-sight.pitch * 0.05, jump=jump, use=bool(sight.aim.held))

    def _leave(self, sight: Sight) -> Input:
        """Off the bike, and straight away from the work."""
        if sight.riding:
            return Input(use=sight.tick % 2 == 0)
        work = sight.focus or (sight.objective.marker if sight.objective else None)
        away = shortest_turn((sight.eye - work.centre).yaw - sight.yaw) if work else 0.0
        forward, right = math.cos(away), -math.sin(away)
        return Input(forward, right, clamp(away, -0.08, 0.08), use=bool(sight.aim.held))

    def _wanted(self, sight: Sight) -> str | None:
        """Meddling, it takes any part and presses any prompt."""
        if self._whim(sight) == "meddle" and sight.aim.targets:
            names = sorted(sight.aim.targets)
            names += [name for name in names if sight.aim.targets[name].prompt.gesture == "press"] * 2
            return names[int(self._luck.chance("target", sight.tick // 300) * len(names))]
        if chat := self._chat(sight):
            return chat
        untried = [each.id for each in loose_parts(sight) if sockets_for(each, sight)]
        if untried and self._luck.chance("guesses", sight.tick // _SPELL) < _GUESSES:
            return untried[0]
        return super()._wanted(sight)

    def _chat(self, sight: Sight) -> str | None:
        """In a town with people, it goes up to one who is near, or to a job that it has no mind to finish."""
        game, (spell, within) = self._game, divmod(sight.tick, _SPELL)
        if (
            not game.content.speakers
            or within > _SPELL / 3
            or sight.focus
            or self._luck.chance("chats", spell) > _CHATS
        ):
            return None
        near = [
            name
            for name, each in sight.aim.targets.items()
            if each.spot.distance_from(sight.eye) < _NEAR_BY
            and name in game.machines
            and job_for(game.machines, game.machines.roles[name])
        ]
        return near[int(self._luck.chance("whom", spell) * len(near))] if near else None

    def _seat_for(self, held: Label, sight: Sight) -> Label | None:
        sockets = [each for each in sight.labels if each.kind in _IN_THE_OBJECT and each is not held]
        if self._whim(sight) == "meddle" and sockets:
            return sockets[int(self._luck.chance("seat", sight.tick // 300) * len(sockets))]
        return super()._seat_for(held, sight)

    def _carry(self, sight: Sight) -> Input:
        """Meddling, it lets go over any socket, even a full one."""
        controls = super()._carry(sight)
        prompt = sight.aim.prompt
        offered = (
            self._whim(sight) == "meddle" and prompt and (prompt.text == "fit" or prompt.gesture == "none")
        )
        return evolve(controls, use=False) if offered and self._is_steady(controls) else controls

    def _whim(self, sight: Sight) -> str:
        spell, within = divmod(sight.tick, _SPELL)
        name, share = _whim_of(
            self._luck.seed, spell, 2 if _is_at_a_device(sight) else bool(loose_parts(sight))
        )
        return name if within < share * _SPELL else "none"


def _is_at_a_device(sight: Sight) -> bool:
    """Or has just stepped back from one."""
    ways_in = (each.spot for name, each in sight.aim.targets.items() if name.endswith(way_in("")))
    return sight.close_up is not None or any(map(sight.aim.within_reach, ways_in))


@lru_cache(maxsize=4)
def _whim_of(seed: int, spell: int, column: int) -> tuple[str, float]:
    dice = random.Random(f"{seed}/whim/{spell}")
    (name,) = dice.choices(list(_WHIMS), [odds[column] for odds in _WHIMS.values()])
    return name, _WHIMS[name][-1] * dice.uniform(0.5, 1)
