# yaml-language-server: $schema=../schema.json
version: 1
description: The first repair, which teaches the hands. The scan names the part, and each deed is marked.
use: device_repair
with:
  object: ebike
  device: ebike
  faults: [cooked]
  names_the_part: true
  title: title.ebike
  inspect_text: inspect_ebike
  found_line: ebike_found
  fixed_line: ebike_fixed

states:
  focused:
    states:
      at_work:
        states:
          repairing:
            while: [next_step, objective: {text: swap_the_core, at: ebike}]
