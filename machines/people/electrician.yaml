# yaml-language-server: $schema=../schema.json
version: 1
vars: {talks_to_machines: false}
while:
  - character: {name: Ines, about: The electrician. She keeps one pylon and a herd of turbines.}
parallel: true

states:
  day: {use: electrician_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - leaning: {if: {at_most: {story: 1}}}
                - lights_back: {if: {at_least: {story: 3}}}
                - ending: {if: {is: {story: 4}}}
                - radio: {if: radio_mended}
                - clock: {if: clock_mended}
                - music_box: {if: music_box_mended}
              small_talk:
                - line: {Ines: "The school clock has gone wild. See the teacher, just past the square."}
                  if: {not: clock_mended}
                - line: {Ines: The fountain in the square has a dry nose. Go and see Gus!}
                  if: {not: fountain_mended}
                - line: {Ines: The lamp on the jetty won't eat. Old Yann sits up with her.}
                  if: {not: lamp_mended}
                - line: {Ines: I do have one pet with fur. A grey cat! His name is Sparky.}
                - line: {Ines: "See how the turbines all face the same way? They're herd animals."}
                - line: {Ines: Never walk behind a washing machine. They kick!}
        on:
          talk.hello: hello
          talk.leaning: leaning
          talk.lights_back: lights_back
          talk.ending: ending
          talk.radio: radio
          talk.clock: clock
          talk.music_box: music_box
        always: {to: busy, if: {is: {story: 2}}}
      busy:
        description: The story has its own scene for them.
        while:
          - talk:
              small_talk:
                - line: {Ines: "Pylon first, chat later! He hates being seen like this."}
        always: {to: idle, if: {not: {is: {story: 2}}}}

      hello:
        while:
          - dialogue:
              lines:
                - Ines: You smell of warm dust! That's a compliment. The machines will love you.
                - Ines: Be honest, now. Do you talk to them?
              options:
                - chat: {text: All the time}
                - threaten: {text: Only to threaten them}
        on: {chose.chat: chat, chose.threaten: threaten}
      chat:
        entry: [set: {talks_to_machines: true}, note: "Knows that you talk to machines, and approves."]
        while:
          - dialogue:
              - Ines: I knew it! Use a higher voice for the little ones.
      threaten:
        entry: [note: "Knows that you threaten machines, and worries for them."]
        while:
          - dialogue:
              - Ines: Oh no! That's how you end up with a nervous toaster.

      leaning:
        while:
          - dialogue:
              - Ines: Have you met my pylon? I've had him since he was a pole.
              - Ines: He leans a bit when he's happy. He's very happy today!
        always: {to: idle, if: {not: {at_most: {story: 1}}}}

      lights_back:
        while:
          - dialogue:
              - Ines: My pylon is purring again! He only fell over for the attention.
        on: {dialogue.ended: [{to: purring, if: talks_to_machines}, standing_straight]}
      purring:
        while:
          - dialogue:
              - Ines: You whispered something to him, didn't you? He keeps asking about you.
      standing_straight:
        while:
          - dialogue:
              - Ines: You didn't threaten him, did you? He's standing awfully straight.

      ending:
        while:
          - dialogue:
              - Ines: All those lanterns, and not one wire! I'd never seen wild ones.
              - Ines: Come by on Sunday. I'm giving the turbines their bath.
              - Ines: Bring boots. They shake themselves dry.
        on: {dialogue.ended: {to: idle, do: [note: "Has invited you to the turbines' bath, on Sunday."]}}

      radio:
        while:
          - dialogue:
              - Ines: You cured Bruno's radio! Did she hiss at you? They do, at first.

      clock:
        while:
          - dialogue:
              - Ines: You tamed the school clock! I never dared. All those teeth!

      music_box:
        while:
          - dialogue:
              - Ines: Pia showed me her music box. No wires at all, and it sings!
              - Ines: I asked what she feeds it. She says jam.
