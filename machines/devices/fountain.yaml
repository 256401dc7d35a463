# yaml-language-server: $schema=schema.json
version: 1
description: Three valves share a spring's water. Any leak runs to one drain, until its valve is shut.
model: fountain
isolator: stopcock
at_once: 3

stations:
  valves: {at: valves_middle, size: 1.22, tilt: 6, label: fountain.valves}
  pipes: {at: pipes_middle, size: 0.85, tilt: 14, label: fountain.pipes}
  top: {at: crown_middle, size: 1.0, tilt: 25, label: fountain.crown}
  view: {at: jets_middle, size: 5.4, turn: -6, tilt: 3, label: fountain.view}

controls:
  stopcock: {swing: stopcock, stops: [shut, open], axis: z, travel: -90, label: fountain.stopcock, sound: valve}
  frogs_valve: {turn: frogs_valve, stops: [0, 1, 2, 3, 4, 5], travel: -225, label: fountain.frogs_valve}
  crown_valve: {turn: crown_valve, stops: [0, 1, 2, 3, 4, 5], travel: -225, label: fountain.crown_valve}
  fish_valve: {turn: fish_valve, stops: [0, 1, 2, 3, 4, 5], travel: -225, label: fountain.fish_valve}
  mulch: {rub: mulch, label: fountain.mulch}

covers:
  frogs_hatch:
    swing: frogs_hatch
    held_by: [frogs_screw_1, frogs_screw_2, {stopcock: shut}]
    over: [frogs_pipe]
    label: fountain.frogs_hatch
  crown_hatch:
    swing: crown_hatch
    held_by: [crown_screw_1, crown_screw_2, {stopcock: shut}]
    over: [crown_pipe]
    label: fountain.crown_hatch
  fish_hatch:
    swing: fish_hatch
    held_by: [fish_screw_1, fish_screw_2, {stopcock: shut}]
    over: [fish_pipe]
    label: fountain.fish_hatch

parts:
  spring: {gives: 2 bar, label: fountain.spring}
  header: {from: spring, through: stopcock, shares: true, probe: on_header, label: fountain.header}
  frogs_pipe:
    from: header
    through: {frogs_valve: 3}
    held_by: [frogs_clip_1, frogs_clip_2]
    leaking: &drain {emit: drain, sound: water, text: fountain.draining}
    damage: frogs_split
    label: fountain.frogs_pipe
  crown_pipe:
    from: header
    through: {crown_valve: 4}
    held_by: [crown_clip_1, crown_clip_2]
    leaking: *drain
    damage: crown_split
    label: fountain.crown_pipe
  fish_pipe:
    from: header
    through: {fish_valve: 2}
    held_by: [fish_clip_1, fish_clip_2]
    leaking: *drain
    damage: fish_split
    label: fountain.fish_pipe
  frogs:
    from: frogs_pipe
    label: fountain.frogs
    working: {emit: frogs_jets, text: fountain.frogs_right}
    failing: {text: fountain.frogs_low}
    excess: {text: fountain.frogs_high}
  crown:
    from: crown_pipe
    through: mulch
    label: fountain.crown
    working: {emit: crown_jets, text: fountain.crown_right}
    failing: {text: fountain.crown_low, sound: dribble}
    excess: {text: fountain.crown_high}
  fish:
    from: fish_pipe
    label: fountain.fish
    working: {emit: fish_jets, text: fountain.fish_right}
    failing: {text: fountain.fish_low}
    excess: {text: fountain.fish_high}

spares:
  pipe: {fits: [frogs_pipe, crown_pipe, fish_pipe], label: fountain.pipe}

faults:
  frogs_leak: {dead: frogs_pipe, line: &frost {Gus: There. Frost did that.}}
  crown_leak: {dead: crown_pipe, line: *frost}
  fish_leak: {dead: fish_pipe, line: *frost}
  meddled:
    misadjusted: {frogs_valve: 4, crown_valve: 2, fish_valve: 5}
    line: {Gus: Children turned those. They like the fish.}
  choked: {clogged: mulch, line: {Gus: Dead leaves. I missed those. Tell nobody.}}
