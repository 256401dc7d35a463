"""A job with no end, in the radio's game, and autoplay going round such a job."""

import json
import re

from fabrik.charts.chart import In
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.proof.game_proof import proof_of
from fabrik.game.proof.goals import Goal, end_of
from fabrik.game.proof.model import Scope
from fabrik.game.state_address import split_state
from tests.places import PROJECT
from tests.small_game.models import Boxes

_WIRELESS = """
    model: radio
    controls:
      power: {press: power_button}
      grille: {rub: fluff}
      tuning: {turn: tuning_knob, stops: [94, 98]}
    parts:
      battery: {gives: 9 V, through: power}
      speaker: {from: battery, through: [grille, tuning: 98], working: {glow: dial_lamp}}
    faults: {dusty: {clogged: grille}, detuned: {misadjusted: {tuning: 94}}}
"""
_STORY = """
    facts: {bench_mended: {start: 0, max: 3}}
    while: [job: bench]
    states: {waiting: {after: {1: the_end}}, the_end: {final: true}}
"""


def write_queue_game(copy):
    """The manual's example, with only the radio's quickest faults."""
    job, shelves = re.findall(
        r"```yaml\n(.*?)```", (PROJECT / "docs/repair-queue.md").read_text("utf-8"), re.DOTALL
    )
    job = job.replace("      tags:", "      faults: [dusty, detuned, [dusty, detuned]]\n      tags:")
    (copy.folder / "machines/missions/radio.yaml").unlink()
    copy.write("machines/missions/bench.yaml", job + shelves)
    copy.write("machines/devices/wireless.yaml", _WIRELESS)
    copy.write("machines/game.yaml", _STORY)
    for name in ("crates", "house"):
        shelf = Boxes().box("board", (1, 1, 0.4), (0, 0.5, 0))
        shelf.point("placeholder_1", (-0.3, 1, 0)).point("placeholder_2", (0.3, 1, 0))
        shelf.write(copy.folder / "assets/models" / name)
    places = {"work_table": 0, "crates": -2, "house": 2}
    nodes = [{"name": name, "position": [x, 0, 0]} for name, x in places.items()]
    spawn = {"name": "spawn", "role": "spawn", "position": [0, 0, 2], "rotation": [0, 3.1416, 0]}
    copy.write("assets/map.json", json.dumps([*nodes, spawn]))
    return copy


class AtTheBench:
    def __init__(self, game):
        self.game, waiting = game, split_state(game.content, "bench:waiting")[1]
        taken = Goal(Scope(game.content.story_and_missions["bench"]), In(waiting), "taken", lasts=False)
        self._taking = Autoplay(game, first=taken)
        self._mending = Autoplay(game, first=end_of(proof_of(game.content).model, "bench"))

    def take_the_next(self):
        """Returns the device and its faults."""
        self.game.run.led_by(self._taking)
        self.game.play_until("bench:waiting")
        work = self.game.devices["bench"]
        assert not work.is_fixed
        return work.device.name, tuple(work.state.faults)

    def play_until(self, state):
        self.game.run.led_by(self._mending)
        self.game.play_until(f"bench:{state}")

    def mend_the_next(self):
        problem = self.take_the_next()
        self.play_until("rested")
        assert self.game.devices["bench"].is_fixed
        return problem
