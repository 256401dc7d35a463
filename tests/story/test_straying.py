"""A player who does not do as the story expects can still finish it."""

import pytest

from fabrik.game.geometry import Vec


def put(game, x, z):
    game.stand(Vec(x, 0, z))
    game.wait(0.3)


def go(game, *points):
    """Straight to each point, on foot or on the bike."""
    for x, z in points:
        for _ in range(400):
            if (Vec(x, 0, z) - game.sight.eye).ground_length < 2.5:
                break
            game.look_at(Vec(x, game.sight.eye.y, z), forward=1)
        else:
            raise AssertionError(game.sight.eye)


def test_riding_off_the_road_to_the_lake_does_not_break_the_story(shipped):
    game = shipped.at("game:to_farm")
    game.run.until(lambda: game.sight.riding)
    game.look_at(Vec(13, 1.75, -14))
    game.wait(12, forward=1)
    roads = (Vec(*point) for road in game.content.town.roads for point in road)
    assert min((point - game.sight.eye).ground_length for point in roads) > 6
    game.play_until("farm:waiting")


@pytest.mark.parametrize("place", [(-70, 45), (-30, 85), (-20, 5)])
def test_coming_at_the_farm_across_the_fields_still_meets_the_outage_and_the_gate(shipped, place):
    game = shipped.at("game:to_gate")
    put(game, *place)
    game.play_until("game:to_pylon")
    assert {"outage_pylon", "gate_shut"} <= set(game.spoken)


def test_walking_past_a_site_leaves_its_repair_waiting(shipped):
    game = shipped.at("farm:waiting")
    game.wait_until(lambda: not game.sight.led)
    go(game, (-21, 38), (-18, 41.5), (-7, 40.5), (6, 36), (20, 37.5))
    assert (game.is_in("farm:waiting"), game.sight.objective.text) == (True, "inspect_farm")
    game.play_until("farm:inspected")


def test_walking_past_the_square_to_the_farm_is_too_early_and_the_gate_lets_one_out_again(shipped):
    game = shipped.after_the_opening()
    put(game, 6, 36)
    go(game, (-7, 40.5), (-16, 41.5))
    assert (game.is_in("game:intro"), game.is_in("farm:locked")) == (True, True)
    assert "farm_early" in game.spoken + game.lines
    game.play_until("ebike:inspected")


@pytest.mark.parametrize(
    ("state", "then"), [("game:on_foot", "ebike:waiting"), ("game:to_gate", "game:outage")]
)
def test_arriving_early_at_the_pylon_finds_it_standing(shipped, state, then):
    game = shipped.at(state).skip_cinematics()
    put(game, 62, -56)
    assert "pylon_early" in game.lines
    assert (game.is_in("pylon:locked"), game.world.poses.get("pylon")) == (True, None)
    game.play_until(then)


def test_going_to_the_pylon_without_trying_the_gate_goes_on_from_there(shipped):
    game = shipped.at("game:shut_out").skip_cinematics()
    game.get_off()
    put(game, 62, -56)
    assert game.is_in("game:meeting")
    game.play_until("pylon:waiting")


def test_a_bike_that_is_abandoned_in_the_lane_is_found_in_the_square(shipped):
    game = shipped.at("game:under_way")
    game.run.until(lambda: game.sight.eye.z < 100)
    game.get_off()
    assert (game.is_in("game:walking"), game.sight.objective.text) == (True, "go_to_square")
    go(game, (77, 93), (63, 85), (57, 68), (52, 56), (47, 44))
    game.play_until("ebike:inspected")
    assert ("breakdown_on_foot" in game.spoken, "breakdown" in game.spoken) == (True, False)


@pytest.mark.slow
def test_with_the_bike_abandoned_far_away_the_story_is_finished_on_foot(shipped):
    game = shipped.at("game:to_pylon").skip_cinematics()
    game.get_off()
    game.world.vehicles["ebike"].at = game.content.town.start
    game.play_until("game:meeting")
    assert game.world.vehicles["ebike"].at == game.content.town.start
    game.restore(shipped.at("game:to_farm").snapshot())
    game.world.vehicles["ebike"].at = game.content.town.start
    game.wait(20)  # while people walk, the long way is planned afresh at each of their steps
    game.play_until("farm:waiting")


def test_one_who_is_lost_is_told_how_to_find_the_way(shipped):
    game = shipped.at("game:to_pylon")
    game.wait(76)
    assert game.spoken[-1] == "lost"


def test_one_who_walks_past_the_bike_is_no_longer_told_to_ride_it(shipped):
    game = shipped.after_the_opening()
    assert (game.sight.objective.text, game.lines[-1]) == ("take_the_bike", "offer_bike")
    put(game, 84, 108)
    assert (game.sight.objective.text, game.lines[-1]) == ("go_to_square", "bike_left")
    assert "offer_bike" not in game.lines


def test_a_line_that_is_waiting_is_dropped_when_the_player_gets_on_or_off(shipped):
    game, both = shipped.at("game:under_way"), {"offer_bike", "good_bike", "bike_left"}
    assert both & {*game.lines} == {"good_bike"}
    game.wait_until(lambda: game.sight.riding)
    game.get_off()
    assert both & {*game.lines} == {"bike_left"}
    game.mount()
    assert not both & {*game.lines}


@pytest.mark.parametrize("state", ["game:under_way", "game:to_gate", "game:to_farm"])
def test_from_wherever_the_bike_is_handed_over_pedalling_alone_leads_down_the_road(shipped, state):
    game = shipped.at(state)
    game.run.until(lambda: game.sight.riding)
    start, goal = game.sight.eye, game.sight.objective.marker
    game.wait(5, forward=1)
    roads = (Vec(*point) for road in game.content.town.roads for point in road)
    assert min((point - game.sight.eye).ground_length for point in roads) < 4
    assert game.sight.riding.speed > 8
    assert goal.distance_from(game.sight.eye) < goal.distance_from(start) - 10
