# yaml-language-server: $schema=../schema.json
version: 1
description: A control in the player's hand, whatever its gesture. One runs from each grasp until the control is at rest.

states:
  held:
    while: [follow_hand]
    on: {control.tapped: running, control.released: settling}
  running:
    description: One press works it, with no holding.
    while: [run_control: {pace: 1}]
    on: {control.rests: at_rest}
  settling:
    while: [settle_control: {past: 0.3, seconds: 0.3}]
    on: {control.rests: at_rest}
  at_rest: {final: true}
