# yaml-language-server: $schema=../schema.json
version: 1
description: The meter finds a cracked panel and a burnt cable. The lever then lights the town.
use: device_repair
with:
  object: pylon
  device: pylon
  faults: [[cracked_panel, burnt_cable]]
  title: title.pylon
  inspect_text: inspect_pylon
  found_line: pylon_found
  case_line: pylon_case
  fixed_line: pylon_fixed
  wasteful_line: pylon_wasteful
  keeps_working: false   # the lights of the town, and the story's hum, are what lasts

states:
  locked:
    description: Once it has fallen, it crackles. From the repair on, the sparks are the device's own.
    while: [ambience: {name: sparks, at: pylon_site, range: 40, when: unpowered}]

  inspected:
    states:
      trying:
        description: It is found switched on, so the player throws the lever, which stops the sparks.
        while:
          - try_device: {seconds: 0.8}
          - say: {line: pylon_lever, once: true}
          - objective: {text: pylon.throw_the_lever, at: pylon}
          - webcam

  focused:
    states:
      at_work:
        on:
          part.measured: {do: [say: {line: pylon_reading, once: true, remark: true}]}
          part.fitted.panel: {do: [say: {line: pylon_measure_again, once: true, remark: true}]}
          part.fitted.cable: {do: [say: {line: pylon_lesson, once: true, remark: true}]}
        states:
          repairing:
            while:
              - say: {line: pylon_meter, once: true, remark: true}
              - objective: {text: pylon.follow_the_current, at: pylon}
          testing:
            while:
              - say: {line: pylon_switch, once: true, remark: true}
              - next_step: closing
              - objective: {text: pylon.test_it, at: pylon}
            on:
              device.opened device.failed: null
              device.opened: repairing
              device.failed: {to: repairing, do: [say: {line: pylon_sparks_again, once: true}]}

  done:
    while: [symptoms]
    on: {case.gone: null}
    states:
      packing:
        while: [sparkle, pack_case, behold: pylon, objective: well_done]
        on: {case.gone: lighting_up}
      lighting_up:
        description: The lights return, street by street.
        entry: [sound: power_up, power: {to: on, at: pylon_site, speed: 24}, say: lights_back]
        while: [cinematic: lights]
        on: {cinematic.ended: /complete}
