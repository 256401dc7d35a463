# yaml-language-server: $schema=../schema.json
version: 1
description: Those whom the player has helped come to the farm, and the music box's tune joins the music.
inputs: [unlock]

states:
  locked:
    on: {unlock: party}

  party:
    parallel: true
    after: {50: over}
    states:
      music:
        states:
          plain:
            while: [music: finale]
            always: [{to: old_comb, if: {all: [music_box_mended, comb_kept]}}, {to: new_comb, if: music_box_mended}]
          old_comb: {while: [music: finale_old_comb]}
          new_comb: {while: [music: finale_new_comb]}
      electrician: {use: guest, with: {who: electrician, mark: gather_electrician, comes_if: tools}}
      farmer: {use: guest, with: {who: farmer, mark: gather_farmer, comes_if: tools}}
      marthe: {use: guest, with: {who: marthe, mark: gather_marthe, comes_if: tools}}
      bruno: {use: guest, with: {who: bruno, mark: gather_bruno, comes_if: radio_mended}}
      odile: {use: guest, with: {who: odile, mark: gather_odile, comes_if: mixer_mended}}
      gus: {use: guest, with: {who: gus, mark: gather_gus, comes_if: fountain_mended}}
      noor: {use: guest, with: {who: noor, mark: gather_noor, comes_if: clock_mended}}
      pia: {use: guest, with: {who: pia, mark: gather_pia, comes_if: music_box_mended}}
      yann: {use: guest, with: {who: yann, mark: gather_yann, comes_if: lamp_mended}}
  over: {final: true}
