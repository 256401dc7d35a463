import shutil
import unicodedata

import pytest

from fabrik.content.assets import Assets
from fabrik.content.font_file import MOST_BYTES
from fabrik.content.fonts import Fonts
from tests.places import DEJAVU, DEJAVU_BOLD, JAPANESE


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Fonts" / "static").mkdir(parents=True)
    return tmp_path / "Fonts"


def file_of(fonts, letter, bold=False, language=""):
    return fonts.pieces(letter, bold, language)[0][1].file.name


@pytest.mark.parametrize("bold", [False, True])
def test_latin_greek_and_cyrillic_need_no_font(bold):
    blocks = range(0x20, 0x3E2), range(0x400, 0x530), range(0x1E00, 0x2000)
    letters = [chr(at) for block in blocks for at in block if unicodedata.category(chr(at))[0] != "C"]
    fonts = Fonts()
    assert [each for each in (*letters, *"₴₽₸₫№") if not fonts.pieces(each, bold)[0][1].has(each)] == []


def test_each_letter_that_no_font_has_is_named_once_and_none_that_is_never_drawn():
    assert (
        Fonts().missing("Tea 茶茶 שָ\t\r\n\x1b\u200d\u200f\u2067\ufe0f\u3000\u202f\u2028\ud800e\u0301")
        == "茶שָ"
    )


def test_any_font_under_the_folder_gives_what_the_built_in_one_lacks(folder):
    shutil.copy(JAPANESE, folder / "static" / "my font.TTF")
    (folder / "._my font.TTF").write_bytes(b"\0\5\26\7")
    (folder / "my font.woff2").write_bytes(b"wOF2")
    (folder / "OFL.txt").write_text("Its licence.")
    fonts = Assets(folder.parent, pytest.fail).fonts
    assert fonts.missing("お茶 שלום") == "שלום"
    assert [file_of(fonts, letter) for letter in "茶Aя"] == [
        "my font.TTF",
        *["SourceSansPro-Regular.ttf"] * 2,
    ]


def test_bold_words_take_the_bold_of_a_pair(folder):
    for file in (DEJAVU, DEJAVU_BOLD):
        shutil.copy(file, folder)
    fonts = Fonts(folder.parent)
    assert [file_of(fonts, "ש", bold) for bold in (False, True)] == [DEJAVU.name, DEJAVU_BOLD.name]


def test_han_letters_come_from_the_font_of_the_language(folder):
    data = JAPANESE.read_bytes()
    (folder / "b.ttf").write_bytes(data)
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace("MotoyaLCedar".encode(encoding), "Some Sans SC".encode(encoding))
    (folder / "a.ttf").write_bytes(data)
    (folder / "c.ttf").write_bytes(data.replace(" SC".encode("utf-16-be"), " TC".encode("utf-16-be")))
    fonts = Fonts(folder.parent)
    files = [file_of(fonts, "直", language=each) for each in ("ja", "zh", "zh_TW", "zh-Hans-HK", "en")]
    assert files == ["b.ttf", "a.ttf", "c.ttf", "a.ttf", "a.ttf"]


@pytest.mark.parametrize(
    ("name", "spoil", "remark"),
    [
        ("web.woff2", lambda data: b"wOF2" + data[4:], "this is a WOFF font"),
        ("web.ttf", lambda data: b"wOFF" + data[4:], "this is a WOFF font"),
        ("page.otf", lambda data: b"<!DOCTYPE html>", "this is not a TrueType or an OpenType font"),
        ("empty.ttf", lambda data: b"", "this is not a TrueType or an OpenType font"),
        ("half.ttf", lambda data: data[:-5000], "the font is damaged, or cut short"),
        ("noise.ttc", lambda data: b"ttcf" + data[4:], "the font is damaged, or cut short"),
        ("lfs.ttf", lambda data: b"version https://git-lfs.github.com/spec/v1", "this is a Git LFS pointer"),
    ],
)
def test_a_file_that_is_no_usable_font_is_named_and_costs_only_its_own_letters(folder, name, spoil, remark):
    (folder / name).write_bytes(spoil(JAPANESE.read_bytes()))
    shutil.copy(DEJAVU, folder)
    told = []
    fonts = Fonts(folder.parent, told.append)
    assert fonts.missing("茶ש") == "茶"
    assert [(each.file.name, each.remark[: len(remark)]) for each in told] == [(name, remark)]
    assert fonts.problems == told


def test_a_huge_font_is_refused_unread(folder):
    with (folder / "all.ttc").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    assert "over the limit of 128 MB. Use one weight" in Fonts(folder.parent).problems[0].remark
