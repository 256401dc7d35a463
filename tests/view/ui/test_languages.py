"""The interface in other scripts, and with texts of any length."""

import pytest
from attrs import evolve

from fabrik.game.sight import Title
from fabrik.game.world import Notice
from fabrik.view.scene.picture import Picture
from tests.small_game.translated import translated
from tests.view.ui.wordy import LONG, SILENT, assert_tidy, open_page


@pytest.mark.parametrize("language", LONG)
def test_no_words_of_a_menu_run_off_or_over_each_other(watch, wordy, language):
    shell, screen, draw = watch(language, wordy, (960, 720))

    def visit(depth):
        assert_tidy(draw(), screen.canvas)
        for at, row in enumerate(shell.page.rows if depth else ()):
            if row.name.startswith("open.") and row.name != "open.hands":
                shell.menu_input.point(at)
                shell.tap("key:enter")
                visit(depth - 1)
                shell.tap("key:escape")

    visit(3)
    open_page(shell, "new")
    shell.wait(0.1)
    shell.tap("key:escape")
    visit(1)


@pytest.mark.parametrize(("language", "size"), [("de", 200), ("ja", 100), ("ar", 140)])
def test_no_words_of_play_run_off_or_over_each_other(watch, wordy, measured, language, size):
    shell, screen, draw = watch(language, wordy, (960, 720), subtitle_size=size)
    open_page(shell, "new")
    shell.wait(0.1)
    told = Picture.of(shell.game)
    assert_tidy(areas := draw(told), screen.canvas)
    assert max(it.y + it.height / 2 for it in areas) < 200
    assert_tidy(
        draw(evolve(told, sight=evolve(told.sight, title=Title("menu.hands_words", 1.0)))), screen.canvas
    )
    while not shell.game.sight.choice:
        shell.wait(0.5)
    asked = evolve(Picture.of(shell.game), notice=Notice("hud.new_mission", "device.go_on", 5, ticks=60))
    assert_tidy(draw(asked), screen.canvas)
    near = evolve(Picture.of(measured.game), line=SILENT, notice=asked.notice)
    assert_tidy(draw(near), screen.canvas)
    assert min(screen.hud.layout.taken, key=lambda it: it.bottom).height <= 28 + 0.69 * size


def test_a_long_line_is_paged_through_in_its_own_time(watch, translated_radio):
    shell, screen, draw = watch("ru", subtitle_size=200)
    open_page(shell, "new")
    shell.wait(0.1)
    length, pages = translated_radio.content.assets.length(SILENT.id, "ru"), {}
    for step in range(30):
        draw(evolve(Picture.of(shell.game), line_seconds=length * step / 30))
        pages[screen.hud.subtitles.shown] = None
    assert len(pages) > 3
    assert " ".join(pages) == translated(SILENT.text, "ru")


def test_a_line_that_waits_is_turned_by_the_player_and_ends_after_its_last_page(watch):
    shell, screen, draw = watch("he", patient_lines=True)
    open_page(shell, "new")
    shell.wait(0.1)
    pages = []
    while not shell.game.sight.choice:
        draw(evolve(Picture.of(shell.game), line_seconds=500.0))
        pages.append(screen.hud.subtitles.shown)
        shell.tap(shell.settings.bindings["skip"][0])
        shell.wait(0.1)
    assert len(pages) > 1
    assert " ".join(pages) == translated(SILENT.text, "he")


def test_subtitles_that_are_off_show_only_what_is_not_heard_or_waits(watch, content):
    shell, screen, draw = watch("en", content)
    open_page(shell, "new")
    shell.wait(0.1)
    picture = Picture.of(shell.game)

    def is_shown(line=content.assets.lines["first_job"], audible=True, **changed):
        for name, value in {"subtitles": False, "patient_lines": False, "language": "en", **changed}.items():
            setattr(shell.settings, name, value)
        draw(evolve(picture, line=line))  # which takes up the language
        screen.hud.subtitles.audible = audible
        draw(evolve(picture, line=line))
        return bool(screen.hud.subtitles.shown)

    assert not is_shown()
    assert is_shown(subtitles=True)
    assert is_shown(audible=False)
    assert is_shown(patient_lines=True)
    assert is_shown(language="fr"), "its clip is in English"
    assert is_shown(line=SILENT), "it has no clip"


def test_a_long_question_shows_its_end_first_and_then_all_its_pages(watch, scene, monkeypatch):
    story = [f"This is sentence number {at} of a long tale." for at in range(12)] + [
        "Well, will you help me?"
    ]
    game = scene([], f"states: {{a: {{while: [ask: {{text: '{' '.join(story)}', options: [a, b]}}]}}}}")
    shell, screen, draw = watch("en", game.content)
    open_page(shell, "new")
    shell.wait(0.1)
    picture, write, written = evolve(Picture.of(shell.game), line=None), screen.canvas.write, {}
    monkeypatch.setattr(
        screen.canvas, "write", lambda it, *at, **how: (written.setdefault(it.text), write(it, *at, **how))
    )
    for seconds in range(0, 70, 4):
        draw(evolve(picture, sight=evolve(picture.sight, tick=60 * seconds)))
    last, *others = (text for text in written if text.endswith((".", "?")))
    assert others
    assert " ".join([*others, last]) == " ".join(story)


def test_a_slider_grows_leftwards_for_a_reader_from_the_right(watch):
    shell, screen, draw = watch("ar", music=50)
    shell.choose(*(translated(key, "ar") for key in ("menu.settings", "menu.sound")))
    shell.tap("key:left")
    assert shell.settings.music == 60
    draw()
    slider = next(hit for hit in screen.menu._hits if hit.slides)
    assert slider.area.x < screen.canvas.width / 2
    assert slider.share(slider.area.x - slider.area.width * 0.3) == pytest.approx(0.8)
