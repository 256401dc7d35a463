# yaml-language-server: $schema=../schema.json
version: 1
description: People leave things at the workshop without end, and the player mends as many as they like.
use: repair_queue
with:
  table: mending_bench
  shelf: waiting_shelf
  case_at: {x: 0.85, y: -0.6, scale: 0.42}   # it floats up from there, to just over the bench
  case_line: {Marthe: "Switch it off before your fingers go in. You only have ten."}
  fixed_line: {Marthe: "One less for the tip. That calls for tea."}
  wasteful_line: {Marthe: "It works. I shall keep that good part you threw out."}
  devices:
    - device: desk_lamp
      tags:
        - {owner: Left by Noor, text: "I mark by this. Two out of ten. No, one."}
        - {owner: Left by Pia, text: "Is the dark stuck inside it? I think so."}
        - {owner: Left by Gus, text: "Moths miss it."}
        - {owner: Left by Yann, text: "Visibility poor, becoming very poor."}
        - {owner: Left by Anselm, text: "Never had this trouble with a candle."}
    - device: desk_fan
      tags:
        - {owner: Left by Odile, text: "It is nine loaves hot in here. Hurry."}
        - {owner: Left by Bruno, text: "My moustache wilts. I am undone."}
        - {owner: Left by Yann, text: "Wind force nothing, decreasing."}
        - {owner: Left by Pia, text: "It used to make my voice wobble."}
    - device: toaster
      tags:
        - {owner: Left by Bruno, text: "My toast is pale. I have not slept."}
        - {owner: Left by Gus, text: "Birds like it crisp."}
        - {owner: Left by Pia, text: "I only put one sock in it."}
        - {owner: Left by Yann, text: "Toast cold, becoming colder later."}
    - device: espresso_machine
      tags:
        - {owner: Left by Bruno, text: "It wept all morning. So did I."}
        - {owner: Left by Odile, text: "Not a word to Bruno that I own one."}
        - {owner: Left by Ines, text: "She is shy. Let her sniff your hand."}
        - {owner: Left by Anselm, text: "A gift. I did not ask for it."}
        - {owner: Left by Noor, text: "Urgent. I have thirty essays. Thirty-one."}

while:
  - $inherited
  - shelf: {at: waiting_shelf, holds: waiting}
  - shelf: {at: mended_shelf, holds: mended}

states:
  locked:
    on: {unlock: no_tools}

  no_tools:
    always: {to: offered, if: tools}

  offered:
    exit: [say: {Marthe: "Read the tag first. They never say what they dropped it in."}]

  dealing:
    on:
      dealt.subtle: {do: [say: {line: {Marthe: "The easy ones are gone. Trust the meter, not your eyes."}, once: true}]}
      dealt.double: {do: [say: {line: {Marthe: "Two things wrong with this one. It comes to us all."}, once: true}]}

  focused:
    description: The bubble is thin and warm here, so that the room stays in view.
    while:
      - case: open
      - focus_bubble: {radius: 7, tint: "#1E0F06", opacity: 0.6, grow: 2, shrink: 1}
      - player: {reach: 20}
      - music: mending
    states:
      at_work:
        on:
          device.stuck:
            do:
              - sound: hint
              - say: {line: {Marthe: "When I am stuck, I measure halfway along. Then I put the kettle on."}, once: true}

  rested:
    entry: [$inherited, add: {bench_mended: 1}]

  done:
    on:
      case.gone:
        - to: rested
          if: {is: {bench_mended: 2}}
          do: [say: {Marthe: "Three mended. I may have to build a longer shelf."}]
        - $inherited
