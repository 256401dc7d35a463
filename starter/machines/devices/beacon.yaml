# yaml-language-server: $schema=schema.json
# What flows through the lamp, and what can go wrong. The symptoms, the readings and the hints follow from this.
version: 1
model: beacon
isolator: power

stations:
  whole: {at: view, size: 1.25, tilt: 4, label: The lamp}

controls:
  power: {press: button, axis: z, travel: -0.012, label: Button}
  bolt: {slide: bolt, axis: x, travel: 0.08}
  salt: {rub: salt}

covers:
  hatch: {swing: hatch, axis: y, travel: -115, held_by: [bolt], over: [battery, fuse, contacts, salt]}

parts:
  battery: {gives: 12 V, through: power, probe: after_battery}
  fuse: {from: battery, rating: 5 A, probe: after_fuse, damage: soot}
  contacts: {from: fuse, through: salt, probe: after_contacts}
  bulb:
    from: contacts
    working: {glow: bulb, text: It shines}
    failing: {text: Not light enough to find a house by}

spares:
  fuse: {fits: fuse}
  small_fuse: {fits: fuse, rating: 1 A}

faults:
  blown: {dead: fuse}
  salted: {clogged: salt}
