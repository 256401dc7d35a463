"""`python -m fabrik` is the `fabrik` command."""

from fabrik.cli import main

raise SystemExit(main())
