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
    - {model: panel_12v, label: panel, rating: 12 V}
  title: title.pylon
  found_line: pylon_found
  hint_line: pylon_hint
  fixed_line: pylon_fixed
  case_at: {scale: 1.6}
  scan_seconds: 0.4
  reassembly_seconds: 1.8

states:
  done:
    initial: switching_on
    states:
      switching_on:
        while: [perform: {interaction: fuse_box, by: electrician}, objective: stand_back]
        on:
          perform.step.throw: {do: [sound: lever]}
          perform.done: lighting_up
      lighting_up:
        entry: [power: {to: on, at: pylon_site, speed: 40}]
        while: [cinematic: lights]
        on: {cinematic.ended: confirming}
