# yaml-language-server: $schema=../schema.json
version: 1
description: One of the player's hands. One runs for each that the webcam sees.

states:
  away:
    while: [await_hand]
    on: {hand.seen: seen}
  seen:
    description: A hand that leaves the picture drops what it carries.
    while: [point: {reach: 10}]
    on: {hand.gone: away}
    states:
      open:
        while: [await_fist]
        on: {hand.closed: fist}
      fist:
        while: [await_open]
        on: {hand.opened: open}
        states:
          empty:
            while: [feel]
            on: {found.part: carrying, found.target: confirming}
          carrying:
            while: [grip]
            on: {part.gone: spent}
          confirming:
            while: [dwell: 0.8]
            on:
              dwell.done: {to: spent, do: [confirm]}
              dwell.left: empty
          spent:
            description: It does nothing more until it opens.
