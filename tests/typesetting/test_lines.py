import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabrik.content.fonts import drawn_form
from fabrik.typesetting.direction import isolated
from fabrik.typesetting.typesetter import LINE, Typesetter
from tests.small_game.translated import LANGUAGES, translated


def seen(setter, text, **style):
    """Each line's letters, from the left."""
    return ["".join(text[each.letter] for each in line.glyphs) for line in setter.block(text, **style).lines]


def names(block):
    return [each.face.font.get_glyph_name(each.id) for line in block.lines for each in line.glyphs]


@pytest.mark.parametrize(
    ("language", "text", "from_the_left"),
    [
        ("he", "אב 120 גד.", ".דג 120 בא"),
        ("he", "Esc: אב", "בא :Esc"),
        ("he", "אב (Caps Lock)!", "!)Caps Lock( בא"),
        ("he", "Not translated.", "Not translated."),
        ("he", "אב " + isolated("-5 V", True), "-5 V בא"),
        ("en", "אב means so.", "בא means so."),
        ("en", "אב גד.", ".דג בא"),
    ],
)
def test_numbers_and_keys_keep_their_order_in_words_that_run_from_the_right(
    setter, language, text, from_the_left
):
    assert seen(setter(language), text) == [from_the_left]


def test_brackets_face_the_other_way_from_the_right(setter):
    assert names(setter("he").block("(א)"))[::2] == ["parenleft", "parenright"]


def test_lines_from_the_right_start_with_the_first_words_and_are_level_there(setter):
    text, hebrew = "אבג דהו זח", setter("he")
    assert seen(hebrew, text, wrap=3.6, ragged=True) == ["והד גבא", "חז"]
    block = hebrew.block(text, wrap=3.6, ragged=True)
    ends = [line.left + sum(each.advance for each in line.glyphs) for line in block.lines]
    assert ends == pytest.approx([block.width] * 2)


def test_arabic_takes_its_joined_forms_and_its_ligature(setter):
    assert names(setter("ar").block("سلام")) == ["uni0645", "uniFEFC", "uniFEB3"]


@pytest.mark.parametrize("width", [4, 7, 11, 17])
@pytest.mark.parametrize("language", ["ja", "zh", "en"])
def test_japanese_wraps_with_no_line_that_starts_by_closing_or_ends_by_opening(setter, language, width):
    text = translated("My radio is silent.", "ja")
    lines = seen(setter(language), text, wrap=width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert [line for line in lines if line[0] in "、。」）？！っゃー" or line[-1] in "「（"] == []
    assert setter(language).block(text, wrap=width).width <= width


def test_a_japanese_verb_keeps_its_ending(setter):
    assert seen(setter("ja"), "しないと。してくれますか？", wrap=9) == ["しないと。", "してくれますか？"]


def test_a_word_that_fits_no_line_is_split_at_a_soft_hyphen_or_else_anywhere(setter):
    german = setter("de")
    assert names(german.block("Haupt\xadschalter", wrap=4))[4:7] == ["t", "hyphen", "s"]
    assert "hyphen" not in names(german.block("Haupt\xadschalter", wrap=9))
    block = german.block("Hauptschalter", wrap=4)
    assert (len(block.lines), block.splits_a_word) == (2, True)


def test_centred_lines_are_of_like_lengths(setter):
    assert seen(setter("en"), "one two one two one two", wrap=9) == ["one two one", "two one two"]


def test_a_line_is_as_high_as_its_accents_need(setter):
    plain, pointed = (setter("ar").block(text).height for text in ("Tea", "أُإٍ"))
    assert plain == pytest.approx(LINE)
    assert LINE < pointed < 2


def test_markup_is_set_as_it_is_written_and_only_a_screenful(setter):
    odd = "{color (9,0,0,9)}<img src=a>[2J%s"
    assert seen(setter("en"), odd) == [odd]
    assert len(names(setter("en").block("x" * 10**6))) == 2001


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {"zh"}))
def test_no_translated_letter_is_a_box(setter, language):
    assert ".notdef" not in names(
        setter(language).block(translated("My radio is silent.", language), bold=True)
    )


ODD = "aZ1 .(\n\r\t\x1b\xad\u0301\u05b8\u064e\u200d\u200f\u202e\u2067\u2069\u2029\u3000\ufe0f\ud800אلا茶“ก😀"


@settings(max_examples=150)
@given(st.text(st.sampled_from(ODD), max_size=30), st.sampled_from(["en", "ar", "ja"]), st.booleans())
def test_a_box_is_drawn_just_where_the_fonts_say_that_a_letter_is_missing(
    translated_radio, text, language, bold
):
    fonts = translated_radio.content.assets.fonts
    setter = Typesetter(fonts, language)
    glyphs = (each for line in setter.block(text, bold=bold, wrap=3).lines for each in line.glyphs)
    assert any(each.id == 0 for each in glyphs) == bool(fonts.missing(text))
    assert "".join("".join(page.text for page in setter.pages(text, 3, 2)).split()) == "".join(
        drawn_form(text).split()
    )
