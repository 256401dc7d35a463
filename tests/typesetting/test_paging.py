import pytest

from fabrik.typesetting.typesetter import page_at
from tests.small_game.translated import LANGUAGES, translated


def texts(setter, text, width, lines=2):
    return [page.text for page in setter.pages(text, width, lines)]


def test_what_fits_is_one_page(setter):
    assert texts(setter("en"), "It is broken. Mend it.", 6) == ["It is broken. Mend it."]


def test_pages_end_with_a_sentence_or_else_a_clause_and_never_with_a_title(setter):
    pages = [
        "The storm came over the hill last night.",
        "We had only just asked Dr. Okoro to look at the mill,",
        "which had been groaning since the spring floods.",
    ]
    assert texts(setter("en"), " ".join(pages), 14) == pages


@pytest.mark.parametrize("words", range(12, 30))
def test_the_last_page_is_never_a_scrap(setter, words):
    assert all(page.count(" ") >= 2 for page in texts(setter("en"), "going on " * words + "there. Yes.", 12))


@pytest.mark.parametrize("width", [13, 39])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_letter_of_a_long_text_is_on_a_page_of_two_lines(setter, language, width):
    setter, text = setter(language), " ".join([translated("My radio is silent.", language)] * 2)
    pages = texts(setter, text, width)
    assert "".join(pages).replace(" ", "") == text.replace(" ", "")
    assert max(len(setter.block(page, wrap=width).lines) for page in pages) == 2


def test_each_page_is_shown_for_its_share(setter):
    short, long = "The mill has stopped again.", "The mill has stopped again, and the mill has stopped again."
    pages = setter("en").pages(f"{short} {long}", 14, 2)
    assert [page_at(pages, share).text for share in (-1, 0.3, 0.34, 5)] == [short, short, long, long]
