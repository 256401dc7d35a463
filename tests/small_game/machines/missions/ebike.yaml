version: 1
description: One press swaps the cooling core.
use: repair
with:
  object: ebike
  broken:
    - {node: cooling_core, line: ebike_cooler}
  spares:
    - {model: cooling_core, fits: cooling_core}
  title: title.ebike
  fixed_line: &fixed ebike_fixed
  reassembly_seconds: 1.4

states:
  focused:
    states:
      repairing:
        parallel: null
        states: null
        while:
          - turntable
          - webcam
          - objective: {text: Swap the core, at: socket}
          - prompt: {at: socket, text: Swap, event: swapped}
        on:
          swapped: {to: reassembling, do: [swap, sound: snap]}
          parts.wrong: null
          parts.blocked: null
  done:
    states: null
    while:
      - pack_case
      - webcam
      - objective: well_done
      - say: {line: *fixed, ceiling: 6}
    on: {audio.ended: complete}
