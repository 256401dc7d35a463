# yaml-language-server: $schema=schema.json
version: 1
description: The story. Three repairs, and the walks between them.

while:
  - player: {speed: 5, jump: 9, gravity: 30, reach: 3, eye_height: 1.75, radius: 0.35}

states:
  intro:
    description: From the workshop, down the lane to the square.
    entry: [time_of_day: morning, crops: wilted]
    while:
      - say: welcome
      - say: go_to_square
      - objective: {text: go_to_square, at: ebike_site}
      - zone: square
    on: {zone.entered: ebike}

  ebike:
    entry: [time_of_day: {to: evening, seconds: 45}]
    while: [mission: ebike]
    on: {mission.done: to_pylon}

  to_pylon:
    description: The lamps come on at dusk, and then the power fails.
    entry: [time_of_day: {to: dusk, seconds: 6}]
    after: {9: {do: [power: {to: off, at: pylon_site}]}}
    while:
      - say: go_to_pylon
      - objective: {text: go_to_pylon, at: pylon_site}
      - zone: pylon_yard
    on: {zone.entered: pylon}

  pylon:
    entry: [power: {to: off, at: pylon_site}]
    while: [mission: pylon]
    on: {mission.done: to_farm}

  to_farm:
    while:
      - say: go_to_farm
      - objective: {text: go_to_farm, at: farm_site}
      - zone: farm_yard
    on: {zone.entered: farm}

  farm:
    while: [mission: farm]
    on: {mission.done: outro}

  outro:
    while:
      - say: outro
      - objective: all_mended
    on: {audio.ended: roaming}

  roaming:
    description: The story is over, and the town is there to wander in.
    entry: [time_of_day: {to: morning, seconds: 120}]
    while: [objective: roam]
    final: true
