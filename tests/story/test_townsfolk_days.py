from itertools import combinations

import numpy as np
import pytest

from fabrik.game.actors.npc_walking import routes_across
from fabrik.game.actors.people import Act
from fabrik.game.actors.walk_to import WalkTo
from fabrik.game.geometry import Vec, facing
from fabrik.game.input import TICK
from tests.benchmarks.busy_square import keep_the_hour, mend_everything
from tests.playing import Playing

CAST = ("marthe", "electrician", "farmer", "bruno", "odile", "noor", "gus", "yann", "pia")


def model_of(shipped, who):
    town = shipped.content.town
    return town.models[town.people[who].name]


@pytest.mark.parametrize("who", CAST)
def test_a_foot_that_is_flat_on_the_ground_stays_where_it_is(shipped, who):
    rig = model_of(shipped, who).rig
    foot, walk = rig.numbers["foot.L"], rig.animations["walk"]
    places = [rig.placed(rig.posed([(walk, seconds)]))[foot, :3, 3] for seconds in np.arange(0.1, 0.33, 0.02)]
    assert np.ptp(places, axis=0).max() < 0.015
    assert places[0][1] == pytest.approx(rig.at_rest[foot, 1, 3], abs=0.005)


@pytest.mark.parametrize("who", CAST)
def test_a_figure_carries_only_the_clips_that_it_uses(shipped, who):
    used = {each.clip for each in shipped.content.story_and_missions[who].verbs(Act)}
    variants = {f"{clip}_{usual}" for clip in used for usual in ("idle", "talk")}
    assert set(model_of(shipped, who).rig.animations) - variants == used | {
        "idle",
        "walk",
        "turn",
        "talk",
        "cheer",
    }


def test_every_mark_of_a_day_has_a_way_to_it_and_is_clear_of_the_bikes_repair(shipped):
    content, town = shipped.content, shipped.content.town
    middle, routes = town.spot("ebike_site").centre, routes_across(town)
    marks = {(who, each.mark) for who in CAST for each in content.story_and_missions[who].verbs(WalkTo)}
    marks |= {(who, f"gather_{who}") for who in CAST}
    for _, name in marks:
        node = town.named[name][0]
        at = Vec(*node.position)
        assert at.ground_distance(middle) > 10.5, name
        assert any(routes.leads_from(each, middle, 0.5) for each in (at, at + facing(node.yaw))), name


@pytest.mark.slow
def test_through_a_day_everyone_walks_to_a_place_of_their_own(shipped):
    game = Playing(shipped.content)
    mend_everything(game)
    town, people = shipped.content.town, game.world.people
    for hour in ("afternoon", "evening", "night", "morning"):
        for _ in range(round(110 / TICK)):
            before = [body.feet for body in people.values()]
            keep_the_hour(game, hour, TICK)
            assert all(
                body.feet.ground_distance(was) < 0.03
                for body, was in zip(people.values(), before, strict=True)
            )
        settled = [people[each.who].feet for each in game.machines.running(WalkTo) if each.arrived]
        assert len(settled) >= 8
        assert all(one.ground_distance(other) > 0.7 for one, other in combinations(settled, 2))
        in_the_square = sum(feet.ground_distance(town.spot("ebike_site").centre) < 17 for feet in settled)
        assert in_the_square >= 7 or hour in ("night", "morning")
