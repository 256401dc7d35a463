"""Words made to fit their room, which another language's may not: smaller at first, and then cut short."""

from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing


def fitted(canvas: Canvas, words: StyledText, width: float, least: float = 11) -> StyledText:
    """On one line."""
    return words if canvas.measure(words)[0] <= width else _fitted(canvas, words, width, least)


@cached_drawing
def _fitted(canvas: Canvas, words: StyledText, width: float, least: float) -> StyledText:
    words = words._replace(size=max(int(words.size * width / canvas.measure(words)[0]), least))
    while words.size > least and canvas.measure(words)[0] > width:  # its size was rounded up to a pixel
        words = words._replace(size=words.size - 1)
    while len(words.text) > 2 and (natural := canvas.measure(words)[0]) > width:
        words = _cut(words, width / natural)
    return words


@cached_drawing
def boxed(canvas: Canvas, words: StyledText, width: float, height: float, least: float = 11) -> StyledText:
    """On as many lines as that `height` holds, and with no word split that a smaller size keeps whole."""
    words, least = words._replace(wrap=width), min(least, words.size)
    while words.size > least and (canvas.measure(words)[1] > height or canvas.block(words).splits_a_word):
        words = words._replace(size=max(words.size - max(words.size // 16, 1), least))
    while len(words.text) > 2 and len(canvas.block(words).lines) > 1 and canvas.measure(words)[1] > height:
        words = _cut(words, (max(height, 0) / canvas.measure(words)[1]) ** 0.5)
    return words


def _cut(words: StyledText, share: float) -> StyledText:
    kept = min(int(len(words.text) * share), len(words.text) - 2)
    return words._replace(text=words.text[: max(kept, 1)].rstrip() + "…")
