# yaml-language-server: $schema=../schema.json
version: 1
description: A clogged filter has burnt the pump out, the dry hose has split, and the sensor is set too dry.
use: device_repair
with:
  object: vertical_farm
  device: farm
  faults: [[clogged, split_hose, too_dry]]
  title: title.farm
  inspect_text: inspect_farm
  found_line: farm_found
  case_line: farm_case
  fixed_line: farm_fixed
  wasteful_line: farm_wasteful
  keeps_working: false   # the crops and the sound of water are what lasts

states:
  inspected:
    states:
      trying:
        while:
          - try_device: {seconds: 2.2}
          - webcam
          - say: {line: farm_try, once: true, remark: true}
          - objective: {text: farm.open_the_valve, at: vertical_farm}

  focused:
    states:
      at_work:
        on:
          part.measured.hose part.measured.sensor control.dial:
            do: [say: {line: farm_humidity, once: true, remark: true}]
          part.measured: {do: [say: {line: farm_reading, once: true, remark: true}]}
          part.stalled.pump: {do: [say: {line: farm_stalls, once: true}]}
        states:
          repairing:
            while:
              - say: {line: farm_gauge, once: true, remark: true}
              - objective: {text: farm.follow_the_pressure, at: vertical_farm}
          testing:
            while: [next_step: closing, objective: {text: farm.test_it, at: vertical_farm}]
            on:
              device.opened device.failed: null
              device.opened: repairing
              device.failed: {to: repairing, do: [say: {line: farm_thirsty, remark: true}]}

  done:
    description: The plants stand up.
    entry: [crops: {to: watered, seconds: 3.5}]
    on: {case.gone: null}
    after: {3: complete}
