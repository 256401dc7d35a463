"""Using things by aiming at them, with the view or with a hand."""
