# yaml-language-server: $schema=../schema.json
version: 1
description: Something to carry. One runs for each broken part and each spare.

states:
  resting:
    description: Where it began, or on the ground.
    while: [grabbable]
    on: {part.grabbed: held}
  held:
    entry: [sound: grab]
    while: [carry: {distance: 3, stiffness: 15, snap: 0.65}]
    on:
      released.socket: snapped
      released.slot: stowed
      released.refused: stowed
      released.air: falling
  falling:
    while: [grabbable, fall: {within: 10}]
    on:
      part.grabbed: held
      part.landed: {to: resting, do: [sound: drop]}
      part.lost: stowed
  snapped:
    description: In a socket of the object.
    entry: [snap: 0.25, sound: snap]
    while: [grabbable]
    on: {part.grabbed: held}
  stowed:
    description: In a slot of the case.
    entry: [snap: 0.25, sound: snap]
    while: [grabbable]
    on: {part.grabbed: held}
