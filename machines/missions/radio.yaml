# yaml-language-server: $schema=../schema.json
version: 1
description: The meter finds three places where the current is lost. The station is then found by ear and by needle.
use: side_job
with:
  object: radio
  device: radio
  faults: [[split, small_valve, neglected]]
  title: title.radio
  owner: bruno
  watch_from: radio_watch
  fact: radio_mended
  spread: 0.55
  found_line: {Bruno: "Listen to her. A whole orchestra, frying in a pan!"}
  case_line: {Bruno: Open your case. I shall try to be brave.}
  fixed_line: {Bruno: "A triumph! Lay the tables! Nobody speak, this is the good part."}
  wasteful_line: {Bruno: A triumph! And only a few innocent parts had to die.}

states:
  locked:
    description: Every game passes this way, even one that was saved before the job was written.
    entry: [hide: terrace_dressing, set_value: {name: radio, to: 0}]

  inspected:
    states:
      trying:
        while: [try_device, webcam, objective: {text: radio.switch_off, at: radio}]

  focused:
    states:
      at_work:
        description: No next step is marked until it plays, since that would find the station for the player.
        on:
          part.measured.capacitor part.measured.first_valve part.measured.second_valve part.measured.wiring:
            do: [say: {line: {Bruno: "One thief, or two? In the opera there are always three."}, once: true, remark: true}]
        states:
          repairing:
            while:
              - say: {line: {Bruno: Her battery gives everything. So who is stealing it? Ask your meter!}, once: true, remark: true}
              - objective: {text: radio.trace, at: radio}
            on:
              device.works device.closing: null
              device.closed: null
              device.works: reassembling
              part.works.second_valve: tuning
          tuning:
            while:
              - &hush {music: {name: mending, volume: 0}}
              - say: {line: {Bruno: She glows! Now find my orchestra. It is somewhere in that noise.}, once: true}
              - objective: {text: radio.tune, at: radio}
            on:
              control.tuning:
                do: [say: {line: {Bruno: "Slowly! When the needle falls, you have walked past them."}, once: true, remark: true}]
              control.aerial:
                do: [say: {line: {Bruno: Higher is not always better. Ask any singer.}, once: true, remark: true}]
              device.works: reassembling
              part.removed: repairing
          reassembling:
            while: [$inherited, *hush]
            on: {device.opened device.failed: null, device.failed: tuning, part.removed: repairing}
          testing:
            while: [$inherited, *hush]
            on: {device.opened device.failed: null, device.opened: reassembling, device.failed: tuning}
          alive:
            while: [$inherited, *hush]

  done:
    entry: [reveal: terrace_dressing]
    while: [$inherited, *hush]

  complete:
    entry: [$inherited, reveal: terrace_dressing, set_value: {name: radio, to: 1}]
