# yaml-language-server: $schema=../schema.json
version: 1
description: The short first repair. One press swaps the cooling core.
use: repair
with:
  object: ebike
  broken:
    - {node: cooling_core, line: ebike_cooler}
  spares:
    - {model: cooling_core, fits: cooling_core}
  title: title.ebike
  inspect_text: inspect_ebike
  found_line: ebike_found
  apart_line: ebike_apart
  fixed_line: &fixed ebike_fixed
  scan_seconds: 1.2
  reassembly_seconds: 1.4

states:
  focused:
    states:
      repairing:
        description: One press swaps the cooling core.
        parallel: null
        states: null
        entry: [say: ebike_lesson]
        while:
          - turntable
          - webcam
          - objective: {text: swap_the_core, at: socket}
          - prompt: {at: socket, text: swap_core, event: swapped}
        on:
          swapped: {to: reassembling, do: [swap, sound: snap]}
          parts.wrong: null
          parts.blocked: null
        after: {20: {do: [say: {line: ebike_hint, remark: true}]}}
      reassembling:
        entry: [sound: together]
  done:
    states: null
    while:
      - pack_case
      - webcam
      - objective: well_done
      - say: {line: *fixed, ceiling: 6}
    on: {audio.ended: complete}
