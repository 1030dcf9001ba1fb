# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

# Modules are compiled when first imported and then kept, which is quicker than compiling all that pip installs.
unexport PYTHONDONTWRITEBYTECODE
INSTALL := $(BIN)/python -m pip install -q --no-compile -r

.PHONY: run demo test lint pytest browser-test bench format

run: .venv/installed
	@$(BIN)/python bot.py run

# make demo GAME=campaign
demo: .venv/installed
	@$(BIN)/python bot.py demo $(GAME)

test: .venv/installed-dev
	@$(MAKE) -j2 --no-print-directory lint pytest

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# One process more than there are cores, since tests also wait for the disk and for other processes.
pytest: .venv/installed-dev
	$(BIN)/pytest -q -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal

# Needs chromium on the PATH, or CHROMIUM=/path/to/it.
browser-test: .venv/installed-dev
	$(BIN)/pytest -q -m browser

# make bench ONLY="race_play load"
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ONLY)

format: .venv/installed-dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format

.venv/installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt requirements.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) requirements-dev.txt
	touch .venv/installed $@
