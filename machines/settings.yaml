# yaml-language-server: $schema=schema.json
# The pages of settings, for the title and for the pause. The state that uses it says where `back` leads.
version: 1
params: {music: altera}      # to set the volume by

states:
  groups:
    while:
      - page: menu.settings
      - button: {text: menu.sound, event: open.sound}
      - button: {text: menu.display, event: open.display}
      - button: {text: menu.controls, event: open.controls}
      - button: {text: menu.keys, event: open.keys}
      - button: {text: menu.hands, event: open.hands}
      - button: {text: menu.accessibility, event: open.accessibility}
      - &back {button: {text: menu.back, event: back}}
    on:
      open.sound: group.sound
      open.display: group.display
      open.controls: group.controls
      open.keys: group.keys
      open.hands: group.hands
      open.accessibility: group.accessibility
  group:
    on: {back: groups}
    states:
      sound:
        while:
          - page: menu.sound
          - options: [music, effects, voice, language, subtitles, subtitle_size, subtitle_backing]
          - *back
          - music: $music
      display:
        while: [page: menu.display, options: [graphics, full_screen, vsync, field_of_view, map_on_foot], *back]
      controls:
        while: [page: menu.controls, options: [sensitivity, invert, toggle_carry, toggle_walk], *back]
      hands:
        while: [page: menu.hands, words: menu.hands_words, options: [hands, hand_preview], camera_view, *back]
      accessibility:
        while:
          - page: menu.accessibility
          - options: [patient_lines, captions, name_faults, reduced_motion, toggle_carry, toggle_walk, subtitle_size, subtitle_backing]
          - *back
      keys:
        while: [page: menu.keys, bindings, button: {text: menu.reset_keys, event: reset}, *back]
        on: {reset: {do: [reset_keys]}}
        states:
          browsing:
            on: {binding.chosen: awaiting}
          awaiting:
            description: A gamepad has no key to cancel with, so this gives up by itself.
            while: [await_key]
            on: {binding.set back: browsing}
            after: {6: browsing}
