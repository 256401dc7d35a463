# yaml-language-server: $schema=schema.json
# The flow that every repair shares. Each file in missions/ gives it values, and lays its differences over it.
version: 1

params:                      # null: each mission must give it
  object: null               # a placement of assets/map.json, by name or id
  broken: null               # [{node, line, rating, label}]
  spares: null               # [{model, fits, line, rating, label}]
  fixed_line: null
  title: title.repair        # of the notice that announces it
  found_line: take_a_look
  case_line: open_the_case
  apart_line: scanner_on
  swap_line: how_to_swap
  hint_line: how_to_swap
  lesson_line: keep_the_old  # what this repair teaches
  inspect_text: inspect_object
  case: case                 # a model with a `lid` and `placeholder_*` nodes
  case_at: {}                # {x, y, z, turn, tip, roll, scale} from the object; empty puts it to the player's right
  mission_sign: sign_mission
  interact_sign: sign_interact
  broken_sign: sign_broken
  scan_seconds: 1.2          # for each piece
  reassembly_seconds: 1.5

inputs: [unlock]

while:
  - workpiece: {object: $object, broken: $broken, spares: $spares, case: $case, case_at: $case_at}

states:
  locked:
    on: {unlock: waiting}

  waiting:
    description: The object waits to be inspected.
    entry: [notice: $title, sound: notice]
    while:
      - say: {line: $found_line, once: true}
      - objective: {text: $inspect_text, at: $object}
      - prompt: {at: $object, text: inspect, event: object.inspected, sign: $mission_sign}
    on: {object.inspected: inspected}

  inspected:
    description: The repair case arrives.
    while:
      - case: closed
      - say: {line: $case_line, once: true}
      - objective: {text: open_the_case, at: case}
      - sign: {model: $broken_sign, at: $object}
      - prompt: {at: case, text: open_case, event: case.opened, sign: $interact_sign, reach: 20}
      - hands: {gesture: both_fists, seconds: 1}
    on: {case.opened: focused, hands.held: focused}

  focused:
    description: Inside the bubble.
    while:
      - case: open
      - focus_bubble: {radius: 10, tint: "#060814", opacity: 0.92, grow: 2.5, shrink: 1.2}
      - player: {reach: 20}
      - behold: {at: $object, beside: case, both: true}
      - music: mending
    states:
      fragmented:
        description: The object comes apart.
        entry: [sound: apart, say: {line: $apart_line, once: true}]
        while:
          - explode: {distance: 1.2, seconds: 1.5}
          - objective: watch_the_scan
        on: {model.settled: scanning}
        after: {6: scanning}

      scanning:
        while:
          - turntable
          - objective: watch_the_scan
        states:
          sweeping:
            while: [sweep: $scan_seconds]
            on:
              scan.passed: {do: [sound: scan]}
              scan.fault: diagnosing
              scan.finished: repairing
          diagnosing:
            description: The scan holds on a broken part until its diagnosis has been spoken.
            entry: [sound: fault]
            while: [diagnose: {ceiling: 15}]
            on: {audio.ended.diagnosis: sweeping}

      repairing:
        was: at_work         # in device_repair.yaml, for a save from when the mission used that
        description: Old parts go into the case, and new ones into their sockets.
        parallel: true
        while:
          - parts
          - turntable
          - webcam
          - say: {line: $swap_line, once: true}
        on:
          parts.wrong: {do: [sound: wrong, explain: {otherwise: wrong_place}]}
          parts.blocked: {do: [sound: wrong, say: socket_taken]}
        states:
          old:
            states:
              in_place: {on: {parts.stowed: stowed}}
              stowed: {on: {parts.unstowed: in_place}}
          new:
            states:
              missing: {on: {parts.fitted: fitted}}
              fitted: {on: {parts.unfitted: missing}}
          target:
            description: The install target accepts, or says what is missing.
            while:
              - prompt: {at: target, text: install, event: install, sign: sign_install}
            states:
              stowing:
                while: [objective: {text: stow_the_broken, at: case}]
                on: {install: {do: [sound: wrong, say: stow_first]}}
                always: {to: fitting, if: {in: old.stowed}}
              fitting:
                while: [objective: fit_the_spares]
                on: {install: {do: [sound: wrong, say: fit_first]}}
                always:
                  - {to: stowing, if: {in: old.in_place}}
                  - {to: ready, if: {in: new.fitted}}
              ready:
                while: [objective: {text: install_it, at: target}]
                on: {install: reassembling}
                always: {to: fitting, if: {any: [in: old.in_place, in: new.missing]}}
          hint:
            states:
              patient:
                on: {parts.moved: patient}
                after: {30: {to: hinting, if: {not: {in: target.ready}}}}
              hinting:
                while: [say: {line: $hint_line, remark: true}]
                on: {"audio.ended.${hint_line}": patient}

      reassembling:
        entry: [sound: together, say: $lesson_line]
        while:
          - sparkle
          - behold: $object
          - webcam
          - objective: stand_back
        states:
          closing:
            while: [assemble: $reassembly_seconds]
            after: {$reassembly_seconds: holding}
          holding:
            entry: [sound: success]
            after: {1.5: done}

  done:
    while: [webcam]
    states:
      confirming:
        entry: [say: $fixed_line]
        while:
          - objective: {text: finish_up, at: target}
          - prompt: {at: target, text: finish, event: confirmed, sign: sign_done, reach: 20}
        on: {confirmed: packing}
      packing:
        while: [pack_case, objective: well_done]
        on: {case.gone: complete}

  complete: {final: true}
