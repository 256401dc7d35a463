"""Build the starter's models: `python -m recipes.starter [NAME...]`."""

from recipes.models.__main__ import build
from recipes.starter import STARTER, beacon, furniture, harbour, island, keeper, rooms

if __name__ == "__main__":
    modules = beacon, furniture, harbour, island, keeper, rooms
    build({recipe.__name__: recipe for module in modules for recipe in module.RECIPES}, STARTER / "models")
