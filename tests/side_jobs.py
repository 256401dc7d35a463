"""The small game's two repairs as jobs, beside an errand and a story that waits at the box."""

from fabrik.game.geometry import Vec
from tests.playing import Playing

STORY = """
    while: [job: pylon, job: ebike, music: calm]
    states:
      day:
        while:
          - job: errand
          - objective: {text: Open the box, at: box}
          - prompt: {at: box, text: Open, event: opened}
        on: {opened: {do: [log: opened]}, dusk: night}
      night:
        on: {dawn: day}
    inputs: [dusk, dawn]
"""
ERRAND = """
    inputs: [unlock]
    states:
      locked: {on: {unlock: waiting}}
      waiting:
        while: [prompt: {at: shed_door, text: Knock, event: knocked}]
        on: {knocked: talking}
      talking:
        while: [objective: Wait for an answer, player: {jump: 2}]
        after: {2: done}
      done: {final: true}
"""
AT_THE_PYLON, AT_THE_BOX, AT_THE_SHED, FAR_OFF = (
    Vec(18, 0, 5),
    Vec(5, 0, -1),
    Vec(16, 0, -15),
    Vec(0, 0, -26),
)


def with_jobs(copy):
    copy.write("machines/game.yaml", STORY)
    copy.write("machines/missions/errand.yaml", ERRAND)
    return Playing(copy.load())


def open_up_the_pylon(game, until):
    game.stand(AT_THE_PYLON)
    game.wait(0.1)
    game.look_at(game.works["pylon"].whole().centre)
    game.wait(0, use=True)
    game.wait(1.5)
    game.stand(game.world.player.feet.towards(game.works["pylon"].case_spot().centre, 0.6))
    game.press("case.opened")
    game.wait_until(lambda: game.is_in(f"pylon:{until}"))
    return game
