"""From keys and the mouse to one Input a tick."""

from collections import deque

from pyglet.window import key, mouse

from fabrik.game.input import Input

SENSITIVITY = 0.0022  # radians for each pixel of mouse motion

_KEYS = {
    key.W: "forward",
    key.UP: "forward",
    key.S: "back",
    key.DOWN: "back",
    key.A: "left",
    key.LEFT: "left",
    key.D: "right",
    key.RIGHT: "right",
    key.Q: "turn_left",
    key.R: "turn_right",
    key.E: "use",
    key.V: "view",
    key.SPACE: "jump",
    key.ENTER: "skip",
    key.NUM_ENTER: "skip",
}
_CLICK = -1  # among key symbols


class Controls:
    """Nothing is lost between ticks: a tap that falls inside one slow frame still reaches the rules."""

    def __init__(self) -> None:
        self.yaw = self.pitch = 0.0  # turned since the last tick
        self._down: dict[int, str] = {}
        self._tapped: set[str] = set()
        self._uses: deque[bool] = deque()  # each change of the use button, one a tick
        self._use = False

    def press(self, symbol: int) -> None:
        if action := "use" if symbol == _CLICK else _KEYS.get(symbol):
            self._down[symbol] = action
            self._tapped.add(action)
            self._note_use()

    def release(self, symbol: int) -> None:
        self._down.pop(symbol, None)
        self._note_use()

    def click(self, button: int, *, down: bool) -> None:
        if button == mouse.LEFT:
            (self.press if down else self.release)(_CLICK)

    def look(self, dx: float, dy: float) -> None:
        self.yaw -= dx * SENSITIVITY
        self.pitch += dy * SENSITIVITY

    def release_all(self) -> None:
        self._down.clear()
        self._tapped.clear()
        self._note_use()

    def take(self) -> Input:
        held = self._tapped.union(self._down.values())
        self._use = self._uses.popleft() if self._uses else self._use
        controls = Input(
            forward=("forward" in held) - ("back" in held),
            right=("right" in held) - ("left" in held),
            yaw=self.yaw,
            pitch=self.pitch,
            jump="jump" in held,
            use=self._use,
            turn=("turn_right" in held) - ("turn_left" in held),
            skip="skip" in self._tapped,
            view="view" in self._tapped,
        )
        self.yaw = self.pitch = 0.0
        self._tapped.clear()
        return controls

    def _note_use(self) -> None:
        down = "use" in self._down.values()
        if down != (self._uses[-1] if self._uses else self._use):
            self._uses.append(down)
