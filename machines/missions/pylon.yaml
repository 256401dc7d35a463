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
  wasteful_line: pylon_fixed

states:
  locked:
    description: Once it has fallen, it crackles. From the repair on, the sparks are the device's own.
    while: [ambience: {name: sparks, at: pylon_site, range: 40, when: unpowered}]

  inspected:
    states:
      trying:
        description: It is found switched on, so the player throws the lever, which stops the sparks.
        while: [try_device: {seconds: 0.8}, webcam, objective: {text: pylon.throw_the_lever, at: pylon}]

  done:
    on: {case.gone: null}
    states:
      packing:
        on: {case.gone: lighting_up}
      lighting_up:
        description: The lights return, street by street.
        entry: [sound: power_up, power: {to: on, at: pylon_site, speed: 11}]
        while: [cinematic: lights]
        on: {cinematic.ended: /complete}
