"""`python -m fabrik` is the `fabrik` command."""

import os
import sys

# Python puts the working folder first, where a stranger's content could hold a module of any name.
if not sys.flags.safe_path and sys.path[0] != os.path.dirname(os.path.dirname(__file__)):  # noqa: PTH120
    del sys.path[0]

from fabrik.cli import main

raise SystemExit(main())
