# yaml-language-server: $schema=../schema.json
version: 1
description: Something to press. One runs for each prompt.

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
