# yaml-language-server: $schema=schema.json
# The flow of a repair in which the player finds and mends the faults of a device. docs/devices.md describes it.
version: 1

params:                      # null: each mission must give it
  object: null               # a placement of assets/map.json, by name or id
  device: null               # a file of machines/devices
  faults: []                 # the seed deals one of these, each a fault or a list; empty is any one fault
  names_the_part: false      # whether the scan does
  title: title.repair        # of the notice that announces it
  inspect_text: inspect_object
  found_line: take_a_look
  case_line: open_the_case
  fixed_line: all_fixed
  wasteful_line: all_fixed   # if a sound part was left out
  case: case                 # a model with a `lid` and `placeholder_*` nodes
  case_at: {scale: 0.7}      # {x, y, z, turn, tip, roll, scale} from the object; with no place, to the player's right
  mission_sign: sign_mission
  interact_sign: sign_interact
  spread: 1.2                # metres by which the assemblies come apart
  scan_seconds: 2.4
  keeps_working: true        # once mended, for the rest of the game

inputs: [unlock]

while:
  - workpiece: {object: $object, device: $device, faults: $faults, case: $case, case_at: $case_at, keeps_working: $keeps_working}

states:
  locked:
    on: {unlock: waiting}

  waiting:
    description: The object waits to be inspected.
    entry: [notice: $title, sound: notice]
    while:
      - symptoms
      - say: {line: $found_line, once: true}
      - objective: {text: $inspect_text, at: $object}
      - prompt: {at: $object, text: inspect, event: object.inspected, sign: $mission_sign}
    on: {object.inspected: inspected}

  inspected:
    while: [symptoms]
    states:
      trying:
        description: The player switches it on, and sees and hears what is wrong.
        while: [try_device, webcam, objective: {text: device.try_it, at: $object}]
        on: {device.tried: opening_the_case}
      opening_the_case:
        while:
          - case: closed
          - behold: {at: case, seconds: 1.8}
          - say: {line: $case_line, once: true}
          - objective: {text: open_the_case, at: case}
          - prompt: {at: case, text: open_case, event: case.opened, sign: $interact_sign, reach: 20}
          - hands: {gesture: both_fists, seconds: 1}
        on: {case.opened: focused, hands.held: focused}

  focused:
    description: Inside the bubble.
    while:
      - case: open
      - focus_bubble: {radius: 10, tint: "#060814", opacity: 0.92, grow: 2.5, shrink: 1.2}
      - player: {reach: 20}
      - music: mending
    states:
      fragmented:
        description: The object comes apart into its assemblies.
        entry: [sound: apart]
        while:
          - explode: {distance: $spread, seconds: 1.2}
          - behold: $object
          - objective: watch_the_scan
        on: {model.settled: scanning}
        after: {6: scanning}

      scanning:
        entry: [sound: scan]
        while:
          - locate: {seconds: $scan_seconds, names: $names_the_part}
          - behold: $object
          - turntable
          - objective: watch_the_scan
        on:
          scan.fault: {do: [sound: fault]}
          scan.finished: at_work

      at_work:
        was: focused.repairing   # in repair.yaml, for a save from when the mission used that
        description: The assemblies fly together as the camera goes in. The player decides when it is mended.
        entry: [sound: together]
        while: [mend_device: {patience: 40}, symptoms, webcam]
        on:
          part.blown: {do: [sound: blow]}
          device.stuck: {do: [sound: hint]}
          device.alive: {to: .alive, do: [sound: alive]}
          device.fixed.cleanly: {to: done, do: [say: $fixed_line]}
          device.fixed.wastefully: {to: done, do: [say: $wasteful_line]}
        states:
          repairing:
            while: [objective: {text: device.find_the_fault, at: $object}]
            on: {device.works device.closing: reassembling, device.closed: testing}
          reassembling:
            was: focused.reassembling
            while: [next_step: closing, objective: {text: device.close_it_up, at: $object}]
            on: {device.closed: testing, device.opened device.failed: repairing}
          testing:
            while: [next_step: closing, objective: {text: device.test_it, at: $object}]
            on: {device.opened device.failed: repairing}
          alive:
            while: [objective: well_done]

  done:
    description: It works, and the case leaves.
    while: [symptoms, sparkle, pack_case, behold: $object, objective: well_done]
    on: {case.gone: complete}

  complete: {final: true}
