"""Working on a device at arm's length, with a free pointer."""
