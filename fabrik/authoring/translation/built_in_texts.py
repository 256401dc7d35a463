"""What a translator needs to know of the built-in texts: where each is met, and what fills its `{}`."""

from fabrik.authoring.translation.source_texts import SourceText

_A_REPAIR = "a repair"
# Each part of the game with how its keys begin. Every player meets the first parts, and few the last.
_PARTS = {
    "the screen during play": """hud. control.walk control.look control.jump control.skip control.pause
        control.turn key.space key.enter key.escape mouse. door_locked open_door take""",
    _A_REPAIR: "device. control.close_up. label.",
    "the title and the pause menu": "menu. credits.",
    "the settings": """setting. choice. help. action. menu.sound menu.display menu.controls menu.keys
        menu.accessibility menu.sample menu.reset_keys menu.press_a_key menu.percent""",
    "the names of keys and buttons": "key. pad.",
    "riding a vehicle": "control. ride",
    "captions of sounds, if the player turns them on": "sound.",
    "a message about saves": """toast. menu.moved menu.damaged menu.use_previous menu.lost_words
        menu.other_game""",
    "playing by webcam": """webcam. trouble. menu.hands hud.hand_ hud.two_fists hud.take_apart hud.turn_a_fist
        hud.camera_on hud.choice_hands""",
}
_FILLED_WITH = {
    "a reading, such as 9 V": "device.expected device.look_earlier",
    "the name of a part or a control": "device.",
    "the name of a key": "hud.",
    "the title of a job": "hud.follow_one",
    "a number": "hud.follow_any menu. choice.",
}


def part_of_the_game(text: SourceText) -> str:
    return _best_for(text.key, _PARTS) or _A_REPAIR


def rank_of(text: SourceText) -> int:
    """The game's own texts come before them all."""
    return list(_PARTS).index(part_of_the_game(text)) if text.is_built_in else -1


def filling_of(text: SourceText) -> str:
    return _best_for(text.key, _FILLED_WITH) or "a name or a number"


def _best_for(key: str, table: dict[str, str]) -> str:
    """That with the longest beginning of the key."""
    starts = {start: name for name, listed in table.items() for start in listed.split()}
    return starts.get(max(filter(key.startswith, starts), key=len, default=""), "")
