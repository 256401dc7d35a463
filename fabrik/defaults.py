"""The built-in defaults, which lie under every content folder. A folder's own of the same name wins.

They are the part of the shipped game that is not its story, and this module alone says which part that is.
"""

from pathlib import Path

from fabrik.paths import PACKAGE

# Inside the installed package, or at the top of a checkout.
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
MACHINES, ASSETS = SHIPPED / "machines", SHIPPED / "assets"
STARTER = SHIPPED / "starter"  # the small game that `fabrik new game` writes

LANGUAGES = "en", "fr"  # of the texts and the subtitles
SPEAKER = "Narrator"  # of the built-in lines, whom only the shipped story knows by name

_MACHINES = (
    "interactions/*.yaml",
    "menus.yaml",
    "settings.yaml",
    "notebook.yaml",
    "repair.yaml",
    "device_repair.yaml",
    "day.yaml",
    "repair_queue.yaml",
)

# By the kind of reference that names them.
_NAMES = {
    "model": """case lead mat person sign_broken sign_done sign_install sign_interact sign_mission sign_talk
        tool_brush tool_gauge tool_meter tool_nozzle tool_probe tool_screwdriver work_table""",
    "sound": """apart brake case_close case_open case_pop drop fault grab jump land notice press scan snap
        sputter stand step_grass step_stone step_water success together wrong
        plug_stop plug_tick press_stop press_tick rub_stop rub_tick slide_stop slide_tick swing_stop
        swing_tick turn_stop turn_tick alive blow gauge_hiss hint probe_stop screw_out stuck zap""",
    "music": "altera mending",
    "ambience": "motor",
    "line": """all_fixed fit_first how_to_swap keep_the_old open_the_case scanner_on socket_taken stow_first
        take_a_look wrong_place""",
    "text group": """action choice control device help hud key label menu mouse notebook pad setting toast
        trouble webcam""",
    "text": """credits.game credits.libraries credits.made credits.origin credits.voices title.repair Narrator
        door_locked finish finish_up fit fit_the_spares inspect inspect_object install install_it open_case
        open_door open_the_case pull_out put_back ride stand_back stow stow_the_broken take watch_the_scan
        well_done""",
}
NAMES = {kind: names.split() for kind, names in _NAMES.items()}


def machines_in(inner: Path) -> list[Path]:
    """Those of one folder, given from `machines/`."""
    files = (file for pattern in _MACHINES for file in sorted(MACHINES.glob(pattern)))
    return [file for file in files if file.parent == MACHINES / inner and not file.name.startswith(".")]


def text_file(language: str) -> Path:
    return ASSETS / "text" / f"{language}.json"


def is_name(key: str) -> bool:
    """Whether a text names the game or its makers, so that a folder's own stands in every language."""
    return key == "menu.title" or key.startswith("credits.")


def has_text(key: str) -> bool:
    """A built-in sound has its caption."""
    group, dot, name = key.partition(".")
    if group == "sound":
        return name in NAMES["sound"]
    return key in NAMES["text"] or (bool(dot) and group in NAMES["text group"])
