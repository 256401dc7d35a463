import pytest

from fabrik.game.geometry import facing


@pytest.fixture
def game(at):
    game = at("pylon:repairing")
    game.wait(0.1, skip=True)
    return game


def test_a_broken_part_goes_into_a_placeholder_of_the_case(game):
    game.stow("relay")
    assert game.is_in("part[relay]:stowed")
    assert game.world.repairs["pylon"].parts["relay"].seat.name.startswith("placeholder_")
    assert game.is_in("pylon:old.in_place")
    game.stow("panel")
    assert game.is_in("pylon:old.stowed")


@pytest.mark.parametrize("cable", ["cable_16a", "cable_25a"])
def test_the_install_target_says_what_is_missing_and_then_accepts_either_cable(game, cable):
    game.press("install")
    assert game.lines == ["stow_first"]
    game.stow("relay")
    game.stow("panel")
    game.fit(cable, "relay")
    game.press("install")
    assert game.lines[-1] == "fit_first"
    game.fit("panel_24v", "panel")
    game.press("install")
    assert game.is_in("pylon:reassembling")


def test_taking_a_part_back_undoes_its_step(at):
    game = at("pylon:ready")
    game.take("panel_24v")
    assert game.is_in("pylon:new.missing")
    assert game.is_in("pylon:target.fitting")


def test_fitted_spares_are_not_enough_while_a_broken_part_lies_on_the_ground(game):
    game.put("relay", game.sight.eye + facing(game.sight.yaw + 2))
    game.stow("panel")
    game.fit("cable_16a", "relay")
    game.fit("panel_24v", "panel")
    game.press("install")
    assert game.is_in("pylon:new.fitted")
    assert game.lines == ["stow_first"]


@pytest.mark.parametrize(("spare", "line"), [("cable_6a", "pylon_cable_thin"), ("panel_24v", "wrong_place")])
def test_a_wrong_part_is_explained_crossed_out_and_sent_back(game, spare, line):
    game.stow("relay")
    game.fit(spare, "relay")
    assert game.lines == [line]
    assert game.is_in(f"part[{spare}]:stowed")
    assert game.label(spare).refused_by == (game.label("socket/relay").id,)


def test_a_full_socket_asks_for_the_old_part_to_come_out(game):
    game.put("cable_16a", game.label("relay").spot.centre)
    assert game.lines == ["socket_taken"]
    assert game.label("cable_16a").refused_by == ()


def test_a_held_part_follows_on_a_spring_three_metres_ahead(game):
    game.take("relay")
    game.wait(0, yaw=1.5, use=True)
    ahead = game.sight.eye + facing(game.sight.yaw, game.sight.pitch) * 3
    assert (game.label("relay").spot.centre - ahead).length > 1
    game.wait(0.8, use=True)
    assert (game.label("relay").spot.centre - ahead).length < 0.01


@pytest.mark.parametrize(("miss", "state"), [(0.6, "snapped"), (0.75, "resting")])
def test_a_part_snaps_only_when_near(game, miss, state):
    game.stow("relay")
    game.put("cable_16a", game.label("socket/relay").spot.centre.raised(miss))
    game.wait(2)
    assert game.is_in(f"part[cable_16a]:{state}")


def test_a_dropped_part_falls_to_the_ground_and_can_be_taken_again(game):
    game.take("relay")
    game.wait(0, yaw=1.5, use=True)
    game.wait(1, use=True)
    game.wait(0.1)
    assert game.is_in("part[relay]:falling")
    game.wait(2)
    centre = game.label("relay").spot.centre
    assert 0.1 < centre.y - game.content.town.ground(centre) < 0.5
    game.stow("relay")
    assert game.is_in("part[relay]:stowed")


def test_a_part_that_leaves_reach_returns_to_the_case(game):
    game.take("relay")
    game.wait(0, yaw=3.14, use=True)
    game.wait(2, forward=1, use=True)
    game.wait(1)
    assert game.is_in("part[relay]:stowed")
    assert game.label("relay").kind == "stowed"


@pytest.fixture
def impatient(copy):
    """The hint comes after three seconds."""
    copy.edit("machines/repair.yaml", "{30: {to: hinting", "{3: {to: hinting")
    return copy.load()


def test_a_hint_comes_after_a_while_with_no_progress(at, impatient):
    game = at("pylon:repairing", impatient)
    game.wait(2)
    game.stow("relay")
    game.wait(1.5)
    assert "pylon_hint" not in game.spoken
    game.wait(0.6)
    assert "pylon_hint" in game.spoken


def test_autoplay_recovers_from_a_mess(game):
    game.put("relay", game.sight.eye + facing(game.sight.yaw + 2))
    game.fit("cable_6a", "relay")
    game.put("cable_16a", game.sight.eye + facing(game.sight.yaw + 1.5))
    game.wait(1.7, turn=1)
    game.take("panel_12v")
    game.play_until("pylon:done")
    fitted = [name for name, part in game.world.repairs["pylon"].parts.items() if part.seat.kind == "socket"]
    assert fitted == ["cable_16a", "panel_24v"]


def test_no_hint_comes_when_only_the_install_is_left(at, impatient):
    game = at("pylon:ready", impatient)
    game.wait(4)
    assert "pylon_hint" not in game.spoken
