# yaml-language-server: $schema=schema.json
language: en                                    # the one that you write in
facts:                                          # what the game remembers
  has_key: false
  fibbing: false
entry: [time_of_day: dusk, hide: dinghy, hide: beam]   # `entry` is done once
while:                                          # `while` goes on; up here, for the whole game
  - door: {at: front_door, if: has_key}         # `at` names a node of assets/map.json
  - player: {speed: 3, jump: 5, reach: 2}
  - footsteps: step_stone
  - ambience: surf

states:                                         # the game begins in the first
  arriving:
    while: [objective: {text: Speak to the keeper, at: nell}, prompt: {at: nell, text: Talk, event: greeted}]
    on: {greeted: listening}                    # on this event, go to that state
  listening:
    while:
      - conversation:
          - Nell: You'll be the mender. It's the harbour lamp. It went out, and I let it.
          - Nell: Nine years ago my brother Ivo took the boat, to fetch some milk.
          - Nell: Today I get a postcard. It says "Tonight". He was never one for detail.
    on: {audio.ended: choosing}
  choosing:
    while:
      - ask:
          line: {Nell: He'll ask if I kept it lit for him. What do I say?}
          options: [truth: {text: Tell him the truth.}, fib: {text: Say you did. I'll back you up.}]
    on: {chose.truth: searching, chose.fib: {to: searching, do: [set: {fibbing: true}]}}
  searching:
    entry: [say: {Nell: Hm. I locked the door behind you. Habit. The key's by the teapot.}]
    while: [objective: {text: Find the key, at: brass_key}, pick_up: brass_key]
    on: {picked_up.brass_key: {to: unlocking, do: [set: {has_key: true}]}}
  unlocking:
    while: [objective: {text: Go out to the quay, at: front_door}]
    on: {door.opened.front_door: mending}
  mending:
    while: [mission: beacon, walk_to: {who: nell, mark: quayside}]    # runs missions/beacon.yaml
    on: {mission.done: homecoming}
  homecoming:
    entry: [reveal: beam, reveal: dinghy, say: {Ivo: "Nell? Is that you? Has it been lit all this time?"}]
    while: [animate: {target: dinghy, clip: arrive}, behold: {at: dinghy, beside: nell}]
    on: {animate.ended: [{to: caught_out, if: fibbing}, owning_up]}   # the first whose `if` holds
  caught_out:
    while: [conversation: [Nell: Every night. Ask the mender., Ivo: Liar. I sailed out every night to look.]]
    on: {audio.ended: the_end}
  owning_up:
    while: [conversation: [Nell: No. I was cross., Ivo: I know. I was waiting for you to stop.]]
    on: {audio.ended: the_end}
  the_end:
    final: true                                 # `fabrik check` proves that every player can get here
    while: [conversation: [Nell: Well. Did you get the milk?, Ivo: They only had goat's.], titles: {texts: ending, after: 6}]
