"""What a key or a control is called on screen, for the device that the player last touched."""

from collections.abc import Callable

from fabrik.content.texts import Texts
from fabrik.shell.bindings import KEY, OTHER, PAD
from fabrik.shell.settings import Settings

UNBOUND = "–"

_ACTIONS = {
    "walk": ("forward", "left", "back", "right"),
    "look": ("look_up", "look_left", "look_down", "look_right"),
    "pedal": ("forward", "back"),
    "steer": ("left", "right"),
    "turn": ("turn_left", "turn_right"),
    "point": ("look_up", "look_left", "look_down", "look_right"),
    "orbit": ("left", "right"),
    "hop": ("follow", "previous"),
    "get_off": ("use",),
}


class KeyNames:
    def __init__(self, settings: Settings, printed: Callable[[str], str | None] = lambda _: None) -> None:
        """`printed` gives what the keyboard's layout has on the key at a place."""
        self.on_pad = False
        self.on_mouse = True  # and not on the keys, as far as moving the pointer goes
        self.printed = printed
        self._settings = settings

    def of_key(self, name: str, texts: Texts) -> str:
        device, _, place = name.partition(":")
        printed = self.printed(place) if device == "key" else None
        return printed or texts.by_key.get(f"{device}.{place}") or place.replace("_", " ").title() or UNBOUND

    def of_control(self, control: str, texts: Texts) -> str:
        bindings = self._settings.bindings
        slots = (bindings[action] for action in _ACTIONS.get(control, (control,)))
        names = [names[PAD] if self.on_pad else names[KEY] or names[OTHER] for names in slots]
        sticks = {name.rpartition("_")[0] for name in names}
        if len(names) > 1 and len(sticks) == 1 and all("stick_" in name for name in names):
            return texts[f"{sticks.pop().replace(':', '.')}_any"]
        keys = " ".join(self.of_key(name, texts) for name in names)
        return (
            texts["hud.mouse_or"].replace("{}", keys)
            if control in ("look", "steer") and not self.on_pad
            else keys
        )

    def of_click(self, texts: Texts) -> str:
        """What a player with a mouse presses to use a thing."""
        button = next((name for name in self._settings.bindings["use"] if name.startswith("mouse:")), "")
        if button == "mouse:left":
            return texts["hud.click"]
        return self.of_key(button, texts) if button else self.of_control("use", texts)

    def of_gesture(self, gesture: str, texts: Texts) -> str:
        use = self.of_control("use", texts)
        if gesture == "press" or self._settings.toggle_carry:
            return use
        return texts[f"hud.{gesture}"].replace("{}", use)
