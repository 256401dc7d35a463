# yaml-language-server: $schema=../schema.json
# Marthe's day. She keeps to the workshop until the story is over.
version: 1
params: {}

use: day
states:
  morning:
    while: [walk_to: {who: marthe, mark: marthe_door}, act: {who: marthe, clip: sip}]
  afternoon: &after_noon
    states:
      at_the_bench:
        while: [walk_to: {who: marthe, mark: marthe_bench}, act: {who: marthe, clip: tinker}]
        always: {to: at_the_cafe, if: {all: [radio_mended, at_least: {story: 4}]}}
      at_the_cafe:
        while: [walk_to: {who: marthe, mark: marthe_cafe}, act: {who: marthe, clip: sit}]
  evening: *after_noon
  night:
    while: [walk_to: {who: marthe, mark: marthe_seat}, act: {who: marthe, clip: doze}]
