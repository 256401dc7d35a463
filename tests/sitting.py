"""A player at the menus and the controls, with no window."""

import time

from attrs import evolve

from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from fabrik.game.narrative.speech import silent_end
from fabrik.shell.save_store import SaveStore
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile
from fabrik.shell.shell import Shell


class Sitting(Shell):
    """One start of the game, with no window."""

    def __init__(self, content, home, start=None):
        self.game, self.told = GameManager(content), []
        session = Session(self.game, SaveStore(content), self.told.append)
        super().__init__(session, SettingsFile(home / "settings.json", self.told.append))
        if start:
            self.game.restore(start.snapshot())
            session.recorder.restart()
            session.replace_the_save()
        self.start(at_once=bool(start))

    @property
    def state(self):
        return self.menus.machine.active[0]

    @property
    def page(self):
        return self.menus.page

    @property
    def toast(self):
        return self.menus.toasts.text and self.texts[self.menus.toasts.text]

    def tap(self, *names):
        for name in names:
            self.push(name, 1)
            self.push(name, 0)

    def choose(self, *texts, down="key:down", enter="key:enter"):
        for text in texts:
            self.go_to(text, down)
            self.tap(enter)

    def go_to(self, text, down="key:down"):
        for _ in self.page.rows:
            if self.page.rows[self.page.chosen].text.endswith(text):
                return
            self.tap(down)
        raise AssertionError([row.text for row in self.page.rows])

    def wait(self, seconds):
        for _ in range(max(round(seconds * 60), 1)):
            self.advance(TICK)
            if self.playing:
                ended = silent_end(self.game.world.speech, self.game.content.assets)
                self.session.tick(evolve(self.take_input(16 / 9), audio_ended=ended))
            if not self.tracking.webcam.has_answered:  # in step with the tracker, however slow the machine
                self.until(lambda: self.tracking.webcam.has_answered)

    def until(self, condition):
        """The game stands still, and the wall clock goes on."""
        limit = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < limit
            time.sleep(0.001)
            self.advance(0)

    def leave(self):
        self.session.save()
        self.session.close()
        return self.game.digest()


def saves_in(home):
    """The folder that holds the saves of the one content folder that has been played."""
    (folder,) = (each for each in (home / "saves").iterdir() if each.is_dir())
    return folder
