"""DOT to pictures and layouts, by the Graphviz that is inside pygraphviz."""

import warnings

from fabrik.muffling import muffled
from fabrik.problems import DeviceError


def rendered(dot: str, kind: str) -> bytes:
    """`kind` is svg, png or json."""
    try:
        import pygraphviz  # here, since writing DOT or Mermaid does not need it
    except ImportError as error:
        fix = "On Debian or Ubuntu: `sudo apt install libglib2.0-0 libxrender1 libxext6`."
        raise DeviceError(f"Graphviz could not be loaded ({error}). {fix}") from None

    graph = pygraphviz.AGraph(string=dot)
    if kind == "png":
        graph.graph_attr["dpi"] = 120
    # Graphviz and its own fontconfig remark on the system's fonts, about which a designer can do nothing.
    with warnings.catch_warnings(), muffled():
        warnings.simplefilter("ignore")
        data: bytes = graph.draw(format=kind, prog="dot")
    return data
