"""The island's own colours."""

from recipes.palette import srgb

LIMEWASH = srgb("#F6F0D6")
HARBOUR = srgb("#4E8FA6")
OAK = srgb("#7C5A41")
PINE = srgb("#C9A273")
SLATE = srgb("#66728A")
SIGNAL = srgb("#D2483C")
BRASS = srgb("#E8B54A")
IRON = srgb("#474A55")
GRANITE = srgb("#9B9AA0")
NAVY = srgb("#3A5287")
