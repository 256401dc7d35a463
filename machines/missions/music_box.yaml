# yaml-language-server: $schema=../schema.json
version: 1
description: Pia's music box limps. Its comb can be straightened or replaced, and what the player does decides.
use: side_job
with:
  object: music_box
  device: music_box
  faults: [[damp, dropped, bent]]
  title: title.music_box
  owner: pia
  watch_from: music_box_watch
  fact: music_box_mended
  spread: 0.6
  found_line: {Pia: It limps. Can a song have a bad leg?}
  case_line: {Pia: Are those real tools? I have a real spoon.}
  fixed_line: {Pia: There! The wrong note! That is just how he used to hum it.}
  wasteful_line: {Pia: It's so shiny! Is that how it really goes? Play it again!}   # only the comb can be left out

states:
  locked:
    exit: [hide: carousel]

  inspected:
    states:
      trying:
        while: [try_device, webcam, objective: {text: music_box.stop_it, at: music_box}]

  focused:
    states:
      at_work:
        while: [$inherited, music: {name: mending, volume: 0.3}]
        on:
          device.fixed.cleanly: {do: [set: {comb_kept: true}, $inherited]}
          control.lid.open:
            do: [say: {line: {Pia: Grandpa said to go slowly. Did you know snails never break anything?}, once: true}]
          control.cap.open:
            do: [say: {line: {Pia: "Is that a mouse? Fluff turns into mice, if you leave it."}, once: true}]
          control.rust_3.clean control.cylinder:
            do: [say: {line: {Pia: "The roller slid when I dropped it. I mean, when somebody did."}, once: true}]
          part.removed.comb:
            do: [say: {line: {Pia: Can I keep the old one? It has my name on it.}, once: true, remark: true}]
          control.tooth_1.in_tune: {do: [sound: comb_note_1]}
          control.tooth_2.in_tune:
            do: [sound: comb_note_2, say: {line: {Pia: "Does it hurt? My tooth did, when it was loose."}, once: true, remark: true}]
          control.tooth_3.in_tune: {do: [sound: comb_note_3]}
          control.tooth_4.in_tune: {do: [sound: comb_note_4]}
          control.tooth_5.in_tune: {do: [sound: comb_note_5]}
          control.tooth_6.in_tune: {do: [sound: comb_note_6]}
          control.tooth_7.in_tune: {do: [sound: comb_note_7]}
          control.tooth_8.in_tune: {do: [sound: comb_note_8]}
        states:
          repairing:
            on: {device.works device.closing: null, device.works: reassembling}
            states:
              cleaning:
                while: [objective: {text: music_box.clean_it, at: music_box}]
                on: {control.guard.open: choosing}
              choosing:
                entry:
                  - say: {line: {Pia: Grandpa made that comb himself. One note was always a bit wrong.}, once: true}
                  - say: {line: {Pia: A new one would be perfect. Is perfect better? You choose.}, once: true}
                while: [objective: {text: music_box.choose, at: music_box}]
                on: {control.guard.shut: cleaning}

  done:
    entry: [reveal: carousel, sound: {name: success, at: music_box}]
