# yaml-language-server: $schema=../schema.json
version: 1
vars: {claimed_ten: false, has_asked: false}
while:
  - character: {name: Noor, about: "The teacher. She marks everything, and has never given a ten."}
parallel: true

states:
  day: {use: noor_day}
  talk:
    on: {dialogue.ended: .idle}
    states:
      idle:
        while:
          - talk:
              topics:
                - hello
                - clock: {if: {all: [tools, not: clock_mended, not: has_asked]}}
                - thanks: {if: clock_mended}
                - outage: {if: {is: {story: 2}}}
                - lights_back: {if: {is: {story: 3}}}
                - butterflies: {if: believed_pia}
                - ending: {if: {is: {story: 4}}}
                - fountain: {if: fountain_mended}
                - full_marks: {if: {all: [clock_mended, is: {story: 4}]}}
              small_talk:
                - line: {Noor: "Pia is sad about her music box. Look for a crown, quite low down."}
                  if: {not: music_box_mended}
                - line: {Noor: "Yann, on the jetty, says his lamp doesn't matter. As a lie, three."}
                  if: {not: lamp_mended}
                - line: {Noor: "Pia writes that the turbines make the wind. Two. Well argued, though. Three."}
                - line: {Noor: "Your posture, seven. No, you moved. Six."}
                - line: {Noor: You have come without your equipment. Two out of ten. Go and fetch it.}
                  if: {not: tools}
        on:
          talk.hello: hello
          talk.clock: clock
          talk.thanks: thanks
          talk.outage: outage
          talk.lights_back: lights_back
          talk.butterflies: butterflies
          talk.ending: ending
          talk.fountain: fountain
          talk.full_marks: full_marks

      hello:
        while:
          - dialogue:
              lines:
                - Noor: You are the new technician. Or rather, the newest. I am the teacher.
                - Noor: How would you mark yourself, out of ten?
              options:
                - ten: {text: Ten}
                - six: {text: About six}
        on: {chose.ten: ten, chose.six: six}
      ten:
        entry: [set: {claimed_ten: true}, note: Gave you nine for confidence.]
        while:
          - dialogue:
              - Noor: Nobody gets ten. I have never given one. For confidence, however, nine.
        on: &down_to_business
          dialogue.ended:
            - {to: clock, if: {all: [tools, not: clock_mended]}}
            - {to: no_tools, if: {not: tools}}
            - idle
      six:
        entry: [note: "Has your six on record, in pencil."]
        while:
          - dialogue:
              - Noor: How modest. Or how accurate. I shall write it in pencil.
        on: *down_to_business
      no_tools:
        while:
          - dialogue:
              - Noor: You have come without your equipment. Two out of ten. Go and fetch it.
        always: {to: idle, if: tools}

      clock:
        entry: [set: {has_asked: true}]
        while:
          - dialogue:
              - Noor: Now, the school clock is wrong. No, that is unkind. It is struggling.
              - Noor: Break ends when it says so. We have been waiting since Monday.
              - Noor: I have been teaching fractions to a bench. Please help. It isn't learning.
        on: {dialogue.ended: {to: idle, do: [offer_job: clock]}}
        always: {to: idle, if: clock_mended}

      thanks:
        while:
          - dialogue:
              - Noor: The clock is right. I checked it twice. That is untrue. Eleven times.
        on: {dialogue.ended: [{to: marked_down, if: claimed_ten}, marked_up]}
      marked_down:
        while:
          - dialogue:
              - Noor: You gave yourself ten. I make it nine and a half. Alarmingly close.
      marked_up:
        while:
          - dialogue:
              - Noor: You gave yourself six. That was your only mistake. Nine and a half.

      outage:
        while:
          - dialogue:
              - Noor: It is pitch black. No, dark blue. Either way, please correct it.
        always: {to: idle, if: {not: {is: {story: 2}}}}

      lights_back:
        while:
          - dialogue:
              - Noor: The lights are back. Eight out of ten. You lose two for the suspense.
        always: {to: idle, if: {not: {is: {story: 3}}}}

      butterflies:
        while:
          - dialogue:
              - Noor: Pia says you believed her, that butterflies taste with their feet.
              - Noor: I had given it zero. So I looked it up. She is right.
              - Noor: I have had to apologise to a person in a paper crown.
        on: {dialogue.ended: {to: idle, do: [note: Has had to apologise to Pia about butterflies.]}}

      ending:
        while:
          - dialogue:
              - Noor: I counted the lanterns. That is, I began. Then I just looked.

      fountain:
        while:
          - dialogue:
              - Noor: Gus wrote to tell me about the fountain. Two words. Nothing to correct.

      full_marks:
        while:
          - dialogue:
              - Noor: I have been over your marks, looking for that missing half.
              - Noor: The bike, the lights, the farm, my clock. I cannot find it.
              - Noor: Ten. There. I feel quite dizzy. Do not tell the children.
        on: {dialogue.ended: {to: idle, do: [note: Gave you ten out of ten. It is a secret.]}}
