import json
import wave
from io import BytesIO
from itertools import pairwise

import pytest

from fabrik.authoring.check import Findings
from fabrik.game.geometry import shortest_turn
from fabrik.game.narrative.camera_path import view_at
from tests.playing import Playing

STORY = """
vars: {rang: false}
states:
  waiting: {after: {1: watching}}
  watching:
    while: [cinematic: tour]
    after: {3: {do: [set: {rang: true}, power: off]}}
    on: {cinematic.ended: free, called_away: free}
  free:
"""


def key(time, x, **more):
    return {"time": time, "position": [x, 10, 0], "target": [x, 10, 5], **more}


def silence(seconds):
    with wave.open(data := BytesIO(), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16000 * seconds))
    return data.getvalue()


@pytest.fixture
def film(scene):
    """A game with the cinematic `tour`, and `hello`, a line of two seconds."""

    def film(story=STORY, line=(), **tour):
        tour = {"id": "tour", "cameraKeyframes": [key(0, 0), key(2, 8), key(4, 16)], **tour}
        hello = {"id": "hello", "voice": "me", "audio": "hello.wav", **dict(line)}
        files = {
            "assets/cinematics.json": json.dumps({"cinematics": [tour]}, indent=1).encode(),
            "assets/sounds/dialogue/hello.wav": silence(2),
            "assets/sounds/dialogue/dialogues.json": json.dumps(
                {"voices": [{"id": "me", "subtitles": {}}], "dialogues": [hello]}
            ).encode(),
        }
        return scene([], story, files)

    return film


def views(game, seconds):
    seen = [game.sight.camera]
    for _ in range(round(seconds * 60)):
        game.wait(0)
        seen.append(game.sight.camera)
    return seen


def test_the_camera_eases_to_a_stop_at_each_keyframe_unless_it_goes_through(film):
    stopping = film().content.assets.cinematics["tour"]
    assert [view_at(stopping, t).eye.x for t in (0, 0.5, 1, 2, 4, 9)] == [0, 1.25, 4, 8, 16, 16]
    passing = film(cameraKeyframes=[key(0, 0), key(2, 8, through=True), key(4, 16)])
    for cinematic, speed in ((stopping, 0), (passing.content.assets.cinematics["tour"], 4)):
        before, at, after = (view_at(cinematic, t).eye.x for t in (1.999, 2, 2.001))
        assert (at, (at - before) / 0.001, (after - at) / 0.001) == pytest.approx((8, speed, speed), abs=0.02)


def test_a_montage_cuts_to_each_shot_whose_guard_holds_and_then_ends(film):
    shots = (
        "[{cinematic: tour, line: hello}, {cinematic: tour, if: {not: rang}}, {cinematic: tour, if: rang}]"
    )
    game = film(
        STORY.replace("cinematic: tour", f"montage: {shots}").replace("cinematic.ended", "montage.ended")
    )
    game.wait_until(lambda: game.sight.framing)
    across = [view.eye.x for view in views(game, 7.9)]
    assert (across[0], [a - b for a, b in pairwise(across) if b < a]) == (0, [pytest.approx(16, abs=0.01)])
    game.wait(0.3)
    assert (game.is_in("game:free"), game.spoken) == (True, ["hello"])


@pytest.mark.parametrize("cut_after", [None, 1.3, 3])
def test_the_camera_leaves_the_players_eye_and_comes_back_without_a_jump(film, cut_after):
    game = film()
    game.wait(0, yaw=2.5)
    seen = views(game, cut_after or 1)
    if cut_after:
        game.machines["game"].send("called_away")
    seen += views(game, 7)
    assert max(view.eye.y for view in seen) > 2.2
    assert max((a.eye - b.eye).length for a, b in pairwise(seen)) < 0.5
    assert max(abs(shortest_turn(a.yaw - b.yaw)) for a, b in pairwise(seen)) < 0.04
    assert (seen[-1], game.sight.framing) == (seen[0], None)


def test_the_player_stands_and_watches(film):
    game = film()
    game.wait(1.1)
    game.wait(3, forward=1, jump=True, yaw=0.1)
    assert (game.world.player.feet.length, game.world.player.yaw) == (0, 0)
    game.wait(3, forward=1)
    assert game.world.player.feet.z > 1


def test_a_cue_is_spoken_at_its_time_and_the_camera_waits_for_its_end(film):
    game = film(dialogueCues=[{"time": 3.5, "dialogueId": "hello"}])
    game.wait(4.45)
    assert game.lines == []
    game.wait(1.9)
    assert (game.lines, game.active["game"]) == (["hello"], ["watching"])
    game.wait(0.3)
    assert (game.lines, game.active["game"]) == ([], ["free"])


def test_a_skip_misses_nothing_that_the_machine_does_meanwhile(film):
    game = film(dialogueCues=[{"time": 3, "dialogueId": "hello"}])
    game.wait(1.5)
    game.wait(0, skip=True)
    assert (game.active["game"], game.lines, game.sounds) == (["free"], [], [])
    assert game.machines["game"].vars["rang"]
    assert not game.world.town.value("power").end


def test_a_timecode_plays_a_cinematic_or_a_line_once_with_no_verb(film):
    game = film("states: {free: }", {"timecode": 8}, timecode=0)
    assert game.sight.camera.eye.xyz == (0, 10, 0)
    game.wait(7.9)
    assert (game.sight.framing, game.spoken) == (None, [])
    game.restore(game.snapshot())
    game.wait(20)
    assert (game.sight.framing, game.spoken) == (None, ["hello"])


def test_a_save_goes_on_though_its_cinematic_is_gone(film, scene):
    game, other = film("states: {free: }", timecode=0), scene([])
    game.wait(2)
    other.restore(game.snapshot())
    other.wait(2)
    assert other.sight.framing is None


def test_check_reports_a_line_with_both_a_cue_and_a_timecode_and_a_cued_line_with_no_clip(film):
    folder = film(line={"timecode": 1}, dialogueCues=[{"time": 0, "dialogueId": "hello"}]).content.folder
    (folder / "assets/sounds/dialogue/hello.wav").unlink()
    findings = Findings()
    findings.check_content(folder)
    said = " ".join(str(each) for each in findings.problems if each.file.name == "cinematics.json")
    assert "spoken twice" in said
    assert "has no clip" in said


def test_one_whose_times_are_in_milliseconds_is_named_and_can_be_skipped(film):
    story = STORY.replace("after: {3:", "after: {300:")
    game = film(
        story,
        cameraKeyframes=[key(0, 0), key(12_000, 8)],
        dialogueCues=[{"time": 9000, "dialogueId": "hello"}],
    )
    assert "200 minutes into 'tour'. If it is in milliseconds, write 12," in str(game.warnings[0])
    game.wait(2)
    game.wait(0, skip=True)
    assert (game.active["game"], game.machines["game"].vars, game.lines) == (["free"], {"rang": True}, [])
    assert game.world.seconds < 100


@pytest.mark.parametrize("state", ["game:flight", "pylon:lighting_up", "game:outro"])
def test_skipping_a_cinematic_leaves_the_world_exactly_as_watching_does(content, at, whole_run, state):
    game = Playing(content) if state == "game:flight" else at(state)
    game.wait(0.7)
    game.wait(0, skip=True)
    assert not game.is_in(state)
    watched = {snapshot["world"]["tick"]: digest for snapshot, digest, _ in whole_run[1]}
    assert game.digest() == watched[game.world.tick]
