version: 1
description: Something to press. Each `prompt` runs one.

states:
  idle:
    while: [await_aim]
    on: {aim.on: focused}
  focused:
    while: [offer]
    on: {aim.off: idle, press: pressed}
  pressed:
    entry: [fire, sound: press]
    after: {0.2: idle}
