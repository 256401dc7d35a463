"""Why hands cannot be tracked, in the words that the game uses."""

from fabrik.content.texts import read_texts
from fabrik.game.folder import shipped_folder


def sentence_for(trouble: str) -> str:
    return read_texts(shipped_folder() / "assets" / "text" / "en.json")[f"trouble.{trouble}"]
