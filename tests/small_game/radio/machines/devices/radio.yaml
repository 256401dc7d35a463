version: 1
model: radio
isolator: power

controls:
  power: {press: power_button}
  tuning: {turn: tuning_knob, stops: [94, 96, 98, 100]}
  grille: {rub: fluff}
  latch: {slide: latch}
  lead: {plug: lead, swapped: other_socket}

covers:
  back: {swing: back_plate, held_by: [screw_1, screw_2, latch], over: [fuse, lead, wiring, amplifier]}

parts:
  battery: {gives: 9 V}
  fuse: {from: battery, through: power, rating: 1 A, probe: after_fuse, damage: soot}
  wiring: {from: fuse, through: lead, probe: after_lead}
  amplifier: {from: wiring, held_by: lead, probe: after_amplifier}
  speaker:
    from: amplifier
    through: [grille, tuning: 98]
    working: {glow: dial_lamp, sound: hum, text: Music}
    failing: {emit: fumes, sound: sparks, text: A crackle}

spares:
  small_fuse: {fits: fuse, rating: 500 mA, line: pylon_cable_thin}
  fuse: {fits: fuse}
  amplifier: {fits: amplifier, model: cooling_core}

faults:
  blown: {dead: fuse, line: pylon_relay}
  loose: {unplugged: lead}
  crossed: {reversed: lead}
  shorted: {dead: amplifier, blows: fuse}
  bodged: {wrong: {fuse: small_fuse}}
  dusty: {clogged: grille}
  detuned: {misadjusted: {tuning: 94}}
