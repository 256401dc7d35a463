# Each target sets up all that it needs, in .venv. ARGS are passed on: make play ARGS="--lang fr"
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test generated assets

play:
	@$(PYTHON) scripts/bootstrap.py play
	@if $(BIN)/python -c 'from fabrik.view.display import has_display; raise SystemExit(not has_display())'; then \
		$(BIN)/fabrik play $(ARGS); \
	else \
		echo "There is no display, so autoplay will play off screen and leave its frames in frames/."; \
		$(BIN)/fabrik simulate --frames frames $(ARGS); \
	fi

test:
	@$(PYTHON) scripts/bootstrap.py test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/fabrik diagram --check
	$(BIN)/pytest -n 2 $(ARGS)

# After a change to machines/ or to a verb.
generated:
	@$(PYTHON) scripts/bootstrap.py play
	$(BIN)/python scripts/generate.py
	$(BIN)/fabrik diagram

# Never needed to play. Blender's module needs Python 3.11.
assets:
	$(PYTHON) -m venv .venv-recipes
	.venv-recipes/bin/pip install --quiet -r assets/recipes/requirements.txt
	cd assets && for recipe in models audio.speech audio.effects; do \
		../.venv-recipes/bin/python -m recipes.$$recipe || exit; \
	done
