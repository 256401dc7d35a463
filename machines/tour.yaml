# yaml-language-server: $schema=schema.json
# A shot of each side job that this player has done, with a word from its owner.
version: 1
params: {}

while:
  - montage:
      - {cinematic: show_radio, if: radio_mended, line: {Bruno: "Music, on my terrace. I could weep."}}
      - {cinematic: show_mixer, if: mixer_mended, line: {Odile: Two hundred loaves. All mine.}}
      - {cinematic: show_fountain, if: fountain_mended, line: {Gus: They all came home.}}
      - {cinematic: show_clock, if: clock_mended, line: {Noor: Right to the second.}}
      - {cinematic: show_music_box, if: music_box_mended, line: {Pia: It knows the whole song now.}}
      - {cinematic: show_jetty_lamp, if: lamp_mended, line: {Yann: Visibility good. Very good.}}
