# yaml-language-server: $schema=../schema.json
version: 1
description: One of three pipes leaks, leaves choke the crown, and the valves have been played with.
use: side_job
with:
  object: fountain
  device: fountain
  faults: [[frogs_leak, meddled, choked], [crown_leak, meddled, choked], [fish_leak, meddled, choked]]
  title: title.fountain
  owner: gus
  watch_from: fountain_watch
  fact: fountain_mended
  found_line: {Gus: Dry since Easter. The birds left. Even Margaret.}
  case_line: {Gus: Nice box. Mind the leaves.}
  fixed_line: {Gus: Water. Look up. Here comes Margaret.}
  wasteful_line: {Gus: Water. Good. You wasted a pipe.}
  case_at: {x: 1.7, z: 4.1, scale: 0.7}
  spread: 0.9

states:
  locked:
    entry: [hide: fountain_birds]

  no_tools:
    while: [$inherited, &dripping {ambience: {name: dribble, at: fountain, range: 24}}]

  waiting:
    while: [$inherited, *dripping]

  focused:
    entry: [hide: fountain_leaves]
    states:
      at_work:
        on:
          part.measured:
            do: [say: {line: {Gus: It should say two. Something is stealing.}, once: true, remark: true}]
          control.frogs_valve control.crown_valve control.fish_valve:
            do: [say: {line: {Gus: One gets more. Others get less. Like pigeons.}, once: true, remark: true}]
          part.fitted:
            do: [say: {line: {Gus: Watch the little jets. Green is right.}, once: true, remark: true}]
        states:
          repairing:
            while:
              - say: {line: {Gus: Three pipes. One drain. Ask the valves.}, once: true}
              - objective: {text: fountain.find_the_leak, at: fountain}

  done:
    entry:
      - reveal: fountain_birds
      - set_value: {name: fountain, to: 1, seconds: 2}
      - sound: {name: wings, at: fountain}
