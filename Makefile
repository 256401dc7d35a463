# Each target sets up all that it needs, in .venv. ARGS are passed on: make play ARGS="--lang fr"
PYTHON ?= python3
BIN := .venv/bin
MARKS := not slow
# Or each process that a test starts would compile every edited module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-all lint pytest generated benchmarks pictures models starter voices assets

play:
	@$(PYTHON) scripts/bootstrap.py play
	@if $(BIN)/python -c 'from fabrik.view.opengl_context import has_display; raise SystemExit(not has_display())'; then \
		$(BIN)/fabrik play $(ARGS); \
	else \
		echo "There is no display, so autoplay will play off screen and leave its frames in frames/."; \
		$(BIN)/fabrik simulate --frames frames $(ARGS); \
	fi

test:
	@$(PYTHON) scripts/bootstrap.py test
	@$(MAKE) --no-print-directory -j 2 lint pytest

# With the long trials too.
test-all:
	@$(MAKE) --no-print-directory test MARKS=

lint:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/fabrik diagram --check

pytest:
	$(BIN)/pytest -n 2 -m "$(MARKS)" $(ARGS)

# After a change to machines/ or to a verb.
generated:
	@$(PYTHON) scripts/bootstrap.py play
	$(BIN)/python scripts/generate.py
	$(BIN)/fabrik diagram

benchmarks:
	@$(PYTHON) scripts/bootstrap.py test
	$(BIN)/pip install --quiet --constraint constraints.txt panda3d sismic python-statemachine
	xvfb-run -a -s "-screen 0 1280x720x24" $(BIN)/python -m tests.benchmarks.frames
	xvfb-run -a -s "-screen 0 1280x720x24" $(BIN)/python -m tests.benchmarks.hands
	xvfb-run -a -s "-screen 0 1280x720x24" $(BIN)/python -m tests.benchmarks.editor
	xvfb-run -a -s "-screen 0 1280x720x24" $(BIN)/python -m tests.benchmarks.growth
	$(BIN)/python -m tests.benchmarks.events
	$(BIN)/python -m tests.benchmarks.fists
	$(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.proof
	$(BIN)/python -m tests.benchmarks.limits

pictures:
	@$(PYTHON) scripts/bootstrap.py play
	$(BIN)/python scripts/pictures.py
	$(BIN)/python scripts/film.py

# The rest is never needed to play. Blender's module needs Python 3.11, and the Khronos validator Node.js.
.venv-recipes/ready: assets/recipes/requirements.txt
	$(PYTHON) -m venv .venv-recipes
	.venv-recipes/bin/pip install --quiet -r $<
	npm install --silent --no-save --prefix .venv-recipes gltf-validator@2.0.0-dev.3.10
	npm pack --silent --pack-destination .venv-recipes kokoro-js@1.2.1
	touch $@

models: .venv-recipes/ready
	cd assets && ../.venv-recipes/bin/python -m recipes.models $(ARGS)
	@NODE_PATH=.venv-recipes/node_modules node assets/recipes/validate.cjs assets/models/*/model.glb

starter: .venv-recipes/ready
	cd assets && ../.venv-recipes/bin/python -m recipes.starter && ../.venv-recipes/bin/python -m recipes.starter.surf
	@NODE_PATH=.venv-recipes/node_modules node assets/recipes/validate.cjs starter/assets/models/*/model.glb

# ARGS may name another game's folder. The game itself reads the machines, so it is set up too.
voices: .venv-recipes/ready
	@$(PYTHON) scripts/bootstrap.py play
	PYTHONPATH=assets .venv-recipes/bin/python -m recipes.audio.speech $(ARGS)

assets: models starter voices
	cd assets && for recipe in audio.effects audio.ambience audio.music; do \
		../.venv-recipes/bin/python -m recipes.$$recipe || exit; \
	done
