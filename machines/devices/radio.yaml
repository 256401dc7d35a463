# yaml-language-server: $schema=schema.json
version: 1
description: The battery lights two valves. What they hear depends on the dial and the aerial.
model: radio
isolator: power
at_once: 3

stations:
  front: {at: front_view, size: 1.05, turn: 6, tilt: 6, label: radio.front}
  back:
    at: back_view
    size: 0.86
    turn: 180
    tilt: 6
    label: radio.inside
    shows: [back, screw_1, screw_2, screw_3, screw_4, battery, verdigris, fuse, capacitor, first_valve, second_valve, lead, wiring]

controls:
  power: {turn: power_knob, starts: on, travel: -100, label: radio.power, sound: press_stop}
  tuning: {turn: tuning_knob, stops: [200, 250, 300, 350, 400, 450, 500, 550, 600], travel: -240, label: radio.tuning}
  aerial: {slide: aerial, axis: y, travel: 0.24, grip: aerial_grip, stops: [1, 2, 3, 4, 5], label: radio.aerial, sound: turn_stop}
  verdigris: {rub: verdigris, label: radio.verdigris}
  lead: {plug: speaker_plug, axis: 0.6 0 -1, travel: 0.08, lead: speaker_lead, label: radio.lead}

covers:
  back:
    slide: back_board
    axis: 1 0 -0.6
    travel: 0.2
    comes_off: true
    held_by: [screw_1, screw_2, screw_3, screw_4]
    over: [battery, verdigris, fuse, capacitor, first_valve, second_valve, lead, wiring]
    label: radio.back

parts:
  battery: {gives: 90 V, through: verdigris, leaks: 0.6, probe: after_battery}
  fuse: {from: battery, through: power, rating: 1 A, probe: after_fuse, damage: fuse_soot, label: radio.fuse}
  capacitor:
    from: fuse
    rating: 90 V
    leaks: 0.7
    probe: after_capacitor
    damage: capacitor_split
    label: radio.capacitor
  first_valve:
    from: capacitor
    rating: 90 V
    leaks: 0.4
    probe: after_first_valve
    label: radio.first_valve
    working: {glow: first_valve_glow}
  second_valve:
    from: first_valve
    rating: 90 V
    leaks: 0.4
    probe: after_second_valve
    label: radio.second_valve
    working: {glow: second_valve_glow}
    failing: {emit: fumes, sound: radio_crackle, text: radio.crackles, needs_flow: true}
  wiring: {from: second_valve, through: lead, probe: after_lead, label: radio.lead}
  tuner:
    from: wiring
    through: [tuning: 500, aerial: 4]
    label: radio.tuning
    working: {spin: signal_needle, pivot: signal_needle, axis: -z, needle: 90}
  speaker:
    from: tuner
    label: radio.speaker
    working: {glow: dial_face, sound: waltz, text: radio.plays}
    failing: {sound: radio_hiss, text: radio.hisses, fades: true, needs_flow: true}

spares:
  battery: {fits: battery}
  fuse: {fits: fuse}
  capacitor: {fits: capacitor}
  valve_45v: {fits: [first_valve, second_valve], model: radio_valve_45v, rating: 45 V, label: radio.valve}
  valve_90v: {fits: [first_valve, second_valve], label: radio.valve}

faults:
  split:
    dead: capacitor
    line: {Bruno: "Burst! Like my heart, on the night of my audition."}
  small_valve:
    wrong: {second_valve: valve_45v}
    line: {Bruno: I may have fitted that one myself. It was the right shape.}
  neglected: {clogged: verdigris, misadjusted: {tuning: 200, aerial: 2}}
  flat: {dead: battery}
  off_station: {misadjusted: {tuning: 350}}
  blown: {dead: fuse}
  spent: {dead: first_valve}
  loose: {unplugged: lead}
