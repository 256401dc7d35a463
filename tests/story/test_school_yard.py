"""The school's clock and Pia's music box."""

import json
import math

import pytest

from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.device.flow import flow_of
from fabrik.game.device.procedure import procedure
from fabrik.game.device.setup import Deed, dealt, stop_of
from fabrik.game.geometry import facing
from fabrik.game.proof.game_proof import proof_of
from fabrik.game.proof.goals import end_of
from tests.playing import Playing


class Replacing(Autoplay):
    """It fits the new comb as soon as it sees the old one."""

    def _deed(self, sight, close_up):
        device, shown = self._layout_of(close_up).device, close_up.shown
        if stop_of(device, shown, "guard") and "comb" not in shown.sockets:
            return procedure(device, shown, [Deed("fit", "comb", spare="comb")])[0][0]
        return super()._deed(sight, close_up)


def at_the(job, content, player=Autoplay):
    game, bench = Playing(content).skip_cinematics(), content.benches[job]
    game.world.facts["tools"] = game.machines.facts.changed = True
    game.stand(bench.origin + facing(bench.yaw) * 4)
    game.wait(0)
    game.run.led_by(player(game, 0, end_of(proof_of(content).model, job)))
    return game


def saved_once_mended(job, content, player=Autoplay):
    game, loaded = at_the(job, content, player), Playing(content)
    assert game.run.until(lambda: game.machines[job].finished)
    loaded.restore(json.loads(json.dumps(game.snapshot())))
    return loaded


@pytest.mark.parametrize("wrong", "bcd")
def test_the_wrong_wheel_is_the_first_to_race(shipped, wrong):
    device = shipped.content.benches["clock"].layout.device
    levels = flow_of(device, dealt(device, (f"wrong_{wrong}", "neglected", "overworked"))).levels
    assert [it for it in "abcd" if levels[f"wheel_{it}"] > 1.1] == [it for it in "abcd" if it >= wrong]
    assert levels["minute_hand"] > 1.1


@pytest.mark.slow
def test_the_mended_clock_shows_the_hour(shipped):
    game = saved_once_mended("clock", shipped.content)
    angles = {each.name: each.strength for each in game.sight.effects if each.kind == "spin"}
    hour = game.world.town.hour.at(game.world.seconds)
    assert game.world.facts["clock_mended"]
    assert angles["hour_hand"] == pytest.approx(hour % 12 / 12 * math.tau)
    assert angles["minute_hand"] == pytest.approx(hour % 1 * math.tau)


@pytest.mark.slow
@pytest.mark.parametrize(("player", "comb"), [(Autoplay, "old"), (Replacing, "new")])
def test_the_music_box_is_mended_with_either_comb_and_plays_on_that(shipped, player, comb):
    game = saved_once_mended("music_box", shipped.content, player)
    tunes = [each.name for each in game.loops.values() if each.name.startswith("music_box")]
    assert (game.world.facts["music_box_mended"], game.world.facts["comb_kept"]) == (True, comb == "old")
    assert tunes == [f"music_box_{comb}_comb"]
    assert game.content.town.key("carousel") not in game.world.hidden
