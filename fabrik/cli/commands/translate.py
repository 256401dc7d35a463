"""`fabrik translate`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from stat import S_IWUSR

from fabrik.authoring.translation.built_in_texts import rank_of
from fabrik.authoring.translation.export import entry_for, texts_to_translate
from fabrik.authoring.translation.language_file import LanguageFile
from fabrik.authoring.translation.po_file import po_bytes, read_entries
from fabrik.authoring.translation.source_texts import source_texts
from fabrik.authoring.translation.take_in import Intake
from fabrik.cli import CommandError, tell
from fabrik.cli.find_content import content_folder, own_content_folder
from fabrik.cli.overwrite_guard import OutputFile, add_force, check_outputs
from fabrik.content.languages import english_name
from fabrik.game.content import Content, load_content
from fabrik.language_tags import A_TAG, bare, is_tag, spelt
from fabrik.problems import ContentError, short_path
from fabrik.textfiles import write_together


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("language", metavar="LANG", help=A_TAG)
    way = parser.add_mutually_exclusive_group(required=True)
    way.add_argument("-o", "--output", type=Path, metavar="FILE.po", help="write the texts for a translator")
    way.add_argument("--from", dest="source", type=Path, metavar="FILE.po", help="take a translation in")
    add_force(parser)


def run(arguments: Namespace) -> int:
    if not is_tag(arguments.language):
        raise CommandError(f"'{arguments.language}' is not {A_TAG}.", status=2)
    if arguments.output and arguments.output.suffix.lower() not in (".po", ".pot"):
        raise CommandError(f"-o: this writes a PO file. Name one, such as {arguments.language}.po.", status=2)
    content = load_content(
        own_content_folder(arguments) if arguments.source else content_folder(arguments), tell
    )
    target = LanguageFile(content.assets, spelt(arguments.language), source_texts(content))
    if not texts_to_translate(target):
        fix = "Name another language, or the game's own with `language` in game.yaml."
        raise CommandError(f"this game is written in {english_name(target.language)} already. {fix}")
    if arguments.source:
        _take_in(arguments.source, target, content)
    else:
        _write(OutputFile(arguments.output, "po", "translate"), target, content, force=arguments.force)
    return 0


def _write(output: OutputFile, target: LanguageFile, content: Content, *, force: bool) -> None:
    check_outputs([output], force=force or bool(output.objection() and _is_taken_in(output.file, target)))
    texts = sorted(texts_to_translate(target), key=rank_of)
    entries = [entry_for(each, target, content.folder) for each in texts]
    output.write(po_bytes(entries, target.language, content.assets.texts()["menu.title"]))
    own, fuzzy = sum(not each.is_built_in for each in texts), sum(each.is_fuzzy for each in entries)
    empty = sum(not each.translation for each in entries)
    print(f"Wrote {output.file}: the game's own {own} texts, and then {len(texts) - own} built-in ones.")
    print(f"{empty} have no translation, and {fuzzy} are fuzzy.")
    print(f"To take it back in: fabrik translate {target.language} --from {output.file}")


def _is_taken_in(file: Path, target: LanguageFile) -> bool:
    """Whether the game has all of the translator's work that is in it, so that replacing it loses none."""
    try:
        intake = Intake.of(read_entries(file)[0], file, target)
    except ContentError:
        return False
    return intake.brings_nothing_new and bool(file.stat().st_mode & S_IWUSR)


def _take_in(file: Path, target: LanguageFile, content: Content) -> None:
    entries, named = read_entries(file)
    if is_tag(named) and bare(spelt(named)) != bare(target.language):
        fix = f"Run `fabrik translate {spelt(named)} --from`, or change the Language in its header."
        raise CommandError(
            f"{file} is in {english_name(spelt(named))}, not {english_name(target.language)}. {fix}"
        )
    intake = Intake.of(entries, file, target)
    write_together(files := intake.files())
    for each in files:
        print(f"Wrote {short_path(each)}")
    texts = texts_to_translate(target)
    left = [each for each in texts if not (target.words(each) or each.key in intake.texts)]
    print(f"Took in {intake.taken} of {len(texts)} texts.")
    if left:
        own = sum(not each.is_built_in for each in left)
        print(f"{own} of the game's own and {len(left) - own} built-in ones are still shown untranslated.")
    if intake.fuzzy:
        print(f"{intake.fuzzy} are fuzzy. They are kept for the translator, and not shown.")
        print("To accept one, delete its line `#, fuzzy`, or turn off Needs work in Poedit.")
    if intake.outdated:
        print(f"{intake.outdated} are of words that have changed since. The next -o marks them fuzzy.")
    if content.assets.fonts.missing("".join(intake.texts.values())):
        print("Some of its letters need a font. Put a .ttf or .otf that has them in assets/fonts.")
    print(f"To try it: fabrik play --lang {target.language}")
