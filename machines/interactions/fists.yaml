# yaml-language-server: $schema=../schema.json
version: 1
description: Both fists, held up together. Its end is the mission's hands.held.

states:
  apart:
    while: [await_fists]
    on: {fists.closed: clenched}
  clenched:
    while: [ring]
    on: {fists.parted: apart, ring.full: held}
  held: {final: true}
