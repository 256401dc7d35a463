# yaml-language-server: $schema=../schema.json
version: 1
description: A chafed cable hides a reversed plug, which hides that the cable has been mended. The lantern is weathered.
use: side_job
with:
  object: jetty_lamp
  device: jetty_lamp
  faults: [[chafed, crossed, weathered]]
  title: title.jetty_lamp
  owner: yann
  watch_from: jetty_lamp_watch
  fact: lamp_mended
  found_line: {Yann: "Lamp, flickering, becoming dark. Sparks, frequent. Switching off is advised."}
  case_line: {Yann: "One toolbox, approaching from the south. Moderate, occasionally hopeful."}
  fixed_line: {Yann: "Light, steady. Visibility good. She would see that from anywhere."}
  wasteful_line: {Yann: "Light, steady. Scattered good parts on the jetty. Never mind."}
  case_at: {x: 1.3, z: 0.9, scale: 0.6}
  spread: 0.7

vars: {short_cleared: false}

states:
  locked:
    entry: [hide: jetty_lamp_lit]

  focused:
    states:
      at_work:
        on:
          part.measured:
            do: [say: {line: {Yann: "Twelve volts expected, all areas. Watch for sudden changes."}, once: true, remark: true}]
          part.blown.fuse:
            do: [sound: blow, say: {line: {Yann: "Fuse gone again. Further losses likely, until the sparks clear."}, once: true}]
          fault.found.chafed: {do: [set: {short_cleared: true}]}
          control.switch.on:
            if: short_cleared
            do: [say: {line: {Yann: "Conditions have changed. Old readings are not to be trusted."}, once: true, remark: true}]

  done:
    entry:
      - reveal: jetty_lamp_lit
      - set_value: {name: harbour_light, to: 1, seconds: 2}
      - sound: {name: harbour_bell, at: jetty_lamp}
