# yaml-language-server: $schema=../schema.json
version: 1
description: A clogged filter has burnt the pump out, and the sensor is set too dry.
use: device_repair
with:
  object: vertical_farm
  device: farm
  faults: [[clogged, too_dry]]
  title: title.farm
  inspect_text: inspect_farm
  found_line: farm_found
  case_line: farm_case
  fixed_line: farm_fixed
  wasteful_line: farm_fixed

states:
  done:
    description: The plants stand up.
    entry: [crops: {to: watered, seconds: 5}]
    on: {case.gone: null}
    after: {5: complete}
