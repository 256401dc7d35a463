"""Print the lines that are written in a content folder's machines, as JSON, for the speech recipe."""

import json
import sys
from pathlib import Path

from fabrik.content.script import Script
from fabrik.content.written_lines import WrittenLine
from fabrik.game.content_folder import MachineFiles
from fabrik.paths import assets_in, is_content
from fabrik.problems import ContentError, Problem


def words_of(line: WrittenLine, script: Script) -> dict[str, str]:
    """By language, leaving out those into which it has not been translated."""
    words = {script.first_language: script.words_of(line)}
    for language in script.languages[1:]:
        known = script.words_in(language)
        if translation := known.get(str(line)) or known.get(line.text):
            words[language] = translation
    return words


def written_lines(folder: Path) -> list[dict[str, object]]:
    """Raises `ContentError` if a file cannot be read, since its lines would seem to have gone."""
    machines = MachineFiles.of(folder)
    unread: list[Problem] = [each for each in machines.problems if each.severity == "error"]
    script = Script(assets_in(folder), unread.append)
    machines.add_to(script)
    lines: list[dict[str, object]] = [
        {"id": line.id, "speaker": line.speaker, "radio": line.radio, "words": words_of(line, script)}
        for line in script.lines.values()
        if isinstance(line, WrittenLine)
    ]
    if unread:
        raise ContentError(unread)
    return lines


def main() -> None:
    if not is_content(folder := Path(sys.argv[1])):
        sys.exit(f"{folder} is not a content folder. Name the one that holds machines/.")
    try:
        print(json.dumps(written_lines(folder)))
    except ContentError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
