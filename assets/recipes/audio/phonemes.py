"""Words as the sounds that eSpeak NG gives them."""

import re
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper


@cache
def _espeak(accent: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(accent, preserve_punctuation=True, with_stress=True, language_switch="remove-flags")


def phonemes(text: str, accent: str) -> str:
    """In the IPA, with the stresses and the punctuation. An `accent` is eSpeak's, such as `en-gb`."""
    plain = re.sub(r" (?=[!?:;])", "", " ".join(text.replace("’", "'").split()))
    return " ".join(_espeak(accent).phonemize([plain], strip=True)).replace("-", "")
