"""Build the models: `python -m recipes.models [NAME...]`. Each module here lists its own in `RECIPES`."""

from argparse import ArgumentParser
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from recipes.kit.export import export
from recipes.kit.nodes import Node

MODELS = Path(__file__).parents[2] / "models"


def recipes() -> dict[str, Callable[[], Node]]:
    modules = (
        import_module(f"recipes.models.{file.stem}") for file in Path(__file__).parent.glob("[!_]*.py")
    )
    return {recipe.__name__: recipe for module in modules for recipe in module.RECIPES}


def build(known: dict[str, Callable[[], Node]], folder: Path) -> None:
    parser = ArgumentParser(description="Write models/NAME/model.glb.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the models to build (default: all)")
    names = parser.parse_args().names or sorted(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no recipe for {', '.join(unknown)}. Choose from {', '.join(sorted(known))}.")
    for name in names:
        export(known[name](), folder / name / "model.glb")


if __name__ == "__main__":
    build(recipes(), MODELS)
