import numpy as np
from attrs import evolve

from fabrik.game.narrative import speech
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from tests.side_jobs import with_jobs
from tests.view.pixels import share_near


def test_a_rider_is_shown_the_route_and_the_narrator_has_a_radio(at):
    game = at("ride[ebike]:riding")
    speech.enqueue(game.world.speech, "lost", "game")
    game.wait(0.3, pitch=0.05)  # at the sky, so that nothing behind has their colours
    screen = open_offscreen(game.content, (640, 360), "fr", "low")
    riding, bare = (screen.pixels(Picture.of(game), hud=hud).astype(int) for hud in (True, False))
    screen.window.close()
    route, bars = ((255, 194, 60), np.s_[-100:, -100:]), ((61, 220, 151), np.s_[-50:, 100:320])
    for colour, corner in (route, bars):
        assert share_near(riding[corner], colour) > 0.0005 + share_near(bare[corner], colour)


def test_open_jobs_are_hinted_at_even_with_no_objective(copy):
    game = with_jobs(copy)
    game.machines["game"].send("dusk")
    game.wait(0)
    picture, screen = Picture.of(game), open_offscreen(game.content, (640, 360), "en", "low")
    hinted, bare = (
        screen.pixels(evolve(picture, sight=evolve(game.sight, jobs=jobs))) for jobs in (game.sight.jobs, ())
    )
    screen.window.close()
    rows, columns = np.nonzero((hinted != bare).any(axis=2))
    assert (game.sight.objective, len(rows) > 500, rows.max() < 40, columns.max() < 160) == (
        None,
        True,
        True,
        True,
    )
