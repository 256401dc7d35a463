"""Which key or button does what.

A key is named after its place on a US keyboard (`key:w`), whatever is printed on it. The others are
`mouse:left`, `pad:a`, and each way that a stick is pushed (`pad:leftstick_up`).
"""

import re

Bindings = dict[str, list[str]]  # for each action a key, another key or mouse button, and a pad's button

KEY, OTHER, PAD = SLOTS = range(3)
ESCAPE = "key:escape"  # it always pauses, and always goes back

DEFAULTS: Bindings = {
    "forward": ["key:w", "key:up", "pad:leftstick_up"],
    "back": ["key:s", "key:down", "pad:leftstick_down"],
    "left": ["key:a", "key:left", "pad:leftstick_left"],
    "right": ["key:d", "key:right", "pad:leftstick_right"],
    "look_up": ["key:i", "", "pad:rightstick_up"],
    "look_down": ["key:k", "", "pad:rightstick_down"],
    "look_left": ["key:j", "", "pad:rightstick_left"],
    "look_right": ["key:l", "", "pad:rightstick_right"],
    "use": ["key:e", "mouse:left", "pad:righttrigger"],
    "jump": ["key:space", "", "pad:a"],
    "turn_left": ["key:q", "", "pad:leftshoulder"],
    "turn_right": ["key:r", "", "pad:rightshoulder"],
    "view": ["key:v", "", "pad:y"],
    "skip": ["key:enter", "key:num_enter", "pad:b"],
    "follow": ["key:tab", "", "pad:dpright"],
    "previous": ["key:z", "", "pad:dpleft"],
    "hint": ["key:f", "", "pad:dpup"],
    "close": ["key:x", "", "pad:dpdown"],
    "notebook": ["key:n", "key:m", "pad:lefttrigger"],
    "log": ["key:h", "", "pad:back"],
    "hands": ["key:c", "", "pad:x"],
    "pause": [ESCAPE, "key:p", "pad:start"],
}


def fits(name: object, slot: int) -> bool:
    devices = "pad" if slot == PAD else "key|mouse"
    return isinstance(name, str) and re.fullmatch(rf"(({devices}):\w+)?", name) is not None


def completed(stored: Bindings) -> Bindings:
    """An action that is newer than the stored ones gets those of its usual keys that are still free."""
    taken = {name for names in stored.values() for name in names}
    return {
        action: stored.get(action) or ["" if name in taken else name for name in names]
        for action, names in DEFAULTS.items()
    }


def rebound(bindings: Bindings, action: str, slot: int, name: str) -> Bindings | None:
    """The action that had `name` gets the old one in exchange. None if that would leave it with nothing."""
    old = bindings[action][slot]
    changed = {each: [old if it == name else it for it in names] for each, names in bindings.items()}
    changed[action][slot] = name
    bare = (
        before[:PAD] != names[:PAD] and not any(names[:PAD])
        for before, names in zip(bindings.values(), changed.values(), strict=True)
    )
    return None if any(bare) else changed
