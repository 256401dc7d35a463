"""SRT as subtitle tools and hands write it."""

import pytest

from fabrik.content.subtitles import Cue, read_subtitles, unstyled
from fabrik.game.inspection import inspect
from fabrik.problems import ContentError
from tests import oversize

CLEAN = "1\n00:00:00,000 --> 00:00:02,500\nOui,\n42\n\n2\n00:00:03,000 --> 00:01:04,000\nNon.\n"


@pytest.fixture
def written(tmp_path):
    return lambda text: oversize.written(tmp_path, "a.srt", text)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n\n", "\n \t\n"),
        ("\n\n", "\n\n\n\n"),
        ("\n\n", "\n"),
        ("\n", "\n\n"),
        ("1\n00", "\n\n1\n00"),
        ("1\n00", "WEBVTT\n\n1\n00"),
        ("2\n00", "#2\n00"),
        ("2\n00", "002\n00"),
        ("2\n00", "2 00"),
        ("2\n00", "00"),
        (" --> ", "-->"),
        (" --> ", " -> "),
        (" --> ", " —> "),
        ("02,500", "02.500"),
        ("02,500", "02,5"),
        ("02,500", "02:500"),
        ("02,500", "02,500  X1:40 X2:600 Y1:20 Y2:50"),
        ("00:01:04,000", "0:1:4"),
        ("00:01:04,000", "01:04.000"),
        ("Oui,\n42", "<i>Oui,<br/>42</i>"),
        ("Oui,\n42", "{\\an8}Oui,\\N42"),
    ],
)
def test_each_way_of_writing_gives_the_same_cues(written, old, new):
    text = CLEAN.replace(old, new)
    if new == "\n\n":  # there, a number alone could be a cue that lost its times
        text = text.replace("Oui,\n\n42", "Oui,\n42")
    assert list(read_subtitles(written(text)).values()) == [Cue(1, 0, 2.5, "Oui,\n42"), Cue(2, 3, 64, "Non.")]


@pytest.mark.parametrize(
    ("styled", "plain"),
    [
        ('<font color="#ff0000"><B>Vite</B></font> !', "Vite !"),
        ("{i}Vite{/i} {\\c&HFFFFFF&}!", "Vite !"),
        ("<c.yellow>A &amp; B</c> &lt;i&gt;", "A & B <i>"),
        ("<radio> 3 < 5 > 4, {sic} R&D", "<radio> 3 < 5 > 4, {sic} R&D"),
    ],
)
def test_styling_goes_and_words_stay(styled, plain):
    assert unstyled(styled) == plain


def test_a_time_of_day_in_the_words_is_no_cue(written):
    assert read_subtitles(written(CLEAN + "À 12:30, ou de 8:00 à 9:00.\n"))[2].text.endswith("à 9:00.")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("1\n00", "Chapter one\n1\n00", 1, "starts with its number"),
        ("2\n00", "1\n00", 6, "two cues numbered 1"),
        ("00:00:03,000 -->", "00:00:03,000 to", 7, "times cannot be read"),
        ("00:01:04,000", "00:01:04:12", 7, "times cannot be read"),
        ("00:00:03,000 --> 00:01:04,000\n", "", 6, "cue 2 has no times"),
    ],
)
def test_a_cue_is_never_lost_in_silence(written, old, new, line, words):
    with pytest.raises(ContentError, match=f"a.srt:{line}: .*{words}"):
        read_subtitles(written(CLEAN.replace(old, new)))


def test_a_cue_that_would_show_badly_is_a_warning(written):
    warnings = []
    inspect(written(CLEAN.replace("00:01:04", "00:00:01").replace("Oui,\n42\n", "")), warnings.append)
    assert [(each.line, each.remark.split(".")[0]) for each in warnings] == [
        (2, "cue 1 has no words yet"),
        (5, "cue 2 does not end after it starts"),
    ]
