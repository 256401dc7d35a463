# yaml-language-server: $schema=../schema.json
version: 1
description: The relay and the panel are broken. Either of two cables is right.
use: repair
with:
  object: pylon
  broken:
    - {node: relay, line: pylon_relay, rating: 16 A}
    - {node: panel, line: pylon_panel, rating: 24 V}
  spares:
    - {model: cable_16a, label: cable, rating: 16 A, fits: relay}
    - {model: cable_25a, label: cable, rating: 25 A, fits: relay}
    - {model: cable_6a, label: cable, rating: 6 A, line: pylon_cable_thin}
    - {model: panel_24v, label: panel, rating: 24 V, fits: panel}
    - {model: panel_12v, label: panel, rating: 12 V, line: pylon_panel_weak}
  title: title.pylon
  inspect_text: inspect_pylon
  found_line: pylon_found
  case_line: pylon_case
  apart_line: pylon_apart
  hint_line: pylon_hint
  lesson_line: pylon_lesson
  fixed_line: pylon_fixed
  case_at: {scale: 1.6}
  scan_seconds: 1.4
  reassembly_seconds: 1.8

states:
  done:
    while: [walk_to: {who: electrician, mark: pylon_aside}, music: altera, webcam]
    initial: switching_on
    states:
      switching_on:
        entry: [say: pylon_switch]
        while:
          - perform: {interaction: fuse_box, by: electrician}
          - objective: watch_the_work
        states:
          at_the_lever:
            on:
              perform.step.throw: {do: [sound: lever]}
              perform.step.stand perform.done: lighting_up
          lighting_up:
            description: The lights return, street by street.
            entry: [sound: power_up, power: {to: on, at: pylon_site, speed: 11}]
            while: [cinematic: lights]
            on: {cinematic.ended: confirming}
