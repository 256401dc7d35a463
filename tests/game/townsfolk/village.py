"""The small game's town with one person, who has a key, an errand and a day."""

from fabrik.game.geometry import Vec
from tests.playing import Playing

GAME, INES = "machines/game.yaml", "machines/people/electrician.yaml"
FAR_OFF = Vec(0, 0, -26)

_STORY = """
    facts: {has_key: false, knocked: false}
    while: [person: electrician, job: {name: errand, listed: false}]
    states:
      shut: {always: {to: open, if: has_key}}
      open: {final: true}
"""
_PERSON = """
    vars: {likes: nothing}
    while: [character: {name: Ines, about: She keeps the key.}]
    parallel: true
    states:
      day:
        use: day
        states:
          morning: {while: [walk_to: {who: electrician, mark: pylon_aside}]}
          night: {while: [walk_to: {who: electrician, mark: pylon_rope}]}
      talk:
        on: {dialogue.ended: .idle}
        states:
          idle:
            while:
              - talk:
                  topics: [hello, thanks: {if: knocked}, key: {if: {not: has_key}, again: true}]
                  small_talk:
                    - line: {Ines: Fine day.}
                    - {line: {Ines: Tea again?}, if: {is: {likes: tea}}}
                    - {line: {Ines: Coffee again?}, if: {is: {likes: coffee}}}
            on: {talk.hello: hello, talk.thanks: thanks, talk.key: key}
          hello:
            while:
              - dialogue: {lines: [Ines: Hello., Ines: I am Ines., Ines: Thirsty?], options: [tea, coffee]}
            exit: [offer_job: errand]
            on:
              chose.tea: {to: idle, do: [set: {likes: tea}, note: Makes you tea.]}
              chose.coffee: {to: idle, do: [set: {likes: coffee}]}
          thanks:
            while: [dialogue: [Ines: You knocked!]]
          key:
            while: [dialogue: {lines: [Ines: Want the key?], options: [later, please]}]
            on: {chose.later: idle, chose.please: {to: idle, do: [set: {has_key: true}]}}
"""
_ERRAND = """
    inputs: [unlock]
    states:
      locked: {on: {unlock: waiting}}
      waiting: {while: [prompt: {at: box, text: Knock, event: knocked}], on: {knocked: waited}}
      waited: {after: {1: done}}
      done: {final: true, entry: [set: {knocked: true}]}
"""


def write_village(copy):
    (copy.folder / "machines/people").mkdir()
    for name, text in {GAME: _STORY, INES: _PERSON, "machines/missions/errand.yaml": _ERRAND}.items():
        copy.write(name, text)
    for mission in ("ebike", "pylon"):
        (copy.folder / f"machines/missions/{mission}.yaml").unlink()
    (copy.folder / "machines/repair.yaml").unlink()
    return copy


def go_up_to_her(game):
    game.stand(game.world.people["electrician"].feet + Vec(1.5, 0, -1))
    game.wait(0)
    game.look_at(game.world.people["electrician"].feet.raised(1.2))
    game.wait(0.1)


def press(game):
    game.wait(0, use=True)
    game.wait(0.3)


def greet(game):
    go_up_to_her(game)
    for _ in range(3):
        press(game)
    game.wait(0, choose=1)
    game.wait(0.1)


def subtitle(game):
    queue = game.world.speech.queue
    return game.content.assets.lines[queue[0].line].text if queue else None


def after_a_first_talk(copy):
    """Ines has made tea and asked for the errand, and the player has walked off. The shed has a name."""
    write_village(copy).edit(
        "assets/text/en.json", '"texts": {', '"texts": {"place.shed_door": "Shed", "place.moon": "Moon",'
    )
    game = Playing(copy.load())
    go_up_to_her(game)
    while not game.sight.choice:
        press(game)
    game.wait(0, choose=1)
    game.wait(0.1)
    game.stand(FAR_OFF)
    game.wait(0)
    return game
