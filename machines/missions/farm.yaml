# yaml-language-server: $schema=../schema.json
version: 1
description: The pump has seized, and the humidity sensor is corroded.
use: repair
with:
  object: vertical_farm
  broken:
    - {node: pump, line: farm_pump, rating: 24 V}
    - {node: sensor, line: farm_sensor, rating: humidity}
  spares:
    - {model: pump_24v, label: pump, rating: 24 V, fits: pump}
    - {model: pump_12v, label: pump, rating: 12 V, line: farm_pump_weak}
    - {model: humidity_sensor, label: sensor, rating: humidity, fits: sensor}
    - {model: heat_sensor, label: sensor, rating: heat, line: farm_sensor_heat}
  title: title.farm
  inspect_text: inspect_farm
  found_line: farm_found
  case_line: farm_case
  apart_line: farm_apart
  swap_line: farm_swap
  hint_line: farm_hint
  lesson_line: farm_lesson
  fixed_line: farm_fixed
  case_at: {scale: 1.3}
  scan_seconds: 0.9
  reassembly_seconds: 1.2

states:
  done:
    while: [walk_to: {who: farmer, mark: farm_aside}, webcam]
    initial: offering
    states:
      offering:
        while: [say: farm_valve, objective: watch_the_work]
        on: {audio.ended: opening_the_valve}
      opening_the_valve:
        description: The plants stand up as he turns the wheel.
        while:
          - perform: {interaction: valve, by: farmer}
          - objective: watch_the_work
        on:
          perform.step.turn: {do: [sound: valve, crops: &green {to: watered, seconds: 5}]}
          perform.done: {to: confirming, do: [crops: *green]}
