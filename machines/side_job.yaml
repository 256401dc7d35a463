# yaml-language-server: $schema=schema.json
# A repair that someone in the town would like done. The player finds it by talking, or by noticing it.
version: 1

params:
  object: null
  device: null
  faults: []
  title: null
  owner: null          # a person of the map, who comes to watch
  watch_from: null     # the mark at which they stand
  fact: null           # of game.yaml. It is set once the thing is mended, and people and the ending read it
  found_line: null     # as the player first looks it over
  case_line: null
  fixed_line: null
  wasteful_line: null
  case_at: {scale: 0.7}
  spread: 1.2
  keeps_working: true

use: device_repair
with:
  object: $object
  device: $device
  faults: $faults
  title: $title
  fixed_line: $fixed_line
  wasteful_line: $wasteful_line
  case_at: $case_at
  spread: $spread
  keeps_working: $keeps_working

states:
  locked:
    on: {unlock: no_tools}

  no_tools:
    description: The first repair of the story gives the player their case.
    while: [symptoms]
    always: {to: waiting, if: tools}

  waiting:
    entry: []
    while:
      - symptoms
      - objective: {text: $title, at: $object}
      - prompt: {at: $object, text: inspect, event: object.inspected, sign: sign_broken}

  inspected:
    while: [$inherited, say: {line: $found_line, once: true}, walk_to: {who: $owner, mark: $watch_from}]
    states:
      trying:
        on: {device.tried: {to: /focused, do: [say: {line: $case_line, once: true}]}}
      opening_the_case: null   # it opens by itself, for a player who has done that before

  focused:
    while: [$inherited, walk_to: {who: $owner, mark: $watch_from}]

  complete:
    entry: [set: {$fact: true}]
