"""What there is to mend in the school's yard. Each is at (x, z) of the yard, and turned by degrees."""

THINGS = {"clock": (8.0, 1.0, -35), "music_box": (-5.2, 4.0, 40), "carousel": (-5.3, 3.3, 40)}
MARKS = {"clock_watch": (6.2, 0.4, 40), "music_box_watch": (-6.15, 4.55, 100)}
