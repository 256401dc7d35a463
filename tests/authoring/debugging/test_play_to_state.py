"""`--at` leaves the game as a player would have it."""

import pytest

from fabrik.authoring.debugging.play_to_state import arrive
from fabrik.game.geometry import Vec, shortest_turn
from tests.playing import Playing
from tests.side_jobs import with_jobs

STORY = "machines/game.yaml"
RIDE = """
    entry: [place: {target: ebike, at: bike_stand}]
    while: [ride: ebike, player: {speed: 5}]
    states:
      on_foot:
        while: [objective: {text: take_the_bike, at: ebike}, zone: square]
        on: {ride.mounted: under_way, zone.entered: there}
      under_way:
        entry: [say: first_job, say: go_to_square, say: go_to_pylon, say: go_to_farm]
        while: [objective: {text: go_to_square, at: ebike_site}, zone: square]
        on: {ride.dismounted: on_foot, zone.entered: there}
      there:
        entry: [say: breakdown]
        while: [objective: {text: Knock, at: shed_door}, prompt: {at: shed_door, text: Knock, event: knocked}]
        on: {knocked: end}
      end: {final: true}
"""


def at(content, state, **options):
    game = Playing(content)
    assert arrive(game, state, **options)
    assert game.is_in(state)
    return game


def is_facing(game, spot):
    return abs(shortest_turn((spot.centre - game.sight.eye).yaw - game.sight.yaw)) < 0.05


def test_a_player_who_rode_there_is_on_foot_and_still_at_the_prompt_with_only_its_own_line(copy):
    copy.write(STORY, RIDE)
    game = at(copy.load(), "game:there", jump=False)
    assert "under_way" in game.visited("game")
    assert (game.sight.led, game.lines, game.world.use_was_down) == (False, ["breakdown"], False)
    feet = game.world.player.feet
    game.wait(0.5)
    assert (game.world.player.feet - feet).length < 0.01
    game.wait(0, use=True)
    game.wait(0.3)
    assert game.finished


def test_a_state_that_is_about_riding_finds_the_player_on_the_bike_at_rest(copy):
    copy.write(STORY, RIDE.replace("zone.entered: there}\n      there:", "zone.entered: fast}\n      there:"))
    copy.edit(
        STORY, "  end:", "  fast: {while: [zone: pylon_yard], on: {ride.dismounted zone: there}}\n  end:"
    )
    game = at(copy.load(), "game:fast", jump=False)
    assert game.sight.riding.speed == 0


def test_a_state_that_is_about_the_way_begins_at_its_start_facing_the_objective(content):
    game = at(content, "game:to_pylon")
    marker = game.sight.objective.marker
    assert is_facing(game, marker)
    assert marker.distance_from(game.sight.eye) > 10
    assert game.world.player.velocity == Vec()


@pytest.mark.parametrize(
    ("state", "line"), [("pylon:waiting", "pylon_found"), ("ebike:inspected", "open_the_case")]
)
def test_a_job_is_followed_and_the_player_is_at_it(copy, state, line):
    game = at(with_jobs(copy).content, state, jump=False)
    assert (game.sight.followed, game.lines) == (state.partition(":")[0], [line])
    assert not game.world.next_notices
    game.wait(1.5)
    assert game.sight.aim.prompt


def test_a_job_that_only_asks_is_walked_to_once_the_opening_is_over(copy):
    copy.edit(STORY, "  - music: calm", "  - job: chat")
    job = """
        states:
          locked: {on: {unlock: asking}}
          asking:
            while: [objective: {text: Talk, at: shed_door}, ask: {options: [agree, refuse]}]
            on: {chose.agree: done, chose.refuse: sulking}
          sulking: {after: {5: done}}
          done: {final: true}
    """
    copy.write("machines/missions/chat.yaml", job)
    game = at(copy.load(), "chat:asking", jump=False)
    marker = game.sight.objective.marker
    assert (game.sight.followed, game.is_in("game:flight")) == ("chat", False)
    assert game.sight.aim.within_reach(marker)
    assert is_facing(game, marker)


def test_a_branch_that_autoplay_would_not_take_is_played_to_and_not_jumped_to(scene):
    story = """
        vars: {rude: false}
        states:
          asking:
            while: [ask: {options: [agree, refuse]}]
            on: {chose.agree: end, chose.refuse: {to: sulking, do: [set: {rude: true}]}}
          sulking: {after: {5: end}}
          end: {final: true}
    """
    assert at(scene([], story).content, "game:sulking", jump=False).machines["game"].vars["rude"]
