"""The verbs of notebook.yaml. As the other verbs of the menus, they only say what is shown."""

from typing import Literal

from fabrik.charts.arguments import EventName, Seconds
from fabrik.game.menu_verbs import MenuActivity
from fabrik.game.verb import Text, activity

PageName = Literal["map", "jobs", "people", "mended"]


@activity("notebook_page")
class NotebookPage(MenuActivity):
    """Show the notebook, open at a `page`: the town's map, the jobs, the people met, or the things mended."""

    page: PageName


@activity("notebook_tab", repeating=["{event}"])
class NotebookTab(MenuActivity):
    """Give the notebook a tab for a `page`. Turning to it causes `event`."""

    page: PageName
    event: EventName


@activity("teach_notebook")
class TeachNotebook(MenuActivity):
    """Name the notebook's key for some `seconds`, when the player first has a job or has met someone.

    It is named again with each notice that has one of the `headings`.
    """

    seconds: Seconds = 10.0
    headings: tuple[Text, ...] = ()
