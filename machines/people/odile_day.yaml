# yaml-language-server: $schema=../schema.json
# Odile's day. She beats her dough by hand until the mixer runs, and then she has bread to sell.
version: 1
params: {}

use: day
states:
  morning:
    states:
      kneading:
        while: &kneading [walk_to: {who: odile, mark: odile_bakery}, act: {who: odile, clip: knead}]
        always: {to: selling, if: mixer_mended}
      selling:
        while: &selling [walk_to: {who: odile, mark: odile_stall}, act: {who: odile, clip: sell}]
  afternoon: &after_noon
    states:
      kneading:
        while: *kneading
        always: [{to: selling, if: mixer_mended}, {to: at_the_cafe, if: radio_mended}]
      at_the_cafe:
        while: [walk_to: {who: odile, mark: odile_cafe}, act: {who: odile, clip: sit}]
        always: {to: selling, if: mixer_mended}
      selling:
        while: *selling
  evening: *after_noon
  night:
    while: [walk_to: {who: odile, mark: odile_cafe}, act: {who: odile, clip: doze}]
