"""SRT and WebVTT as subtitle tools and hands write it."""

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.authoring.validation.assets import AssetCheck
from fabrik.content.assets import Assets
from fabrik.content.script import cue_among
from fabrik.content.subtitles.cue_words import unstyled
from fabrik.content.subtitles.reader import Cue, read_subtitles, within_clip
from fabrik.editor.documents.cues import SubtitlesDocument
from fabrik.editor.documents.files import TextDocument
from fabrik.editor.documents.history import History
from fabrik.editor.documents.saving import save
from fabrik.problems import ContentError
from tests.editor.folders import ENGLISH, FRENCH, GUIDE, MANIFEST, fill, opened
from tests.formats import oversize

CLEAN = "1\n00:00:00,000 --> 00:00:02,500\nOui,\n42\n\n2\n00:00:03,000 --> 00:01:04,000\nNon.\n"
WEBVTT = """WEBVTT - the mill
Kind: captions

STYLE
::cue(v) { color: gold }

NOTE from 00:01 --> 00:02
is too quick

first words
00:00.000 --> 00:02.500 align:start line:90%
<v.loud The miller>Oui,</v>
<00:01.000><c>42</c>

REGION
id:low

NOTE
2

00:03.000 --> 01:04.000
<lang fr><ruby>Non<rt>nõ</rt></ruby></lang>.

last
00:05.000 --> 00:06.000
NOTE it down.

NOTE the end
"""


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
        ("1\n00", "WEBVTT\nKind: captions\n1\n00"),
        ("2\n00", "\u200f2\u200f\n\u202a00"),
        ("2\n00", "٢\n00"),
        ("\n\n", "\n\u200b\n"),
        (" --> ", "\u200e -->\xa0\u200e"),
        ("Non.", "\u202bNon.\u202c&lrm;"),
        ("03,000", "02,1000"),
        ("00:01:04,000", "00:01:03.1000"),
        ("02,500", "02,500000"),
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
        ("L&rsquo;&Eacute;t&#233; &#x1F527; e&#769; &amp;lt; &notes; &copy", "L’Été 🔧 é &lt; &notes; &copy"),
        ("\u202b\u200fمی\u200cرود GPS\u200e 2!\u202c", "می\u200cرود GPS\u200e 2!"),
        ("\u2066C++\u2069 שלום", "\u2066C++\u2069 שלום"),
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
        ("2\n00", "2b\n00", 6, "'2b' stands where a cue's number should"),
        ("2\n00", "NOTE again\n\n2\n00", 6, "start the file with WEBVTT"),
        ("04,000\n", "04,000 ", 7, "'Non.' follows the times"),
        ("04,000", "04,1040", 7, "could be milliseconds or a fraction"),
        (CLEAN, "WEBVTT\n\n" + CLEAN + "\nNOTE\n\nSi.\n", 14, "follow a note"),
        (CLEAN, "", 1, "empty"),
        (CLEAN, "\ufeffWEBVTT\n\n", 1, "empty"),
    ],
)
def test_a_cue_is_never_lost_in_silence(written, old, new, line, words):
    with pytest.raises(ContentError, match=f"a.srt:{line}: .*{words}"):
        inspect(written(CLEAN.replace(old, new)))


def test_a_cue_that_would_show_badly_is_a_warning(written):
    warnings = []
    inspect(written(CLEAN.replace("00:01:04", "00:00:01").replace("Oui,\n42\n", "")), warnings.append)
    assert [(each.line, each.remark.split(".")[0]) for each in warnings] == [
        (2, "cue 1 has no words yet"),
        (5, "cue 2 does not end after it starts"),
    ]


def test_four_digits_throughout_are_a_fraction(written):
    assert read_subtitles(written("00:01,1000 --> 00:02,2500\nOui\n")) == {1: Cue(1, 1.1, 2.25, "Oui")}


def test_only_the_cues_of_webvtt_are_read(written):
    assert read_subtitles(written(WEBVTT)) == read_subtitles(written(CLEAN)) | {
        3: Cue(3, 5, 6, "NOTE it down.")
    }


def test_editing_webvtt_changes_only_the_cue(written):
    subtitles = SubtitlesDocument(TextDocument(written(WEBVTT), History()))
    subtitles.retime(1, 0.25, 2.5)
    subtitles.reword(3, "Si.")
    subtitles.create(Cue(4, 0, 1, "Fin."))
    edited = WEBVTT.replace("00:00.000 --> 00:02.500", "00:00:00.250 --> 00:00:02.500")
    assert (
        subtitles.text
        == edited.replace("NOTE it down.", "Si.") + "\n4\n00:00:00.000 --> 00:00:01.000\nFin.\n"
    )


@pytest.mark.parametrize("index", [1, 2, 3])
@pytest.mark.parametrize("text", [WEBVTT, *(f"00:01 --> 00:02\nOui{gap}" * 3 for gap in ("\n", "\n\n"))])
def test_removing_a_cue_renumbers_no_other_and_keeps_every_note(written, text, index):
    subtitles = SubtitlesDocument(TextDocument(written(text), History()))
    others = subtitles.cues(tuple({1, 2, 3} - {index}))
    subtitles.remove(index)
    assert subtitles.cues((1, 2, 3)) == others
    kept = ["too quick", "gold", "id:low", "the end", *["last"] * (index != 3)]
    assert all(words in subtitles.text for words in kept if words in text)


@pytest.mark.parametrize(
    ("starts", "shown"),
    [((3600.5, 3602), [0.5, 2]), ((0.5, 3602), [0.5, 2]), ((3599, 3601), [0, 2]), ((1, 9), [1, 9])],
)
def test_cues_outside_their_clip_are_brought_into_it(starts, shown):
    cues = within_clip([Cue(at, start, start + 1, "Oui") for at, start in enumerate(starts)], 4)
    assert [(cue.start, cue.end) for cue in cues] == [(start, start + 1) for start in shown]


def test_the_check_names_a_cue_outside_its_clip_and_an_empty_file(tmp_path):
    fill(tmp_path)
    (tmp_path / FRENCH).write_text(GUIDE.replace("00:00:0", "01:00:0"), "utf-8")
    (tmp_path / ENGLISH).write_text("")
    problems = AssetCheck(Assets(tmp_path, pytest.fail)).problems_of_every_line([])
    late, empty = (each for each in problems if each.file.name == "guide.srt")
    assert (late.line, late.remark.partition(", which")[0]) == (
        2,
        "cue 7 starts at 3600 s, outside the clip of 'hello'",
    )
    assert (empty.file, "empty" in empty.remark) == (tmp_path / ENGLISH, True)


@pytest.mark.parametrize("start", [0, 40, 3600])
def test_the_player_is_shown_each_cue_in_its_turn_wherever_the_timeline_starts(start):
    cues = [Cue(1, start, start + 2, "Oui"), Cue(2, start + 2, start + 4, "Non")]
    assert [cue_among(cues, 4, seconds) for seconds in (0, 1.9, 2.1)] == [cues[0], *cues]


def test_the_editor_saves_a_vtt_file(tmp_path):
    manifest, file = fill(tmp_path) / MANIFEST, (tmp_path / FRENCH).with_suffix(".vtt")
    manifest.write_bytes(manifest.read_bytes().replace(b"fr/guide.srt", b"fr/guide.vtt"))
    file.write_text(WEBVTT, "utf-8")
    project = opened(tmp_path)
    project.dialogue.subtitles(project.dialogue.voices["guide"], "fr").reword(3, "Si.")
    save(project)
    assert file.read_text("utf-8") == WEBVTT.replace("NOTE it down.", "Si.")


def test_cues_keep_their_numbers_and_their_own_times(tmp_path):
    text = "24\n00:00:00,000 --> 00:00:02,5\nÇa va ?\n12\n\n7\n00:00:00.500 --> 00:01:04,000\nOui.\n"
    (tmp_path / "a.srt").write_bytes(text.replace("\n", "\r\n").encode("cp1252"))
    assert list(read_subtitles(tmp_path / "a.srt").values()) == [
        Cue(24, 0, 2.5, "Ça va ?\n12"),
        Cue(7, 0.5, 64, "Oui."),
    ]
