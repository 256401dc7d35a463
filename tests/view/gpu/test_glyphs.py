from fabrik.view.opengl_context import open_offscreen


def test_words_are_drawn_letter_for_letter_up_to_a_screenful(content):
    screen = open_offscreen(content, (64, 64), "en", "low")
    from fabrik.view.gpu.glyphs import GlyphAtlas

    glyphs, odd = GlyphAtlas(512), "{color (9,0,0,9)}<img src=a>\x1b[2J\u202e木%s"
    counts = [len(glyphs.laid_out(text, 12, (1, 1, 1), False, 900).rows) for text in (odd, "x" * 10**6)]
    screen.window.close()
    assert counts == [len(odd) - 1, 2001], "all but the direction mark"
