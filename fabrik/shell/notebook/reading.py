"""What keys, a gamepad and the mouse do to the notebook. Only what is to be followed reaches the game."""

from attrs import evolve

from fabrik.content.texts import Texts
from fabrik.game.input import Input
from fabrik.game.manager import GameManager
from fabrik.game.narrative.jobs import listed_jobs
from fabrik.game.notebook_verbs import NotebookPage, NotebookTab, PageName
from fabrik.game.sight import Sight
from fabrik.game.townsfolk.acquaintances import acquaintances
from fabrik.shell.menu_cursor import move_of
from fabrik.shell.menus import Menus
from fabrik.shell.notebook.entries import NotebookEntry, job_entries, people_entries, thing_entries
from fabrik.shell.notebook.pins import pins_of
from fabrik.shell.notebook.spread import NotebookSpread
from fabrik.shell.notebook.viewing import MOST_ZOOM, Viewing

_OF_ACTIONS = {"turn_left": "left", "turn_right": "right", "notebook": "notebook"}
_STICK = 0.6  # heights of the picture a second


class Notebook:
    def __init__(self, menus: Menus, game: GameManager) -> None:
        self.spread: NotebookSpread | None = None
        self._menus, self._game = menus, game
        self._wish: NotebookEntry | None = None  # to be followed, when the game goes on
        self._read_from: Sight | None = None
        self._mirrored = False

    def settle(self, texts: Texts) -> None:
        """Open it, turn it or close it, as the menus now have it."""
        pages, self._mirrored = self._menus.running(NotebookPage), texts.right_to_left
        if not pages:
            self.spread = None
        elif not (self.spread and self.spread.page == pages[-1].page and self._read_from is self._game.sight):
            self.spread, self._read_from = self._opened_at(pages[-1].page, texts), self._game.sight

    def advance(self, seconds: float, look: complex, *, still: bool) -> None:
        """`look` is how far the keys or the stick for looking are pushed, to the right and up."""
        if spread := self.spread:
            spread.viewing.drag(look * _STICK * seconds * (1 if spread.page == "mended" else -1))
            spread.viewing.advance(seconds, still=still)
            if move := self._menus.cursor.repeated(seconds):
                self._make(move, spread)

    def press(self, name: str, action: str | None) -> None:
        move = move_of(name, action) or _OF_ACTIONS.get(action or "") or ("next" if name == "key:tab" else "")
        if move in ("up", "down"):
            self._menus.cursor.hold(name, move)
        if self.spread:
            self._make(move, self.spread)

    def scroll(self, rows: int) -> None:
        if (spread := self.spread) and spread.page == "map":
            spread.viewing.zoom_by(-rows)
        elif spread and 0 <= spread.chosen + rows < len(spread.entries):
            self.point(spread.chosen + rows)

    def turn_to(self, tab: int) -> None:
        verb = self._menus.running(NotebookTab)[tab]
        self._menus.answers[verb.key] = verb.event

    def point(self, row: int) -> None:
        if (spread := self.spread) and row != spread.chosen:
            spread.chosen, spread.viewing = row, Viewing()

    def choose(self) -> None:
        """Do the spread's deed."""
        if not (spread := self.spread) or not spread.deed:
            return
        if spread.page == "map":
            spread.viewing = Viewing(zoom=1.0 if spread.viewing.zoom > 1 else MOST_ZOOM)
        elif spread.page == "mended":
            spread.viewing.wanted = float(spread.viewing.wanted < 0.5)
        else:
            self._wish = spread.followed = spread.entry

    def forget_the_wish(self) -> None:
        self._wish = None

    def added(self, controls: Input) -> Input:
        """Once a tick: with what the player chose to follow while the game stood still."""
        (wish, self._wish), world, machines = (self._wish, None), self._game.world, self._game.machines
        if wish and wish.kind == "person":
            met = [each.who for each in acquaintances(world, machines)]
            return evolve(controls, seek=met.index(wish.key) + 1) if wish.key in met else controls
        if wish and wish.key in (turns := ["", *listed_jobs(world, machines)]):
            return evolve(controls, follow_job=turns.index(wish.key) + 1)
        return controls

    def _make(self, move: str, spread: NotebookSpread) -> None:
        if move in ("back", "notebook"):
            self._menus.machine.send(move)
        elif move == "choose":
            self.choose()
        elif move in ("up", "down") and spread.page == "map":
            spread.viewing.zoom_by(1 if move == "up" else -1)
        elif move in ("up", "down") and spread.entries:
            self.point((spread.chosen + (1 if move == "down" else -1)) % len(spread.entries))
        elif move in ("left", "right", "next") and spread.page in spread.tabs:
            step = -1 if move == ("right" if self._mirrored else "left") else 1
            self.turn_to((spread.tabs.index(spread.page) + step) % len(spread.tabs))

    def _opened_at(self, page: PageName, texts: Texts) -> NotebookSpread:
        game, world = self._game, self._game.world
        tasks, people = job_entries(game, texts), people_entries(game, texts)
        led_by = (each for each in tasks if each.key == world.followed and each.kind != "done")
        followed = self._wish or next((it for it in people if it.key == world.sought), next(led_by, None))
        entries = (
            thing_entries(game, texts)
            if page == "mended"
            else {"jobs": tasks, "people": people}.get(page, [])
        )
        return NotebookSpread(
            page,
            [tab.page for tab in self._menus.running(NotebookTab)],
            entries,
            pins_of(game, texts, tasks + people),
            followed,
            frozenset(world.hidden),
            game.sight.barred,
            entries.index(followed) if followed in entries else 0,
        )
