# yaml-language-server: $schema=../schema.json
# Bruno's day. With no radio he has no customers, and polishes the same glass.
version: 1
params: {}

use: day
states:
  morning:
    states:
      polishing:
        while: &polishing [walk_to: {who: bruno, mark: bruno_terrace}, act: {who: bruno, clip: polish}]
        always: {to: bringing_odile_coffee, if: {all: [radio_mended, mixer_mended]}}
      bringing_odile_coffee:
        while: [walk_to: {who: bruno, mark: bruno_bakery}, act: {who: bruno, clip: serve}]
  afternoon:
    states:
      polishing:
        while: *polishing
        always: {to: serving, if: radio_mended}
      serving:
        while: [walk_to: {who: bruno, mark: bruno_tables}, act: {who: bruno, clip: serve}]
  evening:
    states:
      polishing:
        while: *polishing
        always: {to: singing, if: radio_mended}
      singing:
        while: [walk_to: {who: bruno, mark: bruno_terrace}, act: {who: bruno, clip: sing}]
  night:
    while: *polishing
