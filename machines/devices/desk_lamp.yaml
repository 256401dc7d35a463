# yaml-language-server: $schema=schema.json
version: 1
description: A battery lights the bulb through a fuse, a dimmer and the flex that runs up the arm.
model: desk_lamp
isolator: power

stations:
  whole: {at: whole_view, size: 0.5, tilt: 10, label: desk_lamp.shade, shows: [bulb, soot]}
  foot: {at: foot_view, size: 0.31, tilt: 12, label: desk_lamp.foot}

controls:
  power: {press: power_button, axis: y, travel: -0.012, label: desk_lamp.power}
  corrosion: {rub: corrosion, label: desk_lamp.corrosion}
  trimmer: {turn: trimmer, axis: z, travel: -120, stops: [2, 4, 6], label: desk_lamp.trimmer}
  plug: {plug: plug, loose: plug_loose, lead: plug_lead, label: desk_lamp.plug}
  soot: {rub: soot, label: desk_lamp.soot}

covers:
  cover:
    slide: cover
    axis: -1 0 0.6
    travel: 0.09
    comes_off: true
    held_by: [screw_1, screw_2]
    over: [battery, fuse, contacts, corrosion, trimmer, dimmer, plug, flex]
    label: desk_lamp.cover

parts:
  battery: {gives: 6 V, through: power, probe: after_battery, label: desk_lamp.battery}
  fuse: {from: battery, rating: 2 A, probe: after_fuse, damage: fuse_damage, label: desk_lamp.fuse}
  contacts: {from: fuse, through: corrosion, probe: after_contacts, label: desk_lamp.contacts}
  dimmer:
    from: contacts
    through: {trimmer: 6}
    leaks: 0.3
    probe: after_dimmer
    damage: dimmer_damage
    label: desk_lamp.dimmer
  flex: {from: dimmer, through: plug, probe: after_flex, label: desk_lamp.flex}
  bulb:
    from: flex
    through: soot
    damage: bulb_damage
    label: desk_lamp.bulb
    working: {glow: bulb, text: desk_lamp.shines}
    failing: {text: desk_lamp.gloom}

spares:
  battery_3v: {fits: battery, rating: 3 V, model: lamp_battery_3v}
  battery_6v: {fits: battery}
  fuse_2a: {fits: fuse}
  fuse_1a: {fits: fuse, rating: 1 A, model: lamp_fuse_1a}
  dimmer: {fits: dimmer}
  bulb: {fits: bulb}

faults:
  flat: {dead: battery}
  blown: {dead: fuse}
  burnt_out: {dead: bulb}
  loose: {unplugged: plug}
  corroded: {clogged: corrosion}
  sooty: {clogged: soot}
  turned_down: {misadjusted: {trimmer: 2}}
  small_battery: {wrong: {battery: battery_3v}}
  small_fuse: {wrong: {fuse: fuse_1a}}
  shorted: {dead: dimmer, blows: fuse}
