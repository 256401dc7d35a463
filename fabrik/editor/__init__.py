"""`fabrik edit`: `documents` holds the content and its edits, with no window, and `panels` shows them."""
