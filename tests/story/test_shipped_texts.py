import json

from fabrik.authoring.translation.source_texts import source_texts


def test_every_shipped_text_and_piece_has_words_in_both_languages(shipped):
    content = shipped.content
    english, french = (
        json.loads((content.folder / f"assets/text/{name}.json").read_bytes())["texts"]
        for name in ("en", "fr")
    )
    unspoken = {
        key for key, text in source_texts(content).items() if not text.cue and any(map(str.isalpha, key))
    }
    assert english.keys() | unspoken <= french.keys()
    calls = (call for chart in content.story_and_missions.values() for _, call in chart.calls())
    used = {call.value.text for call in calls if call.verb.name in ("prompt", "objective")}
    for bench in content.benches.values():
        used |= {piece.name for piece in bench.pieces} | {kind.label for kind in bench.parts.values()}
    assert used <= english.keys()
