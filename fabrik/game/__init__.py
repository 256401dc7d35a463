"""The rules. They read no wall clock, start no thread, open no device, and draw on one seed."""
