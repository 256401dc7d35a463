"""One module a command, with `configure(parser)` and `run(arguments)`. What they share is in `cli`."""
