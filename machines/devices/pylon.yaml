# yaml-language-server: $schema=schema.json
version: 1
description: The lever comes last, so every test point is live, and can be measured, while it is off.
model: pylon
isolator: lever

stations:
  lever: {at: lever_middle, size: 0.8, turn: 16, tilt: 8, label: pylon.lever}
  panel: {at: panel_middle, size: 0.72, tilt: 10, label: pylon.supply, line: pylon_scan_panel}
  cabinet: {at: cabinet_middle, size: 0.88, tilt: 6, label: pylon.cabinet, line: pylon_scan_cabinet}

controls:
  lever:
    swing: lever
    stops: [off, on]
    starts: on
    axis: x
    travel: -140
    grip: knob
    body: lever
    label: pylon.lever
    sound: lever
  plug: {plug: plug, loose: plug_hangs, lead: panel_lead, label: pylon.plug}
  verdigris: {rub: verdigris, label: pylon.verdigris}

# Each is held by the lever, which therefore goes back last.
covers:
  latch: {slide: latch, travel: 0.07, held_by: {lever: off}, label: pylon.latch}
  door:
    swing: door
    axis: x
    travel: 160
    held_by: [latch, {lever: off}]
    over: [verdigris, busbar, relay, cable]
    label: pylon.door
  panel_screw_1:
    turn: panel_screw_1
    stops: [tight, out]
    travel: 360
    comes_off: true
    held_by: {lever: off}
    label: device.screw
    tool: tool_screwdriver
  panel_screw_2:
    turn: panel_screw_2
    stops: [tight, out]
    travel: 360
    comes_off: true
    held_by: {lever: off}
    label: device.screw
    tool: tool_screwdriver

parts:
  panel:
    node: cells
    gives: 24 V
    through: plug
    held_by: [plug, panel_screw_1, panel_screw_2]
    leaks: 0.375
    probe: after_panel
    damage: cells_damage
  fuse: {from: panel, rating: 16 A, probe: after_fuse, damage: fuse_damage, label: pylon.fuse}
  busbar: {from: fuse, node: back_board, through: verdigris, probe: after_busbar, label: pylon.busbar}
  relay: {from: busbar, node: coil, rating: 24 V, probe: after_relay, damage: coil_damage}
  cable: {from: relay, rating: 16 A, held_by: [cable_screw_1, cable_screw_2], probe: after_cable, damage: cable_damage}
  pilot:
    from: cable
    through: lever
    label: pylon.pilot
    working: {glow: pilot, sound: hum}
    failing: {glow: pilot, emit: sparks, sound: sparks}
  lamp: {from: pilot, working: {glow: bulb}, failing: {emit: high_sparks}, label: pylon.street_lamp}

spares:
  panel_12v: {fits: panel, model: panel_12v, rating: 12 V, line: pylon_panel_weak}
  panel_24v: {fits: panel, model: panel_24v}
  fuse_16a: {fits: fuse, model: fuse_16a}
  relay_24v: {fits: relay, model: relay_24v}
  cable_6a: {fits: cable, model: cable_6a, rating: 6 A, line: pylon_cable_thin}
  cable_16a: {fits: cable, model: cable_16a}
  cable_25a: {fits: cable, model: cable_25a, rating: 25 A}

faults:
  cracked_panel: {dead: panel, line: pylon_panel}
  burnt_cable: {dead: cable, line: pylon_cable}
  blown_fuse: {dead: fuse, line: pylon_fuse}
  burnt_relay: {dead: relay, line: pylon_relay}
  loose_plug: {unplugged: plug}
  corroded_busbar: {clogged: verdigris}
  thin_cable: {wrong: {cable: cable_6a}}
  small_panel: {wrong: {panel: panel_12v}}
