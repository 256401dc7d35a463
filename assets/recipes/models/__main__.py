"""Build the models: `python -m recipes.models [NAME...]`."""

from argparse import ArgumentParser
from pathlib import Path

from recipes.kit.export import export
from recipes.models import (
    cables,
    case,
    cooling_core,
    ebike,
    greenhouse,
    ground,
    homes,
    nature,
    panel,
    pump,
    pylon,
    sensor,
    signs,
    street,
    turbine,
    vertical_farm,
    workshop,
)

MODELS = Path(__file__).parents[2] / "models"
REPAIRS = [ebike.ebike, pylon.pylon, vertical_farm.vertical_farm, case.case]
SPARES = [cooling_core.cooling_core, *cables.RECIPES, *panel.RECIPES, *pump.RECIPES, *sensor.RECIPES]
BUILDINGS = [workshop.workshop, *homes.RECIPES, greenhouse.greenhouse, turbine.turbine]
OUTDOORS = [*ground.RECIPES, *nature.RECIPES, *street.RECIPES]
RECIPES = {recipe.__name__: recipe for recipe in [*REPAIRS, *SPARES, *signs.RECIPES, *BUILDINGS, *OUTDOORS]}


def main() -> None:
    parser = ArgumentParser(prog="python -m recipes.models", description="Write models/NAME/model.glb.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="the models to build (default: all)")
    names = parser.parse_args().names or list(RECIPES)
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no recipe for {', '.join(unknown)}. Choose from {', '.join(sorted(RECIPES))}.")
    for name in names:
        export(RECIPES[name](), MODELS / name / "model.glb")


if __name__ == "__main__":
    main()
