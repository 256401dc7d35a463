# yaml-language-server: $schema=schema.json
version: 1
description: A battery heats two elements in a row, through a fuse, a pair of contacts and a thermostat.
model: toaster
isolator: lever

stations:
  front: {at: front_view, size: 0.42, tilt: 10, label: device.side.front}

controls:
  lever: {slide: lever, axis: -y, travel: 0.07, stops: [off, on], label: toaster.lever, sound: slide_stop}
  browning: {turn: dial, stops: [1, 2, 3, 4, 5], travel: -180, label: toaster.browning}
  tarnish: {rub: tarnish, label: toaster.tarnish}
  crumbs: {rub: crumbs, label: toaster.crumbs}
  plug: {plug: plug, axis: 0 -0.7 1, travel: 0.04, lead: plug_lead, label: toaster.plug}

covers:
  panel:
    slide: panel
    axis: -1 0 0.6
    travel: 0.08
    comes_off: true
    held_by: [screw_1, screw_2]
    over: [battery, tarnish, fuse, contacts, crumbs, wiring, plug, thermostat]
    label: toaster.panel

parts:
  battery: {gives: 24 V, through: tarnish, probe: after_battery}
  fuse: {from: battery, through: lever, rating: 10 A, probe: after_fuse, damage: fuse_soot, label: toaster.fuse}
  contacts: {from: fuse, through: crumbs, probe: after_contacts, label: toaster.contacts}
  wiring: {from: contacts, through: plug, probe: after_plug, label: toaster.plug}
  thermostat:
    from: wiring
    through: {browning: 3}
    leaks: 0.7
    probe: after_thermostat
    damage: thermostat_soot
    label: toaster.thermostat
  left_element:
    from: thermostat
    rating: 24 V
    leaks: 0.3
    probe: after_left_element
    label: toaster.left_element
    working: {glow: left_element_glow}
  right_element:
    from: left_element
    rating: 24 V
    probe: after_right_element
    label: toaster.right_element
    working: {glow: right_element_glow, sound: hum, text: toaster.toasts}
    failing: {text: toaster.pale}

spares:
  battery_12v: {fits: battery, model: toaster_battery_12v, rating: 12 V}
  battery_24v: {fits: battery}
  fuse: {fits: fuse}
  thermostat: {fits: thermostat}
  element_12v: {fits: [left_element, right_element], model: toaster_element_12v, rating: 12 V, label: toaster.element}
  element_24v: {fits: [left_element, right_element], label: toaster.element}

faults:
  too_pale: {misadjusted: {browning: 1}}
  crumbs: {clogged: crumbs}
  loose: {unplugged: plug}
  tarnished: {clogged: tarnish}
  blown: {dead: fuse}
  burnt_out: {dead: left_element}
  small_battery: {wrong: {battery: battery_12v}}
  small_element: {wrong: {right_element: element_12v}}
  tired: {dead: thermostat}
  shorted: {dead: thermostat, blows: fuse}
