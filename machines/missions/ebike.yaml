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
  fixed_line: ebike_fixed
  wasteful_line: ebike_wasteful

# Advice is spoken in `while`, so that it stops once the player has done the thing.
states:
  waiting:
    while:
      - symptoms: {lingering: true}
      - say: {line: ebike_found, once: true}
      - objective: {text: inspect_ebike, at: ebike}
      - prompt: {at: ebike, text: inspect, event: object.inspected, sign: sign_mission}

  inspected:
    states:
      trying:
        while:
          - try_device: {seconds: 2.2}
          - webcam
          - say: {line: ebike_try, once: true, remark: true}
          - objective: &try {text: ebike.try_it, at: ebike}
        on: {device.failed: {do: [say: {line: ebike_judders, once: true}]}}

  focused:
    states:
      fragmented:
        entry: [$inherited, say: {line: ebike_apart, once: true}]
      scanning:
        on:
          scan.fault: {do: [$inherited, say: {line: ebike_cooler, once: true}]}
      at_work:
        states:
          repairing:
            while: [next_step, objective: {text: swap_the_core, at: ebike}]
            states:
              making_safe:
                while: [say: {line: ebike_power_off, once: true}]
                on: {control.power.off: unscrewing, control.cover.open: freeing}
              unscrewing:
                while: [say: {line: ebike_screws, once: true}]
                on: {control.cover.open: freeing}
              freeing:
                while: [say: {line: ebike_unplug, once: true}]
                on: {part.removed.cooling_core: swapping}
              swapping:
                while: [say: {line: ebike_swap, once: true}]
                on: {part.fitted.cooling_core: swapped}
              swapped:
                entry: [say: {line: ebike_close, once: true, remark: true}]
          reassembling:
            on: {device.opened device.failed: null, part.removed device.failed: repairing}
          testing:
            while: [next_step: closing, objective: *try, say: {line: ebike_test, once: true}]
            on: {device.opened device.failed: null, device.opened: reassembling, device.failed: repairing}
