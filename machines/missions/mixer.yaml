# yaml-language-server: $schema=../schema.json
version: 1
description: The belt smokes, but a dry bearing is the cause. The seed says which, and the hook's lever tells. A plate gives the tension for bread.
use: side_job
with:
  object: mixer
  device: mixer
  faults: [[dry_shaft, worn_clutch, set_for_cake], [dry_hook, worn_clutch, set_for_cake]]
  title: title.mixer
  owner: odile
  watch_from: mixer_watch
  fact: mixer_mended
  spread: 0.45
  case_at: {x: 1.55, z: 0.75, scale: 0.6}
  found_line: {Odile: "Hear that? That is forty loaves, not being made."}
  case_line: {Odile: "Open your case, crumb. The dough will not wait."}
  fixed_line: {Odile: "Look at it go! Shutters up, everyone. We have a market!"}
  wasteful_line: {Odile: "It turns! You wasted six loaves in parts, but we have a market."}

states:
  locked:
    description: Every game passes this way, even one that was saved before the job was written.
    entry: [hide: market_wares, reveal: market_shutters, set_value: {name: market, to: 0}]

  inspected:
    states:
      trying:
        while: [try_device, webcam, objective: {text: mixer.stop, at: mixer}]

  focused:
    states:
      at_work:
        description: No next step is marked until it runs, since that would set the tension for the player.
        on:
          part.removed.belt:
            do: [say: {line: {Odile: That is my third belt this week. Makes you think.}, once: true}]
          part.blown: null
          part.blown.belt:
            do:
              - sound: belt_snap
              - say: {line: {Odile: "Four belts! Something further on is fighting back, crumb."}, once: true}
        states:
          repairing:
            while:
              - say: {line: {Odile: Full speed goes in. Nothing comes out. Find where it gets lost.}, once: true, remark: true}
              - objective: {text: mixer.trace, at: mixer}
            on:
              device.works device.closing: null
              device.closed: null
              device.works: reassembling
              part.fitted.belt: tensioning
          tensioning:
            while:
              - say: {line: {Odile: "Now the weight. And mind, I am not making cake."}, once: true}
              - objective: {text: mixer.tension, at: mixer}
            on: {device.works: reassembling, device.failed: repairing}

  done:
    description: The market opens.
    entry: [hide: market_shutters, reveal: market_wares, sound: shutters_up]

  complete:
    entry: [$inherited, hide: market_shutters, reveal: market_wares, set_value: {name: market, to: 1, seconds: 3}]
