# yaml-language-server: $schema=../schema.json
version: 1
description: Someone has fitted a wrong wheel, so the school's clock races, and has struck itself dumb.
use: side_job
with:
  object: clock
  device: clock
  faults: [[wrong_b, neglected, overworked], [wrong_c, neglected, overworked], [wrong_d, neglected, overworked]]
  title: title.clock
  owner: noor
  watch_from: clock_watch
  fact: clock_mended
  found_line: {Noor: "It says Thursday. No, Friday. Break began on Monday."}
  case_line: {Noor: "Tidy tools. Eight out of ten. Show your working, please."}
  fixed_line: {Noor: Nine and a half. I have never gone so high. Break is over!}
  wasteful_line: {Noor: "Correct, but you changed a good wheel. Nine out of ten."}

states:
  inspected:
    states:
      trying:
        while: [try_device, webcam, objective: {text: clock.stop_it, at: clock}]

  focused:
    states:
      at_work:
        on:
          control.door.open:
            do:
              - say: {line: {Noor: "Let it run, and watch the class. Who is the first to misbehave?"}, once: true}
              - say: {line: {Noor: The maker left his answers on a brass plate. Nobody dusts it.}, once: true}
          control.cobweb control.bob:
            do: [say: {line: {Noor: That weight hung in one place for a century. Brass remembers.}, once: true}]
          control.hatch.open:
            do: [say: {line: {Noor: "It struck three hundred on Tuesday. Then something flew off."}, once: true}]
          control.hammer.touching: {do: [sound: thud]}
          control.hammer.a_finger_away: {do: [sound: clock_bell]}
          control.crank:
            do: [say: {line: {Noor: "Up to the mark, please. Not near the mark. To it."}, once: true, remark: true}]
        states:
          repairing:
            while: [objective: {text: clock.mend_it, at: clock}]
          testing:
            on:
              device.opened device.failed: null
              device.opened: repairing
              device.failed:
                to: repairing
                do: [say: {line: {Noor: "Better. No, not better. Five out of ten, for effort."}, remark: true}]

  done:
    entry: [sound: {name: clock_peal, at: clock, range: 400}]
