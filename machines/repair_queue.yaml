# yaml-language-server: $schema=schema.json
# A job with no end: devices wait on a shelf, and the player mends one at a time. docs/repair-queue.md describes it.
version: 1

params:                      # null: each job must give it
  table: null                # the placement on which a device is mended
  shelf: null                # the placement from which the player takes the next
  devices: null              # each a name, or {device, tags, faults}
  harder_after: [2, 5]       # so many are plain, then subtle ones come, and from the second number two at once
  case_at: {scale: 0.7}      # as in device_repair.yaml, from the device
  case_line: open_the_case   # each line is spoken only once
  fixed_line: all_fixed
  wasteful_line: all_fixed

use: device_repair
with: {object: $table, device: dealt, spread: 0.3, scan_seconds: 1.8}

goal: rested

while:
  - workpiece: {object: $table, devices: $devices, harder_after: $harder_after, case_at: $case_at, keeps_working: false}

states:
  locked:
    on: {unlock: offered}

  offered:
    while: &take
      - objective: {text: device.take_from_the_shelf, at: $shelf}
      - prompt: {at: $shelf, text: device.take_one, event: device.taken, sign: sign_interact}
    on: {device.taken: dealing}

  dealing:
    while: [deal_device]
    on: {device.dealt: waiting}

  waiting:
    entry: [sound: snap]
    while:
      - symptoms
      - objective: {text: inspect_object, at: $table}
      - prompt: {at: $table, text: inspect, event: object.inspected, sign: sign_broken}

  inspected:
    states:
      trying:
        on: {device.tried: {to: /focused, do: [say: {line: $case_line, once: true}]}}
      opening_the_case: null   # it opens by itself, for a player who has done that before

  focused:
    states:
      at_work:
        on:
          device.fixed.cleanly: {to: done, do: [say: {line: $fixed_line, once: true}]}
          device.fixed.wastefully: {to: done, do: [say: {line: $wasteful_line, once: true}]}

  done:
    on: {case.gone: rested}

  rested:
    description: A repair is over, and the next waits for as long as the player likes.
    entry: [hand_back, sound: success]
    while: *take
    on: {device.taken: dealing}

  complete: null
