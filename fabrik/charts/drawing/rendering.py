"""DOT to pictures and layouts, by the Graphviz that is inside pygraphviz."""

import warnings

from fabrik.muffling import muffled


def rendered(dot: str, kind: str) -> bytes:
    """`kind` is svg, png or json."""
    import pygraphviz  # a tenth of a second, which writing DOT or Mermaid does not need

    graph = pygraphviz.AGraph(string=dot)
    if kind == "png":
        graph.graph_attr["dpi"] = 120
    # Graphviz and its own fontconfig remark on the system's fonts, about which a designer can do nothing.
    with warnings.catch_warnings(), muffled():
        warnings.simplefilter("ignore")
        data: bytes = graph.draw(format=kind, prog="dot")
    return data
