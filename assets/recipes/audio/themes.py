"""The theme of Altera and its variations. All are in C or A minor, so any piece can fade into any other.

The motif is two steps up a chord, a leap to the note above its root, and a sigh down on to it: E G D C.
"""

QUESTION = (
    "E4:.5 G4:.5 D5:1.5 C5:.5 G4 | A4:1.5 C5:.5 G4:1.5 -:.5"
    "| E4:.5 G4:.5 E5:1.5 D5:.5 C5 | C5:.5 A4:.5 D5:2.5 -:.5"
)
QUESTION_CHORDS = "C | Fmaj7 | Am7 | Gsus G"

ANSWER = "E4:.5 G4:.5 D5:1.5 C5:.5 G4 | A4:.5 C5:.5 G5:1.5 F5:.5 C5 | E5:.5 D5 A4:.5 B4 D5 | C5:3 -"
ANSWER_CHORDS = "C/E | F | Dm7 G | C"

# Where the theme leaps, the bridge comes down by step, over a bass that does too.
BRIDGE = (
    "- E5 D5:.5 C5:.5 A4 | B4:1.5 G4:.5 E4:2 | - C5 A4:.5 G4:.5 F4 | G4:1.5 C5:.5 E5:2"
    "| - F5 E5:.5 D5:.5 C5 | B4:1.5 D5:.5 G5:2 | A5:1.5 G5:.5 F5 E5 | D5:3 -"
)
BRIDGE_CHORDS = "Am | Em/G | F | C/E | Dm7 | Em7 | F | Gsus G"

ECHO = "A4:.5 C5:.5 G5:1.5 F5:.5 C5 | -:2 E5 G4 | F4:.5 A4:.5 E5:1.5 D5:.5 A4 | C5:2 B4 -"
ECHO_CHORDS = "F | C/E | Dm7 | Gsus G"

# These move while the tune holds still.
UNDER_THEME = "E4:4 | C4:2 E4 D4 | C4:2 E4:2 | D4:2 B3 D4 | C4:2 E4:2 | F4:2 A4:2 | F4:2 G4 F4 | E4:2 G4 E4"
OVER_BRIDGE = (
    "-:4 | -:2 G5:.5 E5:.5 B4 | -:4 | -:2 -:.5 G5:.5 C6 | -:4 | -:2 -:.5 E5:.5 B4 | -:4 | -:2 G5:.5 D5:.5 B4"
)

RIDING = (
    "E4:.5 G4:.5 D5 -:.5 C5:.5 G4:.5 E4:.5 | A4 C5:.5 G4:1.5 -"
    "| E4:.5 G4:.5 E5 -:.5 D5:.5 C5:.5 A4:.5 | C5:.5 A4:.5 C5:.5 D5:1.5 -"
    "| E4:.5 G4:.5 D5 -:.5 C5:.5 G4:.5 E4:.5 | A4:.5 C5:.5 G5 -:.5 F5:.5 C5:.5 A4:.5"
    "| E5:.5 D5 A4:.5 B4:.5 G4:.5 D5 | C5 G4:.5 C5:1.5 -"
)

# The motif, picked up and turned over, with time to think between tries.
TINKERING = (
    "-:4 | A4:.5 C5:.5 G5:2 - | -:4 | E4:.5 G4:.5 D5:1.5 C5:1.5"
    "| -:4 | F4:.5 A4:.5 E5:1.5 D5:.5 A4 | C5:3 - | -:2 B4 D5"
)
TINKERING_CHORDS = "Fmaj7 | Fmaj7 | C/E | C/E | Dm7 | Dm7 | Am7 | Gsus G"
PONDERING = "- E5 D5 C5 | A4:3 - | - D5 B4 G4 | E4:3 - | - C5 A4 G4 | A4:3 - | -:4 | -:4"
PONDERING_CHORDS = "Am | Am | Em/G | Em7 | Fmaj7 | Dm7 | Gsus | G"
FITTING = "-:4 | -:2 E5 C5 | -:4 | E4:.5 G4:.5 D5:1.5 C5:.5 G4 | A4:3 - | -:2 E5 D5 | B4:3 - | -:4"
FITTING_CHORDS = "Fmaj7 | Fmaj7 | C/E | C/E | Dm7 | Dm7 | Em7 | Gsus"

# The theme in A minor, on tiptoe.
GROPING = (
    "C4:.5 E4:.5 B4 -:.5 A4:.5 E4 | F4 -:.5 A4:.5 D4 - | C4:.5 E4:.5 C5 -:.5 B4:.5 A4 | A4:.5 E4:.5 B4 G#4 -"
    "| C4:.5 E4:.5 B4 -:.5 A4:.5 E4 | F4:.5 A4:.5 E5 -:.5 D5:.5 A4 | B4:.5 A4:.5 - G#4 E4 | A4 - A3 -"
)
GROPING_CHORDS = "Am | Dm | Fmaj7 | Esus E | Am | Dm/F | Esus E | Am"
PEERING = (
    "- C5 A4:.5 G4:.5 F4 | G4:2 -:2 | - A4 F4:.5 E4:.5 D4 | E4:2 -:2 | - C5 A4 C5 | D5:2 A4 - | B4:3 - | -:4"
)
PEERING_CHORDS = "F | C/E | Dm | Am | Fmaj7 | Dm | Esus | E"
STUMBLING = "-:4 | -:2 E5:.5 C5:.5 - | -:4 | -:2 C5:.5 A4:.5 - | -:4 | -:4 | -:4 | E5 B4 G#4:.5 E4:.5 -"

# The music box's own tune, which fits over the theme. It lingers twice on A, the old comb's flat tooth.
MUSIC_BOX_ANSWER = "G6 E6:.5 F6:.5 G6 C7 | C7 A6:2 F6 | F6:.5 E6:.5 D6 G6 B6 | C7 G6:.5 E6:.5 C6:2"
MUSIC_BOX = (
    "G6 E6:.5 F6:.5 G6 E6 | A6:1.5 F6:.5 E6 C6 | E6 C6:.5 D6:.5 E6 G6 | G6 D6 G6:.5 B6:.5 G6"
    f"| {MUSIC_BOX_ANSWER}"
)
