"""Damage, from a seed: to a file's bytes, to the words of its text, or to the values of its JSON."""

import gzip
import json
import re
import struct
from itertools import pairwise

_VALUES = [
    *(
        None,
        True,
        False,
        0,
        -1,
        1,
        2,
        7,
        0.5,
        -0.0,
        255,
        10**6,
        2**31,
        -(2**63),
        10**30,
        1e-300,
        9e8,
        1e11,
        1e308,
    ),
    *(float("nan"), float("inf"), "", " ", "x", "1", "é\0", "\ud83d", "../..", "a" * 300, "\x1b[2J", "{0}%s"),
    *([], {}, [None], [[]], [0, 0, 0], [1e8, -1e8, 0], {"name": "x"}, [{}], ["a", "b", "c"]),
]
_WORDS = [
    *(
        "",
        "null",
        "~",
        "true",
        "-1",
        "1e999",
        ".nan",
        "0x",
        "9" * 400,
        "[",
        "]",
        "{",
        "}",
        ":",
        ",",
        "- ",
        "? ",
    ),
    *(
        "*a",
        "&a",
        "!x",
        "<<",
        "$x",
        "${x}",
        "|",
        ">",
        "'",
        '"',
        '"\\ud83d"',
        '"\\0"',
        "#",
        "\t",
        "\n",
        "---",
        "%",
    ),
    *("[]", "{}", "/", ".", "..", "-->", "00:00", "<i>", "²", "٣", "\u2028", "\x85", "é"),
]


def in_bytes(data, random):
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 8])):
        at = random.randrange(min(len(data), random.choice([64, 400, len(data)])) or 1)
        end = at + random.choice([1, 1, 2, 4, 30])
        match random.randrange(8):
            case 0:
                del data[at:]
            case 1:
                del data[at:end]
            case 2:
                data[at:at] = data[at:end]
            case 3:
                data[at:end] = random.choice([b"\0", b"\xff", b"\x7f"]) * (end - at)
            case _:
                data[at:end] = random.randbytes(end - at)
    return bytes(data)


def in_words(data, random):
    words = re.findall(r"[\w$.]+|\s+|.", data.decode())
    for _ in range(random.choice([1, 1, 2, 4])):
        new = random.choice(random.choice([_WORDS, words, words]))
        at = random.randrange(len(words))
        words[at] = random.choice([new, new, words[at] + new])
    return "".join(words).encode()


def in_values(data, random):
    top = [json.loads(data)]
    for _ in range(random.choice([1, 1, 2, 3])):
        by_key = {}
        for holder, key, name in _places(top, ""):
            by_key.setdefault(name, []).append((holder, key))
        # By its key first, or the items of the longest list would take all the damage.
        holder, key = random.choice(alike := random.choice(list(by_key.values())))
        other, its_key = random.choice(alike)
        if holder is not top and random.random() < 0.15:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(random.choice([other[its_key]] * 8 + _VALUES)))
    return json.dumps(top[0], indent=random.choice([None, 1])).encode()


def _places(holder, name):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        inner = f"{name}[]" if isinstance(holder, list) else key
        yield holder, key, inner
        if isinstance(value, dict | list):
            yield from _places(value, inner)


def in_gzip(data, random):
    return gzip.compress(in_values(gzip.decompress(data), random), 1)


def in_glb(data, random):
    """Its description, or its numbers, in a container that stays sound."""
    size = struct.unpack_from("<I", data, 12)[0]
    described, rest = data[20 : 20 + size], data[20 + size :]
    if random.random() < 0.6:
        described = in_values(described, random)
    else:
        rest = rest[:8] + in_bytes(rest[8:], random).ljust(len(rest) - 8, b"\0")
    return (
        b"glTF"
        + struct.pack("<III", 2, 20 + len(described) + len(rest), len(described))
        + b"JSON"
        + described
        + rest
    )


def in_ogg(data, random):
    """One page's contents, under a checksum that still holds."""
    starts = [found.start() for found in re.finditer(b"OggS", data)]
    start, end = random.choice(list(pairwise([*starts, len(data)])))
    head = start + 27 + data[start + 26]
    body = in_bytes(data[head:end], random).ljust(end - head, b"\0")[: end - head]
    page, total = bytearray(data[start:head] + body), 0
    page[22:26] = bytes(4)
    for byte in page:
        total ^= byte << 24
        for _ in range(8):
            total = total << 1 ^ (0x104C11DB7 if total >> 31 else 0)
    page[22:26] = struct.pack("<I", total)
    return data[:start] + page + data[end:]
