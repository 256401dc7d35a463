# yaml-language-server: $schema=../schema.json
version: 1
description: The player at a device, with a free pointer. One runs for each try_device and mend_device.

goal: near.pointing

states:
  coming:
    while: [await_approach: {at_once: true}]
    on: {device.approached: near}
  near:
    while: [lean_in]
    on: {stepped.back: away}
    states:
      pointing:
        while: [await_grasp]
        on:
          grasped.control: working
          grasped.part: carrying
          grasped.point: probing
          grasped.tool: fetching
          grasped.chore: hurrying
          grasped.air: turning
          grasped.live: {to: pointing, do: [sound: zap]}
          grasped.fixed: {to: pointing, do: [sound: stuck]}
      fetching:
        while: [bring_tool]
        on: {grasped.control: working, grasped.point: probing, tool.returned: pointing}
      working:
        while: [work_control]
        on: {control.left: pointing, grasped.chore: hurrying}
      hurrying:
        description: One press does what has no decision in it, such as closing up.
        while: [do_chore: 1.4]
        on: {chore.done: pointing}
      probing:
        while: [put_probe: 0.45]
        on: {probe.on: pointing}
      turning:
        while: [drag_view]
        on: {view.left: pointing}
      carrying:
        entry: [sound: grab]
        while: [hold_part]
        on:
          part.tapped: looking
          part.released: landing
          part.refused: {to: landing, do: [sound: wrong]}
      looking:
        description: A part that one press takes out is held up first.
        while: [show_part: 1.2]
        on: {part.shown: landing}
      landing:
        while: [land_part: 0.3]
        on:
          part.seated: {to: pointing, do: [sound: snap]}
          part.stowed: {to: pointing, do: [sound: drop]}
  away:
    description: The device stays as it was left.
    while: [await_approach]
    on: {device.approached: near}
