# yaml-language-server: $schema=schema.json
version: 1
description: The battery drives the motor through a fuse and the cooling core, for as long as the pedal turns.
model: ebike
isolator: power

stations:
  whole: {at: whole_view, size: 1.3, turn: 8, tilt: 10, label: ebike.whole}
  housing: {at: housing_view, size: 0.52, tilt: 8, label: ebike.housing}

controls:
  power: {press: power_button, axis: z, travel: -0.012, label: ebike.power}
  pedal: {turn: cranks, axis: z, travel: -360, grip: tread.R, stops: [still, turned], springs: 3, label: ebike.pedal}
  plug: {plug: plug, loose: plug_loose, lead: plug_lead, label: ebike.plug}
  clip: {swing: clip, axis: z, travel: 62, label: ebike.clip}
  corrosion: {rub: corrosion, label: ebike.corrosion}

covers:
  cover:
    slide: cover
    axis: -1 0 0.6
    travel: 0.14
    comes_off: true
    held_by: [screw_1, screw_2, screw_3]
    over: [battery, fuse, contacts, corrosion, plug, clip, cooling_core]
    label: ebike.cover

parts:
  battery: {gives: 36 V, through: power, probe: after_battery, working: {glow: charge_lights}}
  fuse: {from: battery, rating: 15 A, probe: after_fuse, damage: fuse_damage, label: ebike.fuse}
  contacts: {from: fuse, through: corrosion, probe: after_contacts, label: ebike.contacts}
  cooling_core:
    node: core
    from: contacts
    through: plug
    held_by: [plug, clip]
    leaks: 0.25
    probe: after_core
    damage: core_damage
  motor:
    from: cooling_core
    through: pedal
    working: {spin: rear_hub, axis: -z, glow: headlamp, sound: motor, text: ebike.runs}
    failing: {spin: rear_hub, axis: -z, emit: smoke, sound: motor_judder, text: ebike.judders, needs_flow: true}

spares:
  cooling_core: {fits: cooling_core, model: cooling_core}
  fuse_5a: {fits: fuse, rating: 5 A, model: bike_fuse_5a, line: ebike_small_fuse}
  fuse_15a: {fits: fuse, model: bike_fuse_15a}

faults:
  cooked: {dead: cooling_core, line: ebike_lesson}
  blown: {dead: fuse}
  loose: {unplugged: plug}
  corroded: {clogged: corrosion}
  bodged: {wrong: {fuse: fuse_5a}}
  shorted: {dead: cooling_core, blows: fuse}
