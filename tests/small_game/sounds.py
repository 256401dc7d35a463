"""Every sound is a plain tone. The lines, their manifest and their subtitles come from script.yaml."""

import json
import wave
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

_RATE = 8000
_SECONDS_AND_NAMES = {
    "effects": (0.1, "crash gate lever rattle rope"),
    "music": (1, "calm mending tense"),
    "ambience": (1, "day dusk hum sparks water"),
}
_SPEAKERS = {"narrator": {"speaker": "Narrator", "radio": True}, "electrician": {"speaker": "Electrician"}}
_LANGUAGES = ("en", "fr")


def write_tone(file, seconds, hertz=200):
    file.parent.mkdir(parents=True, exist_ok=True)
    samples = 8000 * np.sin(np.arange(round(seconds * _RATE)) * 2 * np.pi * hertz / _RATE)
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 2, _RATE, 0, "NONE", ""))
        sound.writeframes(samples.astype("<i2").tobytes())


def write_sounds(folder):
    for kind, (seconds, names) in _SECONDS_AND_NAMES.items():
        for number, name in enumerate(names.split()):
            write_tone(folder / kind / f"{name}.wav", seconds, 300 + 20 * number)


def write_lines(assets):
    voices, lines = [], []
    for voice, script in YAML(typ="safe", pure=True).load(Path(__file__).parent / "script.yaml").items():
        cues = {language: [] for language in _LANGUAGES}
        for line, (seconds, *wordings) in script.items():
            audio, first = f"/sounds/dialogue/{line}.wav", len(cues["en"]) + 1
            write_tone(assets / audio[1:], seconds)
            for language, wording in zip(_LANGUAGES, wordings, strict=True):
                cues[language] += _timed(wording.split("|"), seconds)
            numbers = list(range(first, len(cues["en"]) + 1))
            lines.append({"id": line, "voice": voice, "audio": audio, "subtitleCueIndices": numbers})
        files = {language: f"/sounds/dialogue/subtitles/{language}/{voice}.srt" for language in _LANGUAGES}
        for language, name in files.items():
            (file := assets / name[1:]).parent.mkdir(parents=True, exist_ok=True)
            file.write_text("\n".join(f"{at}\n{cue}\n" for at, cue in enumerate(cues[language], 1)), "utf-8")
        voices.append({"id": voice, **_SPEAKERS[voice], "subtitles": files})
    manifest = {"version": 1, "voices": voices, "dialogues": lines}
    (assets / "sounds/dialogue/dialogues.json").write_text(json.dumps(manifest, indent=2) + "\n")


def _timed(texts, seconds):
    times = [f"00:00:{each:06.3f}".replace(".", ",") for each in np.linspace(0, seconds, len(texts) + 1)]
    return [f"{times[at]} --> {times[at + 1]}\n{text}" for at, text in enumerate(texts)]
