# yaml-language-server: $schema=../schema.json
version: 1
vars: {stayed: false, has_asked: false}
while:
  - character: {name: Yann, about: "Fishes from the jetty, and has never caught a thing."}
parallel: true

states:
  day: {use: yann_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - jetty_lamp: {if: {all: [tools, not: lamp_mended, not: has_asked]}}
                - thanks: {if: lamp_mended}
                - no_fish: {if: {not: lamp_mended}}
                - bare_hook: {if: lamp_mended}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - ending: {if: {is: {story: 4}}}
                - wedding: {if: music_box_mended}
                - radio: {if: radio_mended}
              small_talk:
                - line: {Yann: "Birds, homeless, drifting west. Ask Gus, by the fountain in the square."}
                  if: {not: fountain_mended}
                - line: {Yann: "Sobbing, heavy at times, from the café on the square. Cause, a radio."}
                  if: {not: radio_mended}
                - line: {Yann: "Back, stiff, easing later. Hat, holding."}
                - line: {Yann: "Wind, light. Lake, wet. No change expected."}
                - line: {Yann: "Tools, none. Repairs, unlikely. Improving later."}
                  if: {not: tools}
        on:
          talk.hello: hello
          talk.jetty_lamp: jetty_lamp
          talk.thanks: thanks
          talk.no_fish: no_fish
          talk.bare_hook: bare_hook
          talk.outage: outage
          talk.lights_back: lights_back
          talk.ending: ending
          talk.wedding: wedding
          talk.radio: radio

      hello:
        while:
          - dialogue:
              lines:
                - Yann: Visitor, approaching slowly. Outlook, fair. I'm Yann. Old, becoming older.
                - Yann: Will you settle a moment, or are you passing through?
              options:
                - stay: {text: I'll stay a while}
                - pass: {text: Just passing}
        on: {chose.stay: stay, chose.pass: pass}
      stay:
        entry: [set: {stayed: true}, note: Remembers that you stayed a while.]
        while:
          - dialogue:
              - Yann: Company, light and steady. Good.
        on: &down_to_business
          dialogue.ended:
            - {to: jetty_lamp, if: {all: [tools, not: lamp_mended]}}
            - {to: no_tools, if: {not: tools}}
            - idle
      pass:
        entry: [note: Has you down as passing weather.]
        while:
          - dialogue:
              - Yann: Like most weather. No harm in that.
        on: *down_to_business
      no_tools:
        while:
          - dialogue:
              - Yann: Tools, none. Repairs, unlikely. Improving later.
        always: {to: idle, if: tools}

      jetty_lamp:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Yann: Warning for the jetty. Lamp out, nine nights running. Visibility, poor.
              - Yann: I lit it every night, so my Rose could find her way home.
              - Yann: She's been gone three winters. I know that. I'd still like it lit.
        on: {dialogue.ended: {to: idle, do: [offer_job: jetty_lamp]}}
        always: {to: idle, if: lamp_mended}

      thanks:
        while:
          - dialogue:
              - Yann: Lamp, steady. Visibility, good. Some mist around the eyes, clearing soon.
        on: {dialogue.ended: [{to: room_on_the_jetty, if: stayed}, best_weather]}
      room_on_the_jetty:
        while:
          - dialogue:
              - Yann: You stayed, when I asked. There's room on the jetty, any night.
      best_weather:
        while:
          - dialogue:
              - Yann: Just passing, you said. Best weather we've had in years.

      no_fish:
        while:
          - dialogue:
              - Yann: Fish today, none. This year, none. In fifty years, none.
              - Yann: Conditions, ideal.
        on: {dialogue.ended: {to: idle, do: [note: "Has caught no fish in fifty years, and seems content."]}}
        always: {to: idle, if: lamp_mended}

      bare_hook:
        while:
          - dialogue:
              - Yann: You'll have noticed my hook. No bait. There never was.
              - Yann: Rose hated to be waited for. So I took up fishing.
              - Yann: Fifty years, and she never guessed. One fish would have ruined it.
        on: {dialogue.ended: {to: idle, do: [note: Took up fishing so that Rose would not know he was waiting.]}}

      outage:
        while:
          - dialogue:
              - Yann: General warning. Darkness, widespread. Stars, excellent.
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Yann: Street lamps, spreading to all areas. Stars, easing off.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      ending:
        while:
          - dialogue:
              - Yann: Lanterns, scattered, rising slowly. Rose would have taken the boat out.

      wedding:
        while:
          - dialogue:
              - Yann: Music, very light, from the direction of the child. I know that tune.
              - Yann: Her grandfather played it at our wedding. Dancing, moderate to rough.

      radio:
        while:
          - dialogue:
              - Yann: Music, moderate, from the café. Bruno, reaching storm force by evening.
