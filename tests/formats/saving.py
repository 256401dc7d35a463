"""The ways in which people's tools save a text file."""

import codecs
import unicodedata

SAVERS = {
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "mixed ends": lambda text: text.replace("\n", "\r\n", 2).encode(),
    "no last end": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode() + b"\n\n",
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "DOS": lambda text: text.encode() + b"\x1a",
}
