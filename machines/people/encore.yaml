# yaml-language-server: $schema=../schema.json
# One who does the last side job after the ending is shown the whole tour then. Marthe runs it.
version: 1
params: {}

states:
  before_the_end:
    always: {to: counting, if: {is: {story: 4}}}
  counting:
    always:
      - to: over
        if: &all_mended {all: [radio_mended, mixer_mended, fountain_mended, clock_mended, music_box_mended, lamp_mended]}
      - waiting
  waiting:
    always: {to: pausing, if: *all_mended}
  pausing:
    description: The last repair has its own moment first.
    after: {6: touring}
  touring:
    use: tour
    on:
      montage.ended:
        to: over
        do: [say: {speaker: Marthe, radio: true, text: That was my whole list. I shall have to go and break something.}]
  over:
